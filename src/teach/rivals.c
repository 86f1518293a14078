#include "teach/rivals.h"

#include "base/memory.h"
#include "teach/words.h"

#include <search.h>

struct rivals rivals_at(struct snapshot now) {
    struct rivals rivals = {.runner_up.node = ASTAR_NO_NODE};
    if (snapshot_step(now) == 0) {
        return rivals;
    }
    struct snapshot before = snapshot_of_step(now.run, snapshot_step(now) - 1);
    struct entry_ids head = {0};
    snapshot_open_entries(before, 2, &head);
    if (head.count == 2) {
        astar_cost f = run_values(now.run, head.items[0]).f;
        rivals.runner_up = run_values(now.run, head.items[1]);
        enum astar_algorithm algorithm = run_setup(now.run)->options.algorithm;
        /* In a queue, the reason is who waited longest, so its long run of ties is not counted. */
        if (rivals.runner_up.f == f && astar_rules_of(algorithm)->order == ASTAR_LOWEST_F &&
            algorithm_words(algorithm)->entries->structure->behind == MSG_NONE) {
            rivals.tied = snapshot_count_open(before, f) - 1;
        }
    }
    ARRAY_FREE(&head);
    return rivals;
}

struct f_count {
    astar_cost f;
    size_t count;
};

static int compare_f(const void *a, const void *b) {
    astar_cost first = ((const struct f_count *)a)->f;
    astar_cost second = ((const struct f_count *)b)->f;
    return (first > second) - (first < second);
}

static void count_in(struct rival_watch *watch, const astar_search *search, astar_entry entry) {
    struct f_count *fresh = memory_new(1, sizeof *fresh);
    ARRAY_RESERVE(&watch->f, (size_t)entry + 1);
    fresh->f = watch->f.items[entry] = astar_inspect_entry(search, entry).values.f;
    struct f_count **kept = tsearch(fresh, &watch->counts, compare_f);
    if (kept == NULL) {
        memory_exhausted();
    }
    if ((*kept)->count++ > 0) {
        free(fresh);
    }
}

/* Returns how many open nodes are left with this f. */
static size_t count_out(struct rival_watch *watch, astar_cost f) {
    struct f_count key = {.f = f};
    struct f_count *kept = *(struct f_count **)tfind(&key, &watch->counts, compare_f);
    size_t left = --kept->count;
    if (left == 0) {
        tdelete(&key, &watch->counts, compare_f);
        free(kept);
    }
    return left;
}

struct rival_watch rival_watch_new(astar_search *search) {
    struct rival_watch watch = {.latest.runner_up.node = ASTAR_NO_NODE};
    astar_entry roots[1 + ASTAR_MAX_GOALS];
    size_t count = astar_open_entries(search, roots, 1 + ASTAR_MAX_GOALS);
    for (size_t i = 0; i < count; i++) {
        count_in(&watch, search, roots[i]);
    }
    return watch;
}

void rival_watch_see(struct rival_watch *watch, astar_search *search,
                     const struct astar_event *event) {
    if (event->kind == ASTAR_SELECT) {
        astar_entry next = ASTAR_NO_ENTRY;
        watch->latest.tied = count_out(watch, watch->f.items[astar_last_taken(search)]);
        watch->latest.runner_up = astar_open_entries(search, &next, 1) == 1
                                      ? astar_inspect_entry(search, next).values
                                      : (struct astar_values){.node = ASTAR_NO_NODE};
    } else if (event_adds_entry(event)) {
        if (event->kind == ASTAR_NEIGHBOR && event->outcome == ASTAR_UPDATED) {
            count_out(watch, watch->f.items[astar_last_added(search)]);
        }
        count_in(watch, search, astar_last_added(search));
    }
}

void rival_watch_free(struct rival_watch *watch) {
    while (watch->counts != NULL) {
        count_out(watch, (*(struct f_count **)watch->counts)->f);
    }
    ARRAY_FREE(&watch->f);
}

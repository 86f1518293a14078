#include "teach/rivals.h"

#include "base/memory.h"

#include <search.h>

struct rivals rivals_at(struct snapshot now) {
    struct rivals rivals = {ASTAR_NO_NODE, 0};
    if (snapshot_step(now) == 0) {
        return rivals;
    }
    struct snapshot before = snapshot_of_step(now.run, snapshot_step(now) - 1);
    struct nodes head = {0};
    snapshot_open(before, 2, &head);
    if (head.count == 2) {
        astar_cost f = snapshot_inspect(before, head.items[0]).f;
        rivals.runner_up = head.items[1];
        if (snapshot_inspect(before, rivals.runner_up).f == f) {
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

static void count_in(struct rival_watch *watch, const astar_search *search, astar_node node) {
    struct f_count *fresh = memory_new(1, sizeof *fresh);
    fresh->f = watch->f[node] = astar_inspect(search, node).f;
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

static astar_node first_open(astar_search *search) {
    astar_node node = ASTAR_NO_NODE;
    astar_open_set(search, &node, 1);
    return node;
}

struct rival_watch rival_watch_new(const astar_map *map, astar_search *search) {
    struct rival_watch watch = {.latest.runner_up = ASTAR_NO_NODE,
                                .f = memory_new(astar_map_node_count(map), sizeof *watch.f)};
    count_in(&watch, search, first_open(search));
    return watch;
}

void rival_watch_see(struct rival_watch *watch, astar_search *search,
                     const struct astar_event *event) {
    if (event->kind == ASTAR_SELECT) {
        watch->latest =
            (struct rivals){first_open(search), count_out(watch, watch->f[event->node])};
    } else if (event->kind == ASTAR_NEIGHBOR && astar_opens(event->outcome)) {
        if (event->outcome == ASTAR_UPDATED) {
            count_out(watch, watch->f[event->node]);
        }
        count_in(watch, search, event->node);
    }
}

void rival_watch_free(struct rival_watch *watch) {
    while (watch->counts != NULL) {
        count_out(watch, (*(struct f_count **)watch->counts)->f);
    }
    free(watch->f);
}

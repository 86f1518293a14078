#include "runs/snapshot.h"

#include "base/minmax.h"
#include "runs/log.h"

/* Looking at a node, and sorting it among the rest, takes about as long as this many steps back. */
enum {
    STEPS_WORTH_A_NODE = 16
};

enum {
    STAYS_FETCHED_AHEAD = 128
};

struct snapshot snapshot_of_step(const struct run *run, size_t step) {
    return (struct snapshot){run, run_end_of_step(run, step)};
}

size_t snapshot_step(struct snapshot now) {
    return run_step_at(now.run, now.at);
}

enum run_status snapshot_status(struct snapshot now) {
    return now.at == now.run->events.count ? now.run->result : RUN_SEARCHING;
}

static enum astar_state state_of(struct snapshot now, const struct stay *stay) {
    if (stay->ended > now.at) {
        return ASTAR_OPEN;
    }
    bool is_tested = stay->ended < now.at;
    return is_tested && !astar_is_goal(now.run->search, stay->node) ? ASTAR_CLOSED : ASTAR_TAKEN;
}

/* Brings the counters from the end of the step before to the end of this one, or to now. */
static void count_step(struct snapshot now, size_t step, struct astar_counters *counters) {
    size_t end = min_size(now.at, run_end_of_step(now.run, step));
    counters->open--;
    for (size_t event = log_select_moment(now.run, step) + 1; event < end; event++) {
        enum astar_outcome outcome = (enum astar_outcome)now.run->events.items[event];
        counters->open += outcome == ASTAR_ADDED || outcome == ASTAR_REOPENED;
        counters->reopened += outcome == ASTAR_REOPENED;
    }
    counters->largest_open = max_size(counters->largest_open, counters->open);
}

struct astar_counters snapshot_counters(struct snapshot now) {
    size_t step = snapshot_step(now);
    size_t tally = step == 0 ? 0 : (step - 1) / STEPS_BETWEEN_TALLIES;
    const struct tally *before = &now.run->tallies.items[tally];
    struct astar_counters counters = {
        .steps = step,
        .reopened = before->reopened,
        .open = before->open,
        .largest_open = before->largest_open,
    };
    if (step == 0) {
        return counters;
    }
    for (size_t next = tally * STEPS_BETWEEN_TALLIES + 1; next <= step; next++) {
        count_step(now, next, &counters);
    }
    const struct stay *taken = log_stay_taken_at(now.run, step);
    counters.expanded = state_of(now, taken) == ASTAR_CLOSED ? step : step - 1;
    counters.closed = counters.expanded - counters.reopened;
    return counters;
}

struct astar_info snapshot_inspect(struct snapshot now, astar_node node) {
    const astar_search *search = now.run->search;
    const struct stay *stay = log_stay_at(now.run, node, now.at);
    astar_cost h = astar_estimate(search, node);
    if (stay == NULL) {
        return (struct astar_info){ASTAR_UNSEEN, ASTAR_INFINITY, h, ASTAR_INFINITY, ASTAR_NO_NODE};
    }
    astar_cost f = astar_priority_of(search, node, stay->g, 0).f;
    return (struct astar_info){state_of(now, stay), stay->g, h, f, log_parent(now.run, stay)};
}

astar_node snapshot_current(struct snapshot now) {
    if (snapshot_status(now) == RUN_FOUND) {
        return astar_current(now.run->search);
    }
    return now.at == 0 ? ASTAR_NO_NODE : run_taken_at(now.run, snapshot_step(now));
}

/* The parent's stay now. It is the one that made the offer, unless the parent was reopened since.
 */
static const struct stay *parent_stay(struct snapshot now, const struct stay *stay) {
    if (stay->offered_by == 0) {
        return NULL;
    }
    const struct stay *parent = &now.run->stays.items[stay->offered_by - 1];
    return parent->replaced > now.at ? parent : log_stay_at(now.run, parent->node, now.at);
}

/* Parents lie earlier in the log, and close together on a long path, so a walk's way is known. */
static void prefetch_ancestors(const struct run *run, const struct stay *stay) {
    if (stay->offered_by > STAYS_FETCHED_AHEAD) {
        const struct stay *ahead = &run->stays.items[stay->offered_by - STAYS_FETCHED_AHEAD];
        __builtin_prefetch(ahead);
        __builtin_prefetch(ahead + 2);
    }
}

void snapshot_path(struct snapshot now, astar_node node, struct nodes *nodes) {
    size_t first = nodes->count;
    const struct stay *stay = node == ASTAR_NO_NODE ? NULL : log_stay_at(now.run, node, now.at);
    for (; stay != NULL; stay = parent_stay(now, stay)) {
        /* A path may hold half a million nodes, and is found for every frame. */
        if (nodes->count == nodes->capacity) {
            ARRAY_RESERVE(nodes, nodes->count + 1);
        }
        nodes->items[nodes->count++] = stay->node;
        prefetch_ancestors(now.run, stay);
    }
    for (size_t last = nodes->count; first + 1 < last; first++, last--) {
        node = nodes->items[first];
        nodes->items[first] = nodes->items[last - 1];
        nodes->items[last - 1] = node;
    }
}

static int compare_latest_first(const void *a, const void *b) {
    moment first = ((const struct stay *)a)->ended;
    moment second = ((const struct stay *)b)->ended;
    return (first < second) - (first > second);
}

static void find_closed_by_node(struct snapshot now, size_t limit, struct nodes *nodes) {
    struct {
        ARRAY_OF(struct stay);
    } closed = {0};
    for (astar_node node = 0; node < astar_map_node_count(now.run->map); node++) {
        const struct stay *stay = log_stay_at(now.run, node, now.at);
        if (stay != NULL && state_of(now, stay) == ASTAR_CLOSED) {
            ARRAY_PUSH(&closed, *stay);
        }
    }
    if (closed.count > 1) {
        qsort(closed.items, closed.count, sizeof *closed.items, compare_latest_first);
    }
    for (size_t i = 0; i < closed.count && i < limit; i++) {
        ARRAY_PUSH(nodes, closed.items[i].node);
    }
    ARRAY_FREE(&closed);
}

void snapshot_closed(struct snapshot now, size_t limit, struct nodes *nodes) {
    /* After much reopening, a node that is still closed may have been taken millions of steps ago.
     */
    if (snapshot_step(now) > STEPS_WORTH_A_NODE * astar_map_node_count(now.run->map)) {
        find_closed_by_node(now, limit, nodes);
        return;
    }
    limit = min_size(limit, snapshot_counters(now).closed);
    for (size_t step = snapshot_step(now); step > 0 && limit > 0; step--) {
        const struct stay *stay = log_stay_taken_at(now.run, step);
        if (stay->replaced > now.at && state_of(now, stay) == ASTAR_CLOSED) {
            ARRAY_PUSH(nodes, stay->node);
            limit--;
        }
    }
}

/* Never is 0, which the subtraction turns into the largest moment. */
static bool has_come(moment closed, struct snapshot now) {
    return closed - 1 < now.at;
}

astar_node snapshot_find_expanded(struct snapshot now, astar_node first, size_t count) {
    for (size_t node = first; node < first + count;) {
        if (!has_come(now.run->first_closed_in_group[node / NODES_IN_GROUP], now)) {
            node += NODES_IN_GROUP - node % NODES_IN_GROUP;
        } else if (has_come(now.run->first_closed[node], now)) {
            return (astar_node)node;
        } else {
            node++;
        }
    }
    return ASTAR_NO_NODE;
}

bool snapshot_any_expanded(struct snapshot now, astar_node first, size_t count) {
    return snapshot_find_expanded(now, first, count) != ASTAR_NO_NODE;
}

size_t snapshot_expanded_at(struct snapshot now, astar_node node) {
    if (!has_come(now.run->first_closed[node], now)) {
        return 0;
    }
    const struct stay *stay = log_stay_at(now.run, node, now.at);
    while (stay != NULL && (stay->ended == stay->replaced || state_of(now, stay) != ASTAR_CLOSED)) {
        stay = stay->earlier == 0 ? NULL : &now.run->stays.items[stay->earlier - 1];
    }
    return stay == NULL ? 0 : run_step_at(now.run, stay->ended);
}

bool snapshot_change(struct snapshot now, astar_node node, enum astar_outcome *outcome) {
    const struct stay *stay = log_stay_at(now.run, node, now.at);
    if (stay == NULL || now.at == 0 ||
        stay->began < log_select_moment(now.run, snapshot_step(now))) {
        return false;
    }
    *outcome = (enum astar_outcome)now.run->events.items[stay->began - 1];
    return true;
}

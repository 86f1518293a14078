/* Reading the log by step, by event and by node. */
#include "runs/log.h"

#include "base/minmax.h"

#include <assert.h>

/* The links as of the first bookmark from `at` on, or as they are now. */
static const uint32_t *links_after(const struct run *run, moment at) {
    size_t low = 0;
    size_t high = run->bookmarks.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (run->bookmarks.items[middle].at < at) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < run->bookmarks.count ? run->bookmarks.items[low].latest_stay : run->latest_stay;
}

const struct stay *log_stay_at(const struct run *run, astar_node node, moment at) {
    for (uint32_t link = links_after(run, at)[node]; link != 0;) {
        const struct stay *stay = &run->stays.items[link - 1];
        if (stay->began <= at) {
            return stay;
        }
        link = stay->earlier;
    }
    return NULL;
}

astar_node log_parent(const struct run *run, const struct stay *stay) {
    return stay->offered_by == 0 ? ASTAR_NO_NODE : run->stays.items[stay->offered_by - 1].node;
}

const struct stay *log_stay_taken_at(const struct run *run, size_t step) {
    assert(step >= 1 && step < run->steps.count);
    return &run->stays.items[run->steps.items[step]];
}

moment log_select_moment(const struct run *run, size_t step) {
    return log_stay_taken_at(run, step)->ended;
}

astar_node run_taken_at(const struct run *run, size_t step) {
    return log_stay_taken_at(run, step)->node;
}

moment run_end_of_step(const struct run *run, size_t step) {
    return step < run_recorded_steps(run) ? log_select_moment(run, step + 1) - 1
                                          : (moment)run->events.count;
}

/* The step of a moment, which is `high` or before. A step has at least two events. */
static size_t step_up_to(const struct run *run, moment at, size_t high) {
    size_t low = high - min_size(high, (max_size(run_end_of_step(run, high), at) - at) / 2);
    while (low < high) {
        size_t middle = (low + high + 1) / 2;
        if (log_select_moment(run, middle) <= at) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

size_t run_step_at(const struct run *run, moment at) {
    return step_up_to(run, at, run_recorded_steps(run));
}

struct run_event run_event_at(const struct run *run, moment at) {
    const struct stay *taken = log_stay_taken_at(run, run_step_at(run, at));
    size_t index = at - taken->ended;
    struct run_event event = {
        .kind = index == 0 ? ASTAR_SELECT : ASTAR_GOAL_TEST,
        .current = taken->node,
        .node = taken->node,
    };
    if (index >= 2) {
        struct astar_neighbors neighbors;
        astar_get_neighbors(run->search, taken->node, &neighbors);
        event.kind = ASTAR_NEIGHBOR;
        event.node = neighbors.moves[index - 2].to;
        event.move_cost = neighbors.moves[index - 2].cost;
        event.outcome = (enum astar_outcome)run->events.items[at - 1];
        if (__builtin_add_overflow(taken->g, event.move_cost, &event.offer)) {
            event.offer = ASTAR_INFINITY;
        }
    }
    return event;
}

static enum milestone_kind how_it_began(const struct run *run, const struct stay *stay) {
    if (stay->earlier == 0) {
        return MILESTONE_ADDED;
    }
    return run->events.items[stay->began - 1] == ASTAR_UPDATED ? MILESTONE_UPDATED
                                                               : MILESTONE_REOPENED;
}

void run_history(const struct run *run, astar_node node, struct milestones *history) {
    size_t first = history->count;
    enum milestone_kind taken =
        astar_is_goal(run->search, node) ? MILESTONE_REACHED : MILESTONE_CLOSED;
    size_t step = run_recorded_steps(run);
    for (uint32_t link = run->latest_stay[node]; link != 0;) {
        const struct stay *stay = &run->stays.items[link - 1];
        astar_node parent = log_parent(run, stay);
        if (stay->ended != stay->replaced) {
            step = step_up_to(run, stay->ended, step);
            ARRAY_PUSH(history, (struct milestone){taken, step, stay->g, parent});
        }
        step = step_up_to(run, stay->began, step);
        ARRAY_PUSH(history, (struct milestone){how_it_began(run, stay), step, stay->g, parent});
        link = stay->earlier;
    }
    for (size_t last = history->count; first + 1 < last; first++, last--) {
        struct milestone newer = history->items[first];
        history->items[first] = history->items[last - 1];
        history->items[last - 1] = newer;
    }
}

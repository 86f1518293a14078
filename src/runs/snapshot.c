#include "runs/snapshot.h"

#include "base/minmax.h"
#include "runs/log.h"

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

struct astar_counters snapshot_counters(struct snapshot now) {
    const struct run *run = now.run;
    size_t step = snapshot_step(now);
    const struct step_record *before = &run->steps.items[step == 0 ? 0 : step - 1];
    struct astar_counters counters = {
        .steps = step,
        .reopened = before->reopened,
        .open = before->open,
        .largest_open = before->largest_open,
    };
    if (step == 0) {
        return counters;
    }
    const struct stay *taken = &run->stays.items[run->steps.items[step].stay];
    counters.open--;
    for (size_t event = taken->ended + 1; event < now.at; event++) {
        enum astar_outcome outcome = (enum astar_outcome)run->events.items[event];
        counters.open += outcome == ASTAR_ADDED || outcome == ASTAR_REOPENED;
        counters.reopened += outcome == ASTAR_REOPENED;
    }
    counters.largest_open = max_size(counters.largest_open, counters.open);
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
    return (struct astar_info){state_of(now, stay), stay->g, h, f, stay->parent};
}

astar_node snapshot_current(struct snapshot now) {
    if (snapshot_status(now) == RUN_FOUND) {
        return astar_current(now.run->search);
    }
    return now.at == 0 ? ASTAR_NO_NODE : run_taken_at(now.run, snapshot_step(now));
}

void snapshot_path(struct snapshot now, astar_node node, struct nodes *nodes) {
    size_t first = nodes->count;
    while (node != ASTAR_NO_NODE) {
        const struct stay *stay = log_stay_at(now.run, node, now.at);
        if (stay == NULL) {
            break;
        }
        ARRAY_PUSH(nodes, node);
        node = stay->parent;
    }
    for (size_t last = nodes->count; first + 1 < last; first++, last--) {
        node = nodes->items[first];
        nodes->items[first] = nodes->items[last - 1];
        nodes->items[last - 1] = node;
    }
}

void snapshot_closed(struct snapshot now, size_t limit, struct nodes *nodes) {
    limit = min_size(limit, snapshot_counters(now).closed);
    for (size_t step = snapshot_step(now); step > 0 && limit > 0; step--) {
        const struct stay *stay = &now.run->stays.items[now.run->steps.items[step].stay];
        if (stay->replaced > now.at && state_of(now, stay) == ASTAR_CLOSED) {
            ARRAY_PUSH(nodes, stay->node);
            limit--;
        }
    }
}

astar_node snapshot_find_expanded(struct snapshot now, astar_node first, size_t count) {
    const moment *closed = now.run->first_closed;
    for (size_t node = first; node < first + count; node++) {
        /* Never is 0, which the subtraction turns into the largest moment. */
        if (closed[node] - 1 < now.at) {
            return (astar_node)node;
        }
    }
    return ASTAR_NO_NODE;
}

bool snapshot_any_expanded(struct snapshot now, astar_node first, size_t count) {
    return snapshot_find_expanded(now, first, count) != ASTAR_NO_NODE;
}

size_t snapshot_expanded_at(struct snapshot now, astar_node node) {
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

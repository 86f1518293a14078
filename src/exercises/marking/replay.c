#include "exercises/marking/replay.h"

#include "base/memory.h"
#include "base/minmax.h"

struct walk {
    astar_search *search;
    bool ties_are_free;
    astar_cost *move_costs; /* by node: of the last move on its path */
    size_t steps;
    bool has_taken_goal; /* a search that ends on sight of a goal still lets it be written */
};

static struct standing standing_of(const struct walk *walk, astar_node node) {
    struct astar_info info = astar_inspect(walk->search, node);
    bool is_seen = info.state != ASTAR_UNSEEN;
    return (struct standing){node,
                             info.parent,
                             walk->move_costs[node],
                             {is_seen ? info.g : 0, info.h, is_seen ? info.f : 0}};
}

static void take(struct walk *walk, astar_node node) {
    astar_cost g = astar_inspect(walk->search, node).g;
    walk->steps++;
    walk->has_taken_goal = astar_is_goal(walk->search, node);
    astar_choose(walk->search, node);
    struct astar_event event = {.ends_step = false};
    while (!event.ends_step && astar_next_event(walk->search, &event)) {
        if (event.kind == ASTAR_NEIGHBOR && astar_opens(event.outcome)) {
            walk->move_costs[event.node] = event.offer - g;
        }
    }
}

/* The fault that any further step would be, or FAULT_NONE while the answer may go on. */
static enum fault_kind ending(const struct walk *walk) {
    switch (astar_get_status(walk->search)) {
    case ASTAR_RUNNING:
        return FAULT_NONE;
    case ASTAR_FOUND:
        return walk->has_taken_goal ? FAULT_AFTER_GOAL : FAULT_NONE;
    case ASTAR_NO_PATH:
        return FAULT_AFTER_EMPTY;
    default:
        return FAULT_AFTER_LIMIT;
    }
}

static enum fault_kind judge_choice(struct walk *walk, astar_node node) {
    if (ending(walk) != FAULT_NONE) {
        return ending(walk);
    }
    if (node == ASTAR_NO_NODE) {
        return FAULT_UNKNOWN;
    }
    if (astar_get_status(walk->search) == ASTAR_FOUND) {
        return node == astar_current(walk->search) ? FAULT_NONE : FAULT_NOT_GOAL;
    }
    struct astar_info info = astar_inspect(walk->search, node);
    if (info.state != ASTAR_OPEN) {
        return info.state == ASTAR_UNSEEN ? FAULT_UNSEEN : FAULT_CLOSED;
    }
    astar_node first = ASTAR_NO_NODE;
    astar_open_set(walk->search, &first, 1);
    if (info.f > astar_inspect(walk->search, first).f) {
        return FAULT_NOT_LOWEST;
    }
    return node == first || walk->ties_are_free ? FAULT_NONE : FAULT_TIE;
}

/* Lists the nodes that could be taken now. Returns whether a goal is among them. */
static bool list_expected(struct walk *walk, struct fault *fault) {
    size_t count = astar_get_counters(walk->search).open;
    astar_node *open = memory_new(count, sizeof *open);
    astar_open_set(walk->search, open, count);
    size_t legal = 0;
    bool has_goal = false;
    for (size_t i = 0; i < count; i++) {
        if (judge_choice(walk, open[i]) != FAULT_NONE) {
            continue;
        }
        if (legal < EXPECTED_LISTED) {
            fault->expected[legal] = standing_of(walk, open[i]);
        }
        legal++;
        has_goal = has_goal || astar_is_goal(walk->search, open[i]);
    }
    fault->expected_count = min_size(legal, EXPECTED_LISTED);
    fault->expected_more = legal > EXPECTED_LISTED;
    free(open);
    return has_goal;
}

static struct fault fault_here(const struct walk *walk, enum fault_kind kind, astar_node node) {
    struct fault fault = {.kind = kind, .step = walk->steps + 1, .written.node = node};
    if (node != ASTAR_NO_NODE) {
        fault.written = standing_of(walk, node);
    }
    return fault;
}

static void check_values(struct walk *walk, const struct answer_step *step, struct replay *replay) {
    struct standing standing = standing_of(walk, step->node);
    for (enum quantity quantity = 0; quantity < QUANTITY_COUNT; quantity++) {
        if (written_value_agrees(step->values[quantity], standing.values[quantity])) {
            continue;
        }
        replay->is_g_right = replay->is_g_right && quantity != QUANTITY_G;
        if (replay->value.kind == FAULT_NONE) {
            replay->value = fault_here(walk, FAULT_VALUE, step->node);
            replay->value.quantity = quantity;
            replay->value.expected[replay->value.expected_count++] = standing;
        }
    }
}

static void follow(struct walk *walk, const struct answer *answer, struct replay *replay) {
    for (size_t i = 0; i < answer->count; i++) {
        const struct answer_step *step = &answer->items[i];
        enum fault_kind kind = judge_choice(walk, step->node);
        if (kind != FAULT_NONE) {
            replay->order = fault_here(walk, kind, step->node);
            list_expected(walk, &replay->order);
            return;
        }
        check_values(walk, step, replay);
        take(walk, step->node);
    }
    struct fault missing = fault_here(walk, FAULT_MISSING, ASTAR_NO_NODE);
    if (ending(walk) == FAULT_NONE && !list_expected(walk, &missing)) {
        replay->order = missing;
    }
}

struct replay replay_answer(const struct rules *rules, const struct answer *answer) {
    struct walk walk = {rules->search, rules->ties_are_free,
                        .move_costs =
                            memory_new(astar_map_node_count(rules->map), sizeof(astar_cost))};
    struct replay replay = {.is_g_right = true};
    astar_restart(walk.search);
    follow(&walk, answer, &replay);
    free(walk.move_costs);
    return replay;
}

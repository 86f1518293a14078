/* Marks the path and the cost that an answer ends with. */
#include "exercises/marking/replay.h"

#include "search/cost.h"

static astar_cost cost_of(const astar_space *space, const struct nodes *path) {
    astar_cost cost = path->count > 0 ? 0 : ASTAR_INFINITY;
    for (size_t i = 1; i < path->count; i++) {
        cost = cost_add(cost, cheapest_move(space, path->items[i - 1], path->items[i]));
    }
    return cost;
}

/* The search's own path, which follows the student's ties; or the key's, if the student has
 * strayed. */
static astar_cost find_right_path(const struct rules *rules, struct replay *replay) {
    bool has_strayed = replay->marks[ASPECT_ORDER].first.kind != FAULT_NONE ||
                       replay->marks[ASPECT_VALUES].first.kind != FAULT_NONE;
    if (has_strayed && rules->key_path != NULL) {
        for (size_t i = 0; i < rules->key_path->count; i++) {
            ARRAY_PUSH(&replay->path, rules->key_path->items[i]);
        }
        return cost_of(astar_get_space(rules->search), &replay->path);
    }
    bool is_unfinished = replay->marks[ASPECT_ORDER].first.kind == FAULT_MISSING;
    if ((is_unfinished ? astar_run(rules->search) : astar_get_status(rules->search)) !=
        ASTAR_FOUND) {
        return ASTAR_INFINITY;
    }
    size_t length = astar_path(rules->search, NULL, 0);
    ARRAY_RESERVE(&replay->path, length);
    replay->path.count = astar_path(rules->search, replay->path.items, length);
    return astar_path_cost(rules->search);
}

static struct fault judge_path(const struct rules *rules, const struct mentions *written,
                               const struct nodes *right) {
    const astar_space *space = astar_get_space(rules->search);
    struct fault fault = {FAULT_NONE, ASPECT_PATH, .written = {ASTAR_NO_NODE, ASTAR_NO_NODE, {0}}};
    astar_cost cost = written->count > 0 ? 0 : ASTAR_INFINITY;
    bool is_same = written->count == right->count;
    for (size_t i = 0; i < written->count; i++) {
        fault.written.parent = fault.written.node;
        fault.written.node = written->items[i].node;
        is_same = is_same && fault.written.node == right->items[i];
        astar_cost move = i > 0 && fault.written.node != ASTAR_NO_NODE
                              ? cheapest_move(space, fault.written.parent, fault.written.node)
                              : 0;
        if (fault.written.node == ASTAR_NO_NODE || move == ASTAR_INFINITY) {
            fault.kind = move == ASTAR_INFINITY ? FAULT_NO_SUCH_MOVE : FAULT_PATH_ENDS;
            return fault;
        }
        cost = cost_add(cost, move);
    }
    fault.written.values[QUANTITY_G] = cost;
    /* Whether an offer of the same cost replaces a route is a tie like any other. */
    bool is_as_good =
        rules->ties_are_free && rules->options.update && cost == cost_of(space, right);
    if (written->count > 0 && right->count > 0 &&
        (written->items[0].node != right->items[0] ||
         !astar_space_is_goal(space, fault.written.node))) {
        fault.kind = FAULT_PATH_ENDS;
    } else if (!is_same && !is_as_good) {
        fault.kind = FAULT_OTHER_PATH;
    }
    return fault;
}

static void mark_one(struct replay *replay, struct fault fault) {
    replay->marks[fault.aspect] = (struct mark){fault.kind == FAULT_NONE, 1, fault};
}

void mark_ending(const struct rules *rules, const struct answer *answer, struct replay *replay) {
    if (!answer->path.is_given && !answer->cost.is_given) {
        return;
    }
    replay->cost = find_right_path(rules, replay);
    if (answer->path.is_given) {
        mark_one(replay, judge_path(rules, &answer->path, &replay->path));
    }
    /* Where there is no path, programs print any cost. */
    if (answer->cost.is_given && !(answer->path.is_given && answer->path.count == 0)) {
        /* A search with a mistake in it has a g that is not what its path costs. */
        bool is_right = written_value_agrees(answer->cost, replay->cost) ||
                        written_value_agrees(
                            answer->cost, cost_of(astar_get_space(rules->search), &replay->path));
        mark_one(replay, (struct fault){is_right ? FAULT_NONE : FAULT_COST, ASPECT_COST,
                                        .number = answer->cost});
    }
}

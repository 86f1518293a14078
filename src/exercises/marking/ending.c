/* Marks the path and the cost that an answer ends with. */
#include "exercises/marking/walk.h"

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
static astar_cost find_right_path(const struct rules *rules, struct replay *replay,
                                  bool has_strayed) {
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

/* It may be of moves, of nodes or of steps, and "length" may be the cost. */
static bool is_some_count(const struct answer_walk *walk, struct written_value written) {
    struct astar_counters counters = astar_get_counters(walk->search);
    const uint64_t counts[] = {walk->replay.path.count, walk->replay.path.count - 1,
                               counters.expanded,       counters.expanded + 1,
                               counters.steps,          walk->answer->steps.count};
    bool fits = written_value_agrees(written, walk->replay.cost);
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        fits |=
            written.value % ASTAR_UNIT == 0 && counts[i] == (uint64_t)(written.value / ASTAR_UNIT);
    }
    return fits;
}

static void mark_cost(struct answer_walk *walk) {
    const struct answer *answer = walk->answer;
    const struct replay *replay = &walk->replay;
    struct written_value cost = answer->cost;
    /* Where there is no path, programs print any cost. */
    bool is_moot = answer->path.is_given && answer->path.count == 0;
    for (size_t i = 0; i < answer->facts.count; i++) {
        const struct statement *says = &answer->facts.items[i].says;
        if (says->kind == STATES_COUNT && !is_some_count(walk, says->number)) {
            note_mark(walk,
                      (struct fault){FAULT_COUNT, ASPECT_COST, .is_doubtful = true,
                                     .number = says->number},
                      says->line, false);
        } else if (says->kind == STATES_COUNT && !cost.is_given &&
                   says->number.value == replay->cost) {
            cost = says->number;
        }
    }
    if (cost.is_given && !is_moot) {
        /* A search with a mistake in it has a g that is not what its path costs. */
        bool is_right =
            written_value_agrees(cost, replay->cost) ||
            written_value_agrees(cost, cost_of(astar_get_space(walk->search), &replay->path));
        bool counts_moves = astar_formula_of(walk->rules->options.algorithm) == ASTAR_F_DEPTH &&
                            cost.value == ((astar_cost)replay->path.count - 1) * ASTAR_UNIT;
        note_mark(walk,
                  (struct fault){is_right ? FAULT_NONE : FAULT_COST, ASPECT_COST,
                                 .is_doubtful = counts_moves, .number = cost},
                  answer->lines[ASPECT_COST], is_right);
    }
}

void mark_ending(struct answer_walk *walk) {
    const struct answer *answer = walk->answer;
    struct replay *replay = &walk->replay;
    if (!answer->path.is_given && !answer->cost.is_given && !answer->needs[ASPECT_PATH] &&
        !answer->needs[ASPECT_COST] && answer->facts.count == 0) {
        return;
    }
    bool has_strayed = replay->marks[ASPECT_ORDER].first.kind != FAULT_NONE || walk->has_own_g;
    replay->cost = find_right_path(walk->rules, replay, has_strayed);
    if (answer->path.is_given) {
        struct fault fault = judge_path(walk->rules, &answer->path, &replay->path);
        note_mark(walk, fault, answer->lines[ASPECT_PATH], fault.kind == FAULT_NONE);
    }
    mark_cost(walk);
    /* With no path to give, a blank is as good as "none", after steps that show it. */
    bool may_be_blank =
        replay->path.count == 0 && (answer->steps.count > 0 || answer->path.is_given);
    for (enum aspect aspect = ASPECT_PATH; aspect < ASPECT_COUNT; aspect++) {
        if (answer->needs[aspect] && replay->marks[aspect].given == 0 && !may_be_blank) {
            replay->marks[aspect].given = 1;
            note_blank(walk, aspect, false);
        }
    }
}

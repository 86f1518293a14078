/* Checks what an answer says beside its trace, by running the search in the answer's own order. */
#include "exercises/marking/verdict.h"
#include "exercises/marking/walk.h"

#include "search/cost.h"

static astar_node node_of(const struct answer *answer, const struct mention *mention) {
    return answer->has_row_first ? mention->transposed : mention->node;
}

/* A number with no label may be g or f. */
static bool has_value(const struct rules *rules, const struct mention *mention, astar_entry entry) {
    if (entry == ASTAR_NO_ENTRY) {
        return mention->bare[0].value == ASTAR_INFINITY;
    }
    struct standing standing = standing_of(rules->search, entry);
    return compare_values(rules, mention, 0, standing).kind == FAULT_NONE ||
           compare_values(rules, mention, 1, standing).kind == FAULT_NONE;
}

/* Whether it is true of the search as it stands, when `next` is about to be taken. */
static bool holds_now(const struct rules *rules, const struct answer *answer,
                      const struct statement *aside, astar_node next) {
    const struct mentions *nodes = &aside->nodes;
    astar_cost f = 0;
    for (size_t i = 0; i < nodes->count; i++) {
        const struct mention *at = &nodes->items[i];
        astar_node node = node_of(answer, at);
        if (node == ASTAR_NO_NODE ||
            (mention_has_number(at) &&
             !has_value(rules, at, astar_entry_for(rules->search, node)))) {
            return false;
        }
        struct astar_info info = astar_inspect(rules->search, node);
        bool is_tie = aside->kind == STATES_TIED;
        if (((is_tie || aside->kind == STATES_WAITING) && info.state != ASTAR_OPEN) ||
            (is_tie && i > 0 && info.f != f)) {
            return false;
        }
        f = info.f;
    }
    return !aside->is_yes || node_of(answer, &nodes->items[nodes->count - 1]) == next;
}

static bool holds_at_some_step(const struct rules *rules, const struct answer *answer,
                               const struct statement *aside, astar_node goal) {
    astar_restart(rules->search);
    for (size_t i = 0; i <= answer->steps.count; i++) {
        astar_node next = i < answer->steps.count ? answer->steps.items[i].node : goal;
        if (holds_now(rules, answer, aside, next)) {
            return true;
        }
        if (next != ASTAR_NO_NODE && astar_inspect(rules->search, next).state == ASTAR_OPEN) {
            astar_choose(rules->search, astar_entry_for(rules->search, next));
            astar_step(rules->search);
        }
    }
    return false;
}

/* It may leave off the start and the goal. */
static bool is_cheaper_path(const struct grader *grader, const struct grade *grade,
                            const struct statement *detour, astar_node goal) {
    const astar_space *space = astar_get_space(grader->searches[MISTAKE_NONE][false]);
    astar_node last = grader->setup.start;
    astar_cost cost = 0;
    for (size_t i = 0; i <= detour->nodes.count && !astar_space_is_goal(space, last); i++) {
        const struct mention *at = &detour->nodes.items[i];
        astar_node node = i < detour->nodes.count ? node_of(&grade->answer, at) : goal;
        if (node == ASTAR_NO_NODE || (i < detour->nodes.count && mention_has_number(at))) {
            return false;
        }
        cost = cost_add(cost, node == last ? 0 : cheapest_move(space, last, node));
        last = node;
    }
    return written_value_agrees(detour->number, cost) && cost < grade->replay.cost;
}

bool aside_is_true(struct grader *grader, const struct grade *grade,
                   const struct statement *aside) {
    const struct answer *answer = &grade->answer;
    const struct nodes *path = &grader->key.path;
    astar_node goal = path->count > 0 ? path->items[path->count - 1] : ASTAR_NO_NODE;
    if (aside->kind == STATES_DETOUR) {
        return is_cheaper_path(grader, grade, aside, goal);
    }
    /* The goal is taken even where the answer leaves it off. */
    for (size_t i = 0; aside->kind >= STATES_UNTAKEN && i < aside->nodes.count; i++) {
        astar_node node = node_of(answer, &aside->nodes.items[i]);
        if (node == goal || mentions_count(&answer->steps, answer->steps.count, node) > 0) {
            return false;
        }
    }
    struct rules rules = grader_rules(grader, MISTAKE_NONE, false);
    return answer->steps.count > 0 && written_value_agrees(aside->number, grader->key.cost) &&
           holds_at_some_step(&rules, answer, aside, goal);
}

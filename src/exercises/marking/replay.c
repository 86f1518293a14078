#include "exercises/marking/replay.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "search/cost.h"
#include "search/open_set.h"

struct visit {
    enum astar_state state;
    astar_node parent;
    astar_cost g;
    astar_cost move_cost;
    astar_cost f;
};

struct walk {
    const struct rules *rules;
    struct visit *visits; /* by node */
    struct open_set open;
    uint64_t arrivals;
    uint64_t steps;
    astar_node goal_seen; /* when the goal test is on generating */
    bool has_taken_goal;
};

static struct standing standing_of(const struct walk *walk, astar_node node) {
    const struct visit *visit = &walk->visits[node];
    astar_cost h = astar_estimate(walk->rules->search, node);
    return (struct standing){node, visit->parent, visit->move_cost, {visit->g, h, visit->f}};
}

static void open_node(struct walk *walk, astar_node parent, struct astar_move move, astar_cost g) {
    const struct rules *rules = walk->rules;
    struct astar_priority priority = astar_priority_of(rules->search, move.to, g, walk->arrivals++);
    if (rules->options.algorithm == ASTAR_BFS) {
        /* The library would count the moves of its own search. */
        priority.f = parent == ASTAR_NO_NODE ? 0 : walk->visits[parent].f + ASTAR_UNIT;
    }
    if (walk->visits[move.to].state == ASTAR_OPEN) {
        astar_open_update(&walk->open, move.to, priority);
    } else {
        astar_open_add(&walk->open, move.to, priority);
    }
    walk->visits[move.to] = (struct visit){ASTAR_OPEN, parent, g, move.cost, priority.f};
}

static bool accepts(const struct walk *walk, astar_node node, astar_cost offer) {
    const struct visit *visit = &walk->visits[node];
    const struct astar_options *options = &walk->rules->options;
    return visit->state == ASTAR_UNSEEN ||
           (offer < visit->g && (visit->state == ASTAR_OPEN ? options->update : options->reopen));
}

static void expand(struct walk *walk, astar_node node) {
    const struct rules *rules = walk->rules;
    struct astar_neighbors neighbors;
    astar_get_neighbors(rules->search, node, &neighbors);
    for (size_t i = 0; i < neighbors.count && walk->goal_seen == ASTAR_NO_NODE; i++) {
        struct astar_move move = neighbors.moves[i];
        astar_cost offer = cost_add(walk->visits[node].g, move.cost);
        if (!accepts(walk, move.to, offer)) {
            continue;
        }
        open_node(walk, node, move, offer);
        if (rules->options.goal_test == ASTAR_TEST_ON_GENERATE &&
            astar_is_goal(rules->search, move.to)) {
            walk->goal_seen = move.to;
        }
    }
}

static void take(struct walk *walk, astar_node node) {
    /* The heap gives up only its first node, so the chosen one is moved there. */
    astar_open_update(&walk->open, node, (struct astar_priority){.f = -1});
    astar_open_take(&walk->open);
    walk->visits[node].state = ASTAR_CLOSED;
    walk->steps++;
    if (astar_is_goal(walk->rules->search, node)) {
        walk->has_taken_goal = true;
    } else {
        expand(walk, node);
    }
}

/* The fault that any further step would be, or FAULT_NONE while the search goes on. */
static enum fault_kind ending(const struct walk *walk) {
    if (walk->has_taken_goal) {
        return FAULT_AFTER_GOAL;
    }
    if (walk->open.count == 0) {
        return FAULT_AFTER_EMPTY;
    }
    bool is_cut_off =
        walk->goal_seen == ASTAR_NO_NODE && walk->steps >= walk->rules->options.max_steps;
    return is_cut_off ? FAULT_AFTER_LIMIT : FAULT_NONE;
}

static enum fault_kind judge_choice(struct walk *walk, astar_node node) {
    if (ending(walk) != FAULT_NONE) {
        return ending(walk);
    }
    if (node == ASTAR_NO_NODE) {
        return FAULT_UNKNOWN;
    }
    if (walk->goal_seen != ASTAR_NO_NODE) {
        return node == walk->goal_seen ? FAULT_NONE : FAULT_NOT_GOAL;
    }
    if (walk->visits[node].state != ASTAR_OPEN) {
        return walk->visits[node].state == ASTAR_UNSEEN ? FAULT_UNSEEN : FAULT_CLOSED;
    }
    astar_node first = ASTAR_NO_NODE;
    astar_open_peek(&walk->open, &first, 1);
    if (walk->visits[node].f > walk->visits[first].f) {
        return FAULT_NOT_LOWEST;
    }
    return node == first || walk->rules->ties_are_free ? FAULT_NONE : FAULT_TIE;
}

/* Lists the nodes that could be taken now. Returns whether a goal is among them. */
static bool list_expected(struct walk *walk, struct fault *fault) {
    astar_node *open = memory_new(walk->open.count, sizeof *open);
    size_t count = astar_open_peek(&walk->open, open, walk->open.count);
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
        has_goal = has_goal || astar_is_goal(walk->rules->search, open[i]);
    }
    fault->expected_count = min_size(legal, EXPECTED_LISTED);
    fault->expected_more = legal > EXPECTED_LISTED;
    free(open);
    return has_goal;
}

static struct fault fault_here(const struct walk *walk, enum fault_kind kind, astar_node node) {
    struct fault fault = {.kind = kind, .step = (size_t)walk->steps + 1, .written.node = node};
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
    size_t node_count = astar_map_node_count(rules->map);
    struct walk walk = {.rules = rules, .goal_seen = ASTAR_NO_NODE};
    walk.visits = memory_new(node_count, sizeof *walk.visits);
    if (!astar_open_init(&walk.open, node_count)) {
        memory_exhausted();
    }
    struct replay replay = {.is_g_right = true};
    open_node(&walk, ASTAR_NO_NODE, (struct astar_move){rules->start, 0}, 0);
    follow(&walk, answer, &replay);
    astar_open_free(&walk.open);
    free(walk.visits);
    return replay;
}

/* The table of algorithms, and the options as each of them has them. */
#include "search/algorithms.h"

const struct astar_rules astar_algorithms[] = {
    [ASTAR_ASTAR] = {ASTAR_F_SUM, .breaks_ties = true, .updates = true, .reopens = true},
    [ASTAR_DIJKSTRA] = {ASTAR_F_G, .breaks_ties = true, .updates = true, .reopens = true},
    [ASTAR_GREEDY] = {ASTAR_F_H, .breaks_ties = true, .updates = true},
    [ASTAR_BFS] = {ASTAR_F_DEPTH, .breaks_ties = false},
};

const struct astar_rules *astar_rules_of(enum astar_algorithm algorithm) {
    return &astar_algorithms[algorithm];
}

enum astar_formula astar_formula_of(enum astar_algorithm algorithm) {
    return astar_algorithms[algorithm].f;
}

bool astar_uses_h(enum astar_algorithm algorithm) {
    return astar_formula_of(algorithm) == ASTAR_F_SUM || astar_formula_of(algorithm) == ASTAR_F_H;
}

struct astar_values astar_values_of(const astar_space *space, astar_node node, astar_cost g,
                                    uint32_t depth) {
    return values_of(space, node, g, depth);
}

struct astar_priority astar_rank(const astar_space *space, const struct astar_values *entry,
                                 uint64_t arrival) {
    return priority_of(space, entry, arrival);
}

struct astar_options astar_default_options(void) {
    return (struct astar_options){
        .algorithm = ASTAR_ASTAR,
        .heuristic = ASTAR_H_DEFAULT,
        .weight = ASTAR_UNIT,
        .ties = ASTAR_TIES_LOW_H,
        .reopen = true,
        .update = true,
        .goal_test = ASTAR_TEST_ON_EXPAND,
        .moves = 4,
        .neighbors = {ASTAR_N, ASTAR_E, ASTAR_S, ASTAR_W, ASTAR_NE, ASTAR_SE, ASTAR_SW, ASTAR_NW},
        .cut_corners = ASTAR_CUT_NEVER,
        .straight_cost = ASTAR_UNIT,
        .diagonal_cost = 1414214,
        .max_steps = 50000000,
    };
}

struct astar_options astar_options_in_force(const astar_map *map, struct astar_options options) {
    const struct astar_rules *algorithm = &astar_algorithms[options.algorithm];
    const enum astar_heuristic usual[ASTAR_KIND_COUNT] = {
        [ASTAR_GRID] = options.moves == 4 ? ASTAR_H_MANHATTAN : ASTAR_H_OCTILE,
        [ASTAR_GRAPH] = ASTAR_H_TABLE,
    };
    if (!astar_uses_h(options.algorithm)) {
        options.heuristic = ASTAR_H_ZERO;
    } else if (options.heuristic == ASTAR_H_DEFAULT) {
        options.heuristic = usual[map->kind];
    }
    options.weight = algorithm->f == ASTAR_F_SUM ? options.weight : ASTAR_UNIT;
    options.ties = algorithm->breaks_ties ? options.ties : ASTAR_TIES_FIFO;
    options.update = options.update && algorithm->updates;
    options.reopen = options.reopen && options.update && algorithm->reopens;
    return options;
}

static bool names_each_direction_once(const enum astar_direction *neighbors) {
    unsigned seen = 0;
    for (int i = 0; i < ASTAR_DIRECTION_COUNT; i++) {
        seen |= (unsigned)neighbors[i] < ASTAR_DIRECTION_COUNT ? 1U << neighbors[i] : 0;
    }
    return seen == (1U << ASTAR_DIRECTION_COUNT) - 1;
}

enum astar_error astar_check_options(const struct astar_options *options) {
    if ((unsigned)options->algorithm >= sizeof astar_algorithms / sizeof *astar_algorithms ||
        (unsigned)options->heuristic > ASTAR_H_LANDMARKS ||
        (unsigned)options->ties > ASTAR_TIES_NAME ||
        (unsigned)options->goal_test > ASTAR_TEST_ON_GENERATE ||
        (unsigned)options->cut_corners > ASTAR_CUT_ALWAYS ||
        (options->moves != 4 && options->moves != 8) ||
        !names_each_direction_once(options->neighbors) || options->weight < 0 ||
        options->straight_cost < 0 || options->diagonal_cost < 0) {
        return ASTAR_ERROR_ARGUMENT;
    }
    if (options->weight > ASTAR_MAX_WEIGHT || options->straight_cost > ASTAR_MAX_COST ||
        options->diagonal_cost > ASTAR_MAX_COST) {
        return ASTAR_ERROR_LIMIT;
    }
    return ASTAR_OK;
}

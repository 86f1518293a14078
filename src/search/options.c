#include "search/search.h"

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
    if (options.heuristic == ASTAR_H_DEFAULT) {
        enum astar_heuristic for_grid = options.moves == 4 ? ASTAR_H_MANHATTAN : ASTAR_H_OCTILE;
        options.heuristic = map->is_grid ? for_grid : ASTAR_H_TABLE;
    }
    if (options.algorithm == ASTAR_DIJKSTRA || options.algorithm == ASTAR_BFS) {
        options.heuristic = ASTAR_H_ZERO;
    }
    if (options.algorithm == ASTAR_BFS) {
        options.ties = ASTAR_TIES_FIFO;
        options.update = false;
    }
    if (options.algorithm != ASTAR_ASTAR) {
        options.weight = ASTAR_UNIT;
    }
    if (options.algorithm == ASTAR_GREEDY || !options.update) {
        options.reopen = false;
    }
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
    if ((unsigned)options->algorithm > ASTAR_BFS ||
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

enum astar_formula astar_formula_of(enum astar_algorithm algorithm) {
    static const enum astar_formula formulas[] = {[ASTAR_ASTAR] = ASTAR_F_SUM,
                                                  [ASTAR_DIJKSTRA] = ASTAR_F_G,
                                                  [ASTAR_GREEDY] = ASTAR_F_H,
                                                  [ASTAR_BFS] = ASTAR_F_DEPTH};
    return formulas[algorithm];
}

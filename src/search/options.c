/* The options: their defaults, each course's, and how they act on each algorithm. */
#include "search/algorithms.h"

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
        .depth_limit = ASTAR_NO_DEPTH_LIMIT,
        .beam_width = 2,
    };
}

/*
 * Neither edition has a rule for ties, so a queue's is taken: the oldest first. The third edition's
 * depth-first search is its graph search with a stack, and its depth-limited search is recursive,
 * and looks for no repeats. The fourth's is one search with a stack, which looks for cycles.
 */
static void follow_aima(struct astar_options *options, bool is_fourth) {
    enum astar_algorithm algorithm = options->algorithm;
    bool has_stack = algorithm == ASTAR_DFS || (algorithm == ASTAR_IDS && is_fourth);
    options->ties = has_stack ? ASTAR_TIES_LIFO : ASTAR_TIES_FIFO;
    options->reopen = is_fourth;
    options->greedy_reopens = is_fourth;
    options->goal_test = algorithm == ASTAR_BFS ? ASTAR_TEST_ON_GENERATE : ASTAR_TEST_ON_EXPAND;
    if (algorithm == ASTAR_DFS || algorithm == ASTAR_IDS) {
        options->repeats = is_fourth ? ASTAR_SKIP_PATH : has_stack ? ASTAR_MERGE : ASTAR_ALLOW;
    }
}

struct astar_options astar_course_options(enum astar_course course,
                                          enum astar_algorithm algorithm) {
    struct astar_options options = astar_default_options();
    options.algorithm = algorithm;
    course = astar_is_speedup(algorithm) ? ASTAR_NO_COURSE : course;
    if (course == ASTAR_AIMA3 || course == ASTAR_AIMA4) {
        follow_aima(&options, course == ASTAR_AIMA4);
    } else if (course == ASTAR_MIT) {
        options.repeats = algorithm == ASTAR_ASTAR ? ASTAR_SKIP_CLOSED : ASTAR_SKIP_PATH;
        options.ties = ASTAR_TIES_NAME;
        options.neighbors_by_name = true;
    } else if (course != ASTAR_NO_COURSE) {
        bool is_berkeley = course == ASTAR_CS188;
        options.repeats = is_berkeley ? ASTAR_SKIP_CLOSED : ASTAR_MERGE;
        options.ties = algorithm == ASTAR_DFS ? ASTAR_TIES_LIFO : ASTAR_TIES_FIFO;
        options.neighbors[1] = ASTAR_S;
        options.neighbors[2] = is_berkeley ? ASTAR_E : ASTAR_W;
        options.neighbors[3] = is_berkeley ? ASTAR_W : ASTAR_E;
    }
    return options;
}

/* An entry that was cut off must not close its node, or a shorter path there would be lost. */
static enum astar_repeats repeats_in_force(struct astar_options options) {
    if (options.repeats == ASTAR_REPEATS_DEFAULT) {
        options.repeats = astar_algorithms[options.algorithm].repeats;
    }
    return astar_cuts_off(&options) && !astar_is_tree_search(&options) ? ASTAR_SKIP_PATH
                                                                       : options.repeats;
}

/* A search that goes by depth either ignores h among siblings, or has sorted by it already. */
static enum astar_ties ties_in_force(const struct astar_rules *rules, enum astar_ties ties) {
    bool is_moot = ties <= ASTAR_TIES_HIGH_H && rules->order != ASTAR_LOWEST_F;
    return rules->breaks_ties && !is_moot ? ties : ASTAR_TIES_FIFO;
}

/* By x, and then by y. */
static const enum astar_direction in_name_order[ASTAR_DIRECTION_COUNT] = {
    ASTAR_NW, ASTAR_W, ASTAR_SW, ASTAR_N, ASTAR_S, ASTAR_NE, ASTAR_E, ASTAR_SE};

static struct astar_options as_plain_astar(struct astar_options options) {
    options.repeats = ASTAR_MERGE;
    options.weight = ASTAR_UNIT;
    options.reopen = true;
    options.update = true;
    options.goal_test = ASTAR_TEST_ON_EXPAND;
    options.mistake = ASTAR_NO_MISTAKE;
    return options;
}

struct astar_options astar_options_in_force(const astar_map *map, struct astar_options options) {
    const struct astar_rules *algorithm = &astar_algorithms[options.algorithm];
    const enum astar_heuristic usual[ASTAR_KIND_COUNT] = {
        [ASTAR_GRID] = options.moves == 4 ? ASTAR_H_MANHATTAN : ASTAR_H_OCTILE,
        [ASTAR_GRAPH] = ASTAR_H_TABLE,
        [ASTAR_PUZZLE] = ASTAR_H_MANHATTAN,
        [ASTAR_DOMAIN] = ASTAR_H_TABLE,
    };
    if (astar_is_speedup(options.algorithm)) {
        options = as_plain_astar(options);
    }
    if (!astar_uses_h(options.algorithm)) {
        options.heuristic = ASTAR_H_ZERO;
    } else if (options.heuristic == ASTAR_H_DEFAULT) {
        options.heuristic = usual[map->kind];
    }
    options.weight = algorithm->f == ASTAR_F_SUM ? options.weight : ASTAR_UNIT;
    options.ties = ties_in_force(algorithm, options.ties);
    options.repeats = repeats_in_force(options);
    if (algorithm->cutoff != ASTAR_DEPTH_LIMIT) {
        options.depth_limit = ASTAR_NO_DEPTH_LIMIT;
    }
    for (size_t i = 0; options.neighbors_by_name && i < ASTAR_DIRECTION_COUNT; i++) {
        options.neighbors[i] = in_name_order[i];
    }
    if (algorithm->f != ASTAR_F_SUM || options.repeats != ASTAR_MERGE) {
        options.mistake = ASTAR_NO_MISTAKE;
    }
    options.update = options.update && algorithm->updates && options.repeats == ASTAR_MERGE;
    options.reopen =
        options.reopen && options.update && (algorithm->reopens || options.greedy_reopens);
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
    if ((unsigned)options->algorithm >= ASTAR_ALGORITHM_COUNT ||
        (unsigned)options->heuristic >= ASTAR_HEURISTIC_COUNT ||
        (unsigned)options->ties > ASTAR_TIES_NAME ||
        (unsigned)options->goal_test > ASTAR_TEST_ON_GENERATE ||
        (unsigned)options->cut_corners > ASTAR_CUT_ALWAYS ||
        (unsigned)options->repeats > ASTAR_ALLOW ||
        (unsigned)options->mistake > ASTAR_OLD_PRIORITY ||
        (options->beam_width == 0 &&
         astar_algorithms[options->algorithm].cutoff == ASTAR_BEAM_WIDTH) ||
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

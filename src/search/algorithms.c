/* The table of algorithms, and the options as each of them has them. */
#include "search/algorithms.h"

#include "search/jumps.h"

const struct astar_rules astar_algorithms[] = {
    /* f, what goes first, repeats, what cuts off; then breaks_ties, updates, reopens */
    [ASTAR_ASTAR] = {ASTAR_F_SUM, ASTAR_LOWEST_F, ASTAR_MERGE, ASTAR_NO_CUTOFF, true, true, true,
                     .step = ASTAR_STEP_BEST_FIRST},
    [ASTAR_DIJKSTRA] = {ASTAR_F_G, ASTAR_LOWEST_F, ASTAR_MERGE, ASTAR_NO_CUTOFF, true, true, true,
                        .step = ASTAR_STEP_BEST_FIRST},
    [ASTAR_GREEDY] = {ASTAR_F_H, ASTAR_LOWEST_F, ASTAR_MERGE, ASTAR_NO_CUTOFF, true, true,
                      .step = ASTAR_STEP_BEST_FIRST},
    [ASTAR_BFS] = {ASTAR_F_DEPTH, ASTAR_LOWEST_F, ASTAR_MERGE, ASTAR_NO_CUTOFF,
                   .step = ASTAR_STEP_BEST_FIRST},
    [ASTAR_DFS] = {ASTAR_F_DEPTH, ASTAR_DEEPEST, ASTAR_SKIP_CLOSED, ASTAR_DEPTH_LIMIT, true,
                   .step = ASTAR_STEP_TREE},
    [ASTAR_HILL_CLIMBING] = {ASTAR_F_H, ASTAR_DEEPEST_THEN_F, ASTAR_SKIP_CLOSED, ASTAR_NO_CUTOFF,
                             true, .step = ASTAR_STEP_TREE},
    [ASTAR_IDS] = {ASTAR_F_DEPTH, ASTAR_DEEPEST, ASTAR_SKIP_PATH, ASTAR_DEPTH_BOUND, true,
                   .step = ASTAR_STEP_TREE},
    [ASTAR_IDASTAR] = {ASTAR_F_SUM, ASTAR_DEEPEST, ASTAR_SKIP_PATH, ASTAR_F_BOUND, true,
                       .step = ASTAR_STEP_TREE},
    [ASTAR_BEAM] = {ASTAR_F_H, ASTAR_SHALLOWEST_THEN_F, ASTAR_SKIP_PATH, ASTAR_BEAM_WIDTH, true,
                    .step = ASTAR_STEP_TREE},
    [ASTAR_BIDIRECTIONAL] = {ASTAR_F_HALFWAY, ASTAR_LOWEST_F, ASTAR_MERGE, ASTAR_NO_CUTOFF, true,
                             true, true, .has_two_sides = true, .step = ASTAR_STEP_TWO_SIDED},
    [ASTAR_JPS] = {ASTAR_F_SUM, ASTAR_LOWEST_F, ASTAR_MERGE, ASTAR_NO_CUTOFF, true, true, true,
                   .jumps = true, .step = ASTAR_STEP_JUMPING},
};

/* With other repeats than its own, a best-first search grows a tree, and a tree search merges. */
enum astar_step_kind astar_step_kind_of(const struct astar_options *options) {
    enum astar_step_kind own = astar_algorithms[options->algorithm].step;
    if (options->repeats != ASTAR_MERGE) {
        return ASTAR_STEP_TREE;
    }
    return own == ASTAR_STEP_TREE ? ASTAR_STEP_BEST_FIRST : own;
}

const struct astar_rules *astar_rules_of(enum astar_algorithm algorithm) {
    return &astar_algorithms[algorithm];
}

enum astar_formula astar_formula_of(enum astar_algorithm algorithm) {
    return astar_algorithms[algorithm].f;
}

bool astar_uses_h(enum astar_algorithm algorithm) {
    return astar_formula_of(algorithm) != ASTAR_F_G && astar_formula_of(algorithm) != ASTAR_F_DEPTH;
}

bool astar_is_speedup(enum astar_algorithm algorithm) {
    return astar_algorithms[algorithm].has_two_sides || astar_algorithms[algorithm].jumps;
}

enum astar_obstacle astar_obstacle_to(const astar_map *map, const struct astar_options *options) {
    const struct astar_rules *rules = &astar_algorithms[options->algorithm];
    if (rules->has_two_sides && map->kind == ASTAR_DOMAIN &&
        (map->domain.predecessors == NULL || map->domain.is_goal != NULL)) {
        return ASTAR_NEEDS_WAY_BACK;
    }
    return rules->jumps ? astar_obstacle_to_jumps(map, options) : ASTAR_NO_OBSTACLE;
}

struct astar_values astar_values_of(const astar_space *space, astar_node node, astar_cost g,
                                    uint32_t depth) {
    return values_of(space, node, g, depth);
}

/*
 * A priority has room for two keys before the arrival, and most of these orders need three: depth,
 * f and the tie. So the three are packed into one wide number, which is then cut in two.
 */
struct astar_priority astar_rank_by_depth(const astar_space *space, struct astar_values entry,
                                          uint64_t arrival) {
    if (space->rules->order == ASTAR_DEEPEST) {
        return (struct astar_priority){DEPTH_MASK - entry.depth,
                                       tie_of(space, entry.node, 0, arrival), arrival};
    }
    /* A board's rank needs more bits than other ties, and its f far fewer. */
    int tie_bits = space->map->kind == ASTAR_PUZZLE ? 63 : 34;
    enum astar_order order = space->rules->order;
    uint64_t tie = (uint64_t)tie_of(space, entry.node, 0, arrival + 1);
    wide_cost key = order == ASTAR_SHALLOWEST_THEN_F ? entry.depth : DEPTH_MASK - entry.depth;
    key = key << (97 - tie_bits) | (uint64_t)entry.f;
    key = key << tie_bits | (tie & ((UINT64_C(1) << tie_bits) - 1));
    return (struct astar_priority){(astar_cost)(key >> 63), (int64_t)(key & INT64_MAX), arrival};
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
        .depth_limit = ASTAR_NO_DEPTH_LIMIT,
        .beam_width = 2,
    };
}

struct astar_options astar_course_options(enum astar_course course,
                                          enum astar_algorithm algorithm) {
    struct astar_options options = astar_default_options();
    options.algorithm = algorithm;
    course = astar_is_speedup(algorithm) ? ASTAR_NO_COURSE : course;
    if (course == ASTAR_MIT) {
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

bool astar_is_tree_search(const struct astar_options *options) {
    return options->repeats >= ASTAR_SKIP_PATH;
}

bool astar_frees_entries(const struct astar_options *options) {
    enum astar_order order = astar_algorithms[options->algorithm].order;
    return astar_is_tree_search(options) &&
           (order == ASTAR_DEEPEST || order == ASTAR_DEEPEST_THEN_F);
}

bool astar_deepens(enum astar_algorithm algorithm) {
    enum astar_cutoff cutoff = astar_algorithms[algorithm].cutoff;
    return cutoff == ASTAR_DEPTH_BOUND || cutoff == ASTAR_F_BOUND;
}

bool astar_cuts_off(const struct astar_options *options) {
    enum astar_cutoff cutoff = astar_algorithms[options->algorithm].cutoff;
    return cutoff == ASTAR_DEPTH_LIMIT ? options->depth_limit != ASTAR_NO_DEPTH_LIMIT
                                       : cutoff != ASTAR_NO_CUTOFF;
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

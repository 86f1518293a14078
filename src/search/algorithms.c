/* The table of algorithms, and what follows from a row. */
#include "search/algorithms.h"

#include "search/variants/scans.h"

const struct astar_rules astar_algorithms[ASTAR_ALGORITHM_COUNT] = {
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

bool astar_is_tree_search(const struct astar_options *options) {
    return options->repeats >= ASTAR_SKIP_PATH;
}

bool astar_needs_goal(const struct astar_options *options) {
    return astar_uses_h(options->algorithm) || astar_is_tree_search(options);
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

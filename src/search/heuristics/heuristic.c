#include "search/heuristics/heuristic.h"

#include "search/cost.h"
#include "search/heuristics/formula.h"
#include "search/spaces/puzzle.h"

#include <stdlib.h>

/* Past this many goals, remembering a node's h is faster than measuring to each goal again. */
enum {
    FEW_GOALS = 8
};

/* ---- Each heuristic's estimate of the cost from a node to one goal ---- */

/* How many cells lie between a cell and a goal, along the longer side and the shorter. */
struct span {
    int longer;
    int shorter;
};

static inline struct span span_to(const struct heuristic *heuristic, astar_node cell,
                                  const struct goal *goal) {
    astar_node width = (astar_node)heuristic->map->grid.width;
    int dx = abs((int)(cell % width) - goal->x);
    int dy = abs((int)(cell / width) - goal->y);
    return (struct span){dx < dy ? dy : dx, dx < dy ? dx : dy};
}

static astar_cost manhattan(const struct heuristic *heuristic, astar_node cell,
                            const struct goal *goal) {
    struct span span = span_to(heuristic, cell, goal);
    return cost_times(heuristic->options->straight_cost, span.longer + span.shorter);
}

static astar_cost octile(const struct heuristic *heuristic, astar_node cell,
                         const struct goal *goal) {
    struct span span = span_to(heuristic, cell, goal);
    return cost_add(cost_times(heuristic->options->diagonal_cost, span.shorter),
                    cost_times(heuristic->options->straight_cost, span.longer - span.shorter));
}

static astar_cost chebyshev(const struct heuristic *heuristic, astar_node cell,
                            const struct goal *goal) {
    return cost_times(heuristic->options->straight_cost, span_to(heuristic, cell, goal).longer);
}

static astar_cost euclidean_on_grid(const struct heuristic *heuristic, astar_node cell,
                                    const struct goal *goal) {
    struct span span = span_to(heuristic, cell, goal);
    astar_cost straight = heuristic->options->straight_cost;
    return cost_hypotenuse(cost_times(straight, span.longer), cost_times(straight, span.shorter));
}

static astar_cost euclidean_on_graph(const struct heuristic *heuristic, astar_node node,
                                     const struct goal *goal) {
    struct astar_point from = heuristic->map->graph.nodes[node].at;
    struct astar_point to = heuristic->map->graph.nodes[goal->node].at;
    return cost_hypotenuse(llabs(from.x - to.x), llabs(from.y - to.y));
}

static astar_cost by_landmarks(const struct heuristic *heuristic, astar_node node,
                               const struct goal *goal) {
    return heuristic->is_backward ? astar_landmarks_bound(&heuristic->landmarks, goal->node, node)
                                  : astar_landmarks_bound(&heuristic->landmarks, node, goal->node);
}

static astar_cost from_table(const struct heuristic *heuristic, astar_node node,
                             const struct goal *goal) {
    (void)goal;
    return heuristic->map->graph.nodes[node].h;
}

astar_cost astar_h_by_node(const struct heuristic *heuristic, astar_node node,
                           const struct goal *goal) {
    (void)goal;
    return heuristic->by_node[node];
}

static astar_cost zero(const struct heuristic *heuristic, astar_node node,
                       const struct goal *goal) {
    (void)heuristic;
    (void)node;
    (void)goal;
    return 0;
}

static astar_cost by_state(const struct heuristic *heuristic, astar_node node,
                           const struct goal *goal) {
    (void)goal;
    return heuristic->of_state(heuristic, state_at(heuristic->states, node));
}

static astar_cost from_domain(const struct heuristic *heuristic, const uint8_t *state) {
    const struct astar_domain *domain = &heuristic->map->domain;
    return domain->estimate != NULL ? domain->estimate(domain->context, state) : 0;
}

static astar_cost zero_for_state(const struct heuristic *heuristic, const uint8_t *state) {
    (void)heuristic;
    (void)state;
    return 0;
}

const char *const astar_heuristic_names[ASTAR_HEURISTIC_COUNT] = {
    "default", "manhattan", "octile",    "euclidean", "chebyshev", "table", "zero",
    "perfect", "landmarks", "misplaced", "conflicts", "patterns",  NULL};

/* A heuristic that is in neither table cannot be had on that kind of map. */
static estimator *const estimators[ASTAR_HEURISTIC_COUNT][ASTAR_KIND_COUNT] = {
    [ASTAR_H_MANHATTAN] = {[ASTAR_GRID] = manhattan},
    [ASTAR_H_OCTILE] = {[ASTAR_GRID] = octile},
    [ASTAR_H_EUCLIDEAN] = {[ASTAR_GRID] = euclidean_on_grid, [ASTAR_GRAPH] = euclidean_on_graph},
    [ASTAR_H_CHEBYSHEV] = {[ASTAR_GRID] = chebyshev},
    [ASTAR_H_TABLE] = {[ASTAR_GRAPH] = from_table},
    [ASTAR_H_ZERO] = {zero, zero},
    [ASTAR_H_PERFECT] = {astar_h_by_node, astar_h_by_node},
    [ASTAR_H_LANDMARKS] = {by_landmarks, by_landmarks},
    [ASTAR_H_FORMULA] = {astar_h_by_node, astar_h_by_node},
};

static state_estimator *const state_estimators[ASTAR_HEURISTIC_COUNT][ASTAR_KIND_COUNT] = {
    [ASTAR_H_MISPLACED] = {[ASTAR_PUZZLE] = astar_misplaced_tiles},
    [ASTAR_H_MANHATTAN] = {[ASTAR_PUZZLE] = astar_tile_distances},
    [ASTAR_H_CONFLICTS] = {[ASTAR_PUZZLE] = astar_linear_conflicts},
    [ASTAR_H_PATTERNS] = {[ASTAR_PUZZLE] = astar_pattern_costs},
    [ASTAR_H_PERFECT] = {[ASTAR_PUZZLE] = astar_moves_left},
    [ASTAR_H_TABLE] = {[ASTAR_DOMAIN] = from_domain},
    [ASTAR_H_ZERO] = {[ASTAR_PUZZLE] = zero_for_state, [ASTAR_DOMAIN] = zero_for_state},
    [ASTAR_H_FORMULA] = {[ASTAR_PUZZLE] = astar_formula_of_state},
};

/* ---- The least of those over all the goals ---- */

bool astar_heuristic_suits(const astar_map *map, enum astar_heuristic kind) {
    if (kind == ASTAR_H_DEFAULT || (unsigned)kind >= ASTAR_HEURISTIC_COUNT) {
        return kind == ASTAR_H_DEFAULT;
    }
    if ((kind == ASTAR_H_PERFECT && map->puzzle.cells > ASTAR_MAX_LISTED_CELLS) ||
        (kind == ASTAR_H_PATTERNS && map->puzzle.cells > ASTAR_MAX_PATTERN_CELLS)) {
        return false;
    }
    estimator *to_goal = estimators[kind][map->kind];
    for (size_t node = 0; to_goal == euclidean_on_graph && node < map->node_count; node++) {
        if (!map->graph.nodes[node].has_position) {
            return false;
        }
    }
    return to_goal != NULL || state_estimators[kind][map->kind] != NULL;
}

enum astar_error astar_heuristic_init(struct heuristic *heuristic, const astar_map *map,
                                      const struct astar_options *options) {
    heuristic->map = map;
    heuristic->states = map->states;
    heuristic->options = options;
    heuristic->of_state = state_estimators[options->heuristic][map->kind];
    heuristic->to_goal =
        heuristic->of_state != NULL ? by_state : estimators[options->heuristic][map->kind];
    if (!astar_heuristic_suits(map, options->heuristic)) {
        return ASTAR_ERROR_HEURISTIC;
    }
    return options->heuristic == ASTAR_H_FORMULA ? astar_formula_init(heuristic) : ASTAR_OK;
}

void astar_heuristic_free(struct heuristic *heuristic) {
    free(heuristic->by_node);
    free(heuristic->remembered);
    astar_puzzle_goal_free(heuristic->puzzle);
    astar_landmarks_free(&heuristic->landmarks);
    astar_formula_free(heuristic->formula);
}

static enum astar_error find_true_costs(struct heuristic *heuristic, const astar_node *goals,
                                        size_t goal_count) {
    const astar_map *map = heuristic->map;
    free(heuristic->by_node);
    heuristic->by_node = malloc(map->node_count * sizeof *heuristic->by_node);
    if (heuristic->by_node == NULL) {
        return ASTAR_ERROR_MEMORY;
    }
    enum astar_error error = astar_distances(
        map, heuristic->options, heuristic->is_backward ? TRAVEL_FORWARD : TRAVEL_BACKWARD, goals,
        goal_count, heuristic->by_node);
    if (error == ASTAR_OK) {
        astar_cap_distances(heuristic->by_node, map->node_count);
    }
    return error;
}

static enum astar_error precompute(struct heuristic *heuristic, astar_node start,
                                   const astar_node *goals, size_t goal_count) {
    enum astar_heuristic kind = heuristic->options->heuristic;
    if (heuristic->map->kind == ASTAR_PUZZLE && goal_count != 1) {
        bool can_list = goal_count == 0 && heuristic->map->puzzle.cells <= ASTAR_MAX_LISTED_CELLS;
        return can_list ? ASTAR_OK : ASTAR_ERROR_LIMIT;
    }
    if (kind == ASTAR_H_FORMULA) {
        return astar_formula_aim(heuristic, start, goals, goal_count);
    }
    if (heuristic->map->kind == ASTAR_PUZZLE) {
        return astar_puzzle_aim(heuristic, goals[0]);
    }
    if (kind == ASTAR_H_PERFECT) {
        return find_true_costs(heuristic, goals, goal_count);
    }
    if (kind == ASTAR_H_LANDMARKS && heuristic->landmarks.distances == NULL) {
        return astar_landmarks_init(&heuristic->landmarks, heuristic->map, heuristic->options,
                                    start);
    }
    return ASTAR_OK;
}

enum astar_error astar_heuristic_aim(struct heuristic *heuristic, astar_node start,
                                     const astar_node *goals, size_t goal_count) {
    const astar_map *map = heuristic->map;
    free(heuristic->remembered);
    heuristic->remembered = NULL;
    if (goal_count > FEW_GOALS && map->states == NULL) {
        heuristic->remembered = calloc(map->node_count, sizeof *heuristic->remembered);
        if (heuristic->remembered == NULL) {
            return ASTAR_ERROR_MEMORY;
        }
    }
    int width = map->grid.width > 0 ? map->grid.width : 1;
    for (size_t i = 0; i < goal_count; i++) {
        heuristic->goals[i] = (struct goal){goals[i], (int)goals[i] % width, (int)goals[i] / width};
    }
    enum astar_error error = precompute(heuristic, start, goals, goal_count);
    heuristic->goal_count = error == ASTAR_OK ? goal_count : 0;
    return error;
}

astar_cost astar_heuristic_least(const struct heuristic *heuristic, astar_node node) {
    enum astar_heuristic kind = heuristic->options->heuristic;
    if (heuristic->goal_count == 0 && heuristic->map->domain.is_goal == NULL) {
        return 0;
    }
    /* These give one h, whichever goal is asked about. */
    if (kind == ASTAR_H_ZERO || kind == ASTAR_H_TABLE || heuristic->to_goal == astar_h_by_node) {
        return heuristic->to_goal(heuristic, node, &heuristic->goals[0]);
    }
    if (heuristic->remembered != NULL && heuristic->remembered[node] != 0) {
        return heuristic->remembered[node] - 1;
    }
    astar_cost least = ASTAR_INFINITY;
    for (size_t i = 0; i < heuristic->goal_count; i++) {
        astar_cost estimate = heuristic->to_goal(heuristic, node, &heuristic->goals[i]);
        least = estimate < least ? estimate : least;
    }
    if (heuristic->remembered != NULL && least != ASTAR_INFINITY) {
        heuristic->remembered[node] = least + 1;
    }
    return least;
}

#include "search/heuristic.h"

#include <stdlib.h>

/* Past this many goals, remembering a node's h is faster than measuring to each goal again. */
enum {
    FEW_GOALS = 8
};

static bool every_node_has_a_position(const astar_map *map) {
    for (size_t node = 0; node < map->node_count; node++) {
        if (!map->graph.nodes[node].has_position) {
            return false;
        }
    }
    return true;
}

bool astar_heuristic_suits(const astar_map *map, enum astar_heuristic kind) {
    switch (kind) {
    case ASTAR_H_MANHATTAN:
    case ASTAR_H_OCTILE:
    case ASTAR_H_CHEBYSHEV:
        return map->is_grid;
    case ASTAR_H_EUCLIDEAN:
        return map->is_grid || every_node_has_a_position(map);
    case ASTAR_H_TABLE:
        return !map->is_grid;
    default:
        return true;
    }
}

enum astar_error astar_heuristic_init(struct heuristic *heuristic, const astar_map *map,
                                      const struct astar_options *options) {
    heuristic->map = map;
    heuristic->options = options;
    heuristic->to_goal = astar_estimator(map, options->heuristic);
    return astar_heuristic_suits(map, options->heuristic) ? ASTAR_OK : ASTAR_ERROR_HEURISTIC;
}

void astar_heuristic_free(struct heuristic *heuristic) {
    free(heuristic->true_costs);
    free(heuristic->remembered);
    astar_landmarks_free(&heuristic->landmarks);
}

static enum astar_error find_true_costs(struct heuristic *heuristic, const astar_node *goals,
                                        size_t goal_count) {
    const astar_map *map = heuristic->map;
    free(heuristic->true_costs);
    heuristic->true_costs = malloc(map->node_count * sizeof *heuristic->true_costs);
    if (heuristic->true_costs == NULL) {
        return ASTAR_ERROR_MEMORY;
    }
    enum astar_error error =
        astar_true_costs(map, heuristic->options, goals, goal_count, heuristic->true_costs);
    if (error == ASTAR_OK) {
        astar_cap_distances(heuristic->true_costs, map->node_count);
    }
    return error;
}

static enum astar_error precompute(struct heuristic *heuristic, astar_node start,
                                   const astar_node *goals, size_t goal_count) {
    enum astar_heuristic kind = heuristic->options->heuristic;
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
    if (goal_count > FEW_GOALS) {
        heuristic->remembered = calloc(map->node_count, sizeof *heuristic->remembered);
        if (heuristic->remembered == NULL) {
            return ASTAR_ERROR_MEMORY;
        }
    }
    enum astar_error error = precompute(heuristic, start, goals, goal_count);
    int width = map->is_grid ? map->grid.width : 1;
    for (size_t i = 0; i < goal_count; i++) {
        heuristic->goals[i] = (struct goal){goals[i], (int)goals[i] % width, (int)goals[i] / width};
    }
    heuristic->goal_count = error == ASTAR_OK ? goal_count : 0;
    return error;
}

astar_cost astar_heuristic_least(const struct heuristic *heuristic, astar_node node) {
    enum astar_heuristic kind = heuristic->options->heuristic;
    if (heuristic->goal_count == 0) {
        return 0;
    }
    /* These give one h, whichever goal is asked about. */
    if (kind == ASTAR_H_ZERO || kind == ASTAR_H_TABLE || kind == ASTAR_H_PERFECT) {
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

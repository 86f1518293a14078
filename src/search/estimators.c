/* Each heuristic's estimate of the cost from a node to one goal. */
#include "search/cost.h"
#include "search/heuristic.h"

#include <stdlib.h>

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
    return astar_landmarks_bound(&heuristic->landmarks, node, goal->node);
}

static astar_cost from_table(const struct heuristic *heuristic, astar_node node,
                             const struct goal *goal) {
    (void)goal;
    return heuristic->map->graph.nodes[node].h;
}

static astar_cost perfect(const struct heuristic *heuristic, astar_node node,
                          const struct goal *goal) {
    (void)goal;
    return heuristic->true_costs[node];
}

static astar_cost zero(const struct heuristic *heuristic, astar_node node,
                       const struct goal *goal) {
    (void)heuristic;
    (void)node;
    (void)goal;
    return 0;
}

estimator *astar_estimator(const astar_map *map, enum astar_heuristic kind) {
    static estimator *const estimators[] = {
        [ASTAR_H_MANHATTAN] = manhattan,
        [ASTAR_H_OCTILE] = octile,
        [ASTAR_H_EUCLIDEAN] = euclidean_on_grid,
        [ASTAR_H_CHEBYSHEV] = chebyshev,
        [ASTAR_H_TABLE] = from_table,
        [ASTAR_H_ZERO] = zero,
        [ASTAR_H_PERFECT] = perfect,
        [ASTAR_H_LANDMARKS] = by_landmarks,
    };
    return kind == ASTAR_H_EUCLIDEAN && !map->is_grid ? euclidean_on_graph : estimators[kind];
}

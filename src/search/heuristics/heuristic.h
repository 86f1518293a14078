/* h: the estimate of the cost from a node to the nearest goal. */
#ifndef SEARCH_HEURISTICS_HEURISTIC_H
#define SEARCH_HEURISTICS_HEURISTIC_H

#include "search/heuristics/landmarks.h"
#include "search/spaces/map.h"

enum {
    ASTAR_HEURISTIC_COUNT = ASTAR_H_FORMULA + 1
};

struct goal {
    astar_node node;
    int x; /* on a grid */
    int y;
};

struct heuristic;

typedef astar_cost estimator(const struct heuristic *heuristic, astar_node node,
                             const struct goal *goal);

/* For states that are made on demand. */
typedef astar_cost state_estimator(const struct heuristic *heuristic, const uint8_t *state);

struct heuristic {
    const astar_map *map;
    const struct astar_options *options;
    bool is_backward;            /* so h is the cost from the goal to the node, which may differ */
    const struct states *states; /* in which nodes are numbered, if they are made on demand */
    estimator *to_goal;
    state_estimator *of_state;
    struct puzzle_goal *puzzle;
    struct formula *formula;
    astar_cost *by_node; /* a workspace's, a formula's, or the true costs for ASTAR_H_PERFECT */
    struct goal goals[ASTAR_MAX_GOALS];
    size_t goal_count;
    struct landmarks landmarks;
    astar_cost *remembered; /* with many goals: h + 1 once known, else 0 */
};

/* Fails if the map cannot give the heuristic. The options are those in force, and must last. */
enum astar_error astar_heuristic_init(struct heuristic *heuristic, const astar_map *map,
                                      const struct astar_options *options);
void astar_heuristic_free(struct heuristic *heuristic);
/* Prepares for a query. */
enum astar_error astar_heuristic_aim(struct heuristic *heuristic, astar_node start,
                                     const astar_node *goals, size_t goal_count);
astar_cost astar_heuristic_least(const struct heuristic *heuristic, astar_node node);
/* Whether it is that heuristic, or a formula that names it. */
bool astar_heuristic_uses(const struct heuristic *heuristic, enum astar_heuristic kind);
estimator astar_h_by_node;

static inline astar_cost astar_heuristic_at(const struct heuristic *heuristic, astar_node node) {
    return heuristic->goal_count == 1 ? heuristic->to_goal(heuristic, node, &heuristic->goals[0])
                                      : astar_heuristic_least(heuristic, node);
}

#endif

/*
 * The landmark heuristic (ALT, after Goldberg and Harrelson, 2005). With true distances to and
 * from a landmark L, the triangle inequality gives two lower bounds on the distance from n to a
 * goal: d(L, goal) - d(L, n), and d(n, L) - d(goal, L). Each is consistent, on directed graphs too,
 * and so is the largest of them.
 */
#ifndef SEARCH_HEURISTICS_LANDMARKS_H
#define SEARCH_HEURISTICS_LANDMARKS_H

#include "search/heuristics/distances.h"

struct landmarks {
    astar_node nodes[ASTAR_LANDMARK_COUNT];
    astar_cost *distances; /* for each landmark, a table from it and then a table to it */
    size_t node_count;
};

/* Spreads the landmarks over the part of the map that holds `seed`. */
enum astar_error astar_landmarks_init(struct landmarks *landmarks, const astar_map *map,
                                      const struct astar_options *options, astar_node seed);
void astar_landmarks_free(struct landmarks *landmarks);
astar_cost astar_landmarks_bound(const struct landmarks *landmarks, astar_node node,
                                 astar_node goal);

#endif

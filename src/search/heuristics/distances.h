/* Distances to every node: best-first search, run as Dijkstra with no goal until it runs dry. */
#ifndef SEARCH_HEURISTICS_DISTANCES_H
#define SEARCH_HEURISTICS_DISTANCES_H

#include "search/spaces/moves.h"

/* Writes each node's distance from the nearest source, or ASTAR_INFINITY. */
enum astar_error astar_distances(const astar_map *map, const struct astar_options *options,
                                 enum travel travel, const astar_node *sources, size_t source_count,
                                 astar_cost *distances);
/* Replaces ASTAR_INFINITY with the largest real distance. The triangle inequality still holds. */
void astar_cap_distances(astar_cost *distances, size_t count);

#endif

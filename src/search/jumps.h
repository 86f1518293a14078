/* The neighbor rule of jump point search. jumps.c explains it. */
#ifndef SEARCH_JUMPS_H
#define SEARCH_JUMPS_H

#include "search/map.h"

struct jumps;

enum astar_obstacle astar_obstacle_to_jumps(const astar_map *map,
                                            const struct astar_options *options);
/* NULL when memory runs out. */
struct jumps *astar_jumps_new(const struct grid *grid, const struct astar_options *options);
void astar_jumps_free(struct jumps *jumps);
void astar_jumps_mark_goal(struct jumps *jumps, astar_node cell, bool is_goal);
/* Fills `arcs` with the jumps from a cell, returns how many, and adds to the count of cells
 * scanned. */
uint32_t astar_jump(const struct jumps *jumps, astar_node cell, astar_node parent,
                    struct astar_move *arcs, uint64_t *scanned);

#endif

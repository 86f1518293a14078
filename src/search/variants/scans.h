/* The neighbor rule of jump point search. scans.c explains it. */
#ifndef SEARCH_VARIANTS_SCANS_H
#define SEARCH_VARIANTS_SCANS_H

#include "search/spaces/map.h"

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

/*
 * The neighbor rule: which moves leave a node, in what order, at what cost. This is the only
 * place, besides the heuristics, where grids and graphs differ.
 */
#ifndef SEARCH_MOVES_H
#define SEARCH_MOVES_H

#include "search/map.h"

/* Backward follows every move against its direction, to measure distances *to* a node. */
enum travel {
    TRAVEL_FORWARD,
    TRAVEL_BACKWARD
};

struct grid_step {
    int dx;
    int dy;
    int offset; /* to add to a cell's number */
    astar_cost cost;
};

struct moves {
    const astar_map *map;
    enum travel travel;
    /* A grid. Bit i of legal[cell] allows steps[i]; a cell's bits are set on its first visit. */
    struct grid_step steps[ASTAR_DIRECTION_COUNT];
    int step_count;
    enum astar_corners cut_corners;
    uint8_t *legal;
    /* A graph. A node's moves are arcs[first_arc[node]] up to arcs[first_arc[node + 1]]. */
    uint32_t *first_arc;
    struct astar_move *arcs;
};

/* False when memory runs out. Free it either way. */
bool astar_moves_init(struct moves *moves, const astar_map *map,
                      const struct astar_options *options, enum travel travel);
void astar_moves_free(struct moves *moves);
void astar_moves_from(const struct moves *moves, astar_node node, struct astar_neighbors *out);

#endif

/* The neighbor rule: which moves leave a node, in what order, at what cost. */
#ifndef SEARCH_SPACES_MOVES_H
#define SEARCH_SPACES_MOVES_H

#include "search/spaces/map.h"

/* Backward follows every move against its direction, to measure distances *to* a node. */
enum travel {
    TRAVEL_FORWARD,
    TRAVEL_BACKWARD
};

struct grid_step {
    int offset;      /* to add to a cell's number */
    int paid_offset; /* the same for the cell whose terrain is paid for: 0 when going backward */
    /* Bits of the 3x3 cells around: the one stepped to, and the two that a diagonal passes. */
    unsigned target;
    unsigned sides[2];
    astar_cost cost[ASTAR_WATER + 1]; /* by terrain */
};

/* Room for the moves out of one state that is made on demand. */
struct successors {
    uint8_t *states;
    astar_cost *costs;
    struct astar_move *arcs;
};

/* Where a puzzle's blank can go from one cell, in order. */
struct slides {
    uint8_t to[4];
    uint8_t count;
};

struct moves {
    const astar_map *map;
    enum travel travel;
    size_t most; /* that leave any one node */
    /* A grid. Bit i of legal[cell] allows steps[i]; a cell's bits are set on its first visit. */
    struct grid_step steps[ASTAR_DIRECTION_COUNT];
    int step_count;
    enum astar_corners cut_corners;
    const uint8_t *terrain;
    uint8_t *legal; /* NULL unless it is a grid */
    /* A graph. A node's moves are arcs[first_arc[node]] up to arcs[first_arc[node + 1]]. */
    uint32_t *first_arc;
    struct astar_move *arcs;
    const uint32_t *name_rank; /* by node, if the arcs are to be in that order */
    /* Made on demand. `arcs` has the moves of the node last asked about, and is in `successors`. */
    struct states *states;
    struct successors successors;
    size_t (*make_successors)(const struct moves *moves, const uint8_t *state);
    astar_node (*number)(void *numberer, const void *state); /* puts it in `states` */
    void *numberer;
    struct slides slides[ASTAR_MAX_CELLS]; /* by the blank's cell */
};

/* The moves out of one node that are still to come. */
struct neighbors {
    const struct moves *moves;
    uint32_t from; /* on a grid, the cell; else where its arcs end */
    uint32_t left; /* on a grid, a bit a step; else a count of arcs */
};

/* Each needs the map and the travel set. False when memory runs out. Free the moves either way. */
bool astar_grid_moves(struct moves *moves, const struct astar_options *options);
bool astar_graph_moves(struct moves *moves, const struct astar_options *options);
bool astar_domain_moves(struct moves *moves, const struct astar_options *options);
void astar_moves_free(struct moves *moves);
uint8_t astar_legal_steps(const struct moves *moves, astar_node cell);
bool astar_successors_init(struct successors *successors, const astar_map *map);
void astar_successors_free(struct successors *successors);
/* Fills `arcs`, and returns how many. `states` must have room for the most that there can be. */
uint32_t astar_make_moves(const struct moves *moves, astar_node node);

static inline struct neighbors neighbors_of(const struct moves *moves, astar_node node) {
    if (moves->legal == NULL && moves->states != NULL) {
        uint32_t count = astar_make_moves(moves, node);
        return (struct neighbors){moves, count, count};
    }
    if (moves->legal == NULL) {
        uint32_t end = moves->first_arc[node + 1];
        return (struct neighbors){moves, end, end - moves->first_arc[node]};
    }
    if (moves->legal[node] == 0) {
        moves->legal[node] = astar_legal_steps(moves, node);
    }
    return (struct neighbors){moves, node, moves->legal[node]};
}

/* There must be one left. */
static inline struct astar_move neighbors_next(struct neighbors *cursor) {
    const struct moves *moves = cursor->moves;
    if (moves->legal == NULL) {
        return moves->arcs[cursor->from - cursor->left--];
    }
    const struct grid_step *step = &moves->steps[__builtin_ctz(cursor->left)];
    cursor->left &= cursor->left - 1;
    int cell = (int)cursor->from;
    return (struct astar_move){(astar_node)(cell + step->offset),
                               step->cost[moves->terrain[cell + step->paid_offset]]};
}

#endif

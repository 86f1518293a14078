/* The graph being drawn, and what is worked out about it once for pictures of every size. */
#ifndef DRAW_GRAPH_SUBJECT_H
#define DRAW_GRAPH_SUBJECT_H

#include "draw/graph/room.h"

/* An edge, seen from one of its ends. */
struct incidence {
    astar_node other;
    uint32_t edge;
};

/* Start from a map and a setup, with the rest zeroed. */
struct subject {
    const astar_map *map;
    const struct setup *setup;

    /* Set by subject_prepare. */
    struct room room;
    bool has_positions; /* for every node */
    /* A node's edges, in or out, are from incidences[first[node]] up to first[node + 1]. */
    uint32_t *first;
    struct incidence *incidences;
    uint8_t *scratch; /* by node; all zero between uses */
};

/* Takes linear time, the first time only. */
void subject_prepare(struct subject *subject);
void subject_free(struct subject *subject);

#endif

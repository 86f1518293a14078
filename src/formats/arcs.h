/* One-way edges, gathered before it is known whether each has its reverse. */
#ifndef FORMATS_ARCS_H
#define FORMATS_ARCS_H

#include "formats/reader.h"

struct arc {
    astar_node from;
    astar_node to;
    astar_cost cost;
    uint32_t line;
    bool is_mirrored; /* there is an arc back, at the same cost */
    bool is_echo;     /* and that one came first */
};

struct arcs {
    ARRAY_OF(struct arc);
};

bool arcs_add(struct reading *reading, struct arcs *arcs, struct astar_edge edge,
              struct place place);
/* Pairs each arc with its reverse. True if every one has one. */
bool arcs_pair(struct arcs *arcs);
/* Adds them to the graph in order. Both ways, a pair makes one edge. */
bool arcs_build(struct reading *reading, const struct arcs *arcs, bool both_ways);

#endif

/* What a search knows of the way to every node: Dijkstra's labels. */
#ifndef RUNS_LABELS_H
#define RUNS_LABELS_H

#include "base/array.h"
#include "search/astar.h"

struct label {
    astar_cost g;      /* ASTAR_INFINITY if the node has not been reached */
    astar_node parent; /* ASTAR_NO_NODE then, and for the start */
    bool is_final;     /* it has left the open set */
};

/* By node. */
struct labels {
    ARRAY_OF(struct label);
};

/* Of a search that has a closed set, between its steps. Free the result. */
struct labels labels_of(const astar_map *map, astar_search *search);

#endif

/*
 * The nodes that one picture shows, which may be all of them. These are its members, and are known
 * by their index. All the edges between two members make one connection, which is drawn as one
 * line.
 */
#ifndef LAYOUT_SUBGRAPH_H
#define LAYOUT_SUBGRAPH_H

#include "layout/point_graph.h"

enum {
    MOST_COSTS = 3
};

/* Which ways one may travel. These combine as bits. */
enum way {
    WAY_FORWARD = 1, /* from a to b */
    WAY_BACK = 2,
    WAY_BOTH = 3
};

/* One cost on a line. Edges of equal cost between two nodes share it. */
struct edge_cost {
    astar_cost cost;
    enum way way;
    uint32_t edge;
};

/* Between members a and b. For a loop, a and b are the same. */
struct connection {
    int a;
    int b;
    enum way way;
    struct edge_cost costs[MOST_COSTS]; /* the cheapest, in order */
    int cost_count;
    bool has_more_costs;
};

struct subgraph_node {
    astar_node node;
    bool has_hidden_neighbors;
};

struct subgraph {
    const astar_map *map;
    struct subgraph_node *members;
    int count;
    struct {
        ARRAY_OF(struct connection);
    } connections;
    struct point_graph points; /* point i is member i, and link i is connection i */
};

/*
 * Up to `count` of the nodes fewest hops from `center`, which comes first, or the first `count` in
 * the map if `center` is ASTAR_NO_NODE. `whole` is the map's point graph. `count` is below 255.
 */
struct subgraph subgraph_new(const astar_map *map, const struct point_graph *whole,
                             astar_node center, int count);
void subgraph_free(struct subgraph *subgraph);
/* The index of a node among the members, or NO_POINT. */
int subgraph_find(const struct subgraph *subgraph, astar_node node);

#endif

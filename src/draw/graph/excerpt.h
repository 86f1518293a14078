/* The nodes that one picture shows, which may be all of them, and the lines that join them. */
#ifndef DRAW_GRAPH_EXCERPT_H
#define DRAW_GRAPH_EXCERPT_H

#include "draw/graph/sketch.h"
#include "draw/graph/subject.h"

enum {
    MOST_FARES = 3
};

/* Which ways one may travel. These combine as bits. */
enum way {
    WAY_FORWARD = 1, /* from a to b */
    WAY_BACK = 2,
    WAY_BOTH = 3
};

/* One cost on a line. Edges of equal cost between two nodes share it. */
struct fare {
    astar_cost cost;
    enum way way;
    uint32_t edge;
};

/* All the edges between two nodes are one line. For a loop, a and b are the same. */
struct bond {
    int a;
    int b;
    enum way way;
    struct fare fares[MOST_FARES]; /* the cheapest, in order */
    int fare_count;
    bool has_more_fares;
};

struct member {
    astar_node node;
    bool has_hidden_neighbors;
};

struct excerpt {
    struct member *members;
    int count;
    struct {
        ARRAY_OF(struct bond);
    } bonds;
};

/* An excerpt holds fewer than 255 nodes. */
struct excerpt excerpt_whole(struct subject *subject);
/* Up to `count` of the nodes fewest hops from `center`, which comes first. */
struct excerpt excerpt_around(struct subject *subject, astar_node center, int count);
void excerpt_free(struct excerpt *excerpt);
/* The index of a node among the members, or NO_POINT. */
int excerpt_find(const struct excerpt *excerpt, astar_node node);
/* Its points are the members. They are not arranged yet. */
struct sketch excerpt_sketch(const struct excerpt *excerpt, const struct subject *subject);

#endif

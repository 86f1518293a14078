/*
 * A graph reduced to what its layout depends on: points in the plane, and links between them. A
 * link has no direction and no cost, and is listed at both of its ends.
 */
#ifndef LAYOUT_POINT_GRAPH_H
#define LAYOUT_POINT_GRAPH_H

#include "base/array.h"
#include "layout/geometry.h"
#include "maps/options.h"

enum {
    NO_POINT = -1,
    NO_HOPS = -1
};

struct link {
    int a;
    int b;
};

/* A link, seen from one of its ends. */
struct link_end {
    int other;
    int link;
};

struct point_graph {
    int count;
    struct vector *at;
    bool *is_pinned; /* its position comes from the file */
    int start;       /* or NO_POINT */
    int goal;        /* or NO_POINT */
    struct {
        ARRAY_OF(struct link);
    } links;
    /* Set by point_graph_index: point i has ends[first[i]] up to first[i + 1], in the links' order.
     */
    int *first;
    struct link_end *ends;
};

static inline bool link_touches(struct link link, int point) {
    return link.a == point || link.b == point;
}

/* Push links onto a new graph, then index it. */
struct point_graph point_graph_new(int count);
void point_graph_index(struct point_graph *graph);
/* Point i is node i, pinned if the file gives its position, and link i is edge i. */
struct point_graph point_graph_of_map(const astar_map *map, const struct setup *setup);
/* A copy without loops or repeated links. */
struct point_graph point_graph_simplified(const struct point_graph *graph);
void point_graph_free(struct point_graph *graph);

/*
 * Breadth-first from `source`, over the points whose hops are NO_HOPS. Fills in their hops, lists
 * them in `order`, and returns how many there are.
 */
int point_graph_breadth_first(const struct point_graph *graph, int source, int *hops, int *order);
/* How many of the graph's links cross this one. */
int link_crossings(const struct point_graph *graph, struct link link);
int point_graph_crossings(const struct point_graph *graph);
struct box point_graph_bounds(const struct point_graph *graph);
/* The points stretched to fill 0,0 to `size`, within reason, and centered. The caller frees them.
 */
struct vector *point_graph_fitted(const struct point_graph *graph, struct vector size);
/* The point that a cursor on `from` moves to in a direction, or `from` if there is none. */
int nearest_point_toward(const struct vector *at, int count, int from, struct vector direction);

/* stress.c. Moves the points that are not pinned, so that their distances are close to their hops.
 * A link comes out about 1 long. Takes quadratic time. */
void stress_layout(struct point_graph *graph);

#endif

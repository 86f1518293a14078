/* A graph reduced to what its layout depends on: points, and which of them are joined. */
#ifndef DRAW_GRAPH_SKETCH_H
#define DRAW_GRAPH_SKETCH_H

#include "base/array.h"
#include "draw/graph/geometry.h"
#include "maps/options.h"

enum {
    NO_POINT = -1,
    NO_HOPS = -1
};

struct link {
    int a;
    int b;
};

struct links {
    ARRAY_OF(struct link);
};

struct sketch {
    int count;
    struct vector *at;
    bool *is_pinned; /* its position comes from the file */
    int start;       /* or NO_POINT */
    int goal;        /* or NO_POINT */
    struct links links;
    /* Set by sketch_index: the neighbors of i are from neighbors[first[i]] up to first[i + 1]. */
    int *first;
    int *neighbors;
};

static inline bool link_touches(struct link link, int point) {
    return link.a == point || link.b == point;
}

/* Push links onto a new sketch, then index it, which drops loops and repeats. */
struct sketch sketch_new(int count);
void sketch_index(struct sketch *sketch);
struct sketch sketch_of_map(const astar_map *map, const struct setup *setup);
void sketch_free(struct sketch *sketch);
/* Pins a point where the file puts a node, if it puts it anywhere. */
void sketch_pin(struct sketch *sketch, int point, const astar_map *map, astar_node node);

/*
 * Breadth-first from `source`, over the points whose hops are NO_HOPS. Fills in their hops, lists
 * them in `order`, and returns how many there are.
 */
int sketch_spread(const struct sketch *sketch, int source, int *hops, int *order);
/* How many of the sketch's links cross this one. */
int link_crossings(const struct sketch *sketch, struct link link);
int sketch_crossings(const struct sketch *sketch);
struct box sketch_bounds(const struct sketch *sketch);
/* Stretches the points to fill 0,0 to `size`, within reason, and centers them. */
void sketch_fit(struct sketch *sketch, struct vector size);

#endif

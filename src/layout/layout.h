/* Where a graph's nodes go in a picture. The result is the same on every platform. */
#ifndef LAYOUT_LAYOUT_H
#define LAYOUT_LAYOUT_H

#include "layout/point_graph.h"

/* Every point is from 0,0 to width,height, and y grows downward. Leave a margin for labels. */
struct layout {
    struct vector *at; /* by node */
    size_t count;
    double width;
    double height;
};

/*
 * Uses the file's positions if at least half the nodes have one, and fits the rest in among them.
 * Otherwise the start goes left and the goal right, with few crossings.
 *
 * The picture is stretched to be `aspect` wide and 1 high, but a long thin graph is centered and
 * not pulled out of shape. An aspect of 0 keeps the proportions, with the longer side 1.
 */
struct layout layout_new(const astar_map *map, const struct setup *setup, double aspect);
void layout_free(struct layout *layout);

/*
 * Gives every point a position, at any scale, to suit a picture of this width over height. Pins are
 * kept if at least half the points have one. A point pinned on top of another is moved off it. The
 * graph must be simplified.
 */
void layout_points(struct point_graph *graph);

/* Distances are in the layout's units, and INFINITY where there is nothing to measure. */
struct readability {
    size_t crossings;
    double node_to_node;
    double node_to_edge; /* the closest that a node comes to an edge that it does not touch */
};

/* Compares every pair of edges, so it is for small graphs. */
struct readability layout_readability(const struct layout *layout, const astar_map *map);

#endif

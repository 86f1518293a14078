/* A placement seen through an area of the canvas, in one scene. */
#ifndef DRAW_GRAPH_PAINTER_H
#define DRAW_GRAPH_PAINTER_H

#include "draw/graph/placement.h"

struct painter {
    const struct placement *placement;
    const struct scene *scene;
    struct canvas *canvas;
    struct rect area;
    struct dot origin; /* where the placement's 0,0 is on the canvas */
};

/* One bond, as it is in this scene. */
struct line {
    const struct bond *bond;
    const struct route *route;
    astar_node a;
    astar_node b;
    enum role role;
    bool has_cursor;
};

struct line painter_line(const struct painter *painter, size_t index);
/* The part of a box of the placement that is in view, on the canvas. */
struct rect painter_clip(const struct painter *painter, struct rect box);

#endif

/* How a line looks in one cell. Its weight tells the path, the tree and the rest apart. */
#ifndef DRAW_GRAPH_STROKE_H
#define DRAW_GRAPH_STROKE_H

#include "draw/graph/route.h"

/* Draws a route's stitch in a cell. Braille dots that are there already stay. */
void stroke_draw(struct canvas *canvas, int x, int y, enum role role, const struct route *route,
                 int stitch);

#endif

#ifndef DRAW_GRAPH_ARRANGE_H
#define DRAW_GRAPH_ARRANGE_H

#include "draw/graph/sketch.h"

/*
 * Gives every point a position, at any scale, to suit a picture of this width over height. Pins are
 * kept if at least half the points have one. A point pinned on top of another is moved off it.
 */
void arrange(struct sketch *sketch, double aspect);

#endif

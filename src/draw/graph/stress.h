/* Lays out a small graph so that distances on the page are close to distances in hops. */
#ifndef DRAW_GRAPH_STRESS_H
#define DRAW_GRAPH_STRESS_H

#include "draw/graph/sketch.h"

/* Moves the points that are not pinned. A link comes out about 1 long. Takes quadratic time. */
void stress_arrange(struct sketch *sketch);

#endif

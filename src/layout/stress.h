/* Lays out a small graph so that distances on the page are close to distances in hops. */
#ifndef LAYOUT_STRESS_H
#define LAYOUT_STRESS_H

#include "layout/point_graph.h"

/* Moves the points that are not pinned. A link comes out about 1 long. Takes quadratic time. */
void stress_layout(struct point_graph *graph);

#endif

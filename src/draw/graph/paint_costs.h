#ifndef DRAW_GRAPH_PAINT_COSTS_H
#define DRAW_GRAPH_PAINT_COSTS_H

#include "draw/graph/painter.h"

/* Writes costs over the lines, which are drawn already. */
void paint_costs(const struct painter *painter);

#endif

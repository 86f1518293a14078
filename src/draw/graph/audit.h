/* Judges a finished placement by what a reader would trip over. */
#ifndef DRAW_GRAPH_AUDIT_H
#define DRAW_GRAPH_AUDIT_H

#include "draw/graph/placement.h"
#include "draw/graph/prices.h"

/* Counts blemishes: crossings, and lines and labels that brush against each other. */
int audit_placement(const struct placement *placement);
/* How many are to be expected of a graph that is arranged like this. */
int audit_tolerance(const struct sketch *sketch);
/* In a style without costs, gives a place to each cost that could be shown alone without fault. */
void audit_find_spare_spots(struct placement *placement);

#endif

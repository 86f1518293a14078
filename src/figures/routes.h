/* Edges between boxes: parallel ones fan out, loops stand clear, and none runs through a node. */
#ifndef FIGURES_ROUTES_H
#define FIGURES_ROUTES_H

#include "figures/chart.h"

/* Fills in the routes of a chart whose boxes are placed. */
void routes_find(struct chart *chart);
struct vector route_label_size(struct astar_edge edge);
struct vector curve_at(const struct vector curve[4], double t);

#endif

/* Moving a cursor from node to node by direction. */
#ifndef DRAW_GRAPH_COMPASS_H
#define DRAW_GRAPH_COMPASS_H

#include "draw/graph/placement.h"

/* As graph_picture_toward. `drawn` is NULL if nothing has been drawn yet. */
astar_node compass_toward(struct subject *subject, const struct placement *drawn, astar_node node,
                          int dx, int dy);

#endif

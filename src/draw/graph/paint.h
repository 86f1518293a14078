#ifndef DRAW_GRAPH_PAINT_H
#define DRAW_GRAPH_PAINT_H

#include "draw/graph/placement.h"

/*
 * Draws a placement in the colors of a scene. If it is larger than `area`, shows the part around
 * `center`. Returns how many labels are in full view.
 */
size_t paint_graph(const struct placement *placement, struct canvas *canvas, struct rect area,
                   const struct scene *scene, astar_node center);

#endif

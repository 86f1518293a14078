/* Draws a placement in the colors of a scene: lines first, then arrowheads, labels and costs. */
#ifndef DRAW_GRAPH_RENDER_H
#define DRAW_GRAPH_RENDER_H

#include "draw/graph/placement.h"

/*
 * If the placement is larger than `area`, shows the part around `center`. Returns how many labels
 * are in full view.
 */
size_t render_placement(const struct placement *placement, struct canvas *canvas, struct rect area,
                        const struct scene *scene, astar_node center);

#endif

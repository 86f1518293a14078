/* A graph drawn on the canvas: labels for nodes, and braille or ASCII lines for edges. */
#ifndef DRAW_GRAPH_PICTURE_H
#define DRAW_GRAPH_PICTURE_H

#include "draw/canvas.h"
#include "draw/scene.h"

/* Remembers where things go at each size. It borrows the map: make a new one after an edit. */
struct graph_picture;

/* Copies the setup, and does no other work until it is drawn. */
struct graph_picture *graph_picture_new(const astar_map *map, const struct setup *setup);
/* Accepts NULL. */
void graph_picture_free(struct graph_picture *picture);

/* Where labels go depends on the area's size and on the camera, and never on the scene. */
struct framing graph_picture_draw(struct graph_picture *picture, struct canvas *canvas,
                                  struct rect area, const struct scene *scene,
                                  struct camera camera);

/*
 * The nearest node in a direction (dx and dy are -1, 0 or 1) on the picture last drawn, or `node`
 * if there is none. Left, right, up and down reach every node: in a graph that is too large to draw
 * whole and has no positions, up and down go through the nodes in the file's order.
 */
astar_node graph_picture_toward(struct graph_picture *picture, astar_node node, int dx, int dy);

#endif

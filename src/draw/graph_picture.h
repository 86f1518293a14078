/* A graph drawn on the canvas: labels for nodes, and braille or ASCII lines for edges. */
#ifndef DRAW_GRAPH_PICTURE_H
#define DRAW_GRAPH_PICTURE_H

#include "draw/canvas.h"
#include "draw/scene.h"

/* It remembers where things go at each size, and borrows the map: make a new one after an edit.
 * Labels will have room for the runs of `race`, which may be NULL. No work is done until a graph is
 * drawn. */
struct graph_picture *graph_picture_new(const astar_map *map, const struct setup *setup,
                                        const struct race *race);
/* Accepts NULL. */
void graph_picture_free(struct graph_picture *picture);

/* Labels hold still from scene to scene, unless a number turns out to need more room. */
struct framing graph_picture_draw(struct canvas *canvas, struct rect area,
                                  const struct scene *scene, struct camera camera);

/*
 * The nearest node that way, or the same one if there is none. Left, right, up and down reach every
 * node: in a graph that is too large to draw whole and has no positions, up and down go through the
 * nodes in the file's order.
 */
astar_node graph_picture_toward(struct hop hop);

#endif

/* A grid or a graph on a canvas. Views need not know which. */
#ifndef DRAW_MAP_PICTURE_H
#define DRAW_MAP_PICTURE_H

#include "draw/camera.h"
#include "draw/canvas.h"
#include "draw/scene.h"

struct map_picture {
    const astar_map *map;
    struct graph_picture *graph; /* NULL for a grid */
};

struct map_picture map_picture_new(const astar_map *map, const struct setup *setup);
void map_picture_free(struct map_picture *picture);
struct framing map_picture_draw(const struct map_picture *picture, struct canvas *canvas,
                                struct rect area, const struct scene *scene, struct camera camera);
/* The rows worth giving the whole map, of at most `height`. */
int map_picture_rows(const struct map_picture *picture, int width, int height);
/* The node in a direction from another: `stride` cells away on a grid, the next one on a graph. */
astar_node map_picture_toward(const struct map_picture *picture, astar_node node, int dx, int dy,
                              int stride);

#endif

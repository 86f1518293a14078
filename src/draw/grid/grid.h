/* Grids on a canvas, from many cells to a character up to many characters to a cell. */
#ifndef DRAW_GRID_GRID_H
#define DRAW_GRID_GRID_H

#include "draw/map_picture.h"

struct framing grid_draw(struct canvas *canvas, struct rect area, const struct scene *scene,
                         struct camera camera);
/* The rows that the whole grid would take, at the largest scale that fits this size. */
int grid_rows_used(const astar_map *map, int width, int height);

/* Within this folder: a block of `across` by `down` cells is drawn in `columns` by `rows`. */
struct grid_scale {
    int across;
    int down;
    int columns;
    int rows;
};

/* The cells in view, and where the first of them is drawn. */
struct grid_window {
    struct rect cells;
    struct grid_scale scale;
    int x;
    int y;
};

void grid_draw_cells(struct canvas *canvas, const struct grid_window *window,
                     const struct scene *scene, struct framing *framing);
void grid_draw_blocks(struct canvas *canvas, const struct grid_window *window,
                      const struct scene *scene);
/* Above the window, and in the `margin` columns to its left. */
void grid_draw_rulers(struct canvas *canvas, const struct grid_window *window,
                      const struct scene *scene, int margin);
/* A cell that no search has touched. */
enum role grid_terrain_role(int terrain);

#endif

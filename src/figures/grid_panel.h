/* A grid in a figure: numbered cells if it is small, and tiles of several cells if it is huge. */
#ifndef FIGURES_GRID_PANEL_H
#define FIGURES_GRID_PANEL_H

#include "figures/panel.h"
#include "runs/race.h"

struct grid_plan {
    int cells_in_tile; /* along a side */
    int columns;       /* of tiles */
    int rows;
    double side; /* of a tile */
    bool has_values;
    bool has_lines; /* between cells, with coordinates along the edges */
    struct vector size;
};

/* `most_tiles` along a side bounds the size of the file. */
struct grid_plan grid_plan_new(const struct race *race, enum figure_values values, int most_tiles);
void grid_panel_draw(struct figure *figure, const struct grid_plan *plan,
                     const struct panel *panel);

#endif

/* A graph's geometry: a box for each node and a curve for each edge, the same at every step. */
#ifndef FIGURES_CHART_H
#define FIGURES_CHART_H

#include "figures/shapes.h"
#include "maps/options.h"

enum {
    COST_FONT_SIZE = 14
};

struct chart_edge {
    struct vector curve[4]; /* from the border of one box to the other's, or to an arrowhead */
    struct vector tip;      /* of the arrowhead */
    struct box label;       /* for the cost */
};

struct chart {
    const astar_map *map;
    bool has_labels;
    struct box *boxes;        /* by node */
    struct chart_edge *edges; /* by edge */
    struct vector corner;     /* the top left one */
    struct vector size;
};

/* `sizes` are those of the nodes' boxes, and `aspect` is as for layout_new. */
struct chart chart_new(const astar_map *map, const struct setup *setup, const struct vector *sizes,
                       double aspect, bool has_labels);
void chart_free(struct chart *chart);
struct vector curve_at(const struct vector curve[4], double t);

#endif

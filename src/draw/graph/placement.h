/* Where every label, line and cost goes in a picture of one size, with as much detail as fits. */
#ifndef DRAW_GRAPH_PLACEMENT_H
#define DRAW_GRAPH_PLACEMENT_H

#include "draw/graph/edge_line.h"
#include "draw/graph/node_label.h"

struct placement {
    struct graph_frame frame;
    struct label_style style;
    struct subgraph subgraph;
    struct node_label *labels;  /* by member */
    struct edge_line *lines;    /* by connection */
    struct line_cell *cells;    /* the memory for all the lines' cells */
    int cells_for_every_detail; /* an estimate; 0 if this has every detail already */
};

enum effort {
    EFFORT_QUICK, /* for a picture that changes with each step */
    EFFORT_THOROUGH
};

/*
 * Takes over the subgraph. NULL if it cannot be drawn without a fault, such as a line through a
 * label. One node alone is always placed, though it may be cut off.
 */
struct placement *placement_new(struct subgraph subgraph, const struct setup *setup,
                                struct graph_frame frame, enum effort effort);
/* Accepts NULL. */
void placement_free(struct placement *placement);

/*
 * If the placement is larger than `area`, shows the part around `center`. Returns how many labels
 * are in full view.
 */
size_t render_placement(const struct placement *placement, struct canvas *canvas, struct rect area,
                        const struct scene *scene, astar_node center);

#endif

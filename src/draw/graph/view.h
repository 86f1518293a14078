/* All that decides where a graph's labels go, apart from the graph. */
#ifndef DRAW_GRAPH_VIEW_H
#define DRAW_GRAPH_VIEW_H

#include "draw/canvas.h"
#include "search/astar.h"

/* The room for a label's numbers, in columns. */
struct number_widths {
    int value; /* any one number */
    int sum;   /* g+h=f */
};

struct graph_frame {
    int width;
    int height;
    enum glyph_set glyphs;
    bool has_marks;
    struct number_widths numbers;
};

struct graph_view {
    struct graph_frame frame;
    astar_node center; /* ASTAR_NO_NODE for the whole graph */
    int zoom;          /* of a subgraph; the whole graph is magnified by placing it larger */
};

#endif

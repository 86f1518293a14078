/* Which part of a map a pane shows. */
#ifndef DRAW_CAMERA_H
#define DRAW_CAMERA_H

#include "search/astar.h"

struct camera {
    int zoom;          /* 0 shows the whole map where that is possible, and each more is closer */
    astar_node center; /* the node to keep in view, when not all of the map fits */
};

/* What came of drawing a map. */
struct framing {
    int deepest_zoom;   /* zooming in further than this changes nothing */
    bool is_partial;    /* some of the map is out of view */
    size_t nodes_shown; /* of a graph */
    int cells_across;   /* of a grid: how many cells one column stands for, or 1 */
    int stride;         /* of a grid: how many cells make a comfortable pan */
    bool shows_sums;    /* nodes show g + h as well as the overlay's value */
    bool shows_values;  /* nodes show the overlay's value */
};

#endif

/* The straight line between two labels, in braille dots: 2 across and 4 down to a cell. */
#ifndef DRAW_GRAPH_ROUTE_H
#define DRAW_GRAPH_ROUTE_H

#include "draw/canvas.h"

enum {
    DOTS_ACROSS = 2,
    DOTS_DOWN = 4
};

struct dot {
    int x;
    int y;
};

/* A cell that a line passes through. */
struct stitch {
    int16_t x;
    int16_t y;
    uint8_t dots; /* bit 2 * row + column */
};

struct route {
    int shift[2];       /* how many columns each end is moved along its label */
    struct dot ends[2]; /* inside the labels */
    struct dot low;     /* the corners of the box around the ends */
    struct dot high;
    /* What shows between the labels. The room is for the board's width plus its height. */
    struct stitch *stitches;
    int count;
    int dot_count;
    struct rect cost; /* 0 high if the cost has no place */
    int cost_oddness; /* how far that is from the best place on a line */
};

static inline bool is_one_dot(struct stitch stitch) {
    return (stitch.dots & (stitch.dots - 1)) == 0;
}

/* From the first end to the second. */
static inline struct dot route_run(const struct route *route) {
    return (struct dot){route->ends[1].x - route->ends[0].x, route->ends[1].y - route->ends[0].y};
}

/* Works out the ends and the stitches, from the shifts. */
void route_trace(struct route *route, struct rect a, struct rect b);
/* Whether each has its ends on opposite sides of the other. */
bool routes_straddle(const struct route *first, const struct route *second);

/* Nearly all pairs are far apart, and & tells so with one branch, which is easy to predict. */
static inline bool routes_cross(const struct route *first, const struct route *second) {
    bool are_near = (first->low.x < second->high.x) & (second->low.x < first->high.x) &
                    (first->low.y < second->high.y) & (second->low.y < first->high.y);
    return are_near && routes_straddle(first, second);
}

#endif

/*
 * The straight line that joins two labels, as a list of the cells that it passes through. It is
 * traced in braille dots, 2 across and 4 down to a cell. Its weight tells the path, the tree and
 * the other edges apart, and its costs are written on it.
 */
#ifndef DRAW_GRAPH_EDGE_LINE_H
#define DRAW_GRAPH_EDGE_LINE_H

#include "draw/canvas.h"
#include "layout/subgraph.h"
#include "text/number.h"

enum {
    DOTS_ACROSS = 2,
    DOTS_DOWN = 4
};

struct dot {
    int x;
    int y;
};

/* A cell that a line passes through. */
struct line_cell {
    int16_t x;
    int16_t y;
    uint8_t dots; /* bit 2 * row + column */
};

struct edge_line {
    int shift[2];       /* how many columns each end is moved along its label */
    struct dot ends[2]; /* inside the labels */
    /* What shows between the labels. The room is for the frame's width plus its height. */
    struct line_cell *cells;
    int count;
    int dot_count;
    struct rect cost; /* 0 high if the cost has no place */
    int cost_oddness; /* how far that is from the best place on a line */
};

struct cost_text {
    char text[sizeof(struct number) + 16];
};

static inline bool is_one_dot(struct line_cell cell) {
    return (cell.dots & (cell.dots - 1)) == 0;
}

/* From the first end to the second. */
static inline struct dot edge_line_run(const struct edge_line *line) {
    return (struct dot){line->ends[1].x - line->ends[0].x, line->ends[1].y - line->ends[0].y};
}

/* Works out the ends and the cells, from the shifts. */
void edge_line_trace(struct edge_line *line, struct rect a, struct rect b);
/* Draws one of a line's cells at x,y, on the canvas. Braille dots that are there already stay. */
void edge_line_draw_cell(struct canvas *canvas, int x, int y, enum role role,
                         const struct edge_line *line, int cell);

/*
 * One of a line's costs, with what goes around it. Together they read "5", or "3;7" for parallel
 * edges, or "▸3 ◂7" where the two ways differ. The line runs dx, dy dots from a to b.
 */
struct cost_text cost_text(const struct connection *connection, int index, enum glyph_set glyphs,
                           int dx, int dy);
/* Of all the line's costs together, whichever way it runs. */
int cost_text_width(const struct connection *connection, enum glyph_set glyphs);
/* Of the four arrows that every glyph set can tell apart, the closest to a direction. */
enum glyph straight_arrow(int dx, int dy);

#endif

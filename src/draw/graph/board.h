/*
 * What lies in each cell of a picture, and the price of putting something more there.
 *
 * Invariant: a thing is priced while it is off the board, against all that is on it. So the sum of
 * the prices paid in laying things out counts each clash once, in whatever order they are laid.
 */
#ifndef DRAW_GRAPH_BOARD_H
#define DRAW_GRAPH_BOARD_H

#include "draw/graph/excerpt.h"
#include "draw/graph/prices.h"
#include "draw/graph/route.h"

struct square {
    int16_t texts[TEXT_KIND_COUNT];
    int16_t lines;
    int16_t arrowheads;
    int line_price; /* for being in or near text */
};

struct board {
    int width;
    int height;
    const struct prices *prices;
    struct square *squares; /* with a border of one all round */
};

enum {
    PUT_ON = 1,
    TAKE_OFF = -1
};

struct board board_new(int width, int height, const struct prices *prices);
void board_free(struct board *board);
struct square *board_square(const struct board *board, int x, int y);

/* `change` is PUT_ON or TAKE_OFF. */
void board_change_text(struct board *board, enum text_kind kind, struct rect box, int change);
int board_text_price(const struct board *board, enum text_kind kind, struct rect box);
/* These take the line alone, without its cost. Its own labels, a and b, are on the board. */
void board_change_line(struct board *board, const struct route *route, enum way way, int change);
int board_line_price(const struct board *board, const struct route *route, enum way way,
                     struct rect a, struct rect b);

#endif

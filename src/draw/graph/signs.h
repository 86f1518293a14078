/* The characters that only graphs use. A legend needs them too. */
#ifndef DRAW_GRAPH_SIGNS_H
#define DRAW_GRAPH_SIGNS_H

#include "draw/glyphs.h"

enum graph_sign {
    SIGN_START,
    SIGN_GOAL,
    SIGN_LOOP, /* before the cost of an edge from a node to itself */
    SIGN_MORE, /* after the name of a node with neighbors that are not shown */
    SIGN_COUNT
};

/* One column wide, or up to two in ASCII. */
const char *graph_sign(enum glyph_set set, enum graph_sign sign);

#endif

/* Every character drawn that is not text, for each kind of terminal. */
#ifndef DRAW_GLYPHS_H
#define DRAW_GLYPHS_H

#include "search/astar.h"

enum glyph_set {
    GLYPHS_FULL,
    GLYPHS_NARROW, /* none of ambiguous width, which many CJK terminals draw two columns wide */
    GLYPHS_ASCII
};

enum glyph {
    GLYPH_RULE,
    GLYPH_TRACK_DONE,
    GLYPH_METER,
    GLYPH_ELLIPSIS,
    GLYPH_YES,
    GLYPH_NO,
    GLYPH_UPPER_HALF, /* empty where the set has none */
    /* In the order of enum astar_direction. */
    GLYPH_UP,
    GLYPH_RIGHT,
    GLYPH_DOWN,
    GLYPH_LEFT,
    GLYPH_UP_RIGHT,
    GLYPH_DOWN_RIGHT,
    GLYPH_DOWN_LEFT,
    GLYPH_UP_LEFT,
    /* On graphs. In ASCII, these may be two columns wide. */
    GLYPH_START,
    GLYPH_GOAL,
    GLYPH_LOOP, /* before the cost of an edge from a node to itself */
    GLYPH_MORE, /* after the name of a node with neighbors that are not shown */
    GLYPH_COUNT
};

/* One column wide, except as noted. */
const char *glyph_text(enum glyph_set set, enum glyph glyph);
/* The arrow for a direction, given by the signs of dx and dy, which are not both 0. */
enum glyph glyph_toward(int dx, int dy);

#endif

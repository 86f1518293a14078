/* The text on a line: "5", or "3;7" for parallel edges, or "▸3 ◂7" where the two ways differ. */
#ifndef DRAW_GRAPH_FARES_H
#define DRAW_GRAPH_FARES_H

#include "draw/glyphs.h"
#include "draw/graph/excerpt.h"
#include "text/number.h"

struct fare_text {
    char text[sizeof(struct number) + 16];
};

/* One of a line's fares, with what goes around it. The line runs dx, dy dots from a to b. */
struct fare_text fare_text(const struct bond *bond, int index, enum glyph_set glyphs, int dx,
                           int dy);
/* Of all the line's fares together, whichever way it runs. */
int fares_width(const struct bond *bond, enum glyph_set glyphs);
/* Of the four arrows that every glyph set can tell apart, the closest to a direction. */
enum glyph straight_arrow(int dx, int dy);

#endif

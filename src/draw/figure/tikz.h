#ifndef DRAW_FIGURE_TIKZ_H
#define DRAW_FIGURE_TIKZ_H

#include "draw/figure/shapes.h"

/* Appends a tikzpicture that needs no TikZ library, and shrinks if it is wider than the line. */
void tikz_write(const struct figure *figure, struct buffer *out);

#endif

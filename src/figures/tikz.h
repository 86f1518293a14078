#ifndef FIGURES_TIKZ_H
#define FIGURES_TIKZ_H

#include "figures/shapes.h"

/* Appends a tikzpicture that needs no TikZ library, and shrinks if it is wider than the line. */
void tikz_write(const struct figure *figure, struct buffer *out);

#endif

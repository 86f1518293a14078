#ifndef FIGURES_SVG_H
#define FIGURES_SVG_H

#include "figures/shapes.h"
#include "text/message.h"

/* Appends one svg element, which is a whole SVG file and can also stand in an HTML page. */
void svg_write(const struct figure *figure, enum language language, struct buffer *out);

#endif

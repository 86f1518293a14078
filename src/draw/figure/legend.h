#ifndef DRAW_FIGURE_LEGEND_H
#define DRAW_FIGURE_LEGEND_H

#include "draw/figure/figure.h"

/* Says what the tones, lines and numbers mean, in rows from the origin. Returns their height. */
double legend_draw(struct figure *figure, const struct figure_plan *plan, double width,
                   double zoom);

#endif

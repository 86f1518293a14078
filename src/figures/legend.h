#ifndef FIGURES_LEGEND_H
#define FIGURES_LEGEND_H

#include "figures/figure.h"

/* Says what the tones, lines and numbers mean, in rows from the origin. Returns their height. */
double legend_draw(struct figure *figure, const struct figure_plan *plan, double width,
                   double zoom);

#endif

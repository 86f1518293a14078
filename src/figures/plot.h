/*
 * An experiment's expansions as a chart. With puzzles of several depths it has each run's mean at
 * each depth. Otherwise it has a box for each run, from the least to the most.
 */
#ifndef FIGURES_PLOT_H
#define FIGURES_PLOT_H

#include "figures/shapes.h"
#include "runs/experiment.h"

/* Which maps they were and the options of all the runs, as a heading. */
struct sentence plot_title(enum language language, const struct experiment *experiment);
struct sentence plot_run_name(enum language language, const struct experiment *experiment,
                              size_t run);
/* The letter that stands for a run where its name has no room. */
char plot_letter(size_t run);
/* How to read the chart that plot_as_text draws. */
struct sentence plot_caption(enum language language, const struct experiment *experiment);
/* In ASCII, within 80 columns. */
void plot_as_text(enum language language, const struct experiment *experiment, struct buffer *out);
struct figure plot_as_figure(enum language language, const struct experiment *experiment);

#endif

/* A graph in a figure: named boxes and costs if it is small, and dots if it is large. */
#ifndef FIGURES_GRAPH_PANEL_H
#define FIGURES_GRAPH_PANEL_H

#include "figures/chart.h"
#include "figures/panel.h"
#include "runs/race.h"

/* Each box has room for whatever any of the runs will write in it. */
struct chart graph_plan_new(const struct race *race, enum figure_values values);
void graph_panel_draw(struct figure *figure, const struct chart *chart, const struct panel *panel,
                      enum language language);

#endif

/* Nudges labels from cell to cell, by simulated annealing, until nothing is in another's way. */
#ifndef DRAW_GRAPH_ANNEAL_H
#define DRAW_GRAPH_ANNEAL_H

#include "draw/graph/placement.h"

struct annealer;

/* Puts each label where the sketch has it. Every label must fit in the frame. */
struct annealer *annealer_new(struct placement *placement, const struct sketch *sketch);
/* Heats the placement and cools it again. */
void annealer_run(struct annealer *annealer, int rounds);
/* From now on, gives up looks to get rid of faults. */
void annealer_tighten(struct annealer *annealer);
void annealer_free(struct annealer *annealer);

#endif

/* Nudges labels from cell to cell, by simulated annealing, until nothing is in another's way. */
#ifndef DRAW_GRAPH_ANNEAL_H
#define DRAW_GRAPH_ANNEAL_H

#include "draw/graph/placement.h"

/*
 * Starts each label where `layout` has it, and anneals briefly. While that comes close but leaves
 * more blemishes than are tolerated, anneals again for twice as long, up to `most_rounds`. A few
 * faults that are left get up to `tries` in all. Returns the blemishes left. Every label must fit
 * in the frame.
 */
int anneal(struct placement *placement, const struct point_graph *layout, int most_rounds,
           int tries);

#endif

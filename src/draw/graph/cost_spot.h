/* Where on or beside its line a cost is written. */
#ifndef DRAW_GRAPH_COST_SPOT_H
#define DRAW_GRAPH_COST_SPOT_H

#include "draw/graph/board.h"

/*
 * Moves `route->cost`, which has its width, to the cheapest spot, and returns the price. The line
 * is off the board. A loop has no line, and its cost goes next to `label`.
 */
int cost_spot_choose(const struct board *board, struct route *route, const struct bond *bond,
                     struct rect label);
/* The price of the spot that it has. */
int cost_spot_price(const struct board *board, const struct route *route);

#endif

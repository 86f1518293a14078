/* Costs that a user typed, with an error that says how to mend a bad one. */
#ifndef MAPS_COST_INPUT_H
#define MAPS_COST_INPUT_H

#include "search/astar.h"
#include "text/diagnostic.h"

bool cost_parse(const char *text, struct place place, astar_cost *cost, struct diagnostic *error);
/* The same for a coordinate, which may be negative. */
bool coordinate_parse(const char *text, struct place place, astar_cost *value,
                      struct diagnostic *error);

#endif

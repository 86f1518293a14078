/* Requests that no generated problem can meet, refused with the reason before any is tried. */
#ifndef EXERCISES_WORKSHEETS_FEASIBLE_H
#define EXERCISES_WORKSHEETS_FEASIBLE_H

#include "exercises/worksheets/traits.h"
#include "maps/settings.h"

/* `map` is one of the kind to be generated. */
bool options_suit_generating(const struct settings *options, const astar_map *map,
                             struct diagnostic *error);
bool traits_can_be_generated(const struct traits *wanted, const astar_map *map,
                             const struct setup *setup, struct diagnostic *error);

#endif

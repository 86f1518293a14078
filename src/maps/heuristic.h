/* A heuristic as people write it: one of the library's names, or a formula such as `dx + dy`. */
#ifndef MAPS_HEURISTIC_H
#define MAPS_HEURISTIC_H

#include "search/astar.h"
#include "text/diagnostic.h"

/* Sets the options' heuristic, if the map can give it. A fault at a node shows only later. */
bool heuristic_parse(const astar_map *map, char *text, struct place place,
                     struct astar_options *options, struct diagnostic *error);
/* Its name or its formula, as heuristic_parse reads it. */
const char *heuristic_text(const struct astar_options *options);
bool heuristics_are_same(const struct astar_options *a, const struct astar_options *b);
/* Whether it is that heuristic, or a formula that names it. */
bool heuristic_uses(const struct astar_options *options, enum astar_heuristic named);
/* Whether it is a formula with dx or dy. */
bool heuristic_uses_offsets(const struct astar_options *options);
/* Whether it takes roots or divides, so that two values which are equal on paper may differ in
 * their last places. */
bool heuristic_is_rounded(const struct astar_options *options);
/* Words a fault of a formula, with its place in the text or its node. Returns false. */
bool formula_failed(const astar_map *map, const char *text, struct astar_fault fault,
                    struct place place, struct diagnostic *error);

#endif

/* Seeded puzzles. Only integers go into them, so a seed gives the same board on every platform. */
#ifndef MAPS_SCRAMBLE_H
#define MAPS_SCRAMBLE_H

#include "maps/problem.h"

/* Gives a puzzle a start from which its goal takes exactly `depth` moves. Fails if there is no such
 * board, or if a fixed number of steps does not find one and prove it. */
bool scramble_puzzle(struct problem *problem, uint32_t depth, uint64_t seed,
                     struct diagnostic *error);

#endif

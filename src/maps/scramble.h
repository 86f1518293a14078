/* Seeded puzzles. Only integers go into them, so a seed gives the same board on every platform. */
#ifndef MAPS_SCRAMBLE_H
#define MAPS_SCRAMBLE_H

#include "maps/problem.h"

/* Each board's moves from the goal, by node. Free it with ARRAY_FREE. */
struct board_depths {
    ARRAY_OF(astar_cost);
};

/* Gives a puzzle a start from which its goal takes exactly `depth` moves. Fails if there is no such
 * board, or if a fixed number of steps does not find one and prove it. `depths` starts zeroed, and
 * saves work on later boards with the same map and goal. */
bool scramble_puzzle(struct problem *problem, uint32_t depth, uint64_t seed,
                     struct board_depths *depths, struct diagnostic *error);

#endif

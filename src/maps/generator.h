/* Makes the maps that `astar generate` gives, one after another, in memory that does not grow. */
#ifndef MAPS_GENERATOR_H
#define MAPS_GENERATOR_H

#include "maps/generate.h"
#include "maps/settings.h"

/* Each board's moves from the goal, by node. Free it with ARRAY_FREE. */
struct board_depths {
    ARRAY_OF(astar_cost);
};

/* Gives a puzzle a start from which its goal takes exactly `depth` moves. Fails if there is no such
 * board, or if a fixed number of steps does not find one and prove it. `depths` starts zeroed, and
 * saves work on later boards with the same map and goal. */
bool scramble_puzzle(struct problem *problem, uint32_t depth, uint64_t seed,
                     struct board_depths *depths, struct diagnostic *error);

struct generator {
    struct recipe recipe; /* of a puzzle, only the size and the seed count */
    bool is_puzzle;
    uint32_t depth;                  /* of a puzzle */
    const struct settings *settings; /* for every map */
    /* Told of long work, here and in searches with the problem's setup. May be NULL. */
    bool (*keep_going)(void *context, size_t done, size_t total);
    void *context;
    struct problem problem; /* the last one made */
    struct board_depths depths;
};

/* For a word of generated_kind_names, with the usual seed. `size` is as "31x15", or NULL for the
 * usual one. Free it either way. */
bool generator_open(struct generator *generator, size_t kind, const char *size,
                    const struct settings *settings, struct diagnostic *error);
/* Replaces the problem by that of the seed and the depth that are now set. */
bool generator_make(struct generator *generator, struct diagnostic *error);
void generator_free(struct generator *generator);

#endif

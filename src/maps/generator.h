/* Makes the maps that `astar generate` gives, one after another, in memory that does not grow. */
#ifndef MAPS_GENERATOR_H
#define MAPS_GENERATOR_H

#include "maps/generate.h"
#include "maps/scramble.h"
#include "maps/settings.h"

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

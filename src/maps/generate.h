/* Seeded grids. Only integers go into them, so a seed gives the same grid on every platform. */
#ifndef MAPS_GENERATE_H
#define MAPS_GENERATE_H

#include "maps/problem.h"

enum grid_kind {
    GRID_MAZE,
    GRID_ROOMS,
    GRID_SCATTER,
    GRID_TERRAIN,
    GRID_BLANK,
    GRID_KIND_COUNT
};

/* The kinds of grid, then "puzzle", which scramble.c makes, and NULL. */
extern const char *const generated_kind_names[];

struct recipe {
    enum grid_kind kind;
    int width;
    int height;
    uint64_t seed;
};

struct recipe recipe_default(void);
/* Reads "31x15". */
bool recipe_parse_size(struct recipe *recipe, const char *text, struct diagnostic *error);
/* Its goal can always be reached. */
struct problem generate_problem(const struct recipe *recipe);

#endif

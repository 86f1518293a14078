/*
 * The problems that a program is given: first the traps, which are the maps in traps/, and then
 * seeded random ones. Each has one goal and whole numbers.
 */
#ifndef EXERCISES_PROGRAMS_SUITE_H
#define EXERCISES_PROGRAMS_SUITE_H

#include "maps/problem.h"

/* What a Python file's own example and habits allow. Zeroed, it is what the protocol promises. */
struct bounds {
    bool is_set;
    enum astar_corners corners;
    astar_cost diagonal_cost;
    int most_rows; /* 0 if any size will do */
    int most_columns;
    char terrain[ASTAR_MAX_TERRAIN]; /* the costs above 1 that a cell may have, as digits */
    bool is_two_way;
    bool has_unit_costs;
    bool keeps_ends_apart;
};

/* What the program was written to do. */
struct assignment {
    enum astar_kind kind; /* a grid or a graph */
    enum astar_algorithm algorithm;
    int moves;
    bool requires_reopening; /* so h may be inconsistent, though it never overestimates */
    uint64_t seed;
    size_t random_count;
    struct bounds bounds;
};

struct suite {
    ARRAY_OF(struct problem);
};

struct suite suite_make(const struct assignment *assignment);
void suite_free(struct suite *suite);

#endif

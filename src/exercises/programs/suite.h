/*
 * The problems that a program is given: first the traps, which are the maps in traps/, and then
 * seeded random ones. Each has one goal, whole numbers, and only one-way edges.
 */
#ifndef EXERCISES_PROGRAMS_SUITE_H
#define EXERCISES_PROGRAMS_SUITE_H

#include "maps/problem.h"

/* What the program was written to do. */
struct assignment {
    enum astar_kind kind; /* a grid or a graph */
    enum astar_algorithm algorithm;
    int moves;
    bool requires_reopening; /* so h may be inconsistent, though it never overestimates */
    uint64_t seed;
    size_t random_count;
};

struct suite {
    ARRAY_OF(struct problem);
};

struct suite suite_make(const struct assignment *assignment);
void suite_free(struct suite *suite);

#endif

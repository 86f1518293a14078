/* Seeded random numbers that are the same on every platform, which rand()'s are not. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

/* Start one with any seed: `struct random random = {seed};` */
struct random {
    uint64_t state;
};

uint64_t random_next(struct random *random);
/* From `low` to `high`, both included. Call it once a statement: C leaves argument order open. */
int random_between(struct random *random, int low, int high);

#endif

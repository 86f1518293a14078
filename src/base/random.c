#include "base/random.h"

#include <assert.h>

/* SplitMix64 (Steele, Lea and Flood, 2014). */
uint64_t random_next(struct random *random) {
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t mixed = random->state;
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ (mixed >> 31);
}

int random_between(struct random *random, int low, int high) {
    assert(low <= high);
    return low + (int)(random_next(random) % (uint64_t)(high - low + 1));
}

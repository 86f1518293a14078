#ifndef BASE_MINMAX_H
#define BASE_MINMAX_H

#include <stddef.h>

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

/* When the range is empty, `low` wins. */
static inline int clamp_int(int value, int low, int high) {
    return max_int(low, min_int(value, high));
}

static inline size_t min_size(size_t a, size_t b) {
    return a < b ? a : b;
}

static inline size_t max_size(size_t a, size_t b) {
    return a > b ? a : b;
}

#endif

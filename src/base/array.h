/* The program's one growable array. A zeroed one is empty. */
#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include <stdlib.h>

#define COUNT_OF(fixed_array) (sizeof(fixed_array) / sizeof((fixed_array)[0]))

/* The members of an array type: `struct nodes { ARRAY_OF(astar_node); };` */
#define ARRAY_OF(type)                                    \
    type *items; /* NOLINT(bugprone-macro-parentheses) */ \
    size_t count;                                         \
    size_t capacity

/* These evaluate `array` more than once. A pushed value must not point into the array. */
#define ARRAY_RESERVE(array, wanted) \
    ((array)->items =                \
         array_reserve((array)->items, &(array)->capacity, (wanted), sizeof *(array)->items))

#define ARRAY_PUSH(array, ...)                                                                 \
    (ARRAY_RESERVE(array, (array)->count + 1), (array)->items[(array)->count] = (__VA_ARGS__), \
     (void)(array)->count++)

#define ARRAY_FREE(array) \
    (free((array)->items), (array)->items = NULL, (array)->count = 0, (void)((array)->capacity = 0))

#define ARRAY_SORT(array, compare)                                                               \
    ((array)->count > 1 ? qsort((array)->items, (array)->count, sizeof *(array)->items, compare) \
                        : (void)0)

/* A binary search: sets `index` to how many leading items pass `test`, which reads items[index]. */
#define ARRAY_COUNT_WHILE(array, index, test)                \
    do {                                                     \
        size_t low_ = 0;                                     \
        for (size_t high_ = (array)->count; low_ < high_;) { \
            (index) = (low_ + high_) / 2;                    \
            if (test) {                                      \
                low_ = (index) + 1;                          \
            } else {                                         \
                high_ = (index);                             \
            }                                                \
        }                                                    \
        (index) = low_;                                      \
    } while (0)

/* Reverses the items from index `first` on. */
#define ARRAY_REVERSE_FROM(array, first)                                                         \
    do {                                                                                         \
        for (size_t low_ = (first), high_ = (array)->count; low_ + 1 < high_; low_++, high_--) { \
            __typeof__(*(array)->items) item_ = (array)->items[low_];                            \
            (array)->items[low_] = (array)->items[high_ - 1];                                    \
            (array)->items[high_ - 1] = item_;                                                   \
        }                                                                                        \
    } while (0)

/* Returns `items`, moved if need be, with room for `wanted` of them. */
void *array_reserve(void *items, size_t *capacity, size_t wanted, size_t size)
    __attribute__((returns_nonnull));

#endif

#include "base/array.h"

#include "base/memory.h"

enum {
    FIRST_CAPACITY = 8
};

void *array_reserve(void *items, size_t *capacity, size_t wanted, size_t size) {
    if (items != NULL && wanted <= *capacity) {
        return items;
    }
    size_t doubled = *capacity < FIRST_CAPACITY ? FIRST_CAPACITY : 2 * *capacity;
    *capacity = wanted > doubled ? wanted : doubled;
    return memory_resize(items, *capacity, size);
}

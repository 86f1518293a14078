#include "base/memory.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

void *memory_checked(void *block) {
    if (block == NULL) {
        memory_exhausted();
    }
    return block;
}

void *memory_new(size_t count, size_t size) {
    return memory_checked(calloc(count == 0 ? 1 : count, size));
}

void *memory_resize(void *block, size_t count, size_t size) {
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes)) {
        memory_exhausted();
    }
    return memory_checked(realloc(block, bytes == 0 ? 1 : bytes));
}

char *memory_copy_span(const char *text, size_t length) {
    char *copy = memory_resize(NULL, length + 1, 1);
    memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}

char *memory_copy_text(const char *text) {
    return memory_copy_span(text, strlen(text));
}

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

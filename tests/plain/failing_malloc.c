/*
 * Preloaded into a program on glibc, this fails allocation number FAIL_AT, whichever library asks
 * for it. With FAIL_AT=0 it fails none, and prints how many there were.
 */
#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

// NOLINTBEGIN: the names are glibc's, and an allocator can keep a count only in a global
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);

static long allocations;

static long failing(void) {
    const char *number = getenv("FAIL_AT");
    return number != NULL ? atol(number) : -1;
}

static bool fails(void) {
    if (++allocations != failing()) {
        return false;
    }
    errno = ENOMEM;
    return true;
}

void *malloc(size_t size) {
    return fails() ? NULL : __libc_malloc(size);
}

void *calloc(size_t count, size_t size) {
    return fails() ? NULL : __libc_calloc(count, size);
}

void *realloc(void *block, size_t size) {
    return fails() ? NULL : __libc_realloc(block, size);
}

__attribute__((destructor)) static void report(void) {
    if (failing() == 0) {
        fprintf(stderr, "%ld\n", allocations);
    }
}
// NOLINTEND

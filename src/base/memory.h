/* The program's one allocator. These never return NULL. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>

/* Defined by the program that links this code, which says so in its own way and exits. */
_Noreturn void memory_exhausted(void);

/* Zeroed room for `count` items. */
void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_resize(void *block, size_t count, size_t size) __attribute__((returns_nonnull));
char *memory_copy_text(const char *text) __attribute__((returns_nonnull));
/* A terminated copy of the first `length` bytes. */
char *memory_copy_span(const char *text, size_t length) __attribute__((returns_nonnull));
/* Passes on a block that a library allocated, if it could. */
void *memory_checked(void *block) __attribute__((returns_nonnull));

#endif

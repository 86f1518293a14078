/* For unit tests: cmocka, and problems from text. */
#ifndef TESTS_SUPPORT_UNIT_H
#define TESTS_SUPPORT_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "draw/canvas.h"
#include "formats/load.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

/* Reads a map as if from a file named "test". `options` may be NULL. It must succeed. */
struct problem must_read(const char *text, const struct load_options *options);
struct problem must_load_builtin(const char *name);
/* Reading must fail. Returns the error as it is printed in English. */
struct sentence must_refuse(const char *text, const struct load_options *options);
/* Sets options written as for a run: "astar weight=2". */
void must_set(struct problem *problem, const char *run);
astar_node must_find(const struct problem *problem, const char *name);

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, const char *file, int line);
/* The rows as text, without trailing spaces. */
void canvas_write(const struct canvas *canvas, struct buffer *out);

#endif

/* What each fuzz target does with an input. A broken promise aborts, as a sanitizer's finding does.
 */
#ifndef TESTS_FUZZ_TARGETS_H
#define TESTS_FUZZ_TARGETS_H

#include "formats/load.h"

#define REQUIRE(promise) ((promise) ? (void)0 : fuzz_fail(#promise, __FILE__, __LINE__))
_Noreturn void fuzz_fail(const char *promise, const char *file, int line);

/* `target` is a value of --input-format, or another name in tests/fuzz.mk. True if it was read. */
bool fuzz_one(const char *target, const char *bytes, size_t length);

/* Reads a lesson, and verifies it with short searches. True if it was read. */
bool try_lesson(const struct source *source);

/* Judges the bytes as a program's output. True if they hold a path that can be walked. */
bool try_reply(const char *bytes, size_t length);

/* Reads a roster, and pairs each line of it as if it were an answer. True if it was read. */
bool try_roster(const struct source *source);

/* Takes the first line as h on each kind of map, and searches. True if that could be done. */
bool try_formula(const struct source *source);

/* An error or a note must make a sentence of valid UTF-8 in every language. */
void require_printable(const struct diagnostic *diagnostic);
/* A map that was read must be searchable, and the same after it is written and read back. */
void require_sound(const struct problem *problem);

#endif

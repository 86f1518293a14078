/* Problems as .grid and .graph files that read back the same. */
#ifndef FORMATS_NATIVE_WRITE_H
#define FORMATS_NATIVE_WRITE_H

#include "maps/problem.h"

/* ".grid" or ".graph". */
const char *problem_extension(const struct problem *problem);
/* Fails on what the formats cannot hold, which is Moving AI water. */
bool problem_write(const struct problem *problem, struct buffer *out, struct diagnostic *error);
/* The same into an empty buffer, and then reads it back: it fails on a file that would not open. */
bool problem_write_checked(const struct problem *problem, struct buffer *out,
                           struct diagnostic *error);
/* Writes a file atomically, and words the failure. Whether to overwrite is the caller's to ask. */
bool save_file(const char *path, const struct buffer *contents, struct diagnostic *error);

#endif

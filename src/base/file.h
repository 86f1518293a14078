/* Whole files. Each function that returns an int returns 0, or the errno value of its failure. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "base/buffer.h"

#include <stdbool.h>

/* Reads a file, or standard input for "-". More than `limit` bytes is EFBIG. */
int file_read(const char *path, size_t limit, struct buffer *contents);
/* Afterwards the file holds all the new contents, or is as it was. A link is followed. */
int file_write_atomic(const char *path, const char *contents, size_t length);
bool file_exists(const char *path);
bool file_is_regular(const char *path);
bool file_is_folder(const char *path);
/* What follows the last slash. */
const char *file_base_name(const char *path);
/* Where `name` is when read relative to the folder that holds `path`. The caller frees it. */
char *file_beside(const char *path, const char *name);

#endif

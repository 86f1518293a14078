/* Whole files. Each function that returns an int returns 0, or the errno value of its failure. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "base/buffer.h"

#include <stdbool.h>

/* Reads a file, or standard input for "-". More than `limit` bytes is EFBIG. */
int file_read(const char *path, size_t limit, struct buffer *contents);
/*
 * Afterwards the file holds all the new contents, or is as it was. It keeps its owner, its mode and
 * its links of both kinds. A whole draft is written beside it and takes its place. Where that would
 * lose the owner or a hard link, the file is then written in place, and a crash leaves the draft.
 */
int file_write_atomic(const char *path, const char *contents, size_t length);
bool file_exists(const char *path);
/* Also true of a symbolic link that leads nowhere. */
bool file_name_is_taken(const char *path);
/* Whether `path` is the regular file that file_read would read for `input`, by any name or link. */
bool file_is_read_from(const char *path, const char *input);
bool file_is_regular(const char *path);
bool file_is_folder(const char *path);
/* Appends the path of everything in a folder that is not hidden, in the order of their bytes. */
int file_list(const char *folder, struct texts *paths);
/* What follows the last slash. */
const char *file_base_name(const char *path);
/* Where `name` is when read relative to the folder that holds `path`. The caller frees it. */
char *file_beside(const char *path, const char *name);
/* Makes each folder that is missing, of those that end at a slash in `path`. */
int file_make_folders_above(const char *path, unsigned mode);

#endif

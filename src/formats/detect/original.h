/* A file as it was when it was opened, so that saving can keep its form and notice a change. */
#ifndef FORMATS_DETECT_ORIGINAL_H
#define FORMATS_DETECT_ORIGINAL_H

#include "base/buffer.h"

#include <stdbool.h>

/* A zeroed one stands for no file. */
struct original {
    char *path;
    const char *encoding; /* borrowed: an iconv name, or NULL for UTF-8 */
    struct buffer bytes;
};

/* Replaces it with the file as it is now, or with none if `path` is NULL or no regular file. */
void original_take(struct original *original, const char *path, const char *encoding);
void original_free(struct original *original);
/* Whether `path` leads to that file, by any name or link. */
bool original_is_at(const struct original *original, const char *path);
bool original_has_changed(const struct original *original);
/*
 * Gives plain UTF-8 text the original's encoding, byte order mark and line ends. False, with the
 * text unchanged, if the encoding lacks one of its characters.
 */
bool original_imitate(const struct original *original, struct buffer *text);

#endif

/* A file as text: valid UTF-8, with no byte order mark, no NUL, and LF alone ending each line. */
#ifndef FORMATS_DETECT_SOURCE_H
#define FORMATS_DETECT_SOURCE_H

#include "base/buffer.h"
#include "text/diagnostic.h"

enum {
    SOURCE_LIMIT_MIB = 64
};

struct source {
    const char *name; /* borrowed */
    char *text;
    size_t first_line; /* 1, unless the text is a part of a longer file */
};

/* `encoding` is an iconv name, or NULL for UTF-8. "-" is standard input. */
bool source_read(const char *path, const char *encoding, struct source *source,
                 struct diagnostic *error);
bool source_from_bytes(const char *name, const char *bytes, size_t length, const char *encoding,
                       struct source *source, struct diagnostic *error);
void source_free(struct source *source);

/* Walks a source's lines. Each is a copy that the reader may change. */
struct lines {
    const char *rest;
    struct place place; /* of the line last returned */
    struct buffer copy;
};

struct lines lines_open(const struct source *source);
/* The next line as it is; or the next that is not blank, trimmed. NULL at the end. */
char *lines_next(struct lines *lines);
char *lines_next_filled(struct lines *lines);
void lines_close(struct lines *lines);

/* A file as it was opened, so that saving can keep its form and notice a change. Zeroed, none. */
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

/* UTF-8 text by display width, in any locale. */
#ifndef TEXT_UNICODE_H
#define TEXT_UNICODE_H

#include "base/buffer.h"

#include <stdbool.h>
#include <stdint.h>

/* Shown in place of a character that is not safe. */
#define UNICODE_STAND_IN "?"

struct character {
    uint32_t code;
    size_t size;  /* in bytes */
    int width;    /* in columns; that of the stand-in when it is not safe */
    bool is_safe; /* not a control character, a bidirectional override or a broken sequence */
};

/* A piece of a longer text. */
struct span {
    const char *text;
    size_t length;
};

struct spans {
    ARRAY_OF(struct span);
};

/* The first character of a terminated string. */
struct character unicode_next(const char *text);
int unicode_width(const char *text);
int unicode_span_width(struct span span);
/* How many bytes of `text` fit in `width` columns. */
size_t unicode_fit(const char *text, int width);
/* Copies whole characters, as many as fit with the terminator. */
void unicode_copy(char *to, size_t size, const char *from);
/* Appends `text` with a stand-in for each character that is not safe. */
void unicode_add_safe(struct buffer *out, const char *text);
/* Appends the lines that `text` breaks into at `width` columns. A newline always breaks. */
void unicode_wrap(const char *text, int width, struct spans *lines);
/* The text in normalization form C; and with its case folded too. The caller frees these. */
char *unicode_normalize(const char *text);
char *unicode_fold(const char *text);
/* Cuts white space, Unicode's too, from both ends in place. Returns the new beginning. */
char *unicode_trim(char *text);

#endif

/* Growable text. A zeroed one is empty; free it with ARRAY_FREE. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include "base/array.h"

struct buffer {
    ARRAY_OF(char);
};

void buffer_add(struct buffer *buffer, const char *text);
void buffer_add_span(struct buffer *buffer, const char *text, size_t length);
void buffer_add_char(struct buffer *buffer, char byte);
void buffer_repeat(struct buffer *buffer, const char *text, int times);
void buffer_format(struct buffer *buffer, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
void buffer_truncate(struct buffer *buffer, size_t length);
/* The contents as a terminated string, valid until the next change. */
const char *buffer_text(const struct buffer *buffer);
/* Hands the contents to the caller, who frees them, and leaves the buffer empty. */
char *buffer_release(struct buffer *buffer);

/* Strings that it owns. A zeroed one is empty. */
struct texts {
    ARRAY_OF(char *);
};

/* Adds a copy, and returns it. */
char *texts_add(struct texts *texts, const char *text);
void texts_free(struct texts *texts);

#endif

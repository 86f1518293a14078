#include "base/buffer.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void buffer_add_span(struct buffer *buffer, const char *text, size_t length) {
    ARRAY_RESERVE(buffer, buffer->count + length + 1);
    memcpy(buffer->items + buffer->count, text, length);
    buffer->count += length;
    buffer->items[buffer->count] = '\0';
}

void buffer_add(struct buffer *buffer, const char *text) {
    buffer_add_span(buffer, text, strlen(text));
}

void buffer_add_char(struct buffer *buffer, char byte) {
    buffer_add_span(buffer, &byte, 1);
}

void buffer_repeat(struct buffer *buffer, const char *text, int times) {
    for (int i = 0; i < times; i++) {
        buffer_add(buffer, text);
    }
}

void buffer_format(struct buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0) {
        memory_exhausted();
    }
    ARRAY_RESERVE(buffer, buffer->count + (size_t)length + 1);
    va_start(arguments, format);
    vsnprintf(buffer->items + buffer->count, (size_t)length + 1, format, arguments);
    va_end(arguments);
    buffer->count += (size_t)length;
}

void buffer_truncate(struct buffer *buffer, size_t length) {
    if (length < buffer->count) {
        buffer->count = length;
        buffer->items[length] = '\0';
    }
}

const char *buffer_text(const struct buffer *buffer) {
    return buffer->count == 0 ? "" : buffer->items;
}

char *buffer_release(struct buffer *buffer) {
    buffer_add(buffer, "");
    char *text = buffer->items;
    *buffer = (struct buffer){0};
    return text;
}

char *texts_add(struct texts *texts, const char *text) {
    char *copy = memory_copy_text(text);
    ARRAY_PUSH(texts, copy);
    return copy;
}

void texts_free(struct texts *texts) {
    for (size_t i = 0; i < texts->count; i++) {
        free(texts->items[i]);
    }
    ARRAY_FREE(texts);
}

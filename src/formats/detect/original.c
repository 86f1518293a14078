#include "formats/detect/original.h"

#include "base/file.h"
#include "base/memory.h"
#include "formats/detect/source.h"

#include <iconv.h>
#include <stdint.h>
#include <string.h>
#include <strings.h>

static const char byte_order_mark[] = "\xef\xbb\xbf";

void original_take(struct original *original, const char *path, const char *encoding) {
    struct original now = {.encoding = encoding};
    if (path != NULL && strcmp(path, "-") != 0 && file_is_regular(path) &&
        file_read(path, (size_t)SOURCE_LIMIT_MIB << 20, &now.bytes) == 0) {
        now.path = memory_copy_text(path);
    }
    original_free(original);
    *original = now;
}

void original_free(struct original *original) {
    free(original->path);
    ARRAY_FREE(&original->bytes);
    original->path = NULL;
}

bool original_is_at(const struct original *original, const char *path) {
    return original->path != NULL && file_is_read_from(path, original->path);
}

bool original_has_changed(const struct original *original) {
    struct original now = {0};
    original_take(&now, original->path, NULL);
    bool has_changed =
        now.bytes.count != original->bytes.count ||
        memcmp(buffer_text(&now.bytes), buffer_text(&original->bytes), now.bytes.count) != 0;
    original_free(&now);
    return has_changed;
}

/* False unless every character comes through as itself. */
static bool recode(const struct buffer *text, const char *from, const char *to,
                   struct buffer *result) {
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1) {
        return false;
    }
    /* UTF-32 takes four bytes for one, and an encoding that shifts between alphabets a few more. */
    size_t left = text->count;
    size_t room = 8 * (left + 1);
    ARRAY_RESERVE(result, room + 1);
    char *in = text->items;
    char *out = result->items;
    bool is_exact = iconv(converter, &in, &left, &out, &room) == 0 &&
                    iconv(converter, NULL, NULL, &out, &room) == 0;
    iconv_close(converter);
    *out = '\0';
    result->count = (size_t)(out - result->items);
    return is_exact;
}

static const char *encoding_of(const struct original *original) {
    if (original->encoding == NULL) {
        return "UTF-8";
    }
    /* By this name iconv reads either order of bytes, but writes only one. */
    bool is_big_endian = strcasecmp(original->encoding, "UTF-16") == 0 &&
                         strncmp(buffer_text(&original->bytes), "\xfe\xff", 2) == 0;
    return is_big_endian ? "UTF-16BE" : original->encoding;
}

bool original_imitate(const struct original *original, struct buffer *text) {
    struct buffer old = {0};
    recode(&original->bytes, encoding_of(original), "UTF-8", &old);
    const char *old_text = buffer_text(&old);
    const char *first_end = old_text + strcspn(old_text, "\r\n");
    const char *line_end = *first_end != '\r' ? "\n" : (first_end[1] == '\n' ? "\r\n" : "\r");

    struct buffer alike = {0};
    bool has_mark = strncmp(old_text, byte_order_mark, strlen(byte_order_mark)) == 0;
    buffer_add(&alike, has_mark ? byte_order_mark : "");
    for (size_t i = 0; i < text->count; i++) {
        buffer_add(&alike, text->items[i] == '\n' ? line_end : (char[]){text->items[i], '\0'});
    }
    struct buffer encoded = {0};
    bool is_encoded = recode(&alike, "UTF-8", encoding_of(original), &encoded);
    if (is_encoded) {
        buffer_truncate(text, 0);
        buffer_add_span(text, encoded.items, encoded.count);
    }
    ARRAY_FREE(&encoded);
    ARRAY_FREE(&alike);
    ARRAY_FREE(&old);
    return is_encoded;
}

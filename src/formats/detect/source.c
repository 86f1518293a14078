#include "formats/detect/source.h"

#include "base/file.h"
#include "base/memory.h"
#include "text/number.h"
#include "text/unicode.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>
#include <strings.h>
#include <unistr.h>

static const char byte_order_mark[] = "\xef\xbb\xbf";

static size_t line_at(const char *text, size_t offset) {
    size_t line = 1;
    for (size_t i = 0; i < offset; i++) {
        line += text[i] == '\n';
    }
    return line;
}

/* 0, or why it stopped: EINVAL for an encoding that is not known, and EILSEQ for a character. */
static int recode(const char *bytes, size_t length, const char *from, const char *to,
                  struct buffer *result) {
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1) {
        if (errno == ENOMEM) {
            memory_exhausted();
        }
        return EINVAL;
    }
    /* UTF-32 takes four bytes for one, and an encoding that shifts between alphabets a few more. */
    size_t room = (strcmp(to, "UTF-8") == 0 ? 4 : 8) * (length + 1);
    ARRAY_RESERVE(result, room + 1);
    char *in = (char *)bytes;
    char *out = result->items;
    /* The second call gives up a last letter that was held back in case an accent followed. */
    bool is_exact = iconv(converter, &in, &length, &out, &room) == 0 &&
                    iconv(converter, NULL, NULL, &out, &room) == 0;
    iconv_close(converter);
    *out = '\0';
    result->count = (size_t)(out - result->items);
    return is_exact ? 0 : EILSEQ;
}

static bool convert(const char *name, const char *bytes, size_t length, const char *encoding,
                    struct buffer *text, struct diagnostic *error) {
    int failure = recode(bytes, length, encoding, "UTF-8", text);
    struct place place =
        failure == EINVAL ? NOWHERE : (struct place){name, line_at(text->items, text->count)};
    return failure == 0 ||
           FAIL(error, place, failure == EINVAL ? MSG_ENCODING_UNKNOWN : MSG_ENCODING_WRONG,
                {"encoding", encoding});
}

/* Turns CRLF, and CR alone, into LF. */
static char *with_plain_line_ends(const char *text, size_t length) {
    char *plain = memory_resize(NULL, length + 1, 1);
    size_t count = 0;
    for (size_t i = 0; i < length; i++) {
        if (text[i] != '\r') {
            plain[count++] = text[i];
        } else if (i + 1 == length || text[i + 1] != '\n') {
            plain[count++] = '\n';
        }
    }
    plain[count] = '\0';
    return plain;
}

static bool from_utf8(const char *name, const char *text, size_t length, struct source *source,
                      struct diagnostic *error) {
    const char *bad = (const char *)u8_check((const uint8_t *)text, length);
    if (bad == NULL) {
        bad = memchr(text, '\0', length);
    }
    if (bad != NULL) {
        struct place place = {name, line_at(text, (size_t)(bad - text))};
        return FAIL(error, place, MSG_NOT_UTF8, NO_FILLS);
    }
    size_t mark = strlen(byte_order_mark);
    mark = length >= mark && memcmp(text, byte_order_mark, mark) == 0 ? mark : 0;
    source->text = with_plain_line_ends(text + mark, length - mark);
    return true;
}

/* How the files begin with which no --encoding would help. */
static const struct {
    const char *bytes;
    size_t length;
    enum message message;
    const char *kind;
} signatures[] = {
    {"PK\3\4", 4, MSG_FOREIGN_WORKBOOK, ""},
    {"\xd0\xcf\x11\xe0", 4, MSG_FOREIGN_WORKBOOK, ""},
    {"\x89PNG", 4, MSG_FOREIGN_IMAGE, "PNG"},
    {"\xff\xd8\xff", 3, MSG_FOREIGN_IMAGE, "JPEG"},
    {"GIF87a", 6, MSG_FOREIGN_IMAGE, "GIF"},
    {"GIF89a", 6, MSG_FOREIGN_IMAGE, "GIF"},
    {"BM....\0\0\0\0", 10, MSG_FOREIGN_IMAGE, "BMP"},
    {"RIFF....WEBP", 12, MSG_FOREIGN_IMAGE, "WebP"},
    {"II*\0", 4, MSG_FOREIGN_IMAGE, "TIFF"},
    {"MM\0*", 4, MSG_FOREIGN_IMAGE, "TIFF"},
    {"P4", 2, MSG_FOREIGN_IMAGE, "Netpbm"},
    {"P5", 2, MSG_FOREIGN_IMAGE, "Netpbm"},
    {"P6", 2, MSG_FOREIGN_IMAGE, "Netpbm"},
    {"%PDF-", 5, MSG_FOREIGN_DOCUMENT, "PDF"},
    {"\x93NUMPY", 6, MSG_FOREIGN_BINARY, "NumPy"},
    {"\x80\4\x95", 3, MSG_FOREIGN_BINARY, "pickle"},
    {"\x1f\x8b", 2, MSG_FOREIGN_BINARY, "gzip"},
};

/* A dot in a signature stands for any byte. */
static void name_binary(const char *name, const char *bytes, size_t length,
                        struct diagnostic *error) {
    for (size_t i = 0; i < COUNT_OF(signatures); i++) {
        size_t at = 0;
        while (at < length && at < signatures[i].length &&
               (signatures[i].bytes[at] == '.' || signatures[i].bytes[at] == bytes[at])) {
            at++;
        }
        if (at == signatures[i].length) {
            diagnostic_set_as(ERROR_INVALID, error, (struct place){name, 0}, signatures[i].message,
                              (const struct fill[]){{"kind", signatures[i].kind}, NO_FILLS});
        }
    }
}

bool source_from_bytes(const char *name, const char *bytes, size_t length, const char *encoding,
                       struct source *source, struct diagnostic *error) {
    *source = (struct source){.name = name, .first_line = 1};
    struct buffer text = {0};
    bool is_text = encoding == NULL ? from_utf8(name, bytes, length, source, error)
                                    : convert(name, bytes, length, encoding, &text, error) &&
                                          from_utf8(name, text.items, text.count, source, error);
    if (!is_text) {
        name_binary(name, bytes, length, error);
    }
    ARRAY_FREE(&text);
    return is_text;
}

bool source_read(const char *path, const char *encoding, struct source *source,
                 struct diagnostic *error) {
    *source = (struct source){0};
    struct buffer bytes = {0};
    int failure = file_read(path, (size_t)SOURCE_LIMIT_MIB << 20, &bytes);
    bool is_read =
        failure == 0
            ? source_from_bytes(path, bytes.items, bytes.count, encoding, source, error)
            : FAIL(error, ((struct place){path, 0}),
                   failure == EFBIG ? MSG_LIMIT_FILE : MSG_CANNOT_READ,
                   {"reason", strerror(failure)}, {"limit", number_count(SOURCE_LIMIT_MIB).text});
    ARRAY_FREE(&bytes);
    return is_read;
}

void source_free(struct source *source) {
    free(source->text);
    source->text = NULL;
}

struct lines lines_open(const struct source *source) {
    return (struct lines){.rest = source->text, .place = {source->name, source->first_line - 1}};
}

char *lines_next(struct lines *lines) {
    if (*lines->rest == '\0') {
        return NULL;
    }
    size_t length = strcspn(lines->rest, "\n");
    lines->copy.count = 0;
    buffer_add_span(&lines->copy, lines->rest, length);
    lines->rest += length + (lines->rest[length] == '\n');
    lines->place.line++;
    return lines->copy.items;
}

char *lines_next_filled(struct lines *lines) {
    for (char *line = NULL; (line = lines_next(lines)) != NULL;) {
        line = unicode_trim(line);
        if (*line != '\0') {
            return line;
        }
    }
    return NULL;
}

void lines_close(struct lines *lines) {
    ARRAY_FREE(&lines->copy);
}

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
    recode(buffer_text(&original->bytes), original->bytes.count, encoding_of(original), "UTF-8",
           &old);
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
    bool is_encoded =
        recode(buffer_text(&alike), alike.count, "UTF-8", encoding_of(original), &encoded) == 0;
    if (is_encoded) {
        buffer_truncate(text, 0);
        buffer_add_span(text, encoded.items, encoded.count);
    }
    ARRAY_FREE(&encoded);
    ARRAY_FREE(&alike);
    ARRAY_FREE(&old);
    return is_encoded;
}

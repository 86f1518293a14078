#include "formats/separator.h"

#include "base/array.h"
#include "base/minmax.h"

#include <ctype.h>
#include <string.h>

enum {
    SAMPLE_ROWS = 100,
    SAMPLE_BYTES = 1024 /* of each row */
};

static const char candidates[] = {'\t', ';', ','};

static size_t length_if_at(const char *text, const char *sign) {
    return *text == *sign && strncmp(text, sign, strlen(sign)) == 0 ? strlen(sign) : 0;
}

size_t separator_blank_at(const char *text) {
    if ((unsigned char)*text < 0x80) {
        return *text == ' ' || *text == '\t';
    }
    return length_if_at(text, "\u00a0") + length_if_at(text, "\u3000");
}

size_t separator_at(const char *text, char separator) {
    if (separator == ' ') {
        return separator_blank_at(text);
    }
    if ((unsigned char)*text < 0x80 || separator == '\t') {
        return *text == separator;
    }
    return length_if_at(text, separator == ',' ? "，" : "；");
}

bool separator_is_comment(const char *line) {
    /* A row that starts with a spreadsheet's error is data gone wrong, and must not vanish. */
    static const char *const errors[] = {"#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!"};
    for (size_t i = 0; line[0] == '#' && i < COUNT_OF(errors); i++) {
        if (line[1] == errors[i][1] && length_if_at(line, errors[i]) > 0) {
            return false;
        }
    }
    return line[0] == '#' || (line[0] == '/' && line[1] == '/');
}

/* Whether the comma is inside a number that stands among other words, as in `A B 2,5`. */
static bool is_decimal_comma(const char *line, const char *comma) {
    const char *start = comma;
    while (start > line && (isdigit((unsigned char)start[-1]) || start[-1] == '-')) {
        start--;
    }
    const char *end = comma + 1 + strspn(comma + 1, "0123456789.");
    bool ends_word = *end == '\n' || *end == '\0' || separator_blank_at(end) > 0;
    bool stands_apart = start == line ? end[strspn(end, " \t")] > ' ' : start[-1] == ' ';
    return start < comma && end > comma + 1 && ends_word && stands_apart;
}

/* Whether the separator stands, outside quotes, with something on each side. */
static bool splits(const char *line, size_t length, char separator) {
    bool is_quoted = false;
    bool has_separator = false;
    char last = '\0';
    for (const char *at = line; at < line + length; at++) {
        size_t size = is_quoted ? 0 : separator_at(at, separator);
        if (size > 0) {
            bool is_padding = separator == '\t' && (last == ',' || last == ';');
            has_separator |=
                last != '\0' && !is_padding && !(separator == ',' && is_decimal_comma(line, at));
            at += size - 1;
        } else if (*at != ' ' && *at != '\t') {
            if (has_separator) {
                return true;
            }
            is_quoted ^= *at == '"';
            last = *at;
        }
    }
    /* A spreadsheet pads a title, or a row with one value, to the width of the table. */
    return has_separator && separator != '\t' && length > 1 && line[length - 2] == separator;
}

/* A row goes on past a line's end inside quotes, if they close soon. */
static size_t row_length(const char *text) {
    bool is_quoted = false;
    for (size_t i = 0; i < SAMPLE_BYTES; i++) {
        is_quoted ^= text[i] == '"';
        if (text[i] == '\0' || (text[i] == '\n' && !is_quoted)) {
            return is_quoted ? strcspn(text, "\n") : i;
        }
    }
    return strcspn(text, "\n");
}

char separator_choose(const char *text, bool has_comments) {
    size_t rows = 0;
    size_t hits[COUNT_OF(candidates)] = {0};
    size_t rows_since_first[COUNT_OF(candidates)] = {0};
    for (text += strspn(text, " \t\n"); *text != '\0' && rows < SAMPLE_ROWS;) {
        size_t length = strcspn(text, "\n");
        if (strspn(text, ",; \t") < length && !(has_comments && separator_is_comment(text))) {
            length = row_length(text);
            rows++;
            for (size_t i = 0; i < COUNT_OF(candidates); i++) {
                hits[i] += splits(text, min_size(length, SAMPLE_BYTES), candidates[i]);
                rows_since_first[i] += hits[i] > 0;
            }
        }
        text += length + strspn(text + length, " \t\n");
    }
    /* Titles come first, so the rows above a separator's first use count for less. */
    for (size_t i = 0; i < COUNT_OF(candidates); i++) {
        if (2 * hits[i] > rows_since_first[i] && (hits[i] > 1 ? 5 : 2) * hits[i] >= rows) {
            return candidates[i];
        }
    }
    return ' ';
}

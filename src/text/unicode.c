#include "text/unicode.h"

#include "base/memory.h"

#include <string.h>
#include <unicase.h>
#include <unictype.h>
#include <unilbrk.h>
#include <uninorm.h>
#include <unistr.h>
#include <uniwidth.h>

static bool is_plain_ascii(unsigned char byte) {
    return byte >= ' ' && byte <= '~';
}

struct character unicode_next(const char *text) {
    if (is_plain_ascii((unsigned char)*text)) {
        return (struct character){(unsigned char)*text, 1, 1, true};
    }
    ucs4_t code = 0;
    int size = u8_strmbtouc(&code, (const uint8_t *)text);
    if (size <= 0) {
        return (struct character){.code = (unsigned char)*text, .size = 1, .width = 1};
    }
    int width = uc_width(code, "UTF-8");
    bool is_safe = width >= 0 && !uc_is_cntrl(code) && !uc_is_property_bidi_control(code);
    return (struct character){code, (size_t)size, is_safe ? width : 1, is_safe};
}

int unicode_span_width(struct span span) {
    int width = 0;
    for (size_t at = 0; at < span.length;) {
        struct character character = unicode_next(span.text + at);
        width += character.width;
        at += character.size;
    }
    return width;
}

int unicode_width(const char *text) {
    return unicode_span_width((struct span){text, strlen(text)});
}

size_t unicode_fit(const char *text, int width) {
    size_t length = 0;
    while (text[length] != '\0') {
        struct character character = unicode_next(text + length);
        width -= character.width;
        if (width < 0) {
            break;
        }
        length += character.size;
    }
    return length;
}

void unicode_copy(char *to, size_t size, const char *from) {
    size_t length = strnlen(from, size - 1);
    while (length > 0 && ((unsigned char)from[length] & 0xc0) == 0x80) {
        length--;
    }
    memmove(to, from, length);
    to[length] = '\0';
}

void unicode_add_safe(struct buffer *out, const char *text) {
    while (*text != '\0') {
        struct character character = unicode_next(text);
        if (character.is_safe) {
            buffer_add_span(out, text, character.size);
        } else {
            buffer_add(out, UNICODE_STAND_IN);
        }
        text += character.size;
    }
}

/* Unicode allows a break inside "--ties", "low-h" and "zh-TW", which are typed as one word. */
static bool may_break_before(const char *text, const char *breaks, size_t at) {
    bool inside_ascii = text[at - 1] != ' ' && is_plain_ascii((unsigned char)text[at - 1]) &&
                        is_plain_ascii((unsigned char)text[at]);
    return breaks[at] == UC_BREAK_POSSIBLE && !inside_ascii;
}

static bool is_operator(const char *text) {
    return (text[0] == '+' || text[0] == '=') && text[1] == ' ';
}

/* A sum such as "f = 7 + 5" is easier to read on one line. */
static bool splits_sum(const char *text, size_t at) {
    return is_operator(text + at) || (at >= 3 && text[at - 3] == ' ' && is_operator(text + at - 2));
}

/* Where the line that starts at `start` ends. It takes at least one character. */
static size_t end_of_line(const char *text, const char *breaks, size_t start, int width) {
    size_t last_break = 0;
    size_t last_good_break = 0;
    size_t at = start;
    while (text[at] != '\0' && text[at] != '\n') {
        struct character character = unicode_next(text + at);
        if (at > start && may_break_before(text, breaks, at)) {
            last_break = at;
            last_good_break = splits_sum(text, at) ? last_good_break : at;
        }
        width -= character.width;
        if (width < 0 && at > start && text[at] != ' ') {
            return last_good_break > 0 ? last_good_break : (last_break > 0 ? last_break : at);
        }
        at += character.size;
    }
    return at;
}

void unicode_wrap(const char *text, int width, struct spans *lines) {
    size_t length = strlen(text);
    char *breaks = memory_new(length + 1, 1);
    u8_possible_linebreaks((const uint8_t *)text, length, "UTF-8", breaks);
    size_t start = 0;
    do {
        size_t end = end_of_line(text, breaks, start, width);
        struct span line = {text + start, end - start};
        while (line.length > 0 && line.text[line.length - 1] == ' ') {
            line.length--;
        }
        ARRAY_PUSH(lines, line);
        start = text[end] == '\n' ? end + 1 : end;
    } while (start < length);
    free(breaks);
}

static bool is_ascii(const char *text) {
    while (*text != '\0' && (unsigned char)*text < 0x80) {
        text++;
    }
    return *text == '\0';
}

/* Both conversions take in the terminator, so that their results have one. */
char *unicode_normalize(const char *text) {
    if (is_ascii(text)) {
        return memory_copy_text(text);
    }
    size_t size = 0;
    return memory_checked(
        u8_normalize(UNINORM_NFC, (const uint8_t *)text, strlen(text) + 1, NULL, &size));
}

char *unicode_fold(const char *text) {
    size_t size = 0;
    return memory_checked(
        u8_casefold((const uint8_t *)text, strlen(text) + 1, NULL, UNINORM_NFC, NULL, &size));
}

static bool is_space(struct character character) {
    if (character.code < 0x80) {
        return character.code == ' ' || (character.code >= '\t' && character.code <= '\r');
    }
    return character.size > 1 && uc_is_property_white_space(character.code);
}

char *unicode_trim(char *text) {
    while (*text != '\0' && is_space(unicode_next(text))) {
        text += unicode_next(text).size;
    }
    char *end = text + strlen(text);
    while (end > text) {
        char *last = end - 1;
        while (last > text && ((unsigned char)*last & 0xc0) == 0x80) {
            last--;
        }
        if (!is_space(unicode_next(last))) {
            break;
        }
        end = last;
    }
    *end = '\0';
    return text;
}

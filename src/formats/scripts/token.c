#include "formats/scripts/token.h"

#include <ctype.h>
#include <unistr.h>

enum {
    STAND_IN = 0x1a /* for NUL and for half a surrogate pair */
};

static bool is_letter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte == '_' ||
           (unsigned char)byte >= 0x80;
}

size_t token_name_length(const char *text) {
    size_t length = 0;
    while (is_letter(text[length]) || (length > 0 && isdigit((unsigned char)text[length]))) {
        length++;
    }
    return length;
}

size_t token_dotted_length(const char *text) {
    size_t length = token_name_length(text);
    while (length > 0 && text[length] == '.' && is_letter(text[length + 1])) {
        length += 1 + token_name_length(text + length + 1);
    }
    return length;
}

static const char *past_digits(const char *text) {
    while (isdigit((unsigned char)text[0]) || (text[0] == '_' && isdigit((unsigned char)text[1]))) {
        text++;
    }
    return text;
}

size_t token_number_length(const char *text) {
    const char *at = text + (*text == '-' || *text == '+');
    if (!isdigit((unsigned char)at[*at == '.'])) {
        return 0;
    }
    at = past_digits(at);
    at = *at == '.' ? past_digits(at + 1) : at;
    if (*at == 'e' || *at == 'E') {
        const char *power = at + 1 + (at[1] == '-' || at[1] == '+');
        at = isdigit((unsigned char)*power) ? past_digits(power) : at;
    }
    return (size_t)(at - text);
}

bool token_is_same(struct span a, struct span b) {
    return a.length == b.length && memcmp(a.text, b.text, a.length) == 0;
}

bool token_is(struct span span, const char *word) {
    return token_is_same(span, SPAN(word));
}

bool token_is_among(struct span span, const char *words) {
    for (const char *at = words + 1; span.length > 0 && *at != '\0'; at += strcspn(at, " ") + 1) {
        if (*at == *span.text && strcspn(at, " ") == span.length &&
            memcmp(at, span.text, span.length) == 0) {
            return true;
        }
    }
    return false;
}

struct span token_last_part(struct span name) {
    size_t start = name.length;
    while (start > 0 && name.text[start - 1] != '.') {
        start--;
    }
    return (struct span){name.text + start, name.length - start};
}

size_t token_count_words(struct span name, const char *words) {
    size_t count = 0;
    name = token_last_part(name);
    for (const char *at = name.text, *end = at + name.length; at < end;) {
        char word[16];
        size_t length = 0;
        for (bool was_lower = false;
             at < end && isalpha((unsigned char)*at) && !(was_lower && isupper((unsigned char)*at));
             was_lower = islower((unsigned char)*at++)) {
            word[length] = (char)tolower((unsigned char)*at);
            length += length + 1 < sizeof word;
        }
        at += length == 0;
        count += words != NULL ? token_is_among((struct span){word, length}, words) : length > 0;
    }
    return count;
}

static bool is_quote(char byte) {
    return byte == '"' || byte == '\'' || byte == '`';
}

bool token_starts_string(const char *text) {
    return is_quote(text[0]) || (text[0] != '\0' && is_quote(text[1]) && strchr("rubRUB", text[0]));
}

static size_t quote_length(const char *quote) {
    return quote[1] == quote[0] && quote[2] == quote[0] ? 3 : 1;
}

static bool closes(const char *at, const char *quote, size_t length) {
    return *at == *quote && (length == 1 || quote_length(at) == 3);
}

bool token_skip_string(const char **text, size_t *line) {
    const char *quote = *text + !is_quote(**text);
    size_t length = quote_length(quote);
    const char *at = quote + length;
    for (; !closes(at, quote, length); at++) {
        if (*at == '\0' || (*at == '\n' && length == 1 && *quote != '`')) {
            *text = at;
            return false;
        }
        at += *at == '\\' && at[1] != '\0';
        *line += *at == '\n';
    }
    *text = at + length;
    return true;
}

/* Reads `\x41`, `\u0041` or `\U00000041`. Returns its length, or 0 if it is none of them. */
static size_t parse_hex_escape(const char *text, uint32_t *code) {
    if (text[0] != '\\' || text[1] == '\0' || strchr("xuU", text[1]) == NULL) {
        return 0;
    }
    size_t count = text[1] == 'x' ? 2 : (text[1] == 'u' ? 4 : 8);
    char digits[9];
    unicode_copy(digits, count + 1, text + 2);
    *code = (uint32_t)strtoul(digits, NULL, 16);
    return strspn(digits, "0123456789abcdefABCDEF") == count ? 2 + count : 0;
}

/* Returns the escape's length. */
static size_t add_escape(struct buffer *out, const char *text) {
    static const char letters[] = "\\'\"/abfnrtv";
    static const char meanings[] = "\\'\"/\a\b\f\n\r\t\v";
    uint32_t code = 0;
    uint32_t low = 0;
    size_t length = parse_hex_escape(text, &code);
    size_t more =
        length > 0 && code >> 10 == 0xd800 >> 10 ? parse_hex_escape(text + length, &low) : 0;
    if (more > 0 && low >> 10 == 0xdc00 >> 10) { /* JSON writes a character past U+FFFF as two */
        code = 0x10000 + ((code & 0x3ff) << 10) + (low & 0x3ff);
        length += more;
    }
    if (length > 0) {
        uint8_t bytes[8] = {STAND_IN};
        int size = code == 0 ? 1 : u8_uctomb(bytes, code, sizeof bytes);
        buffer_add_span(out, (const char *)bytes, size > 0 ? (size_t)size : 1);
        return length;
    }
    const char *letter = strchr(letters, text[1]);
    if (letter != NULL) {
        buffer_add_char(out, meanings[letter - letters]);
    } else if (text[1] != '\n') {
        buffer_add_span(out, text, 2);
    }
    return 2;
}

void token_add_string(struct buffer *out, const char *text) {
    bool is_raw = *text == 'r' || *text == 'R';
    const char *quote = text + !is_quote(*text);
    size_t length = quote_length(quote);
    for (const char *at = quote + length; !closes(at, quote, length);) {
        if (*at == '\\' && !is_raw) {
            at += add_escape(out, at);
            continue;
        }
        size_t run = *at == '\\' ? 2 : 1;
        while (at[run] != '\\' && at[run] != *quote) {
            run++;
        }
        buffer_add_span(out, at, run);
        at += run;
    }
}

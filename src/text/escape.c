#include "text/escape.h"

#include "text/unicode.h"

#include <string.h>

void escape_json(struct buffer *out, const char *text) {
    buffer_add_char(out, '"');
    while (*text != '\0') {
        struct character character = unicode_next(text);
        if (!character.is_safe) {
            bool is_broken = character.size == 1 && character.code >= 0x80;
            buffer_format(out, "\\u%04x", is_broken ? 0xfffd : character.code);
        } else {
            buffer_add(out, *text == '"' || *text == '\\' ? "\\" : "");
            buffer_add_span(out, text, character.size);
        }
        text += character.size;
    }
    buffer_add_char(out, '"');
}

/* Appends the safe form of `text`, with `prefix` before each of the `special` characters. */
static void add_prefixed(struct buffer *out, const char *text, const char *special, char prefix) {
    struct buffer safe = {0};
    unicode_add_safe(&safe, text);
    for (size_t i = 0; i < safe.count; i++) {
        if (strchr(special, safe.items[i]) != NULL) {
            buffer_add_char(out, prefix);
        }
        buffer_add_char(out, safe.items[i]);
    }
    ARRAY_FREE(&safe);
}

void escape_csv(struct buffer *out, const char *text) {
    char first = text[strspn(text, " ")];
    /* A semicolon splits fields where the decimal mark is a comma. */
    const char *quote = strpbrk(text, ",;\"") != NULL ? "\"" : "";
    buffer_add(out, quote);
    buffer_add(out, first != '\0' && strchr("=+-@", first) != NULL ? "'" : "");
    add_prefixed(out, text, "\"", '"');
    buffer_add(out, quote);
}

void escape_markdown(struct buffer *out, const char *text) {
    add_prefixed(out, text, "\\`*_[]<>|&~#$!", '\\');
}

void escape_shell_path(struct buffer *out, const char *path) {
    const char *quote = strpbrk(path, " \t\n!\"#$&'()*;<=>?[\\]^`{|}~") != NULL ? "'" : "";
    buffer_format(out, "%s%s", quote, path[0] == '-' ? "./" : "");
    for (; *path != '\0'; path++) {
        buffer_add(out, *path == '\'' ? "'\\'" : "");
        buffer_add_char(out, *path);
    }
    buffer_add(out, quote);
}

enum {
    ASCII_COUNT = 128
};

static const char *const xml_forms[ASCII_COUNT] = {
    ['&'] = "&amp;", ['<'] = "&lt;", ['>'] = "&gt;", ['"'] = "&quot;", ['\''] = "&#39;",
};

/*
 * Opens a group for a character that pdfLaTeX's default font encoding lacks and T1 has, since a
 * figure cannot choose its preamble. The engines that have \Umathchar use Unicode fonts instead.
 */
#define IN_T1 "{\\ifdefined\\Umathchar\\else\\fontencoding{T1}\\selectfont\\fi{}"

/* Braces keep [ and * from being read as part of a \\. */
static const char *const latex_forms[ASCII_COUNT] = {
    ['\\'] = "\\textbackslash{}",
    ['{'] = "\\{",
    ['}'] = "\\}",
    ['$'] = "\\$",
    ['&'] = "\\&",
    ['#'] = "\\#",
    ['%'] = "\\%",
    ['_'] = "\\_",
    ['^'] = "\\textasciicircum{}",
    ['~'] = "\\textasciitilde{}",
    ['<'] = "\\textless{}",
    ['>'] = "\\textgreater{}",
    ['|'] = "\\textbar{}",
    ['`'] = "\\textasciigrave{}",
    ['\''] = "\\textquotesingle{}",
    ['"'] = (IN_T1 "\\textquotedbl}"),
    ['['] = "{[}",
    [']'] = "{]}",
    ['*'] = "{*}",
};

static bool needs_t1(uint32_t code) {
    static const uint32_t characters[] = U"«»‹›‚„ÐðÞþĐđŊŋĄąĘęĮįŲųǪǫ˛";
    bool found = false;
    for (size_t i = 0; characters[i] != 0; i++) {
        found = found || characters[i] == code;
    }
    return found;
}

static bool is_ligature(const char *text) {
    return (text[0] == '-' || text[0] == ',') && text[1] == text[0];
}

static void add_escaped(struct buffer *out, const char *text, const char *const *forms) {
    while (*text != '\0') {
        struct character character = unicode_next(text);
        /* XML forbids the last two code points of the basic plane. */
        if (!character.is_safe || character.code == 0xfffe || character.code == 0xffff) {
            buffer_add(out, UNICODE_STAND_IN);
        } else if (character.code < ASCII_COUNT && forms[character.code] != NULL) {
            buffer_add(out, forms[character.code]);
        } else if (forms == latex_forms && needs_t1(character.code)) {
            buffer_format(out, IN_T1 "%.*s}", (int)character.size, text);
        } else {
            buffer_add_span(out, text, character.size);
            buffer_add(out, forms == latex_forms && is_ligature(text) ? "\\kern0pt" : "");
        }
        text += character.size;
    }
}

void escape_xml(struct buffer *out, const char *text) {
    add_escaped(out, text, xml_forms);
}

void escape_latex(struct buffer *out, const char *text) {
    add_escaped(out, text, latex_forms);
}

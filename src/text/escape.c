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
    ['"'] = "\\UseTextSymbol{T1}{\\textquotedbl}",
    ['['] = "{[}",
    [']'] = "{]}",
    ['*'] = "{*}",
};

/* What LaTeX's default font encoding lacks, and T1 has. A figure cannot choose its preamble. */
static const struct {
    uint32_t code;
    const char *command;
} t1_symbols[] = {
    {0x00ab, "\\guillemotleft"},
    {0x00bb, "\\guillemotright"},
    {0x2039, "\\guilsinglleft"},
    {0x203a, "\\guilsinglright"},
    {0x201a, "\\quotesinglbase"},
    {0x201e, "\\quotedblbase"},
    {0x00d0, "\\DH"},
    {0x00f0, "\\dh"},
    {0x00de, "\\TH"},
    {0x00fe, "\\th"},
    {0x0110, "\\DJ"},
    {0x0111, "\\dj"},
    {0x014a, "\\NG"},
    {0x014b, "\\ng"},
    {0x0104, "\\k{A}"},
    {0x0105, "\\k{a}"},
    {0x0118, "\\k{E}"},
    {0x0119, "\\k{e}"},
    {0x012e, "\\k{I}"},
    {0x012f, "\\k{i}"},
    {0x0172, "\\k{U}"},
    {0x0173, "\\k{u}"},
    {0x01ea, "\\k{O}"},
    {0x01eb, "\\k{o}"},
    {0x02db, "\\k{}"},
};

static const char *t1_command(uint32_t code) {
    for (size_t i = 0; code >= ASCII_COUNT && i < COUNT_OF(t1_symbols); i++) {
        if (t1_symbols[i].code == code) {
            return t1_symbols[i].command;
        }
    }
    return NULL;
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
        } else if (forms == latex_forms && t1_command(character.code) != NULL) {
            buffer_format(out, "\\UseTextSymbol{T1}{%s}", t1_command(character.code));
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

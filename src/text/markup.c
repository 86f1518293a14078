#include "text/markup.h"

#include "text/unicode.h"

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

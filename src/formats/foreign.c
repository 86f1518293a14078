#include "formats/foreign.h"

#include "base/memory.h"
#include "text/unicode.h"

#include <regex.h>
#include <string.h>

enum {
    OPENING_BYTES = 400
};

/* How each kind opens, after any comments. */
static const struct {
    const char *opening;
    enum message message;
    const char *kind;
} kinds[] = {
    {"^(strict +)?(di)?graph( +[[:alnum:]_]+| *\"[^\"]*\")?[[:space:]]*[{]", MSG_FOREIGN_GRAPH,
     "Graphviz DOT"},
    {"^(<[?!][^>]*>[[:space:]]*)*<graphml", MSG_FOREIGN_GRAPH, "GraphML"},
    {"^(<[?!][^>]*>[[:space:]]*)*<gexf", MSG_FOREIGN_GRAPH, "GEXF"},
    {"^(Creator[^\n]*\n)?graph[[:space:]]*[[][[:space:]]+[a-z]", MSG_FOREIGN_GRAPH, "GML"},
    {"^[*]vertices +[0-9]", MSG_FOREIGN_GRAPH, "Pajek"},
    {"^(c( [^\n]*)?\n)*p (sp|edge) [0-9]+ [0-9]", MSG_FOREIGN_GRAPH, "DIMACS"},
    {"^<([?]xml|!doctype|html)", MSG_FOREIGN_DOCUMENT, "XML/HTML"},
    {"^[{][\\]rtf", MSG_FOREIGN_DOCUMENT, "RTF"},
    {"^%PDF-", MSG_FOREIGN_DOCUMENT, "PDF"},
    {"^[{][[:space:]]*\"cells\": *[[][[:space:]]*[{]", MSG_FOREIGN_NOTEBOOK, "Jupyter"},
    {"^version 1([.]0)?[[:space:]]+[0-9]+[ \t][^\n]*[.]map", MSG_FOREIGN_SCENARIO, "Moving AI"},
};

static const char *past_comments(const char *text) {
    for (;;) {
        text += strspn(text, " \t\n");
        const char *end = strncmp(text, "/*", 2) == 0 ? strstr(text, "*/") : NULL;
        if (end != NULL) {
            text = end + 2;
        } else if (*text == '#' || strncmp(text, "//", 2) == 0) {
            text += strcspn(text, "\n");
        } else {
            return text;
        }
    }
}

static bool matches(const char *text, const char *pattern) {
    regex_t compiled;
    if (regcomp(&compiled, pattern, REG_EXTENDED | REG_ICASE | REG_NOSUB) != 0) {
        memory_exhausted();
    }
    bool is_match = regexec(&compiled, text, 0, NULL, 0) == 0;
    regfree(&compiled);
    return is_match;
}

bool foreign_rule_out(const struct source *source, struct diagnostic *error) {
    char opening[OPENING_BYTES];
    unicode_copy(opening, sizeof opening, past_comments(source->text));
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (matches(opening, kinds[i].opening)) {
            return FAIL(error, ((struct place){source->name, 0}), kinds[i].message,
                        {"kind", kinds[i].kind});
        }
    }
    return true;
}

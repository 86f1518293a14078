/* Openings are matched by hand, because glibc's regcomp can crash when memory runs out. */
#include "formats/reader.h"

#include "text/unicode.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum {
    OPENING_BYTES = 400
};

static const char blanks[] = " \t\n";

/* Moves past any blanks and the word, in any letter case, if the word is next. */
static bool take(const char **at, const char *word) {
    const char *next = *at + strspn(*at, blanks);
    bool is_next = strncasecmp(next, word, strlen(word)) == 0;
    *at = is_next ? next + strlen(word) : *at;
    return is_next;
}

static bool take_number(const char **at) {
    *at += strspn(*at, blanks);
    size_t digits = strspn(*at, "0123456789");
    *at += digits;
    return digits > 0;
}

static const char *past(const char *at, const char *end) {
    at += strcspn(at, end);
    return *at == '\0' ? at : at + 1;
}

static const char *past_xml_prolog(const char *at) {
    while (take(&at, "<?") || take(&at, "<!")) {
        at = past(at, ">");
    }
    return at;
}

static bool is_dot(const char *at) {
    take(&at, "strict ");
    if (!take(&at, "digraph") && !take(&at, "graph")) {
        return false;
    }
    if (take(&at, "\"")) {
        at = past(at, "\"");
    } else if (*at == ' ') {
        at += strspn(at, " ");
        while (isalnum((unsigned char)*at) || *at == '_' || (unsigned char)*at >= 0x80) {
            at++;
        }
    }
    return take(&at, "{");
}

static bool is_graphml(const char *at) {
    at = past_xml_prolog(at);
    return take(&at, "<graphml");
}

static bool is_gexf(const char *at) {
    at = past_xml_prolog(at);
    return take(&at, "<gexf");
}

static bool is_gml(const char *at) {
    at = take(&at, "Creator") ? past(at, "\n") : at;
    return take(&at, "graph") && take(&at, "[") && strspn(at, blanks) > 0 &&
           isalpha((unsigned char)at[strspn(at, blanks)]);
}

static bool is_pajek(const char *at) {
    return take(&at, "*vertices ") && take_number(&at);
}

static bool is_dimacs(const char *at) {
    while (tolower((unsigned char)at[0]) == 'c' && (at[1] == ' ' || at[1] == '\n')) {
        at = past(at, "\n");
    }
    return (take(&at, "p sp ") || take(&at, "p edge ")) && take_number(&at) && *at == ' ' &&
           take_number(&at);
}

static bool is_markup(const char *at) {
    return take(&at, "<?xml") || take(&at, "<!doctype") || take(&at, "<html");
}

static bool is_rtf(const char *at) {
    return take(&at, "{\\rtf");
}

static bool is_pdf(const char *at) {
    return take(&at, "%PDF-");
}

static bool is_notebook(const char *at) {
    return take(&at, "{") && take(&at, "\"cells\":") && take(&at, "[") && take(&at, "{");
}

static bool is_scenario(const char *at) {
    if (!(take(&at, "version 1.0") || take(&at, "version 1")) || !take_number(&at)) {
        return false;
    }
    const char *map = strstr(at, ".map");
    return map != NULL && map < past(at, "\n");
}

/* How each kind opens, after any comments. */
static const struct {
    bool (*opens)(const char *text);
    enum message message;
    const char *kind;
} kinds[] = {
    {is_dot, MSG_FOREIGN_GRAPH, "Graphviz DOT"},
    {is_graphml, MSG_FOREIGN_GRAPH, "GraphML"},
    {is_gexf, MSG_FOREIGN_GRAPH, "GEXF"},
    {is_gml, MSG_FOREIGN_GRAPH, "GML"},
    {is_pajek, MSG_FOREIGN_GRAPH, "Pajek"},
    {is_dimacs, MSG_FOREIGN_GRAPH, "DIMACS"},
    {is_markup, MSG_FOREIGN_DOCUMENT, "XML/HTML"},
    {is_rtf, MSG_FOREIGN_DOCUMENT, "RTF"},
    {is_pdf, MSG_FOREIGN_DOCUMENT, "PDF"},
    {is_notebook, MSG_FOREIGN_NOTEBOOK, "Jupyter"},
    {is_scenario, MSG_FOREIGN_SCENARIO, "Moving AI"},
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

bool foreign_rule_out(const struct source *source, struct diagnostic *error) {
    char opening[OPENING_BYTES];
    unicode_copy(opening, sizeof opening, past_comments(source->text));
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (kinds[i].opens(opening)) {
            return FAIL(error, ((struct place){source->name, 0}), kinds[i].message,
                        {"kind", kinds[i].kind});
        }
    }
    return true;
}

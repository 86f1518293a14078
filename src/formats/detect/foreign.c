/* Openings are matched by hand, because glibc's regcomp can crash when memory runs out. */
#include "formats/reader.h"

#include "text/unicode.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum {
    OPENING_BYTES = 400,
    OPENING_LINES = 40,
    FEWEST_LETTERS = 3 /* in a row of a grid */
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

static const char *past_comments(const char *text) {
    for (;;) {
        text += strspn(text, " \t\n");
        const char *end = strncmp(text, "/*", 2) == 0 ? strstr(text, "*/") : NULL;
        if (end != NULL) {
            text = end + 2;
        } else if (*text == '#' || *text == '%' || strncmp(text, "//", 2) == 0) {
            text += strcspn(text, "\n");
        } else {
            return text;
        }
    }
}

static bool is_mermaid(const char *at) {
    if (!take(&at, "flowchart ") && !take(&at, "graph ")) {
        return false;
    }
    bool has_direction =
        take(&at, "TD") || take(&at, "TB") || take(&at, "BT") || take(&at, "LR") || take(&at, "RL");
    return has_direction && strchr(";\n", at[strspn(at, " ")]) != NULL;
}

/* A fact such as `road(a, b, 3).`, a rule, or a directive. */
static bool is_prolog(const char *at) {
    if (take(&at, ":-")) {
        return true;
    }
    size_t name = islower((unsigned char)*at) ? strcspn(at, " \t\n(=.,;") : 0;
    if (name == 0 || at[name] != '(') {
        return false;
    }
    for (const char *end = past(at, "\n"); at < end;) {
        at = past(at, ")");
        if (at <= end && (take(&at, ":-") || (take(&at, ".") && !isalpha((unsigned char)*at)))) {
            return true;
        }
    }
    return false;
}

static bool is_svg(const char *at) {
    at = past_xml_prolog(at);
    return take(&at, "<svg");
}

/* A Netpbm image may be all text. */
static bool is_netpbm(const char *at) {
    bool has_magic = at[0] == 'P' && at[1] >= '1' && at[1] <= '6' && at[2] == '\n';
    at = has_magic ? past_comments(at + 2) : at;
    return has_magic && take_number(&at) && *at == ' ' && take_number(&at);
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

static bool is_scenario(const char *at) {
    if (!(take(&at, "version 1.0") || take(&at, "version 1")) || !take_number(&at)) {
        return false;
    }
    const char *map = strstr(at, ".map");
    return map != NULL && map < past(at, "\n");
}

struct kind {
    bool (*opens)(const char *text);
    enum message message;
    const char *name;
};

/* How each kind opens, after any comments. */
static const struct kind kinds[] = {
    {is_mermaid, MSG_FOREIGN_GRAPH, "Mermaid"}, {is_prolog, MSG_FOREIGN_GRAPH, "Prolog"},
    {is_svg, MSG_FOREIGN_IMAGE, "SVG"},         {is_netpbm, MSG_FOREIGN_IMAGE, "Netpbm"},
    {is_graphml, MSG_FOREIGN_GRAPH, "GraphML"}, {is_gexf, MSG_FOREIGN_GRAPH, "GEXF"},
    {is_gml, MSG_FOREIGN_GRAPH, "GML"},         {is_pajek, MSG_FOREIGN_GRAPH, "Pajek"},
    {is_dimacs, MSG_FOREIGN_GRAPH, "DIMACS"},   {is_markup, MSG_FOREIGN_DOCUMENT, "XML/HTML"},
    {is_rtf, MSG_FOREIGN_DOCUMENT, "RTF"},      {is_scenario, MSG_FOREIGN_SCENARIO, "Moving AI"},
};

static bool rule_out(const struct kind *list, size_t count, const char *text,
                     const struct source *source, struct diagnostic *error) {
    char opening[OPENING_BYTES];
    unicode_copy(opening, sizeof opening, text);
    for (size_t i = 0; i < count; i++) {
        if (list[i].opens(opening)) {
            return FAIL(error, ((struct place){source->name, 0}), list[i].message,
                        {"kind", list[i].name});
        }
    }
    return true;
}

bool foreign_rule_out(const struct source *source, struct diagnostic *error) {
    return rule_out(kinds, COUNT_OF(kinds), past_comments(source->text), source, error);
}

/* How many cells a row of single marks has, if they are all packed or all apart; else 0. */
static size_t count_marks(const char *line, size_t *letters) {
    static const char gaps[] = " \t,;";
    bool is_packed = strpbrk(line, gaps) == NULL;
    size_t marks = 0;
    for (; *line != '\0'; line += strspn(line, gaps), marks++) {
        *letters += isalpha((unsigned char)*line++) != 0;
        if (!is_packed && strchr(gaps, *line) == NULL) {
            return 0;
        }
    }
    return marks;
}

static void name_letters(const struct source *source, struct diagnostic *error) {
    struct lines lines = lines_open(source);
    size_t rows = 0;
    size_t width = 0;
    size_t letters = 0;
    char corner[2] = "";
    const char *line = NULL;
    while ((line = lines_next_filled(&lines)) != NULL) {
        size_t marks = count_marks(line, &letters);
        if (marks >= FEWEST_LETTERS && (rows == 0 || marks == width)) {
            corner[0] = (char)(rows++ == 0 && (unsigned char)*line < 0x80 ? *line : corner[0]);
            width = marks;
        } else if (rows > 0) {
            break;
        }
    }
    if (line == NULL && rows > 1 && 2 * letters > rows * width) {
        (void)FAIL(error, ((struct place){source->name, 0}), MSG_FOREIGN_LETTERS, {"mark", corner});
    }
    lines_close(&lines);
}

static bool is_program(const char *at) {
    if (take(&at, "from ")) {
        at += strcspn(at, blanks);
    }
    return take(&at, "import ") || take(&at, "#include") || take(&at, "public class ") ||
           take(&at, "print(");
}

static bool is_lisp(const char *at) {
    return take(&at, "(def") || take(&at, "(setq ") || take(&at, "(setf ");
}

/* A key alone on its line, and a list or another key indented below it. */
static bool is_yaml(const char *at) {
    at += strcspn(at, " :\n");
    if (strncmp(at, ":\n", 2) != 0) {
        return false;
    }
    const char *next = at + 2 + strspn(at + 2, " ");
    return strncmp(next, "- ", 2) == 0 || (next > at + 2 && next[strcspn(next, " :\n")] == ':');
}

/* A line of a table could open so, so these are asked only once the file has failed as one. */
static const struct kind later_kinds[] = {
    {is_program, MSG_SCRIPT_NO_MAP, ""},
    {is_lisp, MSG_FOREIGN_GRAPH, "Lisp"},
    {is_yaml, MSG_FOREIGN_GRAPH, "YAML"},
    {is_prolog, MSG_FOREIGN_GRAPH, "Prolog"},
};

void foreign_reword(const struct source *source, struct diagnostic *error) {
    static const enum message vague[] = {MSG_EDGES_ROW,   MSG_EDGES_WORDS, MSG_EDGES_CELLS,
                                         MSG_EDGES_COLON, MSG_EDGES_MIXED, MSG_MAP_EMPTY};
    bool is_vague = false;
    for (size_t i = 0; i < COUNT_OF(vague); i++) {
        is_vague |= error->message == vague[i];
    }
    if (!is_vague) {
        return;
    }
    const char *line = source->text;
    for (size_t lines = 0; *line != '\0' && lines < OPENING_LINES; lines++) {
        if (!rule_out(later_kinds, COUNT_OF(later_kinds), line, source, error)) {
            return;
        }
        line = past(line, "\n");
    }
    name_letters(source, error);
}

/* Kinds of text that no reader reads, so that a refusal can name them. */
#include "formats/reader.h"

#include "text/unicode.h"

#include <ctype.h>
#include <string.h>

enum {
    OPENING_BYTES = 400,
    OPENING_LINES = 40
};

/*
 * A kind's patterns are split by |, and match in any letter case. A space is any white space or
 * none, _ is some within the line, 9 a number, @ a name in lower case, * anything within the line,
 * ~ anything at all, and $ the end of a statement; ^* is a star. glibc's regcomp can crash when
 * memory runs out.
 */
static const struct kind {
    const char *patterns;
    const char *name;
    enum message message;
    enum text_fit fit; /* a signature opens the file, after any comments */
} kinds[] = {
    {"graph_TD$|graph_TB$|graph_BT$|graph_LR$|graph_RL$|flowchart_TD$|flowchart_TB$|flowchart_BT$|"
     "flowchart_LR$|flowchart_RL$",
     "Mermaid", MSG_FOREIGN_GRAPH, FITS_SIGNATURE},
    {":-|@(*) :-|@(*).$|@(*)._", "Prolog", MSG_FOREIGN_GRAPH, FITS_SIGNATURE},
    {"<!doctype_html|<html", "XML/HTML", MSG_FOREIGN_DOCUMENT, FITS_SIGNATURE},
    {"<svg|<?~<svg|<!~<svg", "SVG", MSG_FOREIGN_IMAGE, FITS_SIGNATURE},
    {"<graphml|<?~<graphml|<!~<graphml", "GraphML", MSG_FOREIGN_GRAPH, FITS_SIGNATURE},
    {"<gexf|<?~<gexf|<!~<gexf", "GEXF", MSG_FOREIGN_GRAPH, FITS_SIGNATURE},
    {"<?xml|<!doctype", "XML/HTML", MSG_FOREIGN_DOCUMENT, FITS_SIGNATURE},
    {"P9\n 9_9 9|P9\n#~\n 9_9 9", "Netpbm", MSG_FOREIGN_IMAGE, FITS_SIGNATURE},
    {"graph [\n @|graph [_@|Creator*\n graph [", "GML", MSG_FOREIGN_GRAPH, FITS_SIGNATURE},
    {"^*vertices_9", "Pajek", MSG_FOREIGN_GRAPH, FITS_SIGNATURE},
    {"{\\rtf", "RTF", MSG_FOREIGN_DOCUMENT, FITS_SIGNATURE},
    {"version_1*\n 9*.map", "Moving AI", MSG_FOREIGN_SCENARIO, FITS_SIGNATURE},
    {"p_sp_9_9$|p_edge_9_9$", "DIMACS", MSG_FOREIGN_GRAPH, FITS_ONE_LINE},
    {"%PDF-", "PDF", MSG_FOREIGN_DOCUMENT, FITS_SYNTAX},
    {"import_~(|import_~=|from_*_import_|#include <|#include \"|public_class_|print(|using_*;", "",
     MSG_SCRIPT_NO_MAP, FITS_ONE_LINE},
    {"(def|(setq_|(setf_", "Lisp", MSG_FOREIGN_GRAPH, FITS_ONE_LINE},
    {"@:\n -_|@:\n_@:", "YAML", MSG_FOREIGN_GRAPH, FITS_ONE_LINE},
    {"@(*) :-|@(*).$", "Prolog", MSG_FOREIGN_GRAPH, FITS_ONE_LINE},
};

/* How many bytes one sign of a pattern takes, or -1. */
static int length_of(char sign, const char *text) {
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";
    size_t length = tolower((unsigned char)*text) == tolower((unsigned char)sign);
    switch (sign) {
    case ' ':
        return (int)strspn(text, " \t\n");
    case '$':
        return strchr(";\n", text[strspn(text, " ")]) != NULL ? 0 : -1;
    case '_':
    case '9':
        length = strspn(text, sign == '_' ? " \t" : "0123456789");
        break;
    case '@':
        length = islower((unsigned char)*text) ? strspn(text, letters) : 0;
        break;
    default:
        break;
    }
    return length > 0 ? (int)length : -1;
}

static bool matches(const char *pattern, const char *text) {
    for (; *pattern != '\0' && *pattern != '|'; pattern++) {
        bool is_run = *pattern == '*' || *pattern == '~';
        for (; is_run; text++) {
            if (matches(pattern + 1, text)) {
                return true;
            }
            if (*text == '\0' || (*text == '\n' && *pattern == '*')) {
                return false;
            }
        }
        pattern += *pattern == '^';
        int length = length_of(*pattern, text);
        if (length < 0) {
            return false;
        }
        text += length;
    }
    return true;
}

static bool opens_with(const char *text, const char *patterns) {
    char opening[OPENING_BYTES];
    unicode_copy(opening, sizeof opening, text + strspn(text, " \t"));
    while (patterns != NULL && !matches(patterns + (*patterns == '|'), opening)) {
        patterns = strchr(patterns + 1, '|');
    }
    return patterns != NULL;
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

static const struct kind *find_kind(const struct source *source) {
    for (const struct kind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++) {
        bool is_signature = kind->fit == FITS_SIGNATURE;
        const char *line = is_signature ? past_comments(source->text) : source->text;
        for (size_t i = 0; *line != '\0' && i < (is_signature ? 1 : OPENING_LINES); i++) {
            if (opens_with(line, kind->patterns)) {
                return kind;
            }
            line += strcspn(line, "\n");
            line += *line == '\n';
        }
    }
    return NULL;
}

static enum text_fit fit_foreign(const struct reading *reading) {
    const struct kind *kind = find_kind(reading->source);
    return kind != NULL ? kind->fit : FITS_NOT;
}

static bool refuse(struct reading *reading) {
    const struct kind *kind = find_kind(reading->source);
    return FAIL_AS(kind->fit == FITS_ONE_LINE ? ERROR_NO_MAP : ERROR_INVALID, reading->error,
                   reading_place(reading), kind->message, {"kind", kind->name});
}

const struct reader foreign_reader = {fit_foreign, refuse, false};

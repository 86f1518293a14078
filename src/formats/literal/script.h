/* The named literals of a file: a Python program's assignments, or a lone JSON or Python value. */
#ifndef FORMATS_LITERAL_SCRIPT_H
#define FORMATS_LITERAL_SCRIPT_H

#include "formats/literal/literal.h"
#include "text/unicode.h"

enum {
    SCRIPT_MAX_VARIABLES = 10000
};

/* What a variable's name says it is. */
enum purpose {
    PURPOSE_NONE,
    PURPOSE_START,
    PURPOSE_GOAL,
    PURPOSE_H,
    PURPOSE_POSITIONS,
    PURPOSE_MAP,
    PURPOSE_DIRECTED
};

struct variable {
    char name[64]; /* empty for a file that is one value */
    enum purpose purpose;
    size_t index; /* of its value in the document */
    size_t line;
    size_t changed_at; /* a line of code that changes it afterwards, or 0 */
};

struct script {
    struct literals document;
    ARRAY_OF(struct variable);
    /* Of the assignments that open a bracket and are no literal, the one that got furthest. */
    struct variable broken;
    struct parser broken_parser;
    size_t broken_values;
    struct variable
        h_function; /* a `def` that is named like a heuristic; its line is 0 if none is */
};

/* Whether the source is a lone list or dictionary, or has a line that looks like Python. */
bool script_recognizes(const struct source *source);
/* The script must not move afterwards. Free it whether or not this succeeds. */
bool script_read(const struct source *source, struct script *script, struct diagnostic *error);
void script_free(struct script *script);

/* Keeps the value if it could be of use. False if there are too many. */
bool script_add(struct script *script, struct span name, size_t index, size_t line);
const struct literal *script_value(const struct script *script, const struct variable *variable);
enum purpose script_purpose(struct span name);
/* Whether the variable is one of those that --variable lists. `list` may be NULL. */
bool script_is_listed(const struct variable *variable, const char *list);
/* The error for two variables that could serve one purpose. Returns false, like FAIL. */
bool script_ambiguous(const struct script *script, const struct variable *first,
                      const struct variable *second, enum message message,
                      struct diagnostic *error);

#endif

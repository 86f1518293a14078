/* The named literals of a file: a program's assignments and calls, or a lone JSON or Python value.
 */
#ifndef FORMATS_SCRIPTS_SCRIPT_H
#define FORMATS_SCRIPTS_SCRIPT_H

#include "formats/scripts/literal.h"
#include "search/astar.h"
#include "text/unicode.h"

enum {
    SCRIPT_MAX_VARIABLES = 10000,
    SCRIPT_CHANGES_KEPT = 5 /* of each variable */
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
    size_t function; /* the line of the Python function that assigns it, or 0 */
    size_t indent;   /* of the line that assigns it */
    size_t last_key; /* the index of the last key that was filled in; 0 if it began with keys */
    size_t changes[SCRIPT_CHANGES_KEPT]; /* lines of code that could change it afterwards */
    size_t change_count;
    bool is_replaced; /* its name has been given to something else */
    bool is_built;    /* it is a graph that calls add to, and its value is None */
    bool has_edges;   /* among those calls */
};

/* Those that build a graph come first. */
enum call_kind {
    CALL_EDGE,
    CALL_NODE,
    CALL_H,
    CALL_NEW_GRAPH,
    CALL_SEARCH,
    CALL_OTHER
};

struct call {
    enum call_kind kind;
    struct span name;
    struct span target; /* the variable that its result is given to */
    size_t arguments; /* the index of their list, which a dictionary of keyword arguments follows */
    size_t graph;     /* the index of the variable that it builds, or NO_VALUE */
    size_t line;
};

/* What a name stands for now: a variable, or a part of one, as a row is of a maze. */
struct meaning {
    size_t variable;
    bool is_alias;
};

/* An assignment that opens a bracket and is no literal. */
struct broken {
    struct variable variable;
    struct parser parser;
    size_t values; /* that were read; 0 if there is no such assignment */
    bool is_map;   /* it began like one */
};

struct script {
    struct literals document;
    ARRAY_OF(struct variable);
    struct {
        ARRAY_OF(struct call);
    } calls;
    const struct variable *map; /* once it is chosen */
    struct broken broken;       /* the one that got furthest, a map before any other */
    struct variable h_function; /* one that is named like a heuristic; its line is 0 if none is */
    bool has_globals;           /* so a function may assign the variables outside it */
    bool is_y_upward;           /* it draws with networkx */
    astar_map *names; /* a graph with no edges, which finds a name's place in `meanings` */
    struct {
        ARRAY_OF(struct meaning);
    } meanings;
};

/* Whether the source is a lone list or dictionary, or has a line that looks like code. */
bool script_recognizes(const struct source *source);
bool script_is_one_value(const struct source *source);
/* The script must not move afterwards. Free it whether or not this succeeds. */
bool script_read(const struct source *source, struct script *script, struct diagnostic *error);
void script_free(struct script *script);

/* Keeps the value if it could be of use. False if there are too many. */
bool script_add(struct script *script, struct span name, size_t index, size_t line,
                struct diagnostic *error);
struct variable *script_add_built(struct script *script, struct span name, size_t line,
                                  struct diagnostic *error);
void script_add_alias(struct script *script, struct span alias, struct span name);
/* The variable that a dotted name starts with, or NULL. Aliases count only if `is_alias` is given.
 */
struct variable *script_find(struct script *script, struct span name, bool *is_alias);
void script_name(struct variable *variable, struct span name);
void script_mark_change(struct variable *variable, size_t line);
/* Whether a word in the name's last part is among `words`, each of which has spaces around it. */
bool script_has_word(struct span name, const char *words);
const struct literal *script_value(const struct script *script, const struct variable *variable);
enum purpose script_purpose(struct span name);
/* Whether the variable is one of those that --variable lists. `list` may be NULL. */
bool script_is_listed(const struct variable *variable, const char *list);
/* The error for two variables that could serve one purpose. Returns false, like FAIL. */
bool script_ambiguous(const struct script *script, const struct variable *first,
                      const struct variable *second, enum message message,
                      struct diagnostic *error);

/*
 * Takes a statement such as `h['A'] = 3`, from just after its name, as an entry of a dictionary
 * that began empty. It must be indented as that was, and so in no loop or condition.
 */
bool entries_take(struct script *script, struct span name, struct parser *parser, size_t indent);
/* Makes a list of (name, value) a dictionary, as C++'s map and JavaScript's Map do. */
void entries_from_pairs(struct literals *document, size_t index, enum purpose purpose);

/* Adds a program's variables and calls to the script. */
bool program_read(struct script *script, struct parser parser, struct diagnostic *error);
bool program_recognizes_line(const char *line);
bool program_is_like_c(const char *text);

#endif

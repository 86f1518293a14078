/*
 * The named literals of a file: a lone JSON or Python value, or what a program assigns. Of a
 * program there is also a log of events, in the order that its lines would run. Index 0 stands for
 * no variable, no literal and no event.
 */
#ifndef FORMATS_SCRIPTS_SCRIPT_H
#define FORMATS_SCRIPTS_SCRIPT_H

#include "formats/scripts/outline.h"

enum {
    SCRIPT_MAX_VARIABLES = 100000
};

/* What a name says that its value is. */
enum purpose {
    PURPOSE_NONE,
    PURPOSE_START,
    PURPOSE_GOAL,
    PURPOSE_H,
    PURPOSE_POSITIONS,
    PURPOSE_MAP,
    PURPOSE_DIRECTED
};

enum ways {
    WAYS_UNSAID,
    WAYS_ONE,
    WAYS_BOTH
};

/* What a name may stand for: a literal, a function, a class, an object, or something unknown. */
struct variable {
    char name[64]; /* empty for a file that is one value */
    enum purpose purpose;
    size_t index; /* of its literal */
    size_t line;
    size_t time;   /* how many events came before it */
    size_t branch; /* the condition or the loop that it was made under */
    size_t origin; /* the variable that it is a copy of, or is computed from */
    size_t scope;  /* where a name that it lacks is looked up */
    size_t whole;  /* the graph that keeps its edges in this */
    const struct piece *definition;
    const struct piece *broken; /* a bracket that began as a literal, and did not stay one */
    enum ways ways;
    bool is_class;
    bool is_copy;
    bool is_inline;    /* it is written out as an argument */
    bool is_foreign;   /* the file never assigns it, so it may be a module */
    bool is_walked;    /* of a function */
    bool is_running;   /* of a function */
    bool is_touched;   /* something has changed it by now */
    bool is_used;      /* it is read, or a graph is built from it */
    bool is_looked_up; /* by what gives the program its h */
    bool has_edges;    /* that calls add */
    bool is_networkx;
    bool is_multigraph;
    bool updates_edges; /* an edge that is added again replaces the first */
    /* The rest is known once the search is found. */
    bool is_scratch;    /* the search writes to it */
    size_t search;      /* the event of the first search that uses it */
    size_t copy_search; /* the same for a copy of it */
    size_t change;      /* the first line before its search that could change it */
    size_t remake;      /* the line that computes from it what is searched in its place */
};

enum relation {
    RELATION_SAME,
    RELATION_PART,
    RELATION_COPY,
    RELATION_COMPUTED
};

/* What is known of an expression: the literal that it is, and the variable that it comes from. */
struct value {
    size_t index;
    size_t variable;
    enum relation relation;
    bool is_lambda; /* it is a function, and the rest tells what that returns */
};

struct argument {
    struct value value;
    struct span name; /* its keyword, or else its parameter if the function is in the file */
    bool is_keyword;
};

enum event_kind {
    EVENT_USE,
    EVENT_CHANGE,
    EVENT_EXPOSE,   /* its variable is within reach of a write that cannot be followed */
    EVENT_ESTIMATE, /* its variable gives an h, which is its argument */
    EVENT_CALL,
    EVENT_LOOP, /* with no set end: a while, or a function that calls itself */
    EVENT_EDGE, /* this and the next add to the graph that is their variable */
    EVENT_NODE
};

struct event {
    enum event_kind kind;
    size_t variable;
    size_t line;
    struct span name; /* of what is called */
    size_t first;     /* of its arguments */
    size_t count;
    size_t end;                /* past the events inside a call or a loop */
    size_t keywords;           /* a dictionary of an edge's or a node's attributes */
    bool is_dropped;           /* the call's result is not used */
    struct code subscripts[2]; /* of a use such as maze[y][x] */
};

struct script {
    struct literals document;
    ARRAY_OF(struct variable);
    struct outline outline;
    struct {
        ARRAY_OF(struct event);
    } events;
    struct {
        ARRAY_OF(struct argument);
    } arguments;
    size_t search;              /* the event at which the program first searches */
    size_t ends_call;           /* another call that seems to be given a start and a goal */
    const struct variable *map; /* once it is chosen */
    bool is_like_c;
    bool uses_networkx;
};

/* Whether the source is a lone list or dictionary, or has a line that looks like code. */
bool script_recognizes(const struct source *source);
bool script_is_one_value(const struct source *source);
/* Free the script whether or not this succeeds. */
bool script_read(const struct source *source, struct script *script, struct diagnostic *error);
void script_free(struct script *script);

/* Adds a variable, and returns its index. */
size_t script_add(struct script *script, struct span name, size_t index, size_t line);
/* Adds each entry of a file that is one dictionary. */
void script_add_entries(struct script *script, bool only_tables);
void script_name(struct variable *variable, struct span name);
bool script_name_has(const struct variable *variable, const char *words);
enum purpose script_purpose(struct span name);
/* Whether the variable is one of those that --variable lists. `list` may be NULL. */
bool script_is_listed(const struct variable *variable, const char *list);
/* The error that says where a broken variable stops being a literal. Returns false, like FAIL. */
bool script_broken(struct script *script, const struct variable *variable,
                   struct diagnostic *error);

static inline const struct literal *script_value(const struct script *script,
                                                 const struct variable *variable) {
    return &script->document.items[variable->index];
}

static inline const struct literal *script_literal(const struct script *script,
                                                   struct value value) {
    return &script->document.items[value.index];
}

#define SCRIPT_EACH(at, script)                             \
    for (const struct variable *(at) = (script)->items + 1; \
         (at) < (script)->items + (script)->count; (at)++)
#define SCRIPT_EACH_ARGUMENT(at, script, event)                                    \
    for (const struct argument *(at) = (script)->arguments.items + (event)->first; \
         (at) < (script)->arguments.items + (event)->first + (event)->count; (at)++)

static inline struct place script_place(const struct script *script, size_t line) {
    return (struct place){script->document.source->name, line};
}

/* Logs a program's events, and then finds its search and what each variable is by then. */
bool flow_follow(struct script *script, struct diagnostic *error);
void search_find(struct script *script);
bool search_is_named(struct span name);
/* The search that uses the map. Event 0 if there is none. */
const struct event *search_of(const struct script *script);
/* The events before this one count for the variable. */
size_t search_time(const struct script *script, const struct variable *variable);

#endif

/*
 * Following a program in the order that its lines would run, to log what they do to its variables.
 * Nothing is computed: a block is followed once, whatever its condition, and a call is followed
 * into a function that the file defines. flow.c takes the statements, expressions.c the
 * expressions, and calls.c those that build a graph.
 */
#ifndef FORMATS_SCRIPTS_FLOW_H
#define FORMATS_SCRIPTS_FLOW_H

#include "formats/scripts/script.h"

enum {
    MOST_ARGUMENTS = 16
};

struct call {
    const struct piece *name;
    struct value owner; /* what comes before the dot */
    size_t callee;      /* the function or the class, if the file defines it */
    struct argument arguments[MOST_ARGUMENTS];
    size_t count;
    bool is_dropped;
};

struct binding {
    struct value value;
    size_t branch;
    bool is_first_name; /* the variable was made for this name */
};

/* One call of a function. */
struct frame {
    size_t scope; /* the variable whose members are its names; 0 outside all functions */
    size_t function;
    size_t branch;       /* differs for each condition and loop */
    size_t first_branch; /* that of the call */
    size_t graph;        /* whose add_edge this is */
    bool has_globals;
    bool is_class;
    struct binding result;
};

struct flow {
    struct script *script;
    astar_map *names; /* a graph with no edges, which finds a name's place in `items` */
    ARRAY_OF(struct binding);
    struct frame frame;
    struct value receiver; /* what an arrow function is handed, as in maze.forEach(row => ...) */
    struct {
        ARRAY_OF(size_t);
    } held; /* the variables that some list or dictionary holds */
    size_t line;
    size_t branches;
    size_t depth; /* of calls */
    size_t steps_left;
};

static inline struct variable *flow_variable(const struct flow *flow, size_t variable) {
    return &flow->script->items[variable];
}

static inline const struct literal *flow_literal(const struct flow *flow, struct value value) {
    return &flow->script->document.items[value.index];
}

/* Looks in the scope and those around it; for a member, not among Python's globals. */
struct value flow_find(struct flow *flow, size_t scope, struct span name, bool is_member);
/* What a name stands for here. One that is not known becomes a global. */
struct value flow_name(struct flow *flow, struct span name);
/* A part of the value, which is known if that is a literal list with such a place. */
struct value flow_item(const struct flow *flow, struct value list, size_t place);
/* Gives a name in a scope its value. With `keeps_literal`, any literal becomes a variable. */
struct value flow_bind(struct flow *flow, size_t scope, struct span name, struct value value,
                       bool keeps_literal);
/* Makes a variable of a literal, a copy or a result. */
struct value flow_keep(struct flow *flow, struct span name, struct value value);
/* Both return the event's index. */
size_t flow_log(struct flow *flow, enum event_kind kind, size_t variable);
size_t flow_log_call(struct flow *flow, enum event_kind kind, size_t variable,
                     const struct call *call);
/* Logs a write. One to a part of anything could reach whatever a list or a dictionary holds. */
void flow_log_write(struct flow *flow, struct value target);
void flow_expose_held(struct flow *flow);
void flow_hold(struct flow *flow, struct value value);
/* Logs that a function, a variable or an argument gives the program this h. */
void flow_log_h(struct flow *flow, size_t giver, struct value h);
/* Follows the call into a function that the file defines. */
struct value flow_enter(struct flow *flow, const struct call *call, size_t function, size_t graph);
/* The parameters of a function, without self. */
struct code flow_parameters(const struct flow *flow, size_t function);

struct value expression_follow(struct flow *flow, struct code code, bool is_dropped);
/* `group` holds the arguments. */
struct value expression_call(struct flow *flow, struct call *call, const struct piece *group);

/* EVENT_CALL for a name that adds nothing to a graph. */
enum event_kind calls_kind(struct span name);
/* Finds which ways a block stores an edge, and whether a second one replaces it. */
void calls_study(struct variable *graph, struct code block, struct span from, struct span to);
/* False if the call is to be followed like any other. */
bool calls_build(struct flow *flow, struct call *call, struct value *result);

#endif

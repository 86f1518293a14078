/* A place in a program that is being read, which program.c moves on and effects.c looks at. */
#ifndef FORMATS_SCRIPTS_WALKER_H
#define FORMATS_SCRIPTS_WALKER_H

#include "formats/scripts/script.h"

enum {
    MOST_TARGETS = 4,
    LONGEST_CODE = 400, /* of a subscript or an argument that is looked past */
    DEEPEST_CALL = 8
};

struct walker {
    struct script *script;
    struct parser parser;
    struct diagnostic *error;
    size_t depth;
    bool is_at_start; /* of a statement */
    bool is_after_type;
    bool is_deleting;
    struct span target; /* of the statement's assignment */
    const char *line_start;
    const char *line_text; /* past the indentation */
    size_t function;       /* the line of the Python function that this is in, or 0 */
    size_t function_indent;
    size_t other_calls;
};

const char *code_past_spaces(const char *text);
const char *code_past_subscripts(const char *at);
bool code_is_equals_sign(const char *at);
bool code_skip(struct parser *parser);
bool literal_is_past_limit(const struct parser *parser);

enum call_kind call_kind_of(struct span name);
void walker_trace_use(struct walker *walker, struct span name);
void walker_trace_loop(struct walker *walker, const char *at);
bool walker_take_call(struct walker *walker, struct span name, const char *bracket);

#endif

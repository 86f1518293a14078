/* A trace is printed a step at a time, in one of three forms. */
#ifndef CLI_COMMANDS_TRACE_H
#define CLI_COMMANDS_TRACE_H

#include "maps/problem.h"
#include "teach/explain.h"
#include "text/table.h"

enum {
    TRACE_COLUMNS = 11
};

struct trace_entry {
    struct astar_values values;
    astar_entry entry;
    astar_node parent;
    int64_t id;        /* from 0, in the order added */
    int64_t parent_id; /* -1 for the start */
};

struct trace_entries {
    ARRAY_OF(struct trace_entry);
};

struct trace_step {
    uint64_t number;
    struct trace_entry taken; /* as it was when taken; its node is ASTAR_NO_NODE at step 0 */
    struct astar_values taken_before;
    struct buffer taken_name;
    enum astar_result result;
    uint64_t scanned;   /* cells, in this step */
    astar_cost bound;   /* of the step's own iteration */
    uint64_t iteration; /* its number, if this step is its first; else 0 */
    struct {
        ARRAY_OF(struct astar_event);
    } offers;
    struct trace_entries open; /* these two are empty in a brief trace */
    struct trace_entries closed;
    struct explanation explanation;
};

struct trace {
    const struct problem *problem;
    astar_search *search;
    enum language language;
    enum table_style style;
    bool is_brief;
    bool explains;
    bool has_paths;
    struct astar_options options; /* as in force */
    struct trace_entries known;   /* the ids of the search's entries, by its own numbers */
    int64_t entries_added;
    struct trace_step step;
    int widths[TRACE_COLUMNS]; /* of the text table */
    struct buffer out;
};

/* Text and LaTeX are laid out for a page: a set has a node a line, and explanations go below. */
static inline bool trace_is_printed(const struct trace *trace) {
    return trace->style == TABLE_TEXT || trace->style == TABLE_LATEX;
}

void trace_add_json(struct trace *trace);

/* The text table gives each node of a set a line. Measure some steps before adding its head. */
void trace_measure_text(struct trace *trace);
void trace_add_text_head(struct trace *trace);
void trace_add_text(struct trace *trace);

/* CSV, Markdown and a brief trace give each step one row. */
void trace_add_row_head(struct trace *trace);
void trace_add_row(struct trace *trace);
void trace_measure_row(struct trace *trace);

/* An entry's node, or its path if the trace has paths. Only for those that the search holds. */
void trace_add_name(const struct trace *trace, const struct trace_entry *entry, struct buffer *out);
/* For people, a search that has no f shows its depth there. These give the name and the value. */
const char *trace_f_name(const struct trace *trace);
astar_cost trace_f(const struct trace *trace, struct astar_values values);
bool trace_has_sides(const struct trace *trace);

/* "stale" or "cut off", for a step that dropped its entry; its side, if there are two; else empty.
 */
const char *trace_step_note(const struct trace *trace);
/* On a page, the line that comes before an iteration's first step. */
void trace_add_iteration(struct trace *trace, const char *table_columns);
/* The decimals that keep this step's different values apart. */
int trace_decimals(const struct trace *trace);
/* The step's explanation, under its lines of text. */
void trace_add_explanation(struct trace *trace, const char *table_columns);

#endif

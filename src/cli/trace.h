/* A trace is printed a step at a time, in one of three forms. */
#ifndef CLI_TRACE_H
#define CLI_TRACE_H

#include "maps/problem.h"
#include "teach/explain.h"
#include "text/table.h"

enum {
    TRACE_COLUMNS = 11
};

struct trace_step {
    uint64_t number;
    astar_node node;
    struct astar_info taken; /* as it was when taken */
    struct astar_info taken_before;
    struct {
        ARRAY_OF(struct astar_event);
    } offers;
    struct nodes open; /* these two are empty in a brief trace */
    struct nodes closed;
    struct explanation explanation;
};

struct trace {
    const struct problem *problem;
    astar_search *search;
    enum language language;
    enum table_style style;
    bool is_brief;
    bool explains;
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

/* The decimals that keep this step's different values apart. */
int trace_decimals(const struct trace *trace);
/* The step's explanation, under its lines of text. */
void trace_add_explanation(struct trace *trace, const char *table_columns);

#endif

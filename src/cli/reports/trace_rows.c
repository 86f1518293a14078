/* A trace with one row a step: CSV, Markdown, and brief text or LaTeX. */
#include "base/minmax.h"
#include "cli/commands/trace.h"
#include "teach/describe.h"
#include "text/number.h"
#include "text/unicode.h"

struct row {
    char columns[TRACE_COLUMNS + 1];
    struct buffer cells[TRACE_COLUMNS];
    size_t count;
};

static struct buffer *next_cell(struct row *row, char alignment) {
    row->columns[row->count] = alignment;
    return &row->cells[row->count++];
}

static bool has_explanation_column(const struct trace *trace) {
    return trace->explains && !trace_is_printed(trace);
}

/* Scripts get a step's result and bound, in a search in which those vary. */
static bool has_result_columns(const struct trace *trace) {
    return trace->style == TABLE_CSV && trace->options.repeats != ASTAR_MERGE;
}

static bool has_side_column(const struct trace *trace) {
    return trace->style == TABLE_CSV && trace_has_sides(trace);
}

static bool has_bound_column(const struct trace *trace) {
    return has_result_columns(trace) ||
           (!trace_is_printed(trace) && astar_deepens(trace->options.algorithm));
}

/* A table of paths is as courses write it: the step, what it took, and the queue. */
static bool has_values(const struct trace *trace) {
    return !trace->has_paths || trace->is_brief;
}

static bool has_closed_column(const struct trace *trace) {
    return !trace->is_brief && !trace->has_paths &&
           (trace->style == TABLE_CSV || !astar_is_tree_search(&trace->options));
}

static struct row head_row(const struct trace *trace) {
    enum language language = trace->language;
    struct row row = {.count = 0};
    buffer_add(next_cell(&row, 'r'), message_text(language, MSG_COLUMN_STEP));
    buffer_add(next_cell(&row, 'l'),
               message_text(language, trace->has_paths ? MSG_COLUMN_PATH : MSG_COLUMN_NODE));
    if (has_values(trace)) {
        buffer_add(next_cell(&row, 'r'), "g");
        buffer_add(next_cell(&row, 'r'), "h");
        buffer_add(next_cell(&row, 'r'), trace_f_name(trace));
        buffer_add(next_cell(&row, 'p'), message_text(language, MSG_COLUMN_NEIGHBORS));
    }
    const struct {
        bool is_there;
        enum message name;
    } columns[] = {
        {!trace->is_brief, trace->has_paths ? MSG_COLUMN_QUEUE : MSG_COLUMN_OPEN},
        {has_closed_column(trace), MSG_COLUMN_CLOSED},
        {has_explanation_column(trace), MSG_COLUMN_EXPLANATION},
        {has_result_columns(trace), MSG_COLUMN_RESULT},
        {has_bound_column(trace), MSG_COLUMN_BOUND},
        {has_side_column(trace), MSG_COLUMN_SIDE},
    };
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        if (columns[i].is_there) {
            buffer_add(next_cell(&row, i == 0 ? 'p' : 'l'),
                       message_text(language, columns[i].name));
        }
    }
    return row;
}

static void add_set(const struct trace *trace, const struct trace_entries *set, int decimals,
                    struct buffer *cell) {
    bool has_number = astar_formula_of(trace->options.algorithm) != ASTAR_F_DEPTH;
    for (size_t i = 0; i < set->count; i++) {
        struct astar_values values = set->items[i].values;
        if (trace->has_paths) {
            buffer_format(cell, "%s(%s%s", i > 0 ? " " : "",
                          has_number ? number_cost(values.f, decimals).text : "",
                          has_number ? " " : "");
            trace_add_name(trace, &set->items[i], cell);
            buffer_add(cell, ")");
        } else {
            buffer_format(cell, "%s%s (g=%s h=%s %s=%s)", i > 0 ? "; " : "",
                          describe_entry_name(trace->language, trace->problem->map, values).text,
                          number_cost(values.g, decimals).text,
                          number_cost(values.h, decimals).text, trace_f_name(trace),
                          number_cost(trace_f(trace, values), decimals).text);
        }
    }
}

static void add_offers(const struct trace *trace, int decimals, struct buffer *cell) {
    for (size_t i = 0; i < trace->step.offers.count; i++) {
        const struct astar_event *offer = &trace->step.offers.items[i];
        buffer_format(cell, "%s%s %s (%s)", i > 0 ? "; " : "",
                      node_name(trace->problem->map, offer->node).text,
                      trace->style == TABLE_CSV ? outcome_word(offer->outcome)
                                                : describe_outcome(trace->language, offer->outcome),
                      number_cost(offer->offer, decimals).text);
    }
}

static void add_remarks(const struct trace *trace, struct buffer *cell) {
    for (size_t i = 0; i < trace->step.explanation.count; i++) {
        const struct remark *remark = &trace->step.explanation.items[i];
        buffer_format(cell, "%s%s%s", i > 0 ? " " : "",
                      remark_text(remark, trace->problem->map, trace->language).text,
                      remark->kind == REMARK_NEIGHBOR ? ";" : "");
    }
}

static struct row step_row(const struct trace *trace) {
    const struct trace_step *step = &trace->step;
    int decimals = trace->style == TABLE_CSV ? DECIMALS_EXACT : trace_decimals(trace);
    bool has_node = step->number > 0;
    struct astar_values taken = step->taken.values;
    const astar_cost values[] = {taken.g, taken.h, trace_f(trace, taken)};
    struct row row = {.count = 0};
    buffer_add(next_cell(&row, 'r'), number_count(step->number).text);
    struct buffer *name = next_cell(&row, 'l');
    buffer_add(name, has_node ? buffer_text(&step->taken_name) : "");
    if (trace->style != TABLE_CSV && trace_step_note(trace)[0] != '\0') {
        buffer_format(name, " (%s)", trace_step_note(trace));
    }
    if (has_values(trace)) {
        for (size_t i = 0; i < COUNT_OF(values); i++) {
            buffer_add(next_cell(&row, 'r'), has_node ? number_cost(values[i], decimals).text : "");
        }
        add_offers(trace, decimals, next_cell(&row, 'p'));
    }
    if (!trace->is_brief) {
        add_set(trace, &step->open, decimals, next_cell(&row, 'p'));
    }
    if (has_closed_column(trace)) {
        add_set(trace, &step->closed, decimals, next_cell(&row, 'l'));
    }
    if (has_explanation_column(trace)) {
        add_remarks(trace, next_cell(&row, 'l'));
    }
    if (has_result_columns(trace)) {
        buffer_add(next_cell(&row, 'l'), has_node ? result_word(step->result) : "");
    }
    if (has_side_column(trace)) {
        buffer_add(next_cell(&row, 'l'), has_node ? side_word(taken.side) : "");
    }
    if (has_bound_column(trace)) {
        buffer_add(next_cell(&row, 'l'),
                   step->bound != ASTAR_INFINITY ? number_cost(step->bound, decimals).text : "");
    }
    return row;
}

typedef void row_writer(const char *columns, const char *const *cells, const int *widths,
                        enum table_style style, struct buffer *out);

/* Widens the columns to hold the row, writes it unless `write` is NULL, and frees it. */
static void finish_row(struct trace *trace, struct row row, row_writer *write) {
    const char *texts[TRACE_COLUMNS];
    for (size_t i = 0; i < row.count; i++) {
        texts[i] = buffer_text(&row.cells[i]);
        trace->widths[i] = max_int(trace->widths[i], unicode_width(texts[i]));
    }
    if (write != NULL) {
        write(row.columns, texts, trace->widths, trace->style, &trace->out);
    }
    for (size_t i = 0; i < row.count; i++) {
        ARRAY_FREE(&row.cells[i]);
    }
}

void trace_measure_row(struct trace *trace) {
    finish_row(trace, step_row(trace), NULL);
}

void trace_add_row_head(struct trace *trace) {
    finish_row(trace, head_row(trace), table_write_head);
}

void trace_add_row(struct trace *trace) {
    if (trace->style == TABLE_LATEX) {
        table_write_latex_rule(&trace->out);
    }
    struct row row = step_row(trace);
    trace_add_iteration(trace, row.columns);
    finish_row(trace, row, table_write_row);
    if (trace_is_printed(trace)) {
        trace_add_explanation(trace, row.columns);
    }
}

/* A trace with one row a step: CSV, Markdown, and brief text or LaTeX. */
#include "base/minmax.h"
#include "cli/trace.h"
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

static struct row head_row(const struct trace *trace) {
    enum language language = trace->language;
    struct row row = {.count = 0};
    buffer_add(next_cell(&row, 'r'), message_text(language, MSG_COLUMN_STEP));
    buffer_add(next_cell(&row, 'l'), message_text(language, MSG_COLUMN_NODE));
    buffer_add(next_cell(&row, 'r'), "g");
    buffer_add(next_cell(&row, 'r'), "h");
    buffer_add(next_cell(&row, 'r'), "f");
    buffer_add(next_cell(&row, 'p'), message_text(language, MSG_COLUMN_NEIGHBORS));
    if (!trace->is_brief) {
        buffer_add(next_cell(&row, 'l'), message_text(language, MSG_COLUMN_OPEN));
        buffer_add(next_cell(&row, 'l'), message_text(language, MSG_COLUMN_CLOSED));
    }
    if (has_explanation_column(trace)) {
        buffer_add(next_cell(&row, 'l'), message_text(language, MSG_COLUMN_EXPLANATION));
    }
    return row;
}

static void add_set(const struct trace *trace, const struct nodes *set, int decimals,
                    struct buffer *cell) {
    for (size_t i = 0; i < set->count; i++) {
        struct astar_info info = astar_inspect(trace->search, set->items[i]);
        buffer_format(cell, "%s%s (g=%s h=%s f=%s)", i > 0 ? "; " : "",
                      node_name(trace->problem->map, set->items[i]).text,
                      number_cost(info.g, decimals).text, number_cost(info.h, decimals).text,
                      number_cost(info.f, decimals).text);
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
    bool has_node = step->node != ASTAR_NO_NODE;
    const astar_cost values[] = {step->taken.g, step->taken.h, step->taken.f};
    struct row row = {.count = 0};
    buffer_add(next_cell(&row, 'r'), number_count(step->number).text);
    buffer_add(next_cell(&row, 'l'),
               has_node ? node_name(trace->problem->map, step->node).text : "");
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        buffer_add(next_cell(&row, 'r'), has_node ? number_cost(values[i], decimals).text : "");
    }
    add_offers(trace, decimals, next_cell(&row, 'p'));
    if (!trace->is_brief) {
        add_set(trace, &step->open, decimals, next_cell(&row, 'l'));
        add_set(trace, &step->closed, decimals, next_cell(&row, 'l'));
    }
    if (has_explanation_column(trace)) {
        add_remarks(trace, next_cell(&row, 'l'));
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
    finish_row(trace, row, table_write_row);
    if (trace_is_printed(trace)) {
        trace_add_explanation(trace, row.columns);
    }
}

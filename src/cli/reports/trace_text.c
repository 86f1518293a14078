/* A trace as a textbook prints it: the two sets side by side, a node a line. */
#include "base/minmax.h"
#include "cli/commands/trace.h"
#include "cli/output.h"
#include "teach/describe.h"
#include "text/number.h"
#include "text/unicode.h"

#include <string.h>

static const char columns[] = "rllrrr|lrrr";

enum {
    OPEN_COLUMN = 2,
    RULE_COLUMN = 6,
    CLOSED_COLUMN = 7
};

struct line {
    struct node_name cells[TRACE_COLUMNS];
    const char *texts[TRACE_COLUMNS];
};

static bool has_closed_set(const struct trace *trace) {
    return !astar_is_tree_search(&trace->options);
}

static void set_cell(struct line *line, size_t column, const char *text) {
    unicode_copy(line->cells[column].text, sizeof line->cells[column].text, text);
    line->texts[column] = line->cells[column].text;
}

static void set_node(const struct trace *trace, struct line *line, size_t column,
                     const struct trace_entries *set, size_t index, int decimals) {
    if (index >= set->count) {
        return;
    }
    struct astar_values info = set->items[index].values;
    set_cell(line, column, describe_entry_name(trace->language, trace->problem->map, info).text);
    set_cell(line, column + 1, number_cost(info.g, decimals).text);
    set_cell(line, column + 2, number_cost(info.h, decimals).text);
    set_cell(line, column + 3, number_cost(trace_f(trace, info), decimals).text);
}

static void fill_line(const struct trace *trace, size_t index, int decimals, struct line *line) {
    const struct trace_step *step = &trace->step;
    for (size_t column = 0; column < TRACE_COLUMNS; column++) {
        line->texts[column] = column == RULE_COLUMN && has_closed_set(trace) ? "|" : "";
    }
    if (index == 0) {
        set_cell(line, 0, number_count(step->number).text);
    }
    if (index == 0 && step->number > 0) {
        set_cell(line, 1, buffer_text(&step->taken_name));
    }
    if (index == 1 && trace_step_note(trace)[0] != '\0') {
        set_cell(line, 1,
                 SAY(trace->language, MSG_TRACE_DROPPED, {"result", trace_step_note(trace)}).text);
    }
    set_node(trace, line, OPEN_COLUMN, &step->open, index, decimals);
    set_node(trace, line, CLOSED_COLUMN, &step->closed, index, decimals);
}

static void widen(struct trace *trace, const char *const *texts) {
    for (size_t column = 0; column < TRACE_COLUMNS; column++) {
        trace->widths[column] = max_int(trace->widths[column], unicode_width(texts[column]));
    }
}

static size_t line_count(const struct trace *trace) {
    size_t least = trace_step_note(trace)[0] != '\0' ? 2 : 1;
    return max_size(least, max_size(trace->step.open.count, trace->step.closed.count));
}

void trace_measure_text(struct trace *trace) {
    int decimals = trace_decimals(trace);
    for (size_t i = 0; i < line_count(trace); i++) {
        struct line line;
        fill_line(trace, i, decimals, &line);
        widen(trace, line.texts);
    }
}

void trace_add_text_head(struct trace *trace) {
    enum language language = trace->language;
    const char *head[TRACE_COLUMNS] = {
        message_text(language, MSG_COLUMN_STEP),
        message_text(language, MSG_COLUMN_NODE),
        message_text(language, MSG_COLUMN_OPEN),
        "g",
        "h",
        trace_f_name(trace),
        "|",
        message_text(language, MSG_COLUMN_CLOSED),
        "g",
        "h",
        trace_f_name(trace),
    };
    for (size_t column = RULE_COLUMN; column < TRACE_COLUMNS && !has_closed_set(trace); column++) {
        head[column] = "";
    }
    widen(trace, head);
    table_write_head(columns, head, trace->widths, trace->style, &trace->out);
}

void trace_add_explanation(struct trace *trace, const char *table_columns) {
    for (size_t i = 0; i < trace->step.explanation.count; i++) {
        const struct remark *remark = &trace->step.explanation.items[i];
        struct sentence words = remark_text(remark, trace->problem->map, trace->language);
        if (trace->style == TABLE_LATEX) {
            table_write_latex_note(table_columns, words.text, &trace->out);
        } else {
            buffer_repeat(&trace->out, " ",
                          trace->widths[0] + (remark->kind == REMARK_NEIGHBOR ? 4 : 2));
            output_line(&trace->out, words.text);
        }
    }
}

static void add_rule(struct trace *trace) {
    if (trace->style == TABLE_LATEX) {
        table_write_latex_rule(&trace->out);
        return;
    }
    int width = -2;
    for (size_t column = 0; column < TRACE_COLUMNS; column++) {
        width += trace->widths[column] > 0 ? trace->widths[column] + 2 : 0;
    }
    buffer_repeat(&trace->out, "-", width);
    buffer_add(&trace->out, "\n");
}

void trace_add_text(struct trace *trace) {
    trace_measure_text(trace);
    add_rule(trace);
    trace_add_iteration(trace, columns);
    int decimals = trace_decimals(trace);
    for (size_t i = 0; i < line_count(trace); i++) {
        struct line line;
        fill_line(trace, i, decimals, &line);
        table_write_row(columns, line.texts, trace->widths, trace->style, &trace->out);
    }
    trace_add_explanation(trace, columns);
}

/*
 * A trace as a table. Text and LaTeX are laid out for a page, as a textbook prints it: the two sets
 * side by side, a node a line. CSV, Markdown, paths and a brief trace give each step one row.
 */
#include "base/minmax.h"
#include "cli/output.h"
#include "cli/reports/trace.h"
#include "teach/describe.h"
#include "teach/set_table.h"
#include "teach/words.h"
#include "text/escape.h"

#include <string.h>

static bool is_for_a_page(const struct trace *trace) {
    return trace->table.style == TABLE_TEXT || trace->table.style == TABLE_LATEX;
}

static bool is_csv(const struct trace *trace) {
    return trace->table.style == TABLE_CSV;
}

static struct buffer *cell(struct trace *trace, char alignment, enum message head) {
    return table_cell(&trace->table, alignment, message_text(trace->language, head));
}

/* ---- Names and numbers ---- */

void trace_add_name(const struct trace *trace, astar_entry entry, struct buffer *out) {
    const astar_map *map = trace->problem->map;
    struct nodes path = {0};
    struct astar_entry_info last = astar_inspect_entry(trace->search, entry);
    ARRAY_PUSH(&path, last.values.node);
    /* A mistake can make parents go round in a circle, which the depth cuts short. */
    astar_entry at = trace->has_paths ? last.parent : ASTAR_NO_ENTRY;
    while (at != ASTAR_NO_ENTRY &&
           (trace->options.mistake == ASTAR_NO_MISTAKE || path.count <= last.values.depth)) {
        struct astar_entry_info info = astar_inspect_entry(trace->search, at);
        ARRAY_PUSH(&path, info.values.node);
        at = info.parent;
    }
    bool has_spaces = false;
    for (size_t i = 0; i < path.count; i++) {
        has_spaces |= strchr(node_name(map, path.items[i]).text, ' ') != NULL;
    }
    for (size_t i = path.count; i-- > 0;) {
        buffer_add(out, node_name(map, path.items[i]).text);
        buffer_add(out, i == 0 ? "" : has_spaces ? ", " : " ");
    }
    ARRAY_FREE(&path);
}

struct costs {
    ARRAY_OF(astar_cost);
};

static void add_values(struct costs *columns, struct astar_values values) {
    ARRAY_PUSH(&columns[COLUMN_G], values.g);
    ARRAY_PUSH(&columns[COLUMN_H], values.h);
    ARRAY_PUSH(&columns[COLUMN_F], values.f);
}

/* The steps before and after count too, since a brief trace is read down its columns. */
static int decimals_for(const struct trace *trace) {
    const struct trace_step *step = &trace->step;
    struct costs columns[COLUMN_F + 1] = {{0}};
    add_values(columns, step->taken);
    add_values(columns, step->taken_before);
    astar_entry next = ASTAR_NO_ENTRY;
    if (astar_open_entries(trace->search, &next, 1) == 1) {
        add_values(columns, trace_values(trace, next));
    }
    for (size_t i = 0; i < step->open.count; i++) {
        add_values(columns, trace_values(trace, step->open.items[i]));
    }
    for (size_t i = 0; i < step->closed.count; i++) {
        add_values(columns, trace_values(trace, step->closed.items[i]));
    }
    ARRAY_PUSH(&columns[COLUMN_F], step->bound);
    for (size_t i = 0; i < step->offers.count; i++) {
        ARRAY_PUSH(&columns[COLUMN_G], step->offers.items[i].values.g);
    }
    int decimals = 0;
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        decimals = max_int(decimals, number_decimals(columns[i].items, columns[i].count));
        ARRAY_FREE(&columns[i]);
    }
    return decimals;
}

/* Scripts get the same three for every search. */
static struct set_columns columns_of(const struct trace *trace) {
    return set_columns_of(is_csv(trace) ? ASTAR_ASTAR : trace->options.algorithm);
}

static enum message open_head(const struct trace *trace) {
    const struct entry_words *words = algorithm_words(trace->options.algorithm)->entries;
    return is_csv(trace) ? MSG_COLUMN_OPEN : words->structure->column;
}

/* An entry whose node is ASTAR_NO_NODE leaves them empty. */
static void add_numbers(struct trace *trace, struct astar_values entry) {
    struct set_columns columns = columns_of(trace);
    for (size_t i = 0; i < columns.count; i++) {
        enum set_column column = columns.items[i];
        buffer_add(table_cell(&trace->table, 'r', set_column_name(trace->language, column)),
                   entry.node != ASTAR_NO_NODE ? set_cell(column, entry, trace->decimals).text
                                               : "");
    }
}

/* ---- What each kind of step adds ---- */

static const char *result_note(const struct trace *trace) {
    static const enum message words[] = {
        [ASTAR_RESULT_STALE] = MSG_RESULT_STALE, [ASTAR_RESULT_CUTOFF] = MSG_RESULT_CUTOFF};
    return message_text(trace->language, words[trace->step.result]);
}

static const char *side_note(const struct trace *trace) {
    return describe_side(trace->language, trace->step.taken.side);
}

static void add_result_and_bound(struct trace *trace) {
    const struct trace_step *step = &trace->step;
    if (is_csv(trace)) {
        buffer_add(cell(trace, 'l', MSG_COLUMN_RESULT),
                   step->number > 0 ? result_word(step->result) : "");
    }
    if (is_csv(trace) || (!is_for_a_page(trace) && astar_deepens(trace->options.algorithm))) {
        buffer_add(cell(trace, 'l', MSG_COLUMN_BOUND),
                   step->bound != ASTAR_INFINITY ? number_cost(step->bound, trace->decimals).text
                                                 : "");
    }
}

static void add_side(struct trace *trace) {
    const struct trace_step *step = &trace->step;
    if (is_csv(trace)) {
        buffer_add(cell(trace, 'l', MSG_COLUMN_SIDE),
                   step->number > 0 ? side_word(step->taken.side) : "");
    }
}

static const struct {
    const char *(*note)(const struct trace *trace); /* for people, after the node that it took */
    void (*add_columns)(struct trace *trace);       /* to a step's row */
} kinds[ASTAR_STEP_KIND_COUNT] = {
    [ASTAR_STEP_TREE] = {result_note, add_result_and_bound},
    [ASTAR_STEP_TWO_SIDED] = {side_note, add_side},
};

static const char *step_note(const struct trace *trace) {
    const char *(*note)(const struct trace *) = kinds[astar_step_kind_of(&trace->options)].note;
    return note != NULL && trace->step.number > 0 ? note(trace) : "";
}

/* ---- A node a line ---- */

static void add_member(struct trace *trace, enum message head, const struct trace_set *set,
                       size_t index) {
    struct astar_values entry = {.node = ASTAR_NO_NODE};
    struct buffer *name = cell(trace, 'l', head);
    if (index < set->count) {
        entry = trace_values(trace, set->items[index]);
        buffer_add(name, describe_entry_name(trace->language, trace->problem->map, entry).text);
    }
    add_numbers(trace, entry);
}

static void fill_line(struct trace *trace, size_t index) {
    const struct trace_step *step = &trace->step;
    buffer_add(cell(trace, 'r', MSG_COLUMN_STEP),
               index == 0 ? number_count(step->number).text : "");
    struct buffer *name = cell(trace, 'l', MSG_COLUMN_NODE);
    if (index == 0) {
        buffer_add(name, buffer_text(&step->taken_name));
    } else if (index == 1 && step_note(trace)[0] != '\0') {
        buffer_add(name,
                   SAY(trace->language, MSG_TRACE_DROPPED, {"result", step_note(trace)}).text);
    }
    add_member(trace, open_head(trace), &step->open, index);
    if (!astar_is_tree_search(&trace->options)) {
        buffer_add(table_cell(&trace->table, '|', "|"), "|");
        add_member(trace, MSG_COLUMN_CLOSED, &step->closed, index);
    }
}

/* ---- A step a row ---- */

static void add_paths(struct trace *trace, const struct trace_set *set, struct buffer *out) {
    bool has_number = astar_formula_of(trace->options.algorithm) != ASTAR_F_DEPTH;
    for (size_t i = 0; i < set->count; i++) {
        buffer_add(out, i > 0 ? " (" : "(");
        if (has_number) {
            astar_cost f = trace_values(trace, set->items[i]).f;
            buffer_format(out, "%s ", number_cost(f, trace->decimals).text);
        }
        trace_add_name(trace, set->items[i], out);
        buffer_add(out, ")");
    }
}

static void add_set(struct trace *trace, const struct trace_set *set, struct buffer *out) {
    struct set_columns columns = columns_of(trace);
    for (size_t i = 0; i < set->count; i++) {
        struct astar_values entry = trace_values(trace, set->items[i]);
        buffer_add(out, i > 0 ? "; " : "");
        buffer_add(out, describe_entry_name(trace->language, trace->problem->map, entry).text);
        for (size_t j = 0; j < columns.count; j++) {
            buffer_format(out, " %s%s=%s", j == 0 ? "(" : "",
                          set_column_name(trace->language, columns.items[j]),
                          set_cell(columns.items[j], entry, trace->decimals).text);
        }
        buffer_add(out, ")");
    }
}

static void add_offers(struct trace *trace, struct buffer *out) {
    for (size_t i = 0; i < trace->step.offers.count; i++) {
        const struct run_event *offer = &trace->step.offers.items[i];
        buffer_format(out, "%s%s %s (%s)", i > 0 ? "; " : "",
                      node_name(trace->problem->map, offer->values.node).text,
                      is_csv(trace) ? outcome_word(offer->outcome)
                                    : describe_outcome(trace->language, offer->outcome),
                      number_cost(offer->values.g, trace->decimals).text);
    }
}

static void add_remarks(const struct trace *trace, struct buffer *out) {
    for (size_t i = 0; i < trace->step.explanation.count; i++) {
        const struct remark *remark = &trace->step.explanation.items[i];
        buffer_format(out, "%s%s%s", i > 0 ? " " : "",
                      remark_text(remark, trace->problem->map, trace->language).text,
                      remark->kind == REMARK_NEIGHBOR ? ";" : "");
    }
}

static void fill_row(struct trace *trace) {
    const struct trace_step *step = &trace->step;
    buffer_add(cell(trace, 'r', MSG_COLUMN_STEP), number_count(step->number).text);
    struct buffer *name = cell(trace, 'l', trace->has_paths ? MSG_COLUMN_PATH : MSG_COLUMN_NODE);
    buffer_add(name, buffer_text(&step->taken_name));
    if (!is_csv(trace) && step_note(trace)[0] != '\0') {
        buffer_format(name, " (%s)", step_note(trace));
    }
    if (trace->has_paths && !trace->is_brief) {
        /* A table of paths is as courses write it: the step, what it took, and the queue. */
        add_paths(trace, &step->open, cell(trace, 'p', MSG_COLUMN_QUEUE));
    } else {
        add_numbers(trace, step->taken);
        add_offers(trace, cell(trace, 'p', MSG_COLUMN_NEIGHBORS));
    }
    if (!trace->has_paths && !trace->is_brief) {
        add_set(trace, &step->open, cell(trace, 'p', open_head(trace)));
        if (is_csv(trace) || !astar_is_tree_search(&trace->options)) {
            add_set(trace, &step->closed, cell(trace, 'l', MSG_COLUMN_CLOSED));
        }
    }
    if (trace->explains && !is_for_a_page(trace)) {
        add_remarks(trace, cell(trace, 'l', MSG_COLUMN_EXPLANATION));
    }
    if (kinds[astar_step_kind_of(&trace->options)].add_columns != NULL) {
        kinds[astar_step_kind_of(&trace->options)].add_columns(trace);
    }
}

/* ---- The table ---- */

static bool has_a_node_a_line(const struct trace *trace) {
    return is_for_a_page(trace) && !trace->is_brief && !trace->has_paths;
}

static void add_cells(struct trace *trace, size_t line) {
    if (has_a_node_a_line(trace)) {
        fill_line(trace, line);
    } else {
        fill_row(trace);
    }
}

static void add_heading(struct trace *trace) {
    const struct problem *problem = trace->problem;
    enum language language = trace->language;
    enum message order =
        astar_is_tree_search(&trace->options) ? MSG_TRACE_ORDER_TREE : MSG_TRACE_ORDER;
    order = trace->has_paths ? MSG_TRACE_ORDER_PATHS : order;
    order = trace->is_brief ? MSG_NONE : order;
    /* Text says so under the table, with the result. */
    struct distance_words words = distance_words(&trace->options);
    bool is_caveat_due =
        problem->setup.goal_count == 0 && !words.are_cheapest && trace->table.style != TABLE_TEXT;
    const struct sentence sentences[] = {
        describe_query(language, problem->map, &problem->setup),
        describe_conventions(language, problem->map, &problem->setup),
        SAY(language, trace->has_distances ? MSG_TRACE_DISTANCES : order,
            {"value",
             message_text(language, algorithm_words(trace->options.algorithm)->entries->value)}),
        SAY(language, is_caveat_due ? words.full : MSG_NONE, NO_FILLS),
    };
    if (trace->table.style == TABLE_TEXT) {
        output_line(&trace->out, problem_title(problem, language));
    } else if (trace->table.style == TABLE_LATEX) {
        buffer_format(&trace->out, "%% %s\n", message_text(language, MSG_TABLE_LATEX_NEEDS));
    }
    for (size_t i = 0; i < COUNT_OF(sentences) && sentences[i].text[0] != '\0'; i++) {
        if (trace->table.style == TABLE_TEXT) {
            output_paragraph(&trace->out, 0, sentences[i].text);
        } else {
            (trace->table.style == TABLE_LATEX ? escape_latex : escape_markdown)(&trace->out,
                                                                                 sentences[i].text);
            buffer_add(&trace->out, "\n");
        }
    }
    buffer_add(&trace->out, "\n");
}

void trace_begin_table(struct trace *trace) {
    if (!is_csv(trace)) {
        add_heading(trace);
    }
    if (!trace->has_distances) {
        add_cells(trace, 0);
        table_end_head(&trace->table);
    }
}

void trace_hold_step(struct trace *trace) {
    const struct trace_step *step = &trace->step;
    trace->decimals = is_csv(trace) ? DECIMALS_EXACT : decimals_for(trace);
    size_t lines = 1;
    if (has_a_node_a_line(trace)) {
        lines += step_note(trace)[0] != '\0';
        lines = max_size(lines, max_size(step->open.count, step->closed.count));
    }
    if (has_a_node_a_line(trace) || trace->table.style == TABLE_LATEX) {
        table_add_rule(&trace->table);
    }
    if (is_for_a_page(trace) && step->iteration > 0) {
        table_add_note(&trace->table, 0,
                       SAY(trace->language, MSG_TRACE_ITERATION,
                           {"iteration", number_count(step->iteration).text},
                           {"bound", number_cost(step->bound, trace->decimals).text})
                           .text);
    }
    for (size_t i = 0; i < lines; i++) {
        add_cells(trace, i);
        table_end_row(&trace->table);
    }
    for (size_t i = 0; is_for_a_page(trace) && i < step->explanation.count; i++) {
        const struct remark *remark = &step->explanation.items[i];
        table_add_note(&trace->table, remark->kind == REMARK_NEIGHBOR ? 4 : 2,
                       remark_text(remark, trace->problem->map, trace->language).text);
    }
}

#include "exercises/worksheets/tables.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "teach/distance_table.h"
#include "teach/set_table.h"
#include "text/number.h"
#include "text/unicode.h"

#include <string.h>

enum {
    LABEL_PERCENT = 8,
    VALUE_PERCENT = 9,
    WORD_PERCENT = 10,
    LEAST_PERCENT = 7,
    LEAST_NODE_PERCENT = 12,
    MOST_NAME_PERCENT = 30
};

/* The share of the page's width that this many columns of text need. */
static int percent_for(int columns) {
    return max_int(LEAST_PERCENT, columns * 5 / 4 + 3);
}

static int name_percent(const astar_map *map, astar_node node) {
    return min_int(percent_for(unicode_width(node_name_in_list(map, node).text)),
                   MOST_NAME_PERCENT);
}

struct named {
    const char *name;
    astar_node node;
};

static int compare_names(const void *a, const void *b) {
    return strcmp(((const struct named *)a)->name, ((const struct named *)b)->name);
}

static struct nodes nodes_by_name(const astar_map *map) {
    size_t count = astar_map_node_count(map);
    struct named *all = memory_new(count, sizeof *all);
    for (astar_node node = 0; node < count; node++) {
        all[node] = (struct named){astar_graph_name(map, node), node};
    }
    qsort(all, count, sizeof *all, compare_names);
    struct nodes nodes = {0};
    for (size_t i = 0; i < count; i++) {
        ARRAY_PUSH(&nodes, all[i].node);
    }
    free(all);
    return nodes;
}

struct part *sheet_add_h_table(struct document *document, const struct run *run) {
    struct nodes nodes = nodes_by_name(run_map(run));
    struct part *table = document_add(document, PART_PAIRS);
    part_add_column(table, (struct column){LABEL_PERCENT, CONTENT_WORD},
                    message_text(document->language, MSG_SHEET_NODE_COLUMN));
    for (size_t i = 0; i < nodes.count; i++) {
        struct number h = number_exact(astar_space_h(run_space(run), nodes.items[i]));
        int percent =
            max_int(name_percent(run_map(run), nodes.items[i]), percent_for(unicode_width(h.text)));
        part_add_column(table, (struct column){percent, CONTENT_NUMBER},
                        astar_graph_name(run_map(run), nodes.items[i]));
    }
    part_add(table, "h");
    for (size_t i = 0; i < nodes.count; i++) {
        part_add(table, number_exact(astar_space_h(run_space(run), nodes.items[i])).text);
    }
    ARRAY_FREE(&nodes);
    return table;
}

void sheet_add_neighbor_order(struct document *document, const struct run *run) {
    const astar_map *map = run_map(run);
    struct nodes nodes = nodes_by_name(map);
    struct buffer text = {0};
    buffer_add(&text, message_text(document->language, MSG_SHEET_NEIGHBOR_ORDER));
    for (size_t i = 0; i < nodes.count; i++) {
        struct astar_neighbors neighbors;
        astar_space_neighbors(run_space(run), nodes.items[i], &neighbors);
        for (size_t j = 0; j < neighbors.count; j++) {
            if (j == 0) {
                buffer_format(&text, " %s: ", astar_graph_name(map, nodes.items[i]));
            }
            buffer_format(&text, "%s%s", astar_graph_name(map, neighbors.moves[j].to),
                          j + 1 < neighbors.count ? ", " : ".");
        }
    }
    document_add_text(document, PART_PARAGRAPH, buffer_text(&text));
    ARRAY_FREE(&text);
    ARRAY_FREE(&nodes);
}

static bool has_closed_set(const struct run *run) {
    enum set_name sets[3];
    return sets[sets_kept(run, sets) - 1] == CLOSED_SET;
}

/* What a trace has after each step's number and node. */
struct trace_columns {
    bool has_bound;
    struct set_columns values;
    bool has_notes; /* only a key does: they say why an entry was dropped */
    bool has_open;
    bool has_closed;
};

static struct trace_columns columns_for(const struct run *run, const struct tasks *tasks) {
    enum astar_algorithm algorithm = run_setup(run)->options.algorithm;
    bool has_values = tasks->asks[ASK_VALUES];
    return (struct trace_columns){
        .has_bound = has_values && astar_deepens(algorithm),
        .values = has_values ? set_columns_of(algorithm) : (struct set_columns){0},
        .has_open = tasks->asks[ASK_OPEN],
        .has_closed = tasks->asks[ASK_CLOSED] && has_closed_set(run),
    };
}

/* The value that an open set is ordered by. */
static enum set_column key_column(const struct run *run) {
    struct set_columns columns = set_columns_of(run_setup(run)->options.algorithm);
    return columns.items[columns.count - 1];
}

static int node_percent(const struct run *run) {
    const astar_map *map = run_map(run);
    int widest = max_int(LEAST_NODE_PERCENT, name_percent(map, run_setup(run)->start));
    for (astar_node node = 0; map_kind(map)->lists_names && node < astar_map_node_count(map);
         node++) {
        widest = max_int(widest, name_percent(map, node));
    }
    return widest;
}

static struct part *begin_trace(struct document *document, const struct run *run,
                                const struct trace_columns *columns) {
    enum language language = document->language;
    struct part *table = document_add(document, PART_TABLE);
    part_add_column(table, (struct column){LABEL_PERCENT, CONTENT_NUMBER},
                    message_text(language, MSG_SHEET_STEP_COLUMN));
    part_add_column(table, (struct column){node_percent(run), CONTENT_WORD},
                    message_text(language, MSG_SHEET_NODE_COLUMN));
    if (columns->has_bound) {
        part_add_column(table, (struct column){VALUE_PERCENT, CONTENT_NUMBER},
                        message_text(language, MSG_COLUMN_BOUND));
    }
    for (size_t i = 0; i < columns->values.count; i++) {
        part_add_column(table, (struct column){VALUE_PERCENT, CONTENT_NUMBER},
                        set_column_name(language, columns->values.items[i]));
    }
    if (columns->has_notes) {
        part_add_column(table, (struct column){WORD_PERCENT, CONTENT_WORD},
                        message_text(language, MSG_SHEET_NOTE_COLUMN));
    }
    int rest = 100;
    for (size_t i = 0; i < table->columns.count; i++) {
        rest -= table->columns.items[i].percent;
    }
    struct column set = {columns->has_open && columns->has_closed ? rest / 2 : rest, CONTENT_LIST};
    if (columns->has_open) {
        part_add_column(table, set,
                        SAY(language, MSG_SHEET_OPEN_COLUMN,
                            {"value", set_column_name(language, key_column(run))})
                            .text);
    }
    if (columns->has_closed) {
        part_add_column(table, set, message_text(language, MSG_SHEET_CLOSED_COLUMN));
    }
    return table;
}

void sheet_add_blank_trace(struct document *document, const struct run *run,
                           const struct tasks *tasks, size_t rows) {
    struct trace_columns columns = columns_for(run, tasks);
    struct part *table = begin_trace(document, run, &columns);
    table->is_for_writing = true;
    for (size_t row = 1; row <= rows; row++) {
        for (size_t column = 0; column < table->columns.count; column++) {
            part_add(table, column == 0 ? number_count(row).text : "");
        }
    }
}

/* Enough to keep every two values in the trace apart. */
static int decimals_for(const struct run *run) {
    struct entry_ids all = {0};
    size_t count = snapshot_entry_count(snapshot_of_step(run, SIZE_MAX));
    for (entry_id id = 0; id < count; id++) {
        ARRAY_PUSH(&all, id);
    }
    int decimals = set_decimals(run, all.items, all.count);
    ARRAY_FREE(&all);
    return decimals;
}

static void add_set(struct part *table, struct snapshot now, enum set_name name, int decimals) {
    struct set_table set = set_table_of(now, name);
    struct entry_ids entries = {0};
    struct buffer text = {0};
    set_table_list(&set, set.total, &entries);
    for (size_t i = 0; i < entries.count; i++) {
        /* By hand, a closed set grows at its end. */
        entry_id id = entries.items[name == OPEN_SET ? i : entries.count - 1 - i];
        struct astar_values values = run_values(now.run, id);
        buffer_format(&text, "%s%s", i > 0 ? ", " : "",
                      node_name_in_list(run_map(now.run), values.node).text);
        if (name == OPEN_SET) {
            /* The space between a node and its value does not break. */
            buffer_format(&text, ":\u00a0%s", set_cell(key_column(now.run), values, decimals).text);
        }
    }
    part_add(table, buffer_text(&text));
    ARRAY_FREE(&text);
    ARRAY_FREE(&entries);
}

static enum message note_on(const struct run *run, size_t step) {
    enum entry_state state =
        snapshot_entry_state(snapshot_of_step(run, step), run_entry_taken_at(run, step));
    return state == ENTRY_STALE ? MSG_RESULT_STALE
                                : (state == ENTRY_CUT_OFF ? MSG_RESULT_CUTOFF : MSG_NONE);
}

void sheet_add_filled_trace(struct document *document, const struct run *run,
                            const struct tasks *tasks) {
    struct trace_columns columns = columns_for(run, tasks);
    for (size_t step = 1; step <= run_recorded_steps(run); step++) {
        columns.has_notes |= note_on(run, step) != MSG_NONE;
    }
    struct part *table = begin_trace(document, run, &columns);
    int decimals = decimals_for(run);
    for (size_t step = 1; step <= run_recorded_steps(run); step++) {
        struct snapshot now = snapshot_of_step(run, step);
        struct astar_values taken = run_values(run, run_entry_taken_at(run, step));
        part_add(table, number_count(step).text);
        part_add(table, node_name_in_list(run_map(run), taken.node).text);
        if (columns.has_bound) {
            part_add(table, number_cost(snapshot_bound(now), decimals).text);
        }
        for (size_t i = 0; i < columns.values.count; i++) {
            part_add(table, set_cell(columns.values.items[i], taken, decimals).text);
        }
        if (columns.has_notes) {
            part_add(table, message_text(document->language, note_on(run, step)));
        }
        if (columns.has_open) {
            add_set(table, now, OPEN_SET, decimals);
        }
        if (columns.has_closed) {
            add_set(table, now, CLOSED_SET, decimals);
        }
    }
}

/* ---- Distances ---- */

bool sheet_can_hold_steps(const astar_map *map) {
    size_t count = 0;
    for (astar_node node = 0; node < astar_map_node_count(map); node++) {
        count += astar_map_is_passable(map, node);
    }
    return count <= MOST_STEP_COLUMNS && !astar_map_is_on_demand(map);
}

/* A blank one has a row for every node, so that it does not tell how many are reached. */
static void add_distance_steps(struct part *part, const struct distance_table *table,
                               enum language language) {
    const struct nodes *nodes = &table->columns;
    int percent = (100 - LEAST_PERCENT) / ((int)nodes->count + 1);
    part_add_column(part, (struct column){LEAST_PERCENT, CONTENT_NUMBER},
                    message_text(language, MSG_SHEET_STEP_COLUMN));
    part_add_column(part, (struct column){percent, CONTENT_WORD},
                    message_text(language, MSG_SHEET_NODE_COLUMN));
    for (size_t i = 0; i < nodes->count; i++) {
        part_add_column(part, (struct column){percent, CONTENT_WORD},
                        node_name_in_list(table->map, nodes->items[i]).text);
    }
    for (size_t step = 1; step < (part->is_for_writing ? nodes->count + 1 : table->count); step++) {
        const struct distance_row *row = part->is_for_writing ? NULL : &table->items[step];
        part_add(part, number_count(step).text);
        part_add(part, row != NULL ? node_name_in_list(table->map, row->taken).text : "");
        for (size_t i = 0; i < nodes->count; i++) {
            part_add(part, row != NULL
                               ? distance_cell(table, row->labels.items[nodes->items[i]]).text
                               : "");
        }
    }
}

static void add_final_distances(struct part *part, const struct distance_table *table,
                                enum language language) {
    part_add_column(part, (struct column){MOST_NAME_PERCENT, CONTENT_WORD},
                    message_text(language, MSG_SHEET_NODE_COLUMN));
    part_add_column(part, (struct column){MOST_NAME_PERCENT, CONTENT_NUMBER},
                    message_text(language, MSG_COLUMN_DISTANCE));
    part_add_column(part, (struct column){MOST_NAME_PERCENT, CONTENT_WORD},
                    message_text(language, MSG_COLUMN_PARENT));
    for (size_t i = 0; i < table->columns.count; i++) {
        astar_node node = table->columns.items[i];
        struct label label = table->items[table->count - 1].labels.items[node];
        bool has_parent = !part->is_for_writing && label.parent != ASTAR_NO_NODE;
        part_add(part, node_name_in_list(table->map, node).text);
        part_add(part, part->is_for_writing ? "" : number_cost(label.g, table->decimals).text);
        part_add(part, has_parent ? node_name_in_list(table->map, label.parent).text : "");
    }
}

void sheet_add_distances(struct document *document, const struct run *run, bool has_steps,
                         bool is_filled) {
    struct distance_table table;
    struct diagnostic unused; /* the exam has opened the same table and search */
    astar_search *search = setup_start_search(run_setup(run), run_map(run), &unused);
    distance_table_open(&table, run_map(run), run_setup(run), &unused);
    distance_table_add(&table, search);
    while (astar_get_status(search) == ASTAR_RUNNING) {
        astar_step(search);
        distance_table_add(&table, search);
    }
    struct part *part = document_add(document, PART_TABLE);
    part->is_for_writing = !is_filled;
    (has_steps ? add_distance_steps : add_final_distances)(part, &table, document->language);
    distance_table_free(&table);
    astar_search_free(search);
}

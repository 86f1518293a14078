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

/* A row of a table. Row 0 is the head. */
struct row {
    struct part *table;
    enum language language;
    size_t number;
};

/* Adds the row's next cell. A table for writing in shows only the first of each row. */
static void add_headed(struct row row, int percent, enum content content, const char *head,
                       const char *text) {
    struct part *table = row.table;
    if (row.number == 0) {
        part_add_column(table, (struct column){percent, content}, head);
    } else {
        bool is_first = table->texts.count == row.number * table->columns.count;
        part_add(table, is_first || !table->is_for_writing ? text : "");
    }
}

static void add_cell(struct row row, int percent, enum content content, enum message head,
                     const char *text) {
    add_headed(row, percent, content, message_text(row.language, head), text);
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
    const astar_map *map = run_map(run);
    struct nodes nodes = nodes_by_name(map);
    struct part *table = document_add(document, PART_PAIRS);
    for (struct row row = {table, document->language, 0}; row.number <= 1; row.number++) {
        add_cell(row, LABEL_PERCENT, CONTENT_WORD, MSG_COLUMN_NODE, "h");
        for (size_t i = 0; i < nodes.count; i++) {
            astar_node node = nodes.items[i];
            struct number h = number_exact(astar_space_h(run_space(run), node));
            int percent = max_int(name_percent(map, node), percent_for(unicode_width(h.text)));
            add_headed(row, percent, CONTENT_NUMBER, astar_graph_name(map, node), h.text);
        }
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

static void add_set(struct row row, int percent, struct snapshot now, enum set_name name,
                    int decimals) {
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
    struct sentence head =
        SAY(row.language, name == OPEN_SET ? MSG_SHEET_OPEN_COLUMN : MSG_SHEET_CLOSED_COLUMN,
            {"value", set_column_name(row.language, key_column(now.run))});
    add_headed(row, percent, CONTENT_LIST, head.text, buffer_text(&text));
    ARRAY_FREE(&text);
    ARRAY_FREE(&entries);
}

/* Why an entry was dropped. Only a key says so. */
static enum message note_on(const struct run *run, entry_id id) {
    enum entry_state state = snapshot_entry_state(snapshot_of_step(run, SIZE_MAX), id);
    return state == ENTRY_STALE ? MSG_RESULT_STALE
                                : (state == ENTRY_CUT_OFF ? MSG_RESULT_CUTOFF : MSG_NONE);
}

void sheet_add_trace(struct document *document, const struct run *run, const bool *asks,
                     size_t rows, bool is_filled) {
    enum astar_algorithm algorithm = run_setup(run)->options.algorithm;
    struct set_columns values = set_columns_of(algorithm);
    bool has_closed = asks[ASK_CLOSED] && has_closed_set(run);
    bool has_notes = false;
    for (size_t step = 1; is_filled && step <= rows; step++) {
        has_notes |= note_on(run, run_entry_taken_at(run, step)) != MSG_NONE;
    }
    int decimals = decimals_for(run);
    struct part *table = document_add(document, PART_TABLE);
    table->is_for_writing = !is_filled;
    for (struct row row = {table, document->language, 0}; row.number <= rows; row.number++) {
        size_t step = is_filled ? row.number : 0;
        struct snapshot now = snapshot_of_step(run, step);
        entry_id id = step > 0 ? run_entry_taken_at(run, step) : 0;
        add_cell(row, LABEL_PERCENT, CONTENT_NUMBER, MSG_COLUMN_STEP,
                 number_count(row.number).text);
        add_cell(row, node_percent(run), CONTENT_WORD, MSG_COLUMN_NODE,
                 node_name_in_list(run_map(run), run_node(run, id)).text);
        if (asks[ASK_VALUES] && astar_deepens(algorithm)) {
            add_cell(row, VALUE_PERCENT, CONTENT_NUMBER, MSG_COLUMN_BOUND,
                     number_cost(snapshot_bound(now), decimals).text);
        }
        for (size_t i = 0; asks[ASK_VALUES] && i < values.count; i++) {
            add_headed(row, VALUE_PERCENT, CONTENT_NUMBER,
                       set_column_name(row.language, values.items[i]),
                       set_cell(values.items[i], run_values(run, id), decimals).text);
        }
        if (has_notes) {
            add_cell(row, WORD_PERCENT, CONTENT_WORD, MSG_SHEET_NOTE_COLUMN,
                     message_text(row.language, note_on(run, id)));
        }
        int rest = 100;
        for (size_t i = 0; i < table->columns.count; i++) {
            rest -= table->columns.items[i].percent;
        }
        rest /= asks[ASK_OPEN] && has_closed ? 2 : 1;
        if (asks[ASK_OPEN]) {
            add_set(row, rest, now, OPEN_SET, decimals);
        }
        if (has_closed) {
            add_set(row, rest, now, CLOSED_SET, decimals);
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

static struct node_name name_or_blank(const astar_map *map, astar_node node) {
    return node != ASTAR_NO_NODE ? node_name_in_list(map, node) : (struct node_name){""};
}

/* A blank one has a row for every node, so that it does not tell how many are reached. */
static void add_distance_steps(struct row row, const struct distance_table *table) {
    const struct nodes *nodes = &table->columns;
    bool is_blank = row.table->is_for_writing;
    int percent = (100 - LEAST_PERCENT) / ((int)nodes->count + 1);
    for (; row.number < (is_blank ? nodes->count + 1 : table->count); row.number++) {
        const struct distance_row *step = &table->items[is_blank ? 0 : row.number];
        add_cell(row, LEAST_PERCENT, CONTENT_NUMBER, MSG_COLUMN_STEP,
                 number_count(row.number).text);
        add_cell(row, percent, CONTENT_WORD, MSG_COLUMN_NODE,
                 name_or_blank(table->map, step->taken).text);
        for (size_t i = 0; i < nodes->count; i++) {
            add_headed(row, percent, CONTENT_WORD,
                       node_name_in_list(table->map, nodes->items[i]).text,
                       distance_cell(table, step->labels.items[nodes->items[i]]).text);
        }
    }
}

static void add_final_distances(struct row row, const struct distance_table *table) {
    for (; row.number <= table->columns.count; row.number++) {
        astar_node node = table->columns.items[row.number - (row.number > 0)];
        struct label label = table->items[table->count - 1].labels.items[node];
        add_cell(row, MOST_NAME_PERCENT, CONTENT_WORD, MSG_COLUMN_NODE,
                 node_name_in_list(table->map, node).text);
        add_cell(row, MOST_NAME_PERCENT, CONTENT_NUMBER, MSG_COLUMN_DISTANCE,
                 number_cost(label.g, table->decimals).text);
        add_cell(row, MOST_NAME_PERCENT, CONTENT_WORD, MSG_COLUMN_PARENT,
                 name_or_blank(table->map, label.parent).text);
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
    (has_steps ? add_distance_steps
               : add_final_distances)((struct row){part, document->language, 0}, &table);
    distance_table_free(&table);
    astar_search_free(search);
}

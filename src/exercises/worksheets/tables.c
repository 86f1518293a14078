#include "exercises/worksheets/tables.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "exercises/marking/answer.h"
#include "runs/snapshot.h"
#include "teach/words.h"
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

/* Adds a table with as many of the nodes as fit across the page. Returns how many. */
static size_t add_h_strip(struct document *document, const struct run *run, const astar_node *nodes,
                          size_t count) {
    struct part *table = document_add(document, PART_TABLE);
    ARRAY_PUSH(&table->columns, (struct column){LABEL_PERCENT, true});
    part_add(table, message_text(document->language, MSG_ANSWER_NODE_COLUMN));
    size_t taken = 0;
    for (int used = LABEL_PERCENT; taken < count; taken++) {
        struct number h = number_exact(astar_space_h(run_space(run), nodes[taken]));
        int percent =
            max_int(name_percent(run_map(run), nodes[taken]), percent_for(unicode_width(h.text)));
        used += percent;
        if (used > 100) {
            break;
        }
        ARRAY_PUSH(&table->columns, (struct column){percent, true});
        part_add(table, astar_graph_name(run_map(run), nodes[taken]));
    }
    part_add(table, "h");
    for (size_t i = 0; i < taken; i++) {
        part_add(table, number_exact(astar_space_h(run_space(run), nodes[i])).text);
    }
    return taken;
}

void sheet_add_h_table(struct document *document, const struct run *run) {
    struct nodes nodes = nodes_by_name(run_map(run));
    for (size_t done = 0; done < nodes.count;) {
        done += add_h_strip(document, run, nodes.items + done, nodes.count - done);
    }
    ARRAY_FREE(&nodes);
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

/* In the order of the columns. */
static const enum quantity quantities[] = {QUANTITY_BOUND, QUANTITY_DEPTH, QUANTITY_G, QUANTITY_H,
                                           QUANTITY_F};

static bool has_column(const struct run *run, enum quantity quantity) {
    enum astar_algorithm algorithm = run_setup(run)->options.algorithm;
    bool has_f = algorithm_words(algorithm)->entries->has_f;
    const bool columns[QUANTITY_COUNT] = {
        [QUANTITY_G] = has_f,
        [QUANTITY_H] = astar_uses_h(algorithm),
        [QUANTITY_F] = has_f,
        [QUANTITY_DEPTH] = !has_f,
        [QUANTITY_BOUND] = astar_deepens(algorithm),
    };
    return columns[quantity];
}

/* Only a key has `has_notes`, which say why an entry was dropped. */
static struct part *begin_trace(struct document *document, const struct run *run, bool has_notes) {
    enum language language = document->language;
    const astar_map *map = run_map(run);
    int widest = max_int(LEAST_NODE_PERCENT, name_percent(map, run_setup(run)->start));
    for (astar_node node = 0; map_kind(map)->lists_names && node < astar_map_node_count(map);
         node++) {
        widest = max_int(widest, name_percent(map, node));
    }
    struct part *table = document_add(document, PART_TABLE);
    part_add_column(table, (struct column){LABEL_PERCENT, true},
                    message_text(language, MSG_SHEET_STEP_COLUMN));
    part_add_column(table, (struct column){widest, true},
                    message_text(language, MSG_ANSWER_NODE_COLUMN));
    for (size_t i = 0; i < COUNT_OF(quantities); i++) {
        if (has_column(run, quantities[i])) {
            part_add_column(
                table,
                (struct column){quantities[i] > QUANTITY_F ? WORD_PERCENT : VALUE_PERCENT, true},
                quantity_name(language, quantities[i]));
        }
    }
    if (has_notes) {
        part_add_column(table, (struct column){WORD_PERCENT, true},
                        message_text(language, MSG_SHEET_NOTE_COLUMN));
    }
    int rest = 100;
    for (size_t i = 0; i < table->columns.count; i++) {
        rest -= table->columns.items[i].percent;
    }
    enum message value = algorithm_words(run_setup(run)->options.algorithm)->entries->value;
    part_add_column(
        table, (struct column){rest, false},
        SAY(language, MSG_SHEET_OPEN_COLUMN, {"value", message_text(language, value)}).text);
    return table;
}

void sheet_add_blank_trace(struct document *document, const struct run *run, size_t rows) {
    struct part *table = begin_trace(document, run, false);
    table->is_for_writing = true;
    for (size_t row = 1; row <= rows; row++) {
        for (size_t column = 0; column < table->columns.count; column++) {
            part_add(table, column == 0 ? number_count(row).text : "");
        }
    }
}

/* Enough to keep every two values of f in the trace apart. */
static int decimals_for(const struct run *run) {
    size_t count = snapshot_entry_count(snapshot_of_step(run, SIZE_MAX));
    astar_cost *values = memory_new(count, sizeof *values);
    for (entry_id id = 0; id < count; id++) {
        values[id] = run_values(run, id).f;
    }
    int decimals = number_decimals(values, count);
    free(values);
    return decimals;
}

static void add_open_set(struct part *table, struct snapshot now, int decimals) {
    struct entry_ids open = {0};
    struct buffer text = {0};
    snapshot_open_entries(now, snapshot_counters(now).open, &open);
    for (size_t i = 0; i < open.count; i++) {
        struct astar_values values = run_values(now.run, open.items[i]);
        /* The space between a node and its f does not break. */
        buffer_format(&text, "%s%s:\u00a0%s", i > 0 ? ", " : "",
                      node_name_in_list(run_map(now.run), values.node).text,
                      number_cost(values.f, decimals).text);
    }
    part_add(table, buffer_text(&text));
    ARRAY_FREE(&text);
    ARRAY_FREE(&open);
}

static enum message note_on(const struct run *run, size_t step) {
    enum entry_state state =
        snapshot_entry_state(snapshot_of_step(run, step), run_entry_taken_at(run, step));
    return state == ENTRY_STALE ? MSG_RESULT_STALE
                                : (state == ENTRY_CUT_OFF ? MSG_RESULT_CUTOFF : MSG_NONE);
}

void sheet_add_filled_trace(struct document *document, const struct run *run) {
    bool has_notes = false;
    for (size_t step = 1; step <= run_recorded_steps(run); step++) {
        has_notes |= note_on(run, step) != MSG_NONE;
    }
    struct part *table = begin_trace(document, run, has_notes);
    int decimals = decimals_for(run);
    for (size_t step = 1; step <= run_recorded_steps(run); step++) {
        struct snapshot now = snapshot_of_step(run, step);
        struct astar_values taken = run_values(run, run_entry_taken_at(run, step));
        const astar_cost values[QUANTITY_COUNT] = {taken.g, taken.h, taken.f,
                                                   taken.depth * ASTAR_UNIT, snapshot_bound(now)};
        part_add(table, number_count(step).text);
        part_add(table, node_name_in_list(run_map(run), taken.node).text);
        for (size_t i = 0; i < COUNT_OF(quantities); i++) {
            if (has_column(run, quantities[i])) {
                part_add(table, number_cost(values[quantities[i]], decimals).text);
            }
        }
        if (has_notes) {
            part_add(table, message_text(document->language, note_on(run, step)));
        }
        add_open_set(table, now, decimals);
    }
}

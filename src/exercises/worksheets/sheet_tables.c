#include "exercises/worksheets/sheet_tables.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "runs/snapshot.h"
#include "teach/describe.h"
#include "text/unicode.h"

#include <string.h>

enum {
    LABEL_PERCENT = 8,
    LEAST_PERCENT = 7,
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
    struct block *table = document_add(document, BLOCK_TABLE);
    ARRAY_PUSH(&table->columns, (struct column){LABEL_PERCENT, true});
    block_add(table, message_text(document->language, MSG_ANSWER_NODE_COLUMN));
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
        block_add(table, astar_graph_name(run_map(run), nodes[taken]));
    }
    block_add(table, "h");
    for (size_t i = 0; i < taken; i++) {
        block_add(table, number_exact(astar_space_h(run_space(run), nodes[i])).text);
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
    document_add_text(document, BLOCK_PARAGRAPH, buffer_text(&text));
    ARRAY_FREE(&text);
    ARRAY_FREE(&nodes);
}

static bool has_h_column(const struct run *run) {
    return astar_uses_h(run_setup(run)->options.algorithm);
}

static struct block *begin_trace(struct document *document, const struct run *run) {
    const astar_map *map = run_map(run);
    int widest = 12;
    for (astar_node node = 0; node < astar_map_node_count(map); node++) {
        widest = max_int(widest, name_percent(map, node));
    }
    const struct {
        const char *head;
        int percent;
    } columns[] = {
        {message_text(document->language, MSG_SHEET_STEP_COLUMN), LABEL_PERCENT},
        {message_text(document->language, MSG_ANSWER_NODE_COLUMN), widest},
        {"g", 9},
        {"h", has_h_column(run) ? 9 : 0},
        {"f", 9},
    };
    struct block *table = document_add(document, BLOCK_TABLE);
    int rest = 100;
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        if (columns[i].percent > 0) {
            ARRAY_PUSH(&table->columns, (struct column){columns[i].percent, true});
            block_add(table, columns[i].head);
            rest -= columns[i].percent;
        }
    }
    ARRAY_PUSH(&table->columns, (struct column){rest, false});
    block_add(table, message_text(document->language, MSG_SHEET_OPEN_COLUMN));
    return table;
}

void sheet_add_blank_trace(struct document *document, const struct run *run, size_t rows) {
    struct block *table = begin_trace(document, run);
    table->is_for_writing = true;
    for (size_t row = 1; row <= rows; row++) {
        for (size_t column = 0; column < table->columns.count; column++) {
            block_add(table, column == 0 ? number_count(row).text : "");
        }
    }
}

/* Enough to keep every two values of f in the trace apart. */
static int decimals_for(const struct run *run) {
    struct {
        ARRAY_OF(astar_cost);
    } values = {0};
    for (size_t step = 0; step <= run_recorded_steps(run); step++) {
        struct snapshot now = snapshot_of_step(run, step);
        struct nodes open = {0};
        snapshot_open_unsorted(now, &open);
        for (size_t i = 0; i < open.count; i++) {
            ARRAY_PUSH(&values, snapshot_inspect(now, open.items[i]).f);
        }
        ARRAY_FREE(&open);
    }
    int decimals = number_decimals(values.items, values.count);
    ARRAY_FREE(&values);
    return decimals;
}

static void add_open_set(struct block *table, struct snapshot now, int decimals) {
    struct nodes open = {0};
    struct buffer text = {0};
    snapshot_open(now, astar_map_node_count(run_map(now.run)), &open);
    for (size_t i = 0; i < open.count; i++) {
        /* The space between a node and its f does not break. */
        buffer_format(&text, "%s%s:\u00a0%s", i > 0 ? ", " : "",
                      node_name_in_list(run_map(now.run), open.items[i]).text,
                      number_cost(snapshot_inspect(now, open.items[i]).f, decimals).text);
    }
    block_add(table, buffer_text(&text));
    ARRAY_FREE(&text);
    ARRAY_FREE(&open);
}

void sheet_add_filled_trace(struct document *document, const struct run *run) {
    struct block *table = begin_trace(document, run);
    int decimals = decimals_for(run);
    for (size_t step = 1; step <= run_recorded_steps(run); step++) {
        astar_node node = run_taken_at(run, step);
        struct astar_info info = snapshot_inspect(snapshot_of_step(run, step - 1), node);
        block_add(table, number_count(step).text);
        block_add(table, node_name_in_list(run_map(run), node).text);
        block_add(table, number_cost(info.g, decimals).text);
        if (has_h_column(run)) {
            block_add(table, number_cost(info.h, decimals).text);
        }
        block_add(table, number_cost(info.f, decimals).text);
        add_open_set(table, snapshot_of_step(run, step), decimals);
    }
}

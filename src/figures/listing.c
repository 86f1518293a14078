#include "figures/listing.h"

#include "base/minmax.h"
#include "teach/describe.h"
#include "teach/words.h"
#include "text/number.h"

struct rows {
    entry_id ids[LISTING_ROWS];
    struct astar_values items[LISTING_ROWS];
    size_t count;
};

/* Those that keep the different values in each column apart. */
static int decimals_for(const struct rows *rows) {
    astar_cost columns[3][LISTING_ROWS] = {{0}};
    for (size_t i = 0; i < rows->count; i++) {
        columns[0][i] = rows->items[i].g;
        columns[1][i] = rows->items[i].h;
        columns[2][i] = rows->items[i].f;
    }
    int decimals = 0;
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        decimals = max_int(decimals, number_decimals(columns[i], rows->count));
    }
    return decimals;
}

/* In tree search a node may be open many times, so the end of its path goes before it. */
static struct sentence entry_name(const struct run *run, entry_id id) {
    const size_t most = 4;
    bool has_path =
        astar_is_tree_search(&run_setup(run)->options) && node_label_rows(run_map(run)) == 1;
    struct nodes path = {0};
    run_entry_path(run, id, has_path ? most : 1, &path);
    struct sentence name = {""};
    sentence_add(&name, has_path && run_values(run, id).depth >= most ? "... " : "");
    for (size_t i = 0; i < path.count; i++) {
        sentence_add(&name, i > 0 ? " " : "");
        sentence_add(&name, node_name(run_map(run), path.items[i]).text);
    }
    ARRAY_FREE(&path);
    return name;
}

static struct listing listing_of(const struct run *run, const struct rows *rows, uint64_t total,
                                 enum message title, enum language language) {
    bool has_h = astar_uses_h(run_setup(run)->options.algorithm);
    const struct entry_words *words = algorithm_words(run_setup(run)->options.algorithm)->entries;
    struct listing listing = {
        .title = SAY(language, title, {"count", number_count(total).text}),
        .table.columns = has_h ? "lrrr" : "lrr",
        .rest = SAY(language, total > rows->count ? MSG_LISTING_REST : MSG_NONE,
                    {"count", number_count(total - rows->count).text}),
    };
    struct table *table = &listing.table;
    int decimals = decimals_for(rows);
    table_add(table, message_text(language, astar_is_tree_search(&run_setup(run)->options) &&
                                                    node_label_rows(run_map(run)) == 1
                                                ? MSG_COLUMN_PATH
                                                : MSG_COLUMN_NODE));
    table_add(table, "g");
    if (has_h) {
        table_add(table, words->has_f ? "h" : message_text(language, MSG_VALUE_DEPTH));
    }
    table_add(table, message_text(language, words->value));
    for (size_t i = 0; i < rows->count; i++) {
        enum message form =
            rows->items[i].side == ASTAR_BACKWARD ? MSG_ENTRY_BACKWARD : MSG_ENTRY_FORWARD;
        table_add(table, SAY(language, form, {"node", entry_name(run, rows->ids[i]).text}).text);
        table_add(table, number_cost(rows->items[i].g, decimals).text);
        if (has_h) {
            table_add(table, words->has_f ? number_cost(rows->items[i].h, decimals).text
                                          : number_count(rows->items[i].depth).text);
        }
        table_add(table, number_cost(rows->items[i].f, decimals).text);
    }
    return listing;
}

static struct rows rows_of(struct snapshot now,
                           void (*list)(struct snapshot now, size_t limit, struct entry_ids *ids)) {
    struct rows rows = {.count = 0};
    struct entry_ids ids = {0};
    for (list(now, LISTING_ROWS, &ids); rows.count < ids.count; rows.count++) {
        rows.ids[rows.count] = ids.items[rows.count];
        rows.items[rows.count] = run_values(now.run, ids.items[rows.count]);
    }
    ARRAY_FREE(&ids);
    return rows;
}

struct listing listing_of_open(struct snapshot now, enum language language) {
    struct rows rows = rows_of(now, snapshot_open_entries);
    return listing_of(now.run, &rows, snapshot_counters(now).open, MSG_LISTING_OPEN, language);
}

struct listing listing_of_closed(struct snapshot now, enum language language) {
    struct rows rows = rows_of(now, snapshot_closed_entries);
    return listing_of(now.run, &rows, snapshot_counters(now).closed, MSG_LISTING_CLOSED, language);
}

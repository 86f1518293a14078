#include "teach/set_table.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "teach/describe.h"
#include "teach/words.h"

enum {
    NODES_OF_A_PATH = 4
};

struct set_columns set_columns_of(enum astar_algorithm algorithm) {
    static const struct set_columns by_f_and_h[2][2] = {
        {{2, {COLUMN_G, COLUMN_DEPTH}}, {3, {COLUMN_G, COLUMN_DEPTH, COLUMN_H}}},
        {{2, {COLUMN_G, COLUMN_F}}, {3, {COLUMN_G, COLUMN_H, COLUMN_F}}},
    };
    return by_f_and_h[algorithm_words(algorithm)->entries->has_f][astar_uses_h(algorithm)];
}

const char *set_column_name(enum language language, enum set_column column) {
    static const char *const letters[] = {"g", "h", "f"};
    return column == COLUMN_DEPTH ? message_text(language, MSG_VALUE_DEPTH) : letters[column];
}

static astar_cost value_in(enum set_column column, struct astar_values entry) {
    return (astar_cost[]){entry.g, entry.h, entry.f, entry.depth * ASTAR_UNIT}[column];
}

struct number set_cell(enum set_column column, struct astar_values entry, int decimals) {
    return number_cost(value_in(column, entry), decimals);
}

int set_decimals(const struct run *run, const entry_id *ids, size_t count) {
    astar_cost *values = memory_new(count, sizeof *values);
    int decimals = 0;
    for (enum set_column column = COLUMN_G; column <= COLUMN_F; column++) {
        for (size_t i = 0; i < count; i++) {
            values[i] = value_in(column, run_values(run, ids[i]));
        }
        decimals = max_int(decimals, number_decimals(values, count));
    }
    free(values);
    return decimals;
}

size_t sets_kept(const struct run *run, enum set_name sets[3]) {
    size_t count = 0;
    if (run_has_two_sides(run)) {
        sets[count++] = FORWARD_SET;
        sets[count++] = BACKWARD_SET;
    } else {
        sets[count++] = OPEN_SET;
    }
    if (!astar_is_tree_search(&run_setup(run)->options)) {
        sets[count++] = CLOSED_SET;
    }
    return count;
}

static enum astar_side side_of(enum set_name set) {
    return set == BACKWARD_SET ? ASTAR_BACKWARD : ASTAR_FORWARD;
}

struct set_table set_table_of(struct snapshot now, enum set_name set) {
    const struct astar_options *options = &run_setup(now.run)->options;
    const struct structure_words *open = algorithm_words(options->algorithm)->entries->structure;
    const enum message titles[] = {open->title, MSG_CLOSED_SET, MSG_FORWARD_SET, MSG_BACKWARD_SET};
    bool has_paths = astar_is_tree_search(options) && node_label_rows(run_map(now.run)) == 1;
    struct astar_counters counters = snapshot_counters(now);
    size_t whole = set == CLOSED_SET ? counters.closed : counters.open;
    return (struct set_table){
        .now = now,
        .set = set,
        .title = titles[set],
        .order = set == CLOSED_SET ? MSG_ORDER_LATEST : open->order,
        .names = has_paths ? MSG_COLUMN_PATH : MSG_COLUMN_NODE,
        .has_paths = has_paths,
        .columns = set_columns_of(options->algorithm),
        .total = set < FORWARD_SET ? whole : snapshot_count_open_on(now, side_of(set)),
    };
}

void set_table_list(const struct set_table *table, size_t limit, struct entry_ids *ids) {
    if (table->set == OPEN_SET) {
        snapshot_open_entries(table->now, limit, ids);
    } else if (table->set == CLOSED_SET) {
        snapshot_closed_entries(table->now, limit, ids);
    } else {
        snapshot_open_entries_on(table->now, side_of(table->set), limit, ids);
    }
}

struct sentence set_table_heading(const struct set_table *table, enum language language) {
    struct sentence set =
        SAY(language, MSG_SET_AND_COUNT, {"set", message_text(language, table->title)},
            {"count", number_count(table->total).text});
    return SAY(language, table->order, {"count", set.text});
}

struct sentence set_table_name(const struct set_table *table, entry_id id, enum language language) {
    const struct run *run = table->now.run;
    struct sentence name = {""};
    if (!table->has_paths) {
        struct astar_values entry = run_values(run, id);
        entry.side = table->set < FORWARD_SET ? entry.side : ASTAR_FORWARD;
        return describe_entry_name(language, run_map(run), entry);
    }
    struct nodes path = {0};
    run_entry_path(run, id, NODES_OF_A_PATH, &path);
    sentence_add(&name, run_values(run, id).depth >= NODES_OF_A_PATH ? "... " : "");
    for (size_t i = 0; i < path.count; i++) {
        sentence_add(&name, i > 0 ? " " : "");
        sentence_add(&name, node_name(run_map(run), path.items[i]).text);
    }
    ARRAY_FREE(&path);
    return name;
}

const char *set_table_change(const struct set_table *table, entry_id id, enum language language) {
    struct snapshot now = table->now;
    enum astar_outcome outcome = ASTAR_KEPT;
    if (snapshot_entry_state(now, id) != ENTRY_OPEN || !snapshot_entry_is_new(now, id) ||
        !snapshot_change(now, run_node(now.run, id), &outcome)) {
        return "";
    }
    return outcome == ASTAR_ADDED ? message_text(language, MSG_TAG_NEW)
                                  : describe_outcome(language, outcome);
}

/*
 * The table of a set: its title, its order, its columns and its cells. They are decided here, and
 * the screen, figures, sheets and traces only lay them out.
 */
#ifndef TEACH_SET_TABLE_H
#define TEACH_SET_TABLE_H

#include "runs/snapshot.h"
#include "text/number.h"

enum set_column {
    COLUMN_G,
    COLUMN_H,
    COLUMN_F,
    COLUMN_DEPTH
};

enum {
    MOST_SET_COLUMNS = 3
};

/* The numbers after an entry's name: g, and those that the search goes by. It goes by the last. */
struct set_columns {
    size_t count;
    enum set_column items[MOST_SET_COLUMNS];
};

struct set_columns set_columns_of(enum astar_algorithm algorithm);
const char *set_column_name(enum language language, enum set_column column);
struct number set_cell(enum set_column column, struct astar_values entry, int decimals);
/* The decimals that keep different values apart in every column of these entries. */
int set_decimals(const struct run *run, const entry_id *ids, size_t count);

enum set_name {
    OPEN_SET,
    CLOSED_SET,
    FORWARD_SET, /* these two are the halves of the open set of a search with two sides */
    BACKWARD_SET
};

struct set_table {
    struct snapshot now;
    enum set_name set;
    enum message title; /* "Open", "Queue", "Stack", "Forward", "Closed" */
    enum message order; /* with a {count}: "3, next first", "3, front first" */
    enum message names; /* the head of the first column: "node" or "path" */
    bool has_paths;     /* a node may be there many times, so show the path that leads to it */
    struct set_columns columns;
    size_t total; /* of its entries */
};

/* Writes the sets that a run keeps, in the order to show them, and returns how many: the open set
 * or its two halves, and then the closed set unless it is a tree search. */
size_t sets_kept(const struct run *run, enum set_name sets[3]);
struct set_table set_table_of(struct snapshot now, enum set_name set);
/* Appends its first `limit` entries, in its order. */
void set_table_list(const struct set_table *table, size_t limit, struct entry_ids *ids);
/* "Queue (3), front first" */
struct sentence set_table_heading(const struct set_table *table, enum language language);
/* An entry's name as text: with the end of its path, or its side where both sides share a table. */
struct sentence set_table_name(const struct set_table *table, entry_id id, enum language language);
/* "new", "updated" or "reopened", for an open entry that this step has added; else empty. */
const char *set_table_change(const struct set_table *table, entry_id id, enum language language);

#endif

/*
 * The textbook's table of distances: a row a step, a column a node, and in each cell the node's
 * distance and parent. It is decided here, and traces, sheets and marking only use it.
 */
#ifndef TEACH_DISTANCE_TABLE_H
#define TEACH_DISTANCE_TABLE_H

#include "maps/node_name.h"
#include "maps/problem.h"
#include "runs/labels.h"
#include "text/table.h"

enum {
    MOST_DISTANCE_COLUMNS = 400
};

struct distance_row {
    uint64_t step;
    astar_node taken; /* ASTAR_NO_NODE at step 0 */
    struct labels labels;
};

struct distance_table {
    const astar_map *map;
    struct nodes columns;
    int decimals; /* that keep each row's distances apart */
    ARRAY_OF(struct distance_row);
};

/* Whether the search has one distance for each node, on a map that can be listed; if not, why. */
bool distances_can_be_told(const astar_map *map, const struct setup *setup,
                           struct diagnostic *error);
/* With no rows yet. It also fails if there are too many nodes. Free it either way. */
bool distance_table_open(struct distance_table *table, const astar_map *map,
                         const struct setup *setup, struct diagnostic *error);
/* Adds the row of the step that the search has just ended. */
void distance_table_add(struct distance_table *table, astar_search *search);
void distance_table_free(struct distance_table *table);

/* "5 (C)", "0" for the start, or "inf". */
struct sentence distance_cell(const struct distance_table *table, struct label label);
/* For people, a star marks a final distance, and columns that outgrow a page go on below. */
void distance_table_write(const struct distance_table *table, enum table_style style,
                          enum language language, struct buffer *out);

/* What the numbers are once the search is done. Only Dijkstra's are sure to be the cheapest. */
struct distance_words {
    bool are_cheapest;
    enum message brief;
    enum message full;
};

struct distance_words distance_words(const struct astar_options *in_force);

#endif

/* The tables of a worksheet and its key. `astar grade` can read a trace table as it is headed. */
#ifndef EXERCISES_WORKSHEETS_TABLES_H
#define EXERCISES_WORKSHEETS_TABLES_H

#include "exercises/worksheets/document.h"
#include "maps/tasks.h"
#include "runs/run.h"

/* These two are for graphs. */
struct part *sheet_add_h_table(struct document *document, const struct run *run);
void sheet_add_neighbor_order(struct document *document, const struct run *run);

/* A trace has the columns that are asked for, and its values are those of the search's own sets. */
void sheet_add_trace(struct document *document, const struct run *run, const bool *asks,
                     size_t rows, bool is_filled);

enum {
    MOST_STEP_COLUMNS = 12
};

/* Whether a column for each node fits across a page. */
bool sheet_can_hold_steps(const astar_map *map);
/* For a run with no goal: its table of distances, or only the last row, with a line a node. */
void sheet_add_distances(struct document *document, const struct run *run, bool has_steps,
                         bool is_filled);

#endif

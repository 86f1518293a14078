/* The tables of a worksheet and its key. `astar grade` can read a trace table as it is headed. */
#ifndef EXERCISES_WORKSHEETS_TABLES_H
#define EXERCISES_WORKSHEETS_TABLES_H

#include "exercises/worksheets/document.h"
#include "runs/run.h"

/* These two are for graphs. */
void sheet_add_h_table(struct document *document, const struct run *run);
void sheet_add_neighbor_order(struct document *document, const struct run *run);

/* A trace has the columns that its search goes by. */
void sheet_add_blank_trace(struct document *document, const struct run *run, size_t rows);
void sheet_add_filled_trace(struct document *document, const struct run *run);

#endif

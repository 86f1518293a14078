/* What table.c needs of a table's shape. */
#ifndef EXERCISES_ANSWERS_COLUMNS_H
#define EXERCISES_ANSWERS_COLUMNS_H

#include "exercises/answers/reader.h"

struct row_cells {
    struct buffer texts[MOST_COLUMNS];
    int lefts[MOST_COLUMNS];
    size_t count;
    size_t quoted;
};

/* With `is_wide`, a node's name may head a column. */
bool columns_read(struct answer_reader *reader, const char *line, bool is_among_work, bool is_wide);
/* The first with this symbol, or else the count of columns. */
size_t columns_find(const struct answer_table *table, enum symbol symbol);
bool column_is_list(enum symbol symbol);
void columns_split(struct answer_reader *reader, const char *line, struct row_cells *cells);
void row_cells_free(struct row_cells *cells);

#endif

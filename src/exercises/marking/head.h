/* The row of an answer's table that names its columns. */
#ifndef EXERCISES_MARKING_HEAD_H
#define EXERCISES_MARKING_HEAD_H

#include "exercises/marking/roster.h"
#include "formats/splitter.h"

#define NO_COLUMN SIZE_MAX

enum {
    COLUMN_NODE = QUANTITY_COUNT,
    COLUMN_KINDS
};

extern const char *const head_column_names[COLUMN_KINDS];

struct head {
    size_t columns[COLUMN_KINDS];
    size_t width;
    bool ends_with_ours; /* so a longer row cannot be put down to notes in its last column */
    const char *repeated;
};

/* Moves the table to its head. Succeeds, with `is_table` false, if it has none. */
bool head_find(struct splitter *table, const struct roster *roster, struct head *head,
               bool *is_table, struct diagnostic *error);

#endif

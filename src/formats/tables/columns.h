/*
 * The named columns or keys that hold numbers. One of an edge's is its cost, and every one that is
 * not used is named in a note.
 */
#ifndef FORMATS_TABLES_COLUMNS_H
#define FORMATS_TABLES_COLUMNS_H

#include "formats/reader.h"

enum {
    COLUMNS_MAX = 64
};

struct heading {
    char name[64];
    bool could_be_cost;
};

/* A zeroed one is empty. */
struct columns {
    struct heading items[COLUMNS_MAX];
    size_t count;
};

/* The names of a cost, the surest first. Ends with NULL. */
extern const char *const columns_cost_names[];

/* A name may come many times. */
void columns_add(struct columns *columns, const char *name, bool could_be_cost);
/*
 * The cost is the column that --cost-column names, else the one named like a cost, else the only
 * one; `cost` is NULL if there is none. Fails if there are several and none stands out.
 */
bool columns_choose_cost(struct reading *reading, const struct columns *columns, const char **cost);
void columns_note_unused(struct reading *reading, const struct columns *columns,
                         struct place place);

#endif

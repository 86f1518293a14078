/* What named columns or keys mean: which is an edge's cost, which its way, and which go unused. */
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

/*
 * A column or key, such as one_way, may say which way each edge goes. It can make an edge one way,
 * but adds no way back to a directed graph, whose file often lists that as an edge of its own.
 */
/* Whether a column or key of this name holds a yes or a no about direction. */
bool direction_is_switch(const char *name);
/* Whether a number can be such a yes or no. Under the same name, 120 would be a cost. */
bool direction_is_bit(const char *number);
/* The same as a switch, or one such as "direction" that holds words. */
bool direction_is_field(const char *name);
/* Applies the field's value to the edge. The first value that cannot be followed gets a note. */
void direction_apply(struct reading *reading, const char *name, const char *value,
                     struct place place, struct astar_edge *edge);
/* Says that the edges go both ways, unless --directed or a field has said otherwise. */
void direction_note_both_ways(struct reading *reading);

#endif

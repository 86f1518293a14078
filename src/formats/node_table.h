/* A table of h or of positions, laid on a graph, with a warning for each name that they don't
 * share.
 */
#ifndef FORMATS_NODE_TABLE_H
#define FORMATS_NODE_TABLE_H

#include "formats/reader.h"

enum node_column {
    NODE_H,
    NODE_POSITION
};

struct stray {
    char *name;
    struct place place;
};

struct node_table {
    struct reading *reading;
    enum node_column column;
    struct place place;
    bool *is_given; /* by node */
    size_t stray_count;
    struct {
        ARRAY_OF(struct stray);
    } strays; /* the first of the names that the graph lacks */
};

struct node_table node_table_open(struct reading *reading, enum node_column column,
                                  struct place place);
/* An h is value.x. A name may come again with the same value. */
bool node_table_add(struct node_table *table, const char *name, struct astar_point value,
                    struct place place);
/* Makes the warnings. */
void node_table_close(struct node_table *table);

/* Reads the files that --h-table and --positions name onto the graph. */
bool node_files_read(struct reading *reading);

#endif

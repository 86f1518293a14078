/* A table of h or of positions, laid on a graph, with a warning for each name that they don't
 * share.
 */
#ifndef FORMATS_TABLES_NODE_TABLE_H
#define FORMATS_TABLES_NODE_TABLE_H

#include "formats/tables/rows.h"

enum node_column {
    NODE_H,
    NODE_POSITION
};

struct stray {
    char *name;
    struct place place;
};

/* An entry of a table that has h for several goals. */
struct goal_h {
    astar_node node;
    astar_node goal;
    astar_cost h;
};

struct node_table {
    struct reading *reading;
    enum node_column column;
    struct place place;
    bool *is_given; /* by node */
    struct {
        ARRAY_OF(struct goal_h);
    } by_goal;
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
void node_table_add_for_goal(struct node_table *table, const char *name, const char *goal,
                             astar_cost h, struct place place);
/* Frees the table. If `is_read`, first takes the h for the reading's goals and makes the warnings.
 */
bool node_table_close(struct node_table *table, bool is_read);

/* Whether the row is a header such as `node h`; and taking a page's table that has one. */
bool node_files_heads_h(const struct splitter *row);
bool node_files_take_h(struct reading *reading, struct source *part);
/* Reads the files that --h-table and --positions name onto the graph. */
bool node_files_read(struct reading *reading);

#endif

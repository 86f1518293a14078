/* The parts of a problem that a script can hold: a graph, tables of its nodes, and its ends. */
#ifndef FORMATS_SCRIPTS_PARTS_H
#define FORMATS_SCRIPTS_PARTS_H

#include "formats/reader.h"
#include "formats/scripts/literal.h"
#include "formats/scripts/script.h"
#include "formats/tables/node_table.h"

/*
 * From each node, which is a key or an index, to a dictionary of costs, a list of (name, cost) or
 * of names, or None.
 */
bool graphs_read_neighbors(struct reading *reading, struct literals *document,
                           const struct literal *nodes, bool is_undirected);
/* networkx's node-link form, or its list of links alone. */
bool graphs_read_node_link(struct reading *reading, struct literals *document,
                           const struct literal *whole);
/* From each pair of nodes to its cost. */
bool graphs_read_pairs(struct reading *reading, struct literals *document,
                       const struct literal *dict);
/* The graph that calls such as add_edge build. */
bool calls_read_graph(struct reading *reading, struct script *script);

/* Lays the script's tables of h and of positions on its graph. Refuses an h that it computes. */
bool node_values_read(struct reading *reading, struct script *script);
/* One such table from a file of its own, which must have it. */
bool node_values_read_file(struct reading *reading, const struct source *source,
                           enum node_column column);

/* Whether the start or a goal is a pair of numbers. */
bool script_ends_are_cells(const struct script *script);
/* Adds them to the reading's settings, once its map is built. */
bool script_ends_read(struct reading *reading, struct script *script);
void script_moves_read(struct reading *reading, struct script *script);

/* The variable with the highest claim, or NULL if none has any. Refuses to choose between equals.
 */
bool parts_choose(struct reading *reading, struct script *script,
                  int (*claim_of)(struct reading *, struct script *, const struct variable *),
                  enum message if_two, const struct variable **chosen);
/* Refuses a variable that could change before the search; and if `as_is`, one that is remade. */
bool parts_check(struct reading *reading, const struct script *script,
                 const struct variable *variable, bool as_is);

#endif

/* The two ways in which a literal spells out a graph. */
#ifndef FORMATS_LITERAL_GRAPHS_H
#define FORMATS_LITERAL_GRAPHS_H

#include "formats/literal/literal.h"
#include "formats/reader.h"

/* From each node to a dictionary of costs, a list of (name, cost) or of names, or None. */
bool graphs_read_neighbors(struct reading *reading, struct literals *document,
                           const struct literal *dict, bool is_undirected);
/* networkx's node-link form, or its list of links alone. */
bool graphs_read_node_link(struct reading *reading, struct literals *document,
                           const struct literal *whole);

#endif

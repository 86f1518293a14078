/* What a literal could be, going by its shape. */
#ifndef FORMATS_SCRIPTS_SHAPE_H
#define FORMATS_SCRIPTS_SHAPE_H

#include "formats/scripts/script.h"

enum shape {
    SHAPE_NONE,
    SHAPE_NUMBERS,   /* a dictionary of numbers: an h table */
    SHAPE_POINTS,    /* a dictionary of (x, y) */
    SHAPE_MAPS,      /* a list or a dictionary of several maps */
    SHAPE_PAIRS,     /* short rows of numbers, which are more often directions than a map */
    SHAPE_ROWS,      /* a list of lists */
    SHAPE_DRAWING,   /* a maze, as one string or a string a row */
    SHAPE_NEIGHBORS, /* a dictionary from each node to its neighbors */
    SHAPE_NODE_LINK,
    SHAPE_PAIR_COSTS, /* a dictionary from pairs of nodes to numbers */
    SHAPE_CALLS,      /* a graph that calls build */
    SHAPE_INDEXED,    /* lists of the neighbors of nodes 0, 1, 2 and so on */
    SHAPE_BROKEN      /* it began like a map, and is no literal */
};

enum shape shape_of(struct script *script, const struct variable *variable);
bool shape_is_node_link(struct literals *document, const struct literal *dict);
/* Appends a drawing's rows, a line each. */
void shape_add_drawing(struct literals *document, const struct literal *value, struct buffer *out);

enum index_fit {
    INDEX_UNFIT,
    INDEX_POSSIBLE, /* its rows are numbers and all one length, so it is a table too */
    INDEX_SURE
};

/* Whether item i of the list could hold the neighbors of node i, alone or paired with costs. */
enum index_fit shape_fit_index(struct literals *document, const struct literal *list);

#endif

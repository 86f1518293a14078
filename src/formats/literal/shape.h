/* What a literal could be, going by its shape. */
#ifndef FORMATS_LITERAL_SHAPE_H
#define FORMATS_LITERAL_SHAPE_H

#include "formats/literal/script.h"

enum shape {
    SHAPE_NONE,
    SHAPE_NUMBERS,   /* a dictionary of numbers: an h table */
    SHAPE_POINTS,    /* a dictionary of (x, y) */
    SHAPE_PAIRS,     /* short rows of numbers, which are more often directions than a map */
    SHAPE_ROWS,      /* a list of lists */
    SHAPE_DRAWING,   /* a maze, as one string or a string a row */
    SHAPE_NEIGHBORS, /* a dictionary from each node to its neighbors */
    SHAPE_NODE_LINK
};

enum shape shape_of(struct script *script, const struct variable *variable);
/* Appends a drawing's rows, a line each. */
void shape_add_drawing(struct literals *document, const struct literal *value, struct buffer *out);

#endif

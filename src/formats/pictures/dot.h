/* Graphviz's DOT language, parsed by its own rules into nodes and edges with their attributes. */
#ifndef FORMATS_PICTURES_DOT_H
#define FORMATS_PICTURES_DOT_H

#include "formats/tables/columns.h"

/* The attributes that bear on a map. */
enum dot_key {
    DOT_LABEL,
    DOT_XLABEL,
    DOT_WEIGHT,
    DOT_STYLE,
    DOT_DIR,
    DOT_ARROWHEAD,
    DOT_ARROWTAIL,
    DOT_KEY,
    DOT_POS,

    DOT_H,
    DOT_ASKED, /* the one that --cost-column names */
    DOT_KEY_COUNT
};

/* Each value is an offset in the graph's text, or 0. HTML begins with DOT_HTML, and has no tags. */
struct dot_attributes {
    uint32_t values[DOT_KEY_COUNT];
    uint32_t line; /* that last gave any */
};

#define DOT_HTML '\1'

struct dot_edge {
    astar_node tail;
    astar_node head;
    struct dot_attributes attributes;
};

struct dot_graph {
    bool is_directed;
    struct buffer text;
    struct {
        ARRAY_OF(struct dot_attributes);
    } nodes;
    struct {
        ARRAY_OF(struct dot_edge);
    } edges;
    struct columns others; /* the edges' other attributes that hold numbers */
};

enum text_fit dot_fit(const struct reading *reading);
/* Adds the nodes to the reading's graph. The caller frees the arrays, whether or not it succeeds.
 */
bool dot_parse(struct reading *reading, struct dot_graph *graph);

#endif

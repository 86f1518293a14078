/* Names, shortened in such a way that no two look the same. */
#ifndef DRAW_GRAPH_SHORT_NAME_H
#define DRAW_GRAPH_SHORT_NAME_H

#include "draw/canvas.h"
#include "layout/subgraph.h"
#include "maps/node_name.h"

enum {
    FEWEST_LETTERS = 3,
    WIDEST_NAME = 16
};

/* How far a name may be shortened. */
struct name_rule {
    const char *name;
    size_t shortest;      /* in bytes */
    bool may_lose_middle; /* if those are wider than WIDEST_NAME */
};

struct name_rule name_rule_of(const astar_map *map, astar_node node);
/* By member. The caller frees them. */
struct name_rule *name_rules(const struct subgraph *subgraph);
/* The whole name if it fits `width`, and else its short form, which never ends inside a number. */
struct node_name name_shorten(struct name_rule rule, int width, enum glyph_set glyphs);

#endif

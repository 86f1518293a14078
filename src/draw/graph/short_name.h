/* Names made short enough for a label, in such a way that no two look the same. */
#ifndef DRAW_GRAPH_SHORT_NAME_H
#define DRAW_GRAPH_SHORT_NAME_H

#include "draw/glyphs.h"
#include "draw/graph/excerpt.h"
#include "maps/node_name.h"

enum {
    WIDEST_NAME = 16
};

struct name_rule {
    const char *name;
    size_t telling;       /* how many bytes tell it from the other names */
    bool may_lose_middle; /* if those are wider than WIDEST_NAME */
};

/* By member. The caller frees them. */
struct name_rule *name_rules(const struct excerpt *excerpt, const astar_map *map);
/* The name cut to `width` columns, or as near as the rule allows, and never inside a number. */
struct node_name name_shorten(struct name_rule rule, int width, enum glyph_set glyphs);

#endif

#ifndef DRAW_GRAPH_SHORT_NAME_H
#define DRAW_GRAPH_SHORT_NAME_H

#include "draw/glyphs.h"
#include "draw/graph/excerpt.h"
#include "maps/node_name.h"

enum {
    WIDEST_NAME = 16
};

/* How many bytes of a member's name tell it from the other members' names. */
size_t name_telling_length(const struct excerpt *excerpt, const astar_map *map, int member);
/*
 * A name cut to `width` columns, but never before its telling length or inside a number. If that
 * leaves it wider than WIDEST_NAME, it loses its middle.
 */
struct node_name name_shorten(const char *name, size_t telling, int width, enum glyph_set glyphs);

#endif

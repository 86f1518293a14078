/* A node's label: its mark, its sign if it is the start or a goal, its name, and its numbers. */
#ifndef DRAW_GRAPH_LABEL_H
#define DRAW_GRAPH_LABEL_H

#include "draw/canvas.h"
#include "draw/graph/short_name.h"
#include "draw/scene.h"

enum values {
    VALUES_NONE,
    VALUES_BESIDE,
    VALUES_BELOW,
    VALUES_SUM /* g+h=f, below */
};

/* How much detail a picture has. */
struct style {
    enum values values;
    int name_width;
    bool is_padded;
    bool has_costs;
};

struct label {
    astar_node node;
    struct node_name name; /* as shown */
    struct rect box;
};

/* A label with its size, at 0,0. */
struct label label_new(const struct subject *subject, struct member member, struct name_rule name,
                       struct style style, enum glyph_set glyphs);
bool label_shows_sums(struct style style, const struct scene *scene);
/* Fills `box`. If that is not the label's size, the label is cut off, and shows no numbers. */
void label_draw(const struct label *label, struct style style, struct canvas *canvas,
                struct rect box, const struct scene *scene);

#endif

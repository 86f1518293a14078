/*
 * A node's label: its mark, a sign if it is the start or a goal, its name, and its numbers. A label
 * keeps its size through a search, so the width of its numbers is settled first.
 */
#ifndef DRAW_GRAPH_NODE_LABEL_H
#define DRAW_GRAPH_NODE_LABEL_H

#include "draw/canvas.h"
#include "draw/scene.h"
#include "layout/subgraph.h"
#include "maps/node_name.h"

enum {
    WIDEST_NAME = 16
};

enum label_numbers {
    NUMBERS_NONE,
    NUMBERS_BESIDE,
    NUMBERS_BELOW,
    NUMBERS_SUM /* g+h=f, below */
};

/* How much detail a picture has. */
struct label_style {
    enum label_numbers numbers;
    int name_width;
    bool is_padded;
    bool has_costs;
};

struct node_label {
    astar_node node;
    struct node_name name; /* as shown */
    struct rect box;
};

/* In columns. */
struct number_widths {
    int value; /* any one of g, h and f */
    int sum;   /* g+h=f */
};

/* An estimate, from the first steps of each algorithm. */
struct number_widths number_widths_needed(const astar_map *map, const struct setup *setup);
/* By member, each with its size, at 0,0. The caller frees them. */
struct node_label *node_labels_new(const struct subgraph *subgraph, const struct setup *setup,
                                   struct number_widths widths, struct label_style style,
                                   enum glyph_set glyphs);
bool node_label_shows_sums(struct label_style style, const struct scene *scene);
/* Fills `box`. If that is not the label's size, the label is cut off, and shows no numbers. */
void node_label_draw(const struct node_label *label, struct label_style style,
                     struct canvas *canvas, struct rect box, const struct scene *scene);

#endif

/*
 * A node's label: its mark if the canvas shows marks, a sign if it is the start or a goal, its
 * name, and its numbers. A label should keep its size through a search, so the width of its numbers
 * is settled first.
 */
#ifndef DRAW_GRAPH_NODE_LABEL_H
#define DRAW_GRAPH_NODE_LABEL_H

#include "draw/scene.h"
#include "layout/subgraph.h"

/* ---- short_name.c ---- */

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

/* ---- node_label.c ---- */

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
    bool names_values; /* as in f=7; only then does an unseen node show its h */
    bool has_costs;
};

struct node_label {
    astar_node node;
    struct node_name name; /* as shown */
    int heading_width;     /* of all but its numbers */
    struct rect box;
};

/* These make room for the numbers of a search's first steps, and for those a node has now. */
void number_widths_add_search(struct number_widths *widths, const astar_map *map,
                              struct setup setup);
void number_widths_add_node(struct number_widths *widths, const struct scene *scene,
                            astar_node node);
/* With its size, at 0,0. */
struct node_label node_label_new(struct subgraph_node member, struct name_rule rule,
                                 const struct setup *setup, struct label_style style,
                                 struct graph_frame frame);
bool node_label_shows_sums(struct label_style style, const struct scene *scene);
/* Fills `box`. If that is not the label's size, the label is cut off, and shows no numbers. */
void node_label_draw(const struct node_label *label, struct label_style style,
                     struct canvas *canvas, struct rect box, const struct scene *scene);

#endif

/*
 * One picture of a map within a figure: the tones that its nodes take, the legend that explains
 * them, and the operations by which each kind of map is drawn.
 */
#ifndef FIGURES_PANEL_H
#define FIGURES_PANEL_H

#include "draw/scene.h"
#include "figures/figure.h"

/* The path is drawn on the edges, or over the cells. It is no node's tone. */
enum {
    COLOR_PATH = 0xe07b00
};

/* How a role looks in a figure. Tones differ in lightness and in outline, so none depends on seeing
 * its hue. */
struct tone_style {
    struct paint paint;
    int ink;
    enum message name;
};

extern const struct tone_style tone_styles[ROLE_COUNT];

/* Close its scene when it is drawn. */
struct figure_panel {
    const struct figure_request *request;
    struct scene scene;
    astar_node subject; /* the node taken, or at first the start */
};

/* Entries in rows, from the figure's origin. */
struct figure_legend {
    struct figure *figure;
    const struct figure_request *request;
    double width;
    double zoom;
    struct vector pen; /* halfway up the row; zero before the first entry */
    double height;
    /* Of the runs: whether any has each formula, is a tree search, or has no f. */
    bool has_formula[ASTAR_F_HALFWAY + 1];
    bool has_tree_search;
    bool lacks_f;
};

struct panel_kind {
    bool (*can_show)(const astar_map *map, struct diagnostic *error); /* NULL if any size will do */
    bool (*can_label)(const astar_map *map);                          /* likewise */
    void (*plan)(struct figure_plan *plan); /* sets the picture's size, and what `draw` needs */
    void (*draw)(struct figure *figure, const struct figure_plan *plan,
                 const struct figure_panel *panel);
    void (*draw_legend)(struct figure_legend *legend, const struct figure_plan *plan);
    /* Writes one row of a node's label in a tree, centered. NULL for nodes that go by names. */
    void (*add_label_row)(struct figure *figure, struct vector at, struct font font, double width,
                          const astar_map *map, astar_node node, int row);
};

const struct panel_kind *panel_kind_of(const astar_map *map);
extern const struct panel_kind grid_panel_kind;
extern const struct panel_kind graph_panel_kind;
extern const struct panel_kind puzzle_panel_kind;
extern const struct panel_kind tree_panel_kind;

struct figure_panel panel_open(const struct figure_request *request, struct snapshot now);
/* The stroke of an edge that is plain, in the tree, or on the path. */
struct paint edge_paint(enum role role);
/* ROLE_UNSEEN_NODE for a node that the search has not reached, whatever its ground. */
enum role panel_tone(const struct figure_panel *panel, const struct look *look);
/* The one number that a node shows, which is f if it shows all three. May be empty. */
struct number panel_value(const struct figure_panel *panel, astar_node node,
                          const struct look *look);

struct figure_legend legend_open(struct figure *figure, const struct figure_request *request,
                                 double width, double zoom);
/* Writes an entry's words, and returns the box before them that its sample goes in. */
struct box legend_add_entry(struct figure_legend *legend, const char *words, double sample_width);
void legend_add_note(struct figure_legend *legend, enum message note);
/* `radius` rounds the corners of a sample. */
void legend_add_tone(struct figure_legend *legend, enum role tone, double radius);
/* The tones of a search, if the figure shows one. */
void legend_add_states(struct figure_legend *legend, double radius);
void legend_add_edge(struct figure_legend *legend, enum role role, enum message name);
/* Says which numbers the nodes show, if any. `all` is the message for VALUES_ALL. */
void legend_add_values(struct figure_legend *legend, enum message all);

#endif

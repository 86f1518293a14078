/* One picture of a map, within a figure: how its nodes look, and what is written on them. */
#ifndef FIGURES_PANEL_H
#define FIGURES_PANEL_H

#include "draw/scene.h"
#include "figures/shapes.h"

enum {
    MOST_CELLS_WITH_VALUES = 24, /* along a side */
    MOST_LABELED_NODES = 100,
    MOST_LABELED_EDGES = 300
};

enum figure_values {
    VALUES_ALL,
    VALUES_F,
    VALUES_G,
    VALUES_H,
    VALUES_ORDER,
    VALUES_NONE
};

/* Later ones matter more, when one tile must stand for several cells. */
enum tone {
    TONE_UNSEEN,
    TONE_ROUGH,
    TONE_WATER,
    TONE_WALL,
    TONE_CLOSED,
    TONE_OPEN,
    TONE_PATH,
    TONE_CURRENT,
    TONE_COUNT
};

/* Tones differ in lightness and in outline, so none depends on seeing its hue. */
struct tone_style {
    struct paint paint;
    int ink;
    enum message name;
};

struct panel {
    struct scene scene;
    enum figure_values values;
    bool is_unsolved; /* shows the problem, and nothing of the search */
};

/* Whether a map is within the limits above, and so is drawn with names, costs and values. */
bool panel_can_label(const astar_map *map);
struct panel panel_open(struct snapshot now, enum figure_values values, bool is_unsolved);
void panel_close(struct panel *panel);

const struct tone_style *tone_style(enum tone tone);
/* The stroke of an edge with one of the roles that scene_edge_role gives. */
struct paint edge_paint(enum role role);
/* The tone of a node that the search has not reached. */
enum tone tone_of_ground(const astar_map *map, astar_node node);
enum tone panel_tone(const struct panel *panel, astar_node node, const struct look *look);
/* The one number that a node shows, which is f if it shows all three. May be empty. */
struct number panel_value(const struct panel *panel, astar_node node, const struct look *look);

#endif

#include "figures/panel.h"

/* The hues are those of the screen, from the blues and oranges that color-blind eyes tell apart. */
static const struct tone_style styles[TONE_COUNT] = {
    [TONE_UNSEEN] = {{COLOR_PAPER, 0x666666, 1.2, false}, COLOR_INK, MSG_FIGURE_UNSEEN},
    [TONE_ROUGH] = {{0xebe3d3, NO_COLOR, 0, false}, COLOR_INK, MSG_FIGURE_ROUGH},
    [TONE_WATER] = {{0xd8cdea, NO_COLOR, 0, false}, COLOR_INK, MSG_FIGURE_WATER},
    [TONE_WALL] = {{0x262626, NO_COLOR, 0, false}, COLOR_PAPER, MSG_FIGURE_WALL},
    [TONE_CLOSED] = {{0x2b74ad, NO_COLOR, 0, false}, COLOR_PAPER, MSG_FIGURE_CLOSED},
    [TONE_OPEN] = {{0xa9e0f2, 0x0b4f7c, 1.5, true}, COLOR_INK, MSG_FIGURE_OPEN},
    [TONE_PATH] = {{0xf2a93b, 0x7a3e00, 1.5, false}, COLOR_INK, MSG_FIGURE_PATH},
    [TONE_CURRENT] = {{0xfaee5a, COLOR_INK, 3.2, false}, COLOR_INK, MSG_FIGURE_CURRENT},
};

bool panel_can_label(const astar_map *map) {
    if (astar_map_is_grid(map)) {
        return astar_grid_width(map) <= MOST_CELLS_WITH_VALUES &&
               astar_grid_height(map) <= MOST_CELLS_WITH_VALUES;
    }
    return astar_map_node_count(map) <= MOST_LABELED_NODES &&
           astar_graph_edge_count(map) <= MOST_LABELED_EDGES;
}

struct panel panel_open(struct snapshot now, enum figure_values values, bool is_unsolved) {
    struct panel panel = {scene_open(now), values, is_unsolved};
    if (values == VALUES_G || values == VALUES_H) {
        panel.scene.overlay = values == VALUES_G ? OVERLAY_G : OVERLAY_H;
    } else if (values == VALUES_ORDER) {
        panel.scene.overlay = OVERLAY_ORDER;
    }
    return panel;
}

void panel_close(struct panel *panel) {
    scene_close(&panel->scene);
}

const struct tone_style *tone_style(enum tone tone) {
    return &styles[tone];
}

struct paint edge_paint(enum role role) {
    if (role == ROLE_EDGE_PATH) {
        return (struct paint){NO_COLOR, 0xb85c00, 5, false};
    }
    if (role == ROLE_EDGE_TREE) {
        return (struct paint){NO_COLOR, 0x2b74ad, 2.8, false};
    }
    return (struct paint){NO_COLOR, 0x808080, 1.2, false};
}

enum tone tone_of_ground(const astar_map *map, astar_node node) {
    int terrain = astar_map_is_grid(map) ? astar_grid_terrain(map)[node] : ASTAR_FLOOR;
    if (terrain == ASTAR_WALL || terrain == ASTAR_WATER) {
        return terrain == ASTAR_WALL ? TONE_WALL : TONE_WATER;
    }
    return terrain == ASTAR_FLOOR ? TONE_UNSEEN : TONE_ROUGH;
}

enum tone panel_tone(const struct panel *panel, astar_node node, const struct look *look) {
    switch (panel->is_unsolved ? ' ' : look->mark) {
    case '@':
        return TONE_CURRENT;
    case '*':
        return TONE_PATH;
    case 'o':
        return TONE_OPEN;
    case 'x':
        return TONE_CLOSED;
    default:
        return tone_of_ground(panel->scene.map, node);
    }
}

struct number panel_value(const struct panel *panel, astar_node node, const struct look *look) {
    return panel->values == VALUES_NONE ? (struct number){""}
                                        : scene_value(&panel->scene, node, look);
}

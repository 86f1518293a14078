#include "draw/map_picture.h"

#include "base/minmax.h"
#include "draw/graph_picture.h"
#include "draw/grid/grid.h"

enum {
    NAMES_SAMPLED = 100
};

static const char *cell_sign(enum glyph_set glyphs, bool is_goal) {
    (void)glyphs;
    return is_goal ? "G" : "S";
}

static struct framing draw_grid(const struct map_picture *picture, struct canvas *canvas,
                                struct rect area, const struct scene *scene, struct camera camera) {
    (void)picture;
    return grid_draw(canvas, area, scene, camera);
}

static astar_node cell_toward(const struct map_picture *picture, astar_node node, int dx, int dy,
                              int stride) {
    int width = astar_grid_width(picture->map);
    int x = clamp_int((int)node % width + dx * stride, 0, width - 1);
    int y = clamp_int((int)node / width + dy * stride, 0, astar_grid_height(picture->map) - 1);
    return (astar_node)(y * width + x);
}

static const char *label_sign(enum glyph_set glyphs, bool is_goal) {
    return glyph_text(glyphs, is_goal ? GLYPH_GOAL : GLYPH_START);
}

static struct sentence graph_guide(const struct canvas *canvas) {
    enum glyph_set glyphs = canvas->glyphs;
    return SAY(canvas->language, MSG_HELP_GRAPH, {"start", glyph_text(glyphs, GLYPH_START)},
               {"goal", glyph_text(glyphs, GLYPH_GOAL)}, {"loop", glyph_text(glyphs, GLYPH_LOOP)},
               {"more", glyph_text(glyphs, GLYPH_MORE)},
               {"arrow", glyph_text(glyphs, GLYPH_RIGHT)});
}

static int graph_name_width(const astar_map *map) {
    int longest = 0;
    for (astar_node node = 0; node < min_size(astar_map_node_count(map), NAMES_SAMPLED); node++) {
        longest = max_int(longest, unicode_width(astar_graph_name(map, node)));
    }
    return longest;
}

static void prepare_graph(struct map_picture *picture, const struct setup *setup) {
    picture->graph = graph_picture_new(picture->map, setup);
}

static struct framing draw_graph(const struct map_picture *picture, struct canvas *canvas,
                                 struct rect area, const struct scene *scene,
                                 struct camera camera) {
    return graph_picture_draw(picture->graph, canvas, area, scene, camera);
}

/* A few nodes gain nothing from a tall pane, and a narrow one only stretches many. */
static int graph_rows(const astar_map *map, int width, int height) {
    int for_nodes = 9 + (int)min_size(astar_map_node_count(map), 100);
    return min_int(height, min_int(for_nodes, max_int(13, width / 2)));
}

static astar_node label_toward(const struct map_picture *picture, astar_node node, int dx, int dy,
                               int stride) {
    (void)stride;
    return graph_picture_toward(picture->graph, node, dx, dy);
}

const struct map_style *map_style(const astar_map *map) {
    static const struct map_style styles[] = {
        [ASTAR_GRID] = {MSG_PART_OF_GRID, MSG_SHOWS_SUMS, 0, cell_sign, NULL, NULL, NULL, NULL,
                        draw_grid, grid_rows_used, cell_toward},
        /* With 13 rows, twenty named nodes still have room for their f. */
        [ASTAR_GRAPH] = {MSG_PART_OF_GRAPH, MSG_SHOWS_EQUATIONS, 14, label_sign, graph_guide,
                         graph_name_width, astar_graph_h, prepare_graph, draw_graph, graph_rows,
                         label_toward},
    };
    return &styles[astar_map_kind(map)];
}

struct map_picture map_picture_new(const astar_map *map, const struct setup *setup) {
    struct map_picture picture = {.map = map};
    if (map_style(map)->prepare != NULL) {
        map_style(map)->prepare(&picture, setup);
    }
    return picture;
}

void map_picture_free(struct map_picture *picture) {
    graph_picture_free(picture->graph);
    *picture = (struct map_picture){0};
}

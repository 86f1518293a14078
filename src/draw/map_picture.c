#include "draw/map_picture.h"

#include "base/minmax.h"
#include "draw/graph/short_name.h"
#include "draw/graph_picture.h"
#include "draw/grid/grid.h"
#include "draw/puzzle_picture.h"

enum {
    NAMES_SAMPLED = 100,
    WIDEST_LISTED_BOARD = 11 /* 3 by 3 */
};

static astar_node cell_toward(const struct map_picture *picture, const struct framing *framing,
                              astar_node node, int dx, int dy, int stride) {
    (void)framing;
    int width = astar_grid_width(picture->map);
    int x = clamp_int((int)node % width + dx * stride, 0, width - 1);
    int y = clamp_int((int)node / width + dy * stride, 0, astar_grid_height(picture->map) - 1);
    return (astar_node)(y * width + x);
}

static struct node_name cell_name(const struct canvas *canvas, const struct run *run, entry_id id,
                                  int width) {
    (void)canvas;
    (void)width;
    return node_name(run_map(run), run_node(run, id));
}

static struct node_name label_name(const struct canvas *canvas, const struct run *run, entry_id id,
                                   int width) {
    return name_shorten(name_rule_of(run_map(run), run_node(run, id)), width, canvas->glyphs);
}

static struct sentence grid_guide(const struct canvas *canvas) {
    return SAY(canvas->language, MSG_HELP_GRID, NO_FILLS);
}

static struct sentence graph_guide(const struct canvas *canvas) {
    enum glyph_set glyphs = canvas->glyphs;
    return SAY(canvas->language, MSG_HELP_GRAPH, {"start", glyph_text(glyphs, GLYPH_START)},
               {"goal", glyph_text(glyphs, GLYPH_GOAL)}, {"loop", glyph_text(glyphs, GLYPH_LOOP)},
               {"more", glyph_text(glyphs, GLYPH_MORE)},
               {"arrow", glyph_text(glyphs, GLYPH_RIGHT)});
}

static struct sentence puzzle_guide(const struct canvas *canvas) {
    return SAY(canvas->language, MSG_HELP_PUZZLE, NO_FILLS);
}

static int board_name_width(const astar_map *map) {
    return unicode_width(node_name(map, 0).text);
}

static int graph_name_width(const astar_map *map) {
    int longest = 0;
    for (astar_node node = 0; node < min_size(astar_map_node_count(map), NAMES_SAMPLED); node++) {
        longest = max_int(longest, unicode_width(astar_graph_name(map, node)));
    }
    return longest;
}

static struct framing draw_graph(const struct map_picture *picture, struct canvas *canvas,
                                 struct rect area, const struct scene *scene,
                                 struct camera camera) {
    return graph_picture_draw(picture->graph, canvas, area, scene, camera);
}

/* A few nodes gain nothing from a tall pane, and a narrow one only stretches many. */
static int graph_rows(const astar_map *map, int width, int height) {
    int for_nodes = 9 + (int)min_size(astar_map_node_count(map), 100);
    return min_int(height, min_int(for_nodes, max_int(11, width / 2)));
}

static astar_node label_toward(const struct map_picture *picture, const struct framing *framing,
                               astar_node node, int dx, int dy, int stride) {
    (void)stride;
    return graph_picture_toward(picture->graph, framing->view, node, dx, dy);
}

const enum role set_roles[] = {ROLE_OPEN, ROLE_CLOSED, ROLE_CURRENT, ROLE_TEXT};
static const enum role no_roles[] = {ROLE_TEXT};

const struct map_style *map_style(const astar_map *map) {
    static const struct map_style styles[] = {
        [ASTAR_GRID] = {MSG_PART_OF_GRID, MSG_SHOWS_SUMS, 0, true, grid_guide, NULL, NULL, NULL,
                        grid_draw, grid_rows_used, cell_toward, set_roles, .entry_name = cell_name},
        /* Twenty named nodes need 14 rows for their values and all the costs, and more for comfort.
         */
        [ASTAR_GRAPH] = {MSG_PART_OF_GRAPH, MSG_SHOWS_EQUATIONS, 17, false, graph_guide,
                         graph_name_width, astar_graph_h, graph_picture_new, draw_graph, graph_rows,
                         label_toward, set_roles, .entry_name = label_name},
        [ASTAR_PUZZLE] = {MSG_NONE, MSG_SHOWS_EQUATIONS, 0, false, puzzle_guide, board_name_width,
                          NULL, NULL, puzzle_draw, puzzle_rows, puzzle_toward, no_roles,
                          puzzle_name, WIDEST_LISTED_BOARD, MSG_COLUMN_BLANK_MOVES,
                          MSG_COLUMN_BRANCHING, puzzle_branching},
    };
    return &styles[astar_map_kind(map)];
}

struct node_name entry_short_name(const struct canvas *canvas, const struct run *run, entry_id id) {
    const struct map_style *style = map_style(run_map(run));
    return style->entry_name(canvas, run, id, style->short_name_width);
}

struct map_picture map_picture_new(const astar_map *map, const struct setup *setup,
                                   const struct race *race) {
    const struct map_style *style = map_style(map);
    return (struct map_picture){map,
                                style->prepare != NULL ? style->prepare(map, setup, race) : NULL};
}

void map_picture_free(struct map_picture *picture) {
    graph_picture_free(picture->graph);
    *picture = (struct map_picture){0};
}

#include "draw/map_picture.h"

#include "base/minmax.h"
#include "draw/graph/node_label.h"
#include "draw/grid/grid.h"

enum {
    NAMES_SAMPLED = 100,
    WIDEST_LISTED_BOARD = 11 /* 3 by 3 */
};

static astar_node cell_toward(struct hop hop) {
    int width = astar_grid_width(hop.map);
    int x = clamp_int((int)hop.from % width + hop.dx * hop.stride, 0, width - 1);
    int y =
        clamp_int((int)hop.from / width + hop.dy * hop.stride, 0, astar_grid_height(hop.map) - 1);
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

/* A few nodes gain nothing from a tall pane, and a narrow one only stretches many. */
static int graph_rows(const astar_map *map, int width, int height) {
    int for_nodes = 9 + (int)min_size(astar_map_node_count(map), 100);
    return min_int(height, min_int(for_nodes, max_int(11, width / 2)));
}

const enum role set_roles[] = {ROLE_OPEN, ROLE_CLOSED, ROLE_CURRENT, ROLE_TEXT};
static const enum role no_roles[] = {ROLE_TEXT};

const struct map_style *map_style(const astar_map *map) {
    static const struct map_style styles[] = {
        [ASTAR_GRID] = {MSG_PART_OF_GRID, MSG_SHOWS_SUMS, 0, true, MSG_HELP_GRID, NULL, NULL,
                        grid_draw, grid_rows_used, cell_toward, set_roles, .entry_name = cell_name},
        /* Twenty named nodes need 14 rows for their values and costs, and more for comfort. */
        [ASTAR_GRAPH] = {MSG_PART_OF_GRAPH, MSG_SHOWS_EQUATIONS, 17, false, MSG_HELP_GRAPH,
                         graph_name_width, astar_graph_h, graph_picture_draw, graph_rows,
                         graph_picture_toward, set_roles, .entry_name = label_name},
        [ASTAR_PUZZLE] = {MSG_NONE, MSG_SHOWS_EQUATIONS, 0, false, MSG_HELP_PUZZLE,
                          board_name_width, NULL, puzzle_draw, puzzle_rows, puzzle_toward, no_roles,
                          puzzle_name, WIDEST_LISTED_BOARD, MSG_COLUMN_BLANK_MOVES,
                          MSG_COLUMN_BRANCHING, puzzle_branching},
    };
    return &styles[astar_map_kind(map)];
}

struct node_name entry_name(const struct canvas *canvas, const struct run *run, entry_id id,
                            int width) {
    return map_style(run_map(run))->entry_name(canvas, run, id, width);
}

struct node_name entry_short_name(const struct canvas *canvas, const struct run *run, entry_id id) {
    return entry_name(canvas, run, id, map_style(run_map(run))->short_name_width);
}

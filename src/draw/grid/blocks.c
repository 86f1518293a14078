/*
 * A grid scaled down. Each dot stands for a block of cells and shows the most telling thing in it.
 * A character is two dots, one above the other, where the terminal can color its halves.
 */
#include "base/memory.h"
#include "base/minmax.h"
#include "draw/grid/grid.h"

#include <string.h>

enum {
    CELLS_AT_ONCE = 16
};

struct dots {
    struct rect cells;
    int across; /* cells in a dot */
    int down;
    int width; /* in dots */
    int height;
    enum role *roles;
};

/* A row of dots, summed down each column of its cells. */
struct band {
    uint16_t walls[ASTAR_MAX_SIDE];
    uint16_t terrain[ASTAR_MAX_SIDE];
    uint16_t on_path[ASTAR_MAX_SIDE];
};

static struct rect cells_of(const struct dots *dots, int x, int y) {
    struct rect block = {dots->cells.x + x * dots->across, dots->cells.y + y * dots->down, 0, 0};
    block.width = min_int(dots->across, dots->cells.x + dots->cells.width - block.x);
    block.height = min_int(dots->down, dots->cells.y + dots->cells.height - block.y);
    return block;
}

static inline void add_cells(struct band *restrict band, const uint8_t *restrict terrain,
                             const uint8_t *restrict on_path, int first, int count) {
    for (int i = 0; i < count; i++) {
        uint16_t is_wall = terrain[first + i] == ASTAR_WALL;
        band->walls[first + i] += is_wall;
        band->terrain[first + i] += terrain[first + i];
        band->on_path[first + i] += on_path[first + i];
    }
}

/* Every frame reads every cell in view. Compilers turn a loop of fixed length into vector code. */
static void survey_band(const struct scene *scene, struct rect cells, struct band *band) {
    static const uint8_t no_path[ASTAR_MAX_SIDE];
    memset(band, 0, sizeof *band);
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        int row = y * astar_grid_width(scene->map) + cells.x;
        const uint8_t *terrain = astar_grid_terrain(scene->map) + row;
        const uint8_t *on_path = scene->on_path != NULL ? scene->on_path + row : no_path;
        int x = 0;
        for (; x + CELLS_AT_ONCE <= cells.width; x += CELLS_AT_ONCE) {
            add_cells(band, terrain, on_path, x, CELLS_AT_ONCE);
        }
        add_cells(band, terrain, on_path, x, cells.width - x);
    }
}

static astar_node find_expanded(struct snapshot now, struct rect block) {
    int width = astar_grid_width(run_map(now.run));
    astar_node found = ASTAR_NO_NODE;
    for (int y = block.y; y < block.y + block.height && found == ASTAR_NO_NODE; y++) {
        found = snapshot_find_expanded(now, (astar_node)(y * width + block.x), (size_t)block.width);
    }
    return found;
}

/* Whether a table with a byte for each cell, which may be NULL, has this value in a block. */
static bool holds(const struct scene *scene, struct rect block, const void *table, int value) {
    const uint8_t *bytes = table;
    for (int y = block.y; bytes != NULL && y < block.y + block.height; y++) {
        if (memchr(bytes + y * astar_grid_width(scene->map) + block.x, value,
                   (size_t)block.width) != NULL) {
            return true;
        }
    }
    return false;
}

static enum role closed_role(const struct scene *scene, astar_node node) {
    return scene->style->entry_on(scene, ASTAR_BACKWARD, node) != NO_ENTRY
               ? scene_set_role(scene, snapshot_entry_for(scene->now, node), false)
               : ROLE_CLOSED;
}

static enum role role_of_block(const struct scene *scene, struct rect block,
                               const struct band *band, int first) {
    int walls = 0;
    int terrain = 0;
    for (int x = first; x < first + block.width; x++) {
        if (band->on_path[x] > 0) {
            return ROLE_PATH;
        }
        walls += band->walls[x];
        terrain += band->terrain[x];
    }
    int count = block.width * block.height;
    if (3 * walls >= 2 * count) {
        return ROLE_WALL;
    }
    astar_node expanded = scene->now.run != NULL ? find_expanded(scene->now, block) : ASTAR_NO_NODE;
    if ((scene->audit != NULL && holds(scene, block, scene->audit->offenders, true)) ||
        (expanded != ASTAR_NO_NODE && scene_is_flagged(scene, expanded))) {
        return ROLE_FLAGGED;
    }
    if (expanded != ASTAR_NO_NODE) {
        return scene->overlay == OVERLAY_CONTOURS
                   ? scene_band(scene, snapshot_inspect(scene->now, expanded).f)
                   : closed_role(scene, expanded);
    }
    if (holds(scene, block, scene->scanned, SCAN_PASSED)) {
        return ROLE_SCANNED;
    }
    if (5 * walls >= count) {
        return ROLE_SOME_WALL;
    }
    int open = count - walls;
    return grid_terrain_role((terrain + open / 2) / open);
}

/* The dot that a node is in, which has no width if the node is out of view. */
static struct rect locate(struct rect cells, int across, int down, const astar_map *map,
                          astar_node node) {
    int x = (int)(node % (astar_node)astar_grid_width(map));
    int y = (int)(node / (astar_node)astar_grid_width(map));
    return (struct rect){(x - cells.x) / across, (y - cells.y) / down,
                         node != ASTAR_NO_NODE && rect_holds(cells, x, y), 1};
}

static void paint_open_set(struct dots *dots, const struct scene *scene) {
    struct entry_ids open = {0};
    snapshot_all_open(scene->now, &open);
    for (size_t i = 0; i < open.count; i++) {
        struct rect dot = locate(dots->cells, dots->across, dots->down, scene->map,
                                 run_node(scene->now.run, open.items[i]));
        if (dot.width > 0 && dots->roles[dot.y * dots->width + dot.x] != ROLE_PATH) {
            dots->roles[dot.y * dots->width + dot.x] = scene_set_role(scene, open.items[i], true);
        }
    }
    ARRAY_FREE(&open);
}

static void fill_dots(struct dots *dots, const struct scene *scene) {
    struct band band;
    for (int y = 0; y < dots->height; y++) {
        struct rect row = cells_of(dots, 0, y);
        row.width = dots->cells.width;
        survey_band(scene, row, &band);
        for (int x = 0; x < dots->width; x++) {
            struct rect block = cells_of(dots, x, y);
            dots->roles[y * dots->width + x] = role_of_block(scene, block, &band, block.x - row.x);
        }
    }
    if (scene->now.run != NULL && scene->overlay != OVERLAY_CONTOURS) {
        paint_open_set(dots, scene);
    }
}

/* A cell near the block's middle, and an open one if it has any on that row. */
static astar_node cell_to_click(const astar_map *map, struct rect block) {
    int middle = (block.y + block.height / 2) * astar_grid_width(map) + block.x;
    for (int i = 0; i < block.width; i++) {
        astar_node cell = (astar_node)(middle + (block.width / 2 + i) % block.width);
        if (astar_map_is_passable(map, cell)) {
            return cell;
        }
    }
    return (astar_node)middle;
}

static void copy_dots(struct canvas *canvas, const struct grid_window *window,
                      const struct dots *dots, const astar_map *map) {
    int per_row = window->scale.down / dots->down;
    for (int y = 0; y < dots->height; y += per_row) {
        for (int x = 0; x < dots->width; x++) {
            struct rect spot = {window->x + x, window->y + y / per_row, 1, 1};
            const enum role *role = &dots->roles[y * dots->width + x];
            if (per_row == 2) {
                canvas_halves(canvas, spot.x, spot.y, *role,
                              y + 1 < dots->height ? role[dots->width] : ROLE_TEXT);
            } else {
                canvas_fill(canvas, spot, *role,
                            (char[]){(char)(canvas->hides_marks ? ' ' : role_mark(*role)), '\0'});
            }
            canvas_set_target(canvas, spot, TARGET_NODE, cell_to_click(map, cells_of(dots, x, y)));
        }
    }
}

static void pin(struct canvas *canvas, const struct grid_window *window, const struct scene *scene,
                astar_node node, enum role role, const char *mark) {
    struct rect spot =
        locate(window->cells, window->scale.across, window->scale.down, scene->map, node);
    spot.x += window->x;
    spot.y += window->y;
    canvas_fill(canvas, spot, role, mark);
    canvas_set_target(canvas, spot, TARGET_NODE, node);
}

void grid_draw_blocks(struct canvas *canvas, const struct grid_window *window,
                      const struct scene *scene) {
    struct dots dots = {.cells = window->cells, .across = window->scale.across};
    dots.down = canvas_has_halves(canvas) && canvas->hides_marks ? window->scale.down / 2
                                                                 : window->scale.down;
    dots.width = (dots.cells.width + dots.across - 1) / dots.across;
    dots.height = (dots.cells.height + dots.down - 1) / dots.down;
    dots.roles = memory_new((size_t)dots.width * (size_t)dots.height, sizeof *dots.roles);
    fill_dots(&dots, scene);
    copy_dots(canvas, window, &dots, scene->map);
    free(dots.roles);

    pin(canvas, window, scene, scene->path.count > 0 ? scene->current : ASTAR_NO_NODE, ROLE_CURRENT,
        canvas->hides_marks ? " " : "@");
    pin(canvas, window, scene, scene->setup->start, ROLE_START, "S");
    for (size_t i = 0; i < scene->setup->goal_count; i++) {
        pin(canvas, window, scene, scene->setup->goals[i], ROLE_GOAL, "G");
    }
    bool is_on_wall =
        scene->cursor != ASTAR_NO_NODE && !astar_map_is_passable(scene->map, scene->cursor);
    pin(canvas, window, scene, scene->cursor, ROLE_CURSOR, is_on_wall ? "#" : "+");
}

/*
 * A grid scaled down. Each dot stands for a block of cells and shows the most telling thing in it.
 * A character is two dots, one above the other, where the terminal can color its halves.
 */
#include "base/memory.h"
#include "base/minmax.h"
#include "draw/grid/grid.h"

#include <string.h>

struct dots {
    struct rect cells;
    int across; /* cells in a dot */
    int down;
    int width; /* in dots */
    int height;
    enum role *roles;
};

struct ground {
    int walls;
    int terrain; /* summed */
};

static struct rect cells_of(const struct dots *dots, int x, int y) {
    struct rect block = {dots->cells.x + x * dots->across, dots->cells.y + y * dots->down, 0, 0};
    block.width = min_int(dots->across, dots->cells.x + dots->cells.width - block.x);
    block.height = min_int(dots->down, dots->cells.y + dots->cells.height - block.y);
    return block;
}

static struct ground survey(const astar_map *map, struct rect block) {
    int width = astar_grid_width(map);
    const uint8_t *row = astar_grid_terrain(map) + block.y * width + block.x;
    struct ground ground = {0, 0};
    for (int y = 0; y < block.height; y++, row += width) {
        for (int x = 0; x < block.width; x++) {
            ground.walls += row[x] == ASTAR_WALL;
            ground.terrain += row[x];
        }
    }
    return ground;
}

static astar_node find_expanded(struct snapshot now, struct rect block) {
    int width = astar_grid_width(run_map(now.run));
    astar_node found = ASTAR_NO_NODE;
    for (int y = block.y; y < block.y + block.height && found == ASTAR_NO_NODE; y++) {
        found = snapshot_find_expanded(now, (astar_node)(y * width + block.x), (size_t)block.width);
    }
    return found;
}

static bool is_flagged(const struct scene *scene, struct rect block, astar_node expanded) {
    int width = astar_grid_width(scene->map);
    for (int y = block.y; scene->offenders != NULL && y < block.y + block.height; y++) {
        if (memchr(scene->offenders + y * width + block.x, true, (size_t)block.width) != NULL) {
            return true;
        }
    }
    return expanded != ASTAR_NO_NODE && scene_is_flagged(scene, expanded);
}

static enum role role_of_block(const struct scene *scene, struct rect block) {
    struct ground ground = survey(scene->map, block);
    int count = block.width * block.height;
    if (3 * ground.walls >= 2 * count) {
        return ROLE_WALL;
    }
    astar_node expanded = scene->now.run != NULL ? find_expanded(scene->now, block) : ASTAR_NO_NODE;
    if (is_flagged(scene, block, expanded)) {
        return ROLE_FLAGGED;
    }
    if (expanded != ASTAR_NO_NODE) {
        return scene->overlay == OVERLAY_CONTOURS
                   ? scene_band(scene, snapshot_inspect(scene->now, expanded).f)
                   : ROLE_CLOSED;
    }
    if (5 * ground.walls >= count) {
        return ROLE_SOME_WALL;
    }
    int open = count - ground.walls;
    return grid_terrain_role((ground.terrain + open / 2) / open);
}

/* False if the node is out of view. */
static bool locate(const struct dots *dots, int map_width, astar_node node, int *x, int *y) {
    int column = (int)(node % (astar_node)map_width);
    int row = (int)(node / (astar_node)map_width);
    *x = (column - dots->cells.x) / dots->across;
    *y = (row - dots->cells.y) / dots->down;
    return node != ASTAR_NO_NODE && rect_holds(dots->cells, column, row);
}

static void paint_nodes(struct dots *dots, const struct scene *scene, const struct nodes *nodes,
                        enum role role) {
    int map_width = astar_grid_width(scene->map);
    int x = 0;
    int y = 0;
    for (size_t i = 0; i < nodes->count; i++) {
        if (locate(dots, map_width, nodes->items[i], &x, &y)) {
            dots->roles[y * dots->width + x] = role;
        }
    }
}

static void fill_dots(struct dots *dots, const struct scene *scene) {
    for (int y = 0; y < dots->height; y++) {
        for (int x = 0; x < dots->width; x++) {
            dots->roles[y * dots->width + x] = role_of_block(scene, cells_of(dots, x, y));
        }
    }
    if (scene->now.run != NULL && scene->overlay != OVERLAY_CONTOURS) {
        struct nodes open = {0};
        snapshot_open_unsorted(scene->now, &open);
        paint_nodes(dots, scene, &open, ROLE_OPEN);
        ARRAY_FREE(&open);
    }
    paint_nodes(dots, scene, &scene->path, ROLE_PATH);
}

static char mark_of(enum role role) {
    static const char marks[ROLE_COUNT] = {
        [ROLE_FLOOR] = '.',     [ROLE_ROUGH] = ',',   [ROLE_VERY_ROUGH] = ';', [ROLE_WATER] = '~',
        [ROLE_SOME_WALL] = '+', [ROLE_WALL] = '#',    [ROLE_OPEN] = 'o',       [ROLE_CLOSED] = 'x',
        [ROLE_PATH] = '*',      [ROLE_FLAGGED] = '!',
    };
    return (char)(role >= ROLE_BAND ? '1' + (int)(role - ROLE_BAND) : marks[role]);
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

static void copy_dots(struct canvas *canvas, const struct window *window, const struct dots *dots,
                      const astar_map *map) {
    int per_row = window->scale.down / dots->down;
    for (int y = 0; y < dots->height; y += per_row) {
        for (int x = 0; x < dots->width; x++) {
            struct rect spot = {window->x + x, window->y + y / per_row, 1, 1};
            const enum role *role = &dots->roles[y * dots->width + x];
            if (per_row == 2) {
                canvas_halves(canvas, spot, *role,
                              y + 1 < dots->height ? role[dots->width] : ROLE_TEXT);
            } else {
                canvas_fill(canvas, spot, *role, (char[]){mark_of(*role), '\0'});
            }
            canvas_set_target(
                canvas, spot,
                (struct target){TARGET_NODE, cell_to_click(map, cells_of(dots, x, y))});
        }
    }
}

static void pin(struct canvas *canvas, const struct window *window, const struct scene *scene,
                astar_node node, enum role role, const char *mark) {
    struct dots characters = {window->cells, window->scale.across, window->scale.down, 0, 0, NULL};
    int x = 0;
    int y = 0;
    if (locate(&characters, astar_grid_width(scene->map), node, &x, &y)) {
        struct rect spot = {window->x + x, window->y + y, 1, 1};
        canvas_fill(canvas, spot, role, mark);
        canvas_set_target(canvas, spot, (struct target){TARGET_NODE, node});
    }
}

void grid_draw_blocks(struct canvas *canvas, const struct window *window,
                      const struct scene *scene) {
    bool has_halves = canvas->has_rich_color && canvas_glyph(canvas, GLYPH_UPPER_HALF)[0] != '\0';
    struct dots dots = {.cells = window->cells, .across = window->scale.across};
    dots.down = has_halves ? window->scale.down / 2 : window->scale.down;
    dots.width = (dots.cells.width + dots.across - 1) / dots.across;
    dots.height = (dots.cells.height + dots.down - 1) / dots.down;
    dots.roles = memory_new((size_t)dots.width * (size_t)dots.height, sizeof *dots.roles);
    fill_dots(&dots, scene);
    copy_dots(canvas, window, &dots, scene->map);
    free(dots.roles);

    pin(canvas, window, scene, scene->path.count > 0 ? scene->current : ASTAR_NO_NODE, ROLE_CURRENT,
        "@");
    pin(canvas, window, scene, scene->setup->start, ROLE_START, "S");
    for (size_t i = 0; i < scene->setup->goal_count; i++) {
        pin(canvas, window, scene, scene->setup->goals[i], ROLE_GOAL, "G");
    }
    pin(canvas, window, scene, scene->cursor, ROLE_CURSOR, "+");
}

/* Choosing the scale, and the cells in view. */
#include "draw/grid/grid.h"

#include "base/minmax.h"

/* A character is about twice as tall as it is wide. */
static const struct grid_scale cell_scales[] = {
    {1, 1, 1, 1}, {1, 1, 2, 1}, {1, 1, 3, 1}, {1, 1, 4, 1}, {1, 1, 5, 1},
    {1, 1, 6, 1}, {1, 1, 4, 2}, {1, 1, 5, 2}, {1, 1, 6, 2}, {1, 1, 7, 2},
    {1, 1, 6, 3}, {1, 1, 7, 3}, {1, 1, 9, 3}, {1, 1, 9, 4}, {1, 1, 13, 5},
};

enum {
    MOST_ZOOMS = 32
};

/* From the whole grid inward. */
struct zooms {
    struct grid_scale scales[MOST_ZOOMS];
    int count;
};

static int divide_up(int value, int divisor) {
    return (value + divisor - 1) / divisor;
}

static bool fits(const astar_map *map, struct grid_scale scale, int width, int height) {
    return divide_up(astar_grid_width(map), scale.across) * scale.columns <= width &&
           divide_up(astar_grid_height(map), scale.down) * scale.rows <= height;
}

static struct zooms list_zooms(const astar_map *map, int width, int height) {
    struct zooms zooms = {.count = 0};
    size_t whole = COUNT_OF(cell_scales);
    while (whole > 0 && !fits(map, cell_scales[whole - 1], width, height)) {
        whole--;
    }
    if (whole == 0) {
        int across = max_int(divide_up(astar_grid_width(map), width),
                             divide_up(astar_grid_height(map), 2 * height));
        for (; across >= 1; across = across == 3 ? 2 : across / 2) {
            zooms.scales[zooms.count++] = (struct grid_scale){across, 2 * across, 1, 1};
        }
    } else {
        zooms.scales[zooms.count++] = cell_scales[whole - 1];
    }
    /* Zooming in passes over the scales that distort cells only to fit a pane. */
    for (size_t i = whole; i < COUNT_OF(cell_scales); i++) {
        struct grid_scale scale = cell_scales[i];
        bool is_stop = scale.columns == (scale.rows == 1 ? 2 : 3 * scale.rows) ||
                       (scale.columns == 4 && scale.rows == 2) || scale.rows > 3;
        if (is_stop && scale.columns <= width && scale.rows <= height) {
            zooms.scales[zooms.count++] = scale;
        }
    }
    return zooms;
}

/* The view moves in strides of a third, so that it holds still while a search creeps along. */
static int first_in_view(int center, int shown, int all, int block) {
    int stride = max_int(1, shown / 3 / block) * block;
    int first = center / stride * stride - (shown - stride) / 2 / block * block;
    return clamp_int(first, 0, divide_up(all - shown, block) * block);
}

static struct grid_window place_window(const astar_map *map, struct rect area,
                                       struct grid_scale scale, astar_node center) {
    int width = astar_grid_width(map);
    int height = astar_grid_height(map);
    struct rect cells = {
        .width = min_int(width, area.width / scale.columns * scale.across),
        .height = min_int(height, area.height / scale.rows * scale.down),
    };
    cells.x = first_in_view((int)center % width, cells.width, width, scale.across);
    cells.y = first_in_view((int)center / width, cells.height, height, scale.down);
    cells.width = min_int(cells.width, width - cells.x);
    cells.height = min_int(cells.height, height - cells.y);
    int spare_columns = area.width - divide_up(cells.width, scale.across) * scale.columns;
    int spare_rows = area.height - divide_up(cells.height, scale.down) * scale.rows;
    return (struct grid_window){cells, scale, area.x + spare_columns / 2, area.y + spare_rows / 2};
}

/* What rulers leave of an area. They give way if it is tiny, or if cells would have to merge. */
static struct rect inside_rulers(const astar_map *map, struct rect area) {
    int digits = unicode_width(number_count((uint64_t)astar_grid_height(map) - 1).text);
    struct rect inside = area;
    rect_cut_top(&inside, 1);
    rect_cut_left(&inside, max_int(digits, 2));
    bool would_merge = fits(map, cell_scales[0], area.width, area.height) &&
                       !fits(map, cell_scales[0], inside.width, inside.height);
    return would_merge || inside.width < 1 || inside.height < 2 ? area : inside;
}

struct framing grid_draw(struct canvas *canvas, struct rect area, const struct scene *scene,
                         struct camera camera) {
    if (area.width < 1 || area.height < 1) {
        return (struct framing){0};
    }
    const astar_map *map = scene->map;
    struct rect whole = area;
    area = inside_rulers(map, whole);
    struct zooms zooms = list_zooms(map, area.width, area.height);
    struct grid_scale scale = zooms.scales[clamp_int(camera.zoom, 0, zooms.count - 1)];
    struct grid_window window = place_window(map, area, scale, camera.center);
    struct framing framing = {
        .deepest_zoom = zooms.count - 1,
        .is_partial = !fits(map, scale, area.width, area.height),
        .cells_across = scale.across,
        .stride = max_int(1, max_int(window.cells.width, window.cells.height) / 3),
    };
    if (scale.down == 1) {
        grid_draw_cells(canvas, &window, scene, &framing);
    } else {
        grid_draw_blocks(canvas, &window, scene);
    }
    if (area.height < whole.height) {
        grid_draw_rulers(canvas, &window, scene, window.x - whole.x);
    }
    return framing;
}

int grid_rows_used(const astar_map *map, int width, int height) {
    if (width < 1 || height < 1) {
        return 0;
    }
    struct rect inside = inside_rulers(map, (struct rect){0, 0, width, height});
    struct grid_scale scale = list_zooms(map, inside.width, inside.height).scales[0];
    return inside.y + divide_up(astar_grid_height(map), scale.down) * scale.rows;
}

enum role grid_terrain_role(int terrain) {
    if (terrain == ASTAR_WALL || terrain == ASTAR_WATER) {
        return terrain == ASTAR_WALL ? ROLE_WALL : ROLE_WATER;
    }
    if (terrain == ASTAR_FLOOR) {
        return ROLE_FLOOR;
    }
    return 2 * terrain < ASTAR_MAX_TERRAIN ? ROLE_ROUGH : ROLE_VERY_ROUGH;
}

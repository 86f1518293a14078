/* A grid in a figure: numbered cells if it is small, and tiles of several cells if it is huge. */
#include "figures/panel.h"

#include "base/minmax.h"
#include "draw/grid/grid.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_CELLS_WITH_LINES = 64,
    AXIS = 20, /* the room for coordinates */
    BADGE = 16,
    WIDEST_PICTURE = 768
};

struct tiling {
    int cells_in_tile; /* along a side */
    int columns;       /* of tiles */
    int rows;
    double side; /* of a tile */
    bool has_values;
    bool has_lines; /* between cells, with coordinates along the edges */
};

static bool can_label(const astar_map *map) {
    return max_int(astar_grid_width(map), astar_grid_height(map)) <= MOST_CELLS_WITH_VALUES;
}

static bool has_fractions(const struct race *race) {
    bool found = false;
    for (size_t i = 0; i < race->count; i++) {
        const struct astar_options *options = &run_setup(race->runs[i])->options;
        found = found || heuristic_is_rounded(options) ||
                strchr(heuristic_text(options), '.') != NULL || options->weight % ASTAR_UNIT != 0 ||
                options->straight_cost % ASTAR_UNIT != 0 ||
                (options->moves == 8 && options->diagonal_cost % ASTAR_UNIT != 0);
    }
    return found;
}

/* The request's `most_tiles` along a side bounds the size of the file. */
static struct tiling tiling_for(const struct figure_request *request) {
    const astar_map *map = run_map(request->race->runs[0]);
    int width = astar_grid_width(map);
    int height = astar_grid_height(map);
    int longest = max_int(width, height);
    struct tiling tiling = {
        .cells_in_tile = (longest + request->most_tiles - 1) / request->most_tiles,
        .has_values = request->values != VALUES_NONE && can_label(map),
        .has_lines = longest <= MOST_CELLS_WITH_LINES,
    };
    tiling.columns = (width + tiling.cells_in_tile - 1) / tiling.cells_in_tile;
    tiling.rows = (height + tiling.cells_in_tile - 1) / tiling.cells_in_tile;
    int side = min_int(36, WIDEST_PICTURE / max_int(tiling.columns, tiling.rows));
    if (tiling.has_values) {
        side = (request->values == VALUES_ALL ? 56 : 46) + (has_fractions(request->race) ? 14 : 0);
    }
    tiling.side = side;
    return tiling;
}

static struct vector corner_of(const struct tiling *tiling, int column, int row) {
    return (struct vector){AXIS + column * tiling->side, AXIS + row * tiling->side};
}

static struct vector center_of(const struct tiling *tiling, const astar_map *map, astar_node cell) {
    int width = astar_grid_width(map);
    struct vector corner = corner_of(tiling, (int)cell % width / tiling->cells_in_tile,
                                     (int)cell / width / tiling->cells_in_tile);
    return vector_add(corner, (struct vector){tiling->side / 2, tiling->side / 2});
}

static enum role tone_of_ground(const astar_map *map, astar_node cell) {
    enum role role = grid_terrain_role(astar_grid_terrain(map)[cell]);
    return role == ROLE_FLOOR ? ROLE_UNSEEN_NODE : (role == ROLE_VERY_ROUGH ? ROLE_ROUGH : role);
}

static enum role tone_of_cell(const struct figure_panel *panel, astar_node cell,
                              const struct look *look) {
    enum role tone = panel_tone(panel, look);
    return tone != ROLE_UNSEEN_NODE ? tone : tone_of_ground(panel->scene.map, cell);
}

/* The commonest tone. The frontier is too thin to be that, so it also takes tiles half explored. */
static enum role tone_of_tile(const struct tiling *tiling, const struct figure_panel *panel,
                              int column, int row) {
    const astar_map *map = panel->scene.map;
    int right = min_int((column + 1) * tiling->cells_in_tile, astar_grid_width(map));
    int bottom = min_int((row + 1) * tiling->cells_in_tile, astar_grid_height(map));
    int counts[ROLE_COUNT] = {0};
    for (int y = row * tiling->cells_in_tile; y < bottom; y++) {
        for (int x = column * tiling->cells_in_tile; x < right; x++) {
            astar_node cell = (astar_node)(y * astar_grid_width(map) + x);
            struct look look = scene_look(&panel->scene, cell);
            counts[tone_of_cell(panel, cell, &look)]++;
        }
    }
    enum role best = ROLE_UNSEEN_NODE;
    for (enum role tone = ROLE_UNSEEN_NODE; tone <= ROLE_CURRENT; tone++) {
        if (counts[tone] >= counts[best]) {
            best = tone;
        }
    }
    enum role open =
        counts[ROLE_OPEN_BACKWARD] > counts[ROLE_OPEN] ? ROLE_OPEN_BACKWARD : ROLE_OPEN;
    return counts[open] > 0 && best < ROLE_WALL ? open : best;
}

/* Neighbors of one tone in a row share a rectangle. */
static void draw_tiles(struct figure *figure, const struct tiling *tiling,
                       const struct figure_panel *panel) {
    struct vectors corners[ROLE_COUNT] = {{0}};
    for (int row = 0; row < tiling->rows; row++) {
        enum role previous = ROLE_COUNT;
        for (int column = 0; column < tiling->columns; column++) {
            enum role tone = tone_of_tile(tiling, panel, column, row);
            if (tone == previous) {
                corners[tone].count--;
            } else {
                ARRAY_PUSH(&corners[tone], corner_of(tiling, column, row));
            }
            ARRAY_PUSH(&corners[tone], corner_of(tiling, column + 1, row + 1));
            previous = tone;
        }
    }
    for (enum role tone = ROLE_UNSEEN_NODE; tone <= ROLE_CURRENT; tone++) {
        int fill = tone_styles[tone].paint.fill;
        /* The stroke covers the hairlines that a viewer leaves between rows. */
        struct paint paint = {fill, fill, 0.4, false};
        figure_add(figure, SHAPE_TILES, corners[tone].items,
                   tone == ROLE_UNSEEN_NODE ? 0 : corners[tone].count, paint);
        ARRAY_FREE(&corners[tone]);
    }
}

static void draw_lines(struct figure *figure, const struct tiling *tiling) {
    struct paint paint = {NO_COLOR, 0xa6a6a6, 0.7, false};
    struct font font = {11, COLOR_FAINT_INK, ALIGN_CENTER, false};
    int numbered = tiling->side >= AXIS ? 1 : 5;
    for (int column = 0; column < tiling->columns; column++) {
        struct vector ends[] = {corner_of(tiling, column, 0),
                                corner_of(tiling, column, tiling->rows)};
        figure_add(figure, SHAPE_LINE, ends, 2, paint);
        figure_add_text(figure, (struct vector){ends[0].x + tiling->side / 2, AXIS / 2.0}, font,
                        column % numbered == 0 ? number_count((uint64_t)column).text : "");
    }
    for (int row = 0; row < tiling->rows; row++) {
        struct vector ends[] = {corner_of(tiling, 0, row), corner_of(tiling, tiling->columns, row)};
        figure_add(figure, SHAPE_LINE, ends, 2, paint);
        figure_add_text(figure, (struct vector){AXIS / 2.0 - 2, ends[0].y + tiling->side / 2}, font,
                        row % numbered == 0 ? number_count((uint64_t)row).text : "");
    }
}

static void draw_values(struct figure *figure, const struct tiling *tiling,
                        const struct figure_panel *panel, astar_node cell,
                        const struct look *look) {
    const struct scene *scene = &panel->scene;
    struct vector center = center_of(tiling, scene->map, cell);
    int ink = tone_styles[tone_of_cell(panel, cell, look)].ink;
    struct font font = {15, ink, ALIGN_CENTER, panel->request->values != VALUES_H};
    figure_fit_text(figure, center, font, tiling->side - 16, panel_value(panel, cell, look).text);
    if (panel->request->values != VALUES_ALL || look->info.state == ASTAR_UNSEEN) {
        return;
    }
    double reach = tiling->side / 2 - 5;
    font = (struct font){11, ink, ALIGN_LEFT, false};
    figure_fit_text(figure, (struct vector){center.x - reach, center.y + reach - 5}, font,
                    reach - 3, scene_number(scene, cell, look->info.g).text);
    font.align = ALIGN_RIGHT;
    figure_fit_text(figure, (struct vector){center.x + reach, center.y + reach - 5}, font,
                    reach - 3,
                    scene_has_h(scene) ? scene_number(scene, cell, look->info.h).text : "");
}

static void draw_cell(struct figure *figure, const struct tiling *tiling,
                      const struct figure_panel *panel, astar_node cell) {
    const astar_map *map = panel->scene.map;
    struct look look = scene_look(&panel->scene, cell);
    enum role tone = tone_of_cell(panel, cell, &look);
    struct vector center = center_of(tiling, map, cell);
    if (tone == ROLE_OPEN || tone == ROLE_OPEN_BACKWARD || tone == ROLE_CURRENT) {
        struct paint outline = tone_styles[tone].paint;
        outline.width = smaller(outline.width, tiling->side / 10);
        double inside = tiling->side - outline.width - 1;
        figure_add_box(figure, box_around(center, (struct vector){inside, inside}), 0, outline);
    }
    int terrain = astar_grid_terrain(map)[cell];
    if (terrain > ASTAR_FLOOR && terrain <= ASTAR_MAX_TERRAIN && tiling->side >= AXIS) {
        char cost[sizeof "×255"];
        snprintf(cost, sizeof cost, "×%d", terrain);
        figure_add_text(
            figure, vector_add(center, (struct vector){tiling->side / 2 - 3, 9 - tiling->side / 2}),
            (struct font){11, tone_styles[tone].ink, ALIGN_RIGHT, true}, cost);
    }
    if (tiling->has_values && terrain != ASTAR_WALL) {
        draw_values(figure, tiling, panel, cell, &look);
    }
}

/* An arrowhead on the border between two cells hides neither's numbers. */
static void draw_arrowhead(struct figure *figure, struct vector from, struct vector to) {
    struct vector middle = point_along(from, to, 0.5);
    struct vector ahead = vector_scale(vector_between(from, to), 6 / distance(from, to));
    struct vector back = vector_between(ahead, middle);
    struct vector corners[] = {vector_add(middle, ahead),
                               {back.x - ahead.y, back.y + ahead.x},
                               {back.x + ahead.y, back.y - ahead.x}};
    figure_add(figure, SHAPE_POLYGON, corners, 3,
               (struct paint){COLOR_PATH, COLOR_PAPER, 1, false});
}

static void draw_path_arrows(struct figure *figure, const struct tiling *tiling,
                             const struct scene *scene) {
    for (size_t i = 1; i < scene->path.count; i++) {
        draw_arrowhead(figure, center_of(tiling, scene->map, scene->path.items[i - 1]),
                       center_of(tiling, scene->map, scene->path.items[i]));
    }
}

/* With no goal, the answer is the move into every cell from its parent. */
static void draw_parents(struct figure *figure, const struct tiling *tiling,
                         const struct scene *scene) {
    struct paint paint = edge_paint(ROLE_EDGE_PATH);
    paint.width = smaller(paint.width, tiling->side / 4);
    for (astar_node cell = 0; cell < astar_map_node_count(scene->map); cell++) {
        astar_node parent = scene_look(scene, cell).info.parent;
        if (parent == ASTAR_NO_NODE) {
            continue;
        }
        struct vector ends[] = {center_of(tiling, scene->map, parent),
                                center_of(tiling, scene->map, cell)};
        if (tiling->has_values) {
            draw_arrowhead(figure, ends[0], ends[1]);
        } else {
            figure_add(figure, SHAPE_LINE, ends, 2, paint);
        }
    }
}

static void draw_path_line(struct figure *figure, const struct tiling *tiling,
                           const struct scene *scene) {
    struct vectors line = {0};
    for (size_t i = 0; i < scene->path.count; i++) {
        struct vector point = center_of(tiling, scene->map, scene->path.items[i]);
        while (line.count >= 2 &&
               squared_distance_to_segment(line.items[line.count - 1], line.items[line.count - 2],
                                           point) == 0) {
            line.count--;
        }
        ARRAY_PUSH(&line, point);
    }
    /* A pale edge sets the line off from a closed cell, in gray too. */
    double width = smaller(4, larger(3, tiling->side / 5));
    figure_add(figure, SHAPE_LINE, line.items, line.count,
               (struct paint){NO_COLOR, COLOR_PAPER, width + 2, false});
    figure_add(figure, SHAPE_LINE, line.items, line.count,
               (struct paint){NO_COLOR, COLOR_PATH, width, false});
    ARRAY_FREE(&line);
}

static void draw_badge(struct figure *figure, const struct tiling *tiling, const astar_map *map,
                       astar_node cell, const char *letter) {
    double shift = tiling->has_values ? BADGE / 2.0 - tiling->side / 2 - 1 : 0;
    struct vector at = vector_add(center_of(tiling, map, cell), (struct vector){shift, shift});
    figure_add_box(figure, box_around(at, (struct vector){BADGE, BADGE}), BADGE / 2.0,
                   (struct paint){COLOR_INK, COLOR_PAPER, 1, false});
    figure_add_text(figure, at, (struct font){11, COLOR_PAPER, ALIGN_CENTER, true}, letter);
}

static void draw_grid(struct figure *figure, const struct figure_plan *plan,
                      const struct figure_panel *panel) {
    struct tiling tiles = tiling_for(&plan->request);
    const struct tiling *tiling = &tiles;
    const struct scene *scene = &panel->scene;
    figure->focus = vector_add(figure->origin, center_of(tiling, scene->map, panel->subject));
    draw_tiles(figure, tiling, panel);
    if (tiling->has_lines) {
        draw_lines(figure, tiling);
        for (astar_node cell = 0; cell < astar_map_node_count(scene->map); cell++) {
            draw_cell(figure, tiling, panel, cell);
        }
    }
    struct box frame = {corner_of(tiling, 0, 0), corner_of(tiling, tiling->columns, tiling->rows)};
    figure_add_box(figure, frame, 0, (struct paint){NO_COLOR, COLOR_FAINT_INK, 1, false});
    if (scene->now.run != NULL && snapshot_status(scene->now) == RUN_DONE &&
        tiling->cells_in_tile == 1) {
        draw_parents(figure, tiling, scene);
    }
    (tiling->has_values ? draw_path_arrows : draw_path_line)(figure, tiling, scene);
    for (size_t i = 0; i < scene->setup->goal_count; i++) {
        draw_badge(figure, tiling, scene->map, scene->setup->goals[i], "G");
    }
    draw_badge(figure, tiling, scene->map, scene->setup->start, "S");
}

static void plan_grid(struct figure_plan *plan) {
    struct tiling tiling = tiling_for(&plan->request);
    plan->picture = vector_add(corner_of(&tiling, tiling.columns, tiling.rows),
                               (struct vector){AXIS / 2.0, AXIS / 2.0});
}

static void draw_legend(struct figure_legend *legend, const struct figure_plan *plan) {
    legend_add_states(legend, 0);
    bool has[ROLE_COUNT] = {false};
    for (astar_node cell = 0; cell < astar_map_node_count(plan->map); cell++) {
        has[tone_of_ground(plan->map, cell)] = true;
    }
    for (enum role tone = ROLE_WALL; tone > ROLE_UNSEEN_NODE; tone--) {
        if (has[tone]) {
            legend_add_tone(legend, tone, 0);
        }
    }
    struct tiling tiling = tiling_for(&plan->request);
    const struct setup *setup = run_setup(plan->request.race->runs[0]);
    legend_add_note(legend, setup->goal_count > 0 ? MSG_FIGURE_BADGES : MSG_FIGURE_START_BADGE);
    if (tiling.cells_in_tile > 1) {
        struct number side = number_count((uint64_t)tiling.cells_in_tile);
        legend_add_entry(
            legend, SAY(plan->request.language, MSG_FIGURE_TILES, {"side", side.text}).text, 0);
    }
    if (tiling.has_values) {
        bool has_h = legend->has_formula[ASTAR_F_SUM] || legend->has_formula[ASTAR_F_H] ||
                     legend->has_formula[ASTAR_F_HALFWAY];
        legend_add_values(legend, has_h ? MSG_FIGURE_VALUES_CELL : MSG_FIGURE_VALUES_CELL_NO_H);
    }
}

const struct panel_kind grid_panel_kind = {NULL,      can_label,   plan_grid,
                                           draw_grid, draw_legend, NULL};

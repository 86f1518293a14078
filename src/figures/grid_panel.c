#include "figures/grid_panel.h"

#include "base/minmax.h"

#include <stdio.h>

enum {
    MOST_CELLS_WITH_LINES = 64,
    AXIS = 20, /* the room for coordinates */
    BADGE = 16,
    WIDEST_PICTURE = 768
};

static bool has_fractions(const struct race *race) {
    bool found = false;
    for (size_t i = 0; i < race->count; i++) {
        const struct astar_options *options = &run_setup(race->runs[i])->options;
        found = found || options->heuristic == ASTAR_H_EUCLIDEAN ||
                options->weight % ASTAR_UNIT != 0 || options->straight_cost % ASTAR_UNIT != 0 ||
                (options->moves == 8 && options->diagonal_cost % ASTAR_UNIT != 0);
    }
    return found;
}

struct grid_plan grid_plan_new(const struct race *race, enum figure_values values, int most_tiles) {
    const astar_map *map = run_map(race->runs[0]);
    int width = astar_grid_width(map);
    int height = astar_grid_height(map);
    int longest = max_int(width, height);
    struct grid_plan plan = {
        .cells_in_tile = (longest + most_tiles - 1) / most_tiles,
        .has_values = values != VALUES_NONE && panel_can_label(map),
        .has_lines = longest <= MOST_CELLS_WITH_LINES,
    };
    plan.columns = (width + plan.cells_in_tile - 1) / plan.cells_in_tile;
    plan.rows = (height + plan.cells_in_tile - 1) / plan.cells_in_tile;
    int side = min_int(36, WIDEST_PICTURE / max_int(plan.columns, plan.rows));
    if (plan.has_values) {
        side = (values == VALUES_ALL ? 56 : 46) + (has_fractions(race) ? 14 : 0);
    }
    plan.side = side;
    plan.size = (struct vector){AXIS + plan.columns * plan.side + AXIS / 2.0,
                                AXIS + plan.rows * plan.side + AXIS / 2.0};
    return plan;
}

static struct vector corner_of(const struct grid_plan *plan, int column, int row) {
    return (struct vector){AXIS + column * plan->side, AXIS + row * plan->side};
}

static struct vector center_of(const struct grid_plan *plan, const astar_map *map,
                               astar_node cell) {
    int width = astar_grid_width(map);
    struct vector corner = corner_of(plan, (int)cell % width / plan->cells_in_tile,
                                     (int)cell / width / plan->cells_in_tile);
    return vector_add(corner, (struct vector){plan->side / 2, plan->side / 2});
}

/* The commonest tone. The frontier is too thin to be that, so it also takes tiles half explored. */
static enum tone tone_of_tile(const struct grid_plan *plan, const struct panel *panel, int column,
                              int row) {
    const astar_map *map = panel->scene.map;
    int right = min_int((column + 1) * plan->cells_in_tile, astar_grid_width(map));
    int bottom = min_int((row + 1) * plan->cells_in_tile, astar_grid_height(map));
    int counts[TONE_COUNT] = {0};
    for (int y = row * plan->cells_in_tile; y < bottom; y++) {
        for (int x = column * plan->cells_in_tile; x < right; x++) {
            astar_node cell = (astar_node)(y * astar_grid_width(map) + x);
            struct look look = scene_look(&panel->scene, cell);
            counts[panel_tone(panel, cell, &look)]++;
        }
    }
    enum tone best = TONE_UNSEEN;
    for (enum tone tone = 0; tone < TONE_COUNT; tone++) {
        if (counts[tone] >= counts[best]) {
            best = tone;
        }
    }
    return counts[TONE_OPEN] > 0 && best < TONE_WALL ? TONE_OPEN : best;
}

/* Neighbors of one tone in a row share a rectangle. */
static void draw_tiles(struct figure *figure, const struct grid_plan *plan,
                       const struct panel *panel) {
    struct vectors corners[TONE_COUNT] = {{0}};
    for (int row = 0; row < plan->rows; row++) {
        enum tone previous = TONE_COUNT;
        for (int column = 0; column < plan->columns; column++) {
            enum tone tone = tone_of_tile(plan, panel, column, row);
            if (tone == previous) {
                corners[tone].count--;
            } else {
                ARRAY_PUSH(&corners[tone], corner_of(plan, column, row));
            }
            ARRAY_PUSH(&corners[tone], corner_of(plan, column + 1, row + 1));
            previous = tone;
        }
    }
    for (enum tone tone = 0; tone < TONE_COUNT; tone++) {
        int fill = tone_style(tone)->paint.fill;
        /* The stroke covers the hairlines that a viewer leaves between rows. */
        struct paint paint = {fill, fill, 0.4, false};
        figure_add(figure, SHAPE_TILES, corners[tone].items,
                   tone == TONE_UNSEEN ? 0 : corners[tone].count, paint);
        ARRAY_FREE(&corners[tone]);
    }
}

static void draw_lines(struct figure *figure, const struct grid_plan *plan) {
    struct paint paint = {NO_COLOR, 0xa6a6a6, 0.7, false};
    struct font font = {11, COLOR_FAINT_INK, ALIGN_CENTER, false};
    int numbered = plan->side >= AXIS ? 1 : 5;
    for (int column = 0; column < plan->columns; column++) {
        struct vector ends[] = {corner_of(plan, column, 0), corner_of(plan, column, plan->rows)};
        figure_add(figure, SHAPE_LINE, ends, 2, paint);
        figure_add_text(figure, (struct vector){ends[0].x + plan->side / 2, AXIS / 2.0}, font,
                        column % numbered == 0 ? number_count((uint64_t)column).text : "");
    }
    for (int row = 0; row < plan->rows; row++) {
        struct vector ends[] = {corner_of(plan, 0, row), corner_of(plan, plan->columns, row)};
        figure_add(figure, SHAPE_LINE, ends, 2, paint);
        figure_add_text(figure, (struct vector){AXIS / 2.0 - 2, ends[0].y + plan->side / 2}, font,
                        row % numbered == 0 ? number_count((uint64_t)row).text : "");
    }
}

static void draw_values(struct figure *figure, const struct grid_plan *plan,
                        const struct panel *panel, astar_node cell, const struct look *look) {
    const struct scene *scene = &panel->scene;
    struct vector center = center_of(plan, scene->map, cell);
    int ink = tone_style(panel_tone(panel, cell, look))->ink;
    struct font font = {15, ink, ALIGN_CENTER, panel->values != VALUES_H};
    figure_fit_text(figure, center, font, plan->side - 16, panel_value(panel, cell, look).text);
    if (panel->values != VALUES_ALL || look->info.state == ASTAR_UNSEEN) {
        return;
    }
    double reach = plan->side / 2 - 5;
    font = (struct font){11, ink, ALIGN_LEFT, false};
    figure_fit_text(figure, (struct vector){center.x - reach, center.y + reach - 5}, font,
                    reach - 3, scene_number(scene, cell, look->info.g).text);
    font.align = ALIGN_RIGHT;
    figure_fit_text(figure, (struct vector){center.x + reach, center.y + reach - 5}, font,
                    reach - 3,
                    scene_has_h(scene) ? scene_number(scene, cell, look->info.h).text : "");
}

static void draw_cell(struct figure *figure, const struct grid_plan *plan,
                      const struct panel *panel, astar_node cell) {
    const astar_map *map = panel->scene.map;
    struct look look = scene_look(&panel->scene, cell);
    enum tone tone = panel_tone(panel, cell, &look);
    struct vector center = center_of(plan, map, cell);
    if (tone == TONE_OPEN || tone == TONE_CURRENT) {
        struct paint outline = tone_style(tone)->paint;
        outline.width = smaller(outline.width, plan->side / 10);
        double inside = plan->side - outline.width - 1;
        figure_add_box(figure, box_around(center, (struct vector){inside, inside}), 0, outline);
    }
    int terrain = astar_grid_terrain(map)[cell];
    if (terrain > ASTAR_FLOOR && terrain <= ASTAR_MAX_TERRAIN && plan->side >= AXIS) {
        char cost[sizeof "×255"];
        snprintf(cost, sizeof cost, "×%d", terrain);
        figure_add_text(figure,
                        vector_add(center, (struct vector){plan->side / 2 - 3, 9 - plan->side / 2}),
                        (struct font){11, tone_style(tone)->ink, ALIGN_RIGHT, true}, cost);
    }
    if (plan->has_values && tone != TONE_WALL) {
        draw_values(figure, plan, panel, cell, &look);
    }
}

/* Where cells hold numbers, an arrowhead on each border shows the path and hides none of them. */
static void draw_path_arrows(struct figure *figure, const struct grid_plan *plan,
                             const struct scene *scene) {
    for (size_t i = 1; i < scene->path.count; i++) {
        struct vector from = center_of(plan, scene->map, scene->path.items[i - 1]);
        struct vector to = center_of(plan, scene->map, scene->path.items[i]);
        struct vector middle = point_along(from, to, 0.5);
        struct vector ahead = vector_scale(vector_between(from, to), 4.5 / distance(from, to));
        struct vector back = vector_between(ahead, middle);
        struct vector corners[] = {vector_add(middle, ahead),
                                   {back.x - ahead.y, back.y + ahead.x},
                                   {back.x + ahead.y, back.y - ahead.x}};
        figure_add(figure, SHAPE_POLYGON, corners, 3,
                   (struct paint){COLOR_INK, NO_COLOR, 0, false});
    }
}

static void draw_path_line(struct figure *figure, const struct grid_plan *plan,
                           const struct scene *scene) {
    struct vectors line = {0};
    for (size_t i = 0; i < scene->path.count; i++) {
        struct vector point = center_of(plan, scene->map, scene->path.items[i]);
        while (line.count >= 2 &&
               squared_distance_to_segment(line.items[line.count - 1], line.items[line.count - 2],
                                           point) == 0) {
            line.count--;
        }
        ARRAY_PUSH(&line, point);
    }
    if (!plan->has_lines) {
        figure_add(figure, SHAPE_LINE, line.items, line.count,
                   (struct paint){NO_COLOR, tone_style(TONE_PATH)->paint.fill, 5.5, false});
    }
    figure_add(figure, SHAPE_LINE, line.items, line.count,
               (struct paint){NO_COLOR, COLOR_INK, plan->has_lines ? 2 : 1.2, false});
    ARRAY_FREE(&line);
}

static void draw_badge(struct figure *figure, const struct grid_plan *plan, const astar_map *map,
                       astar_node cell, const char *letter) {
    double shift = plan->has_values ? BADGE / 2.0 - plan->side / 2 - 1 : 0;
    struct vector at = vector_add(center_of(plan, map, cell), (struct vector){shift, shift});
    figure_add_box(figure, box_around(at, (struct vector){BADGE, BADGE}), BADGE / 2.0,
                   (struct paint){COLOR_INK, COLOR_PAPER, 1, false});
    figure_add_text(figure, at, (struct font){11, COLOR_PAPER, ALIGN_CENTER, true}, letter);
}

void grid_panel_draw(struct figure *figure, const struct grid_plan *plan,
                     const struct panel *panel) {
    const struct scene *scene = &panel->scene;
    draw_tiles(figure, plan, panel);
    if (plan->has_lines) {
        draw_lines(figure, plan);
        for (astar_node cell = 0; cell < astar_map_node_count(scene->map); cell++) {
            draw_cell(figure, plan, panel, cell);
        }
    }
    struct box frame = {corner_of(plan, 0, 0), corner_of(plan, plan->columns, plan->rows)};
    figure_add_box(figure, frame, 0, (struct paint){NO_COLOR, COLOR_FAINT_INK, 1, false});
    (plan->has_values ? draw_path_arrows : draw_path_line)(figure, plan, scene);
    for (size_t i = 0; i < scene->setup->goal_count; i++) {
        draw_badge(figure, plan, scene->map, scene->setup->goals[i], "G");
    }
    draw_badge(figure, plan, scene->map, scene->setup->start, "S");
}

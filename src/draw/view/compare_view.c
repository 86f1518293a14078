/* The runs side by side. */
#include "base/minmax.h"
#include "draw/view/views.h"
#include "teach/describe.h"

enum {
    RESULT_ROWS = 2,
    FEWEST_TABLE_ROWS = 4,
    FEWEST_MAP_ROWS = 10,
    INSPECT_ROWS = 6,
    NOTE_ROWS = 6,
    ROWS_TO_EXPLAIN = 16, /* under the map, before an explanation gets some of them */
    WIDTH_FOR_BOTH_SETS = 56
};

/* The rows of the comparison, which all panes share. */
struct bands {
    struct rect heading;
    struct rect map;
    struct rect result;
    struct rect table;
    struct rect words;
};

static struct rect within(struct rect band, struct rect column) {
    return (struct rect){column.x, band.y, column.width, band.height};
}

/* The columns left of a pane that its map may use. */
static int margin_for(const struct study *study) {
    return map_style(study->problem.map)->has_rulers && !study->shows_tree ? GUTTER : 0;
}

/* A bare number on a node is its f, unless this says otherwise. */
static struct sentence pane_note(const struct canvas *canvas, const struct scene *scene,
                                 bool is_tree) {
    static const enum message names[OVERLAY_COUNT] = {
        [OVERLAY_G] = MSG_SHOWS_G, [OVERLAY_H] = MSG_SHOWS_H, [OVERLAY_ORDER] = MSG_PANE_ORDER};
    struct sentence bound = describe_bound(canvas->language, scene->now);
    /* In a tree, any value but a sum says what it is. */
    bool has_bare_numbers = is_tree
                                ? astar_formula_of(scene->setup->options.algorithm) == ASTAR_F_SUM
                                : scene->overlay != OVERLAY_H || scene_has_h(scene);
    if (!has_bare_numbers || (bound.text[0] != '\0' && names[scene->overlay] == MSG_NONE)) {
        return bound;
    }
    return names[scene->overlay] != MSG_NONE
               ? SAY(canvas->language, names[scene->overlay], NO_FILLS)
               : describe_formula(canvas->language, &scene->setup->options);
}

static void draw_pane(struct canvas *canvas, const struct bands *bands, struct rect column,
                      struct display *display, size_t index) {
    const struct study *study = display->study;
    struct scene scene = scene_of_run(study, index);
    struct rect heading = within(bands->heading, column);
    draw_heading(canvas, &heading,
                 study_run_label(study, index, canvas->language, column.width).text,
                 pane_note(canvas, &scene, study->shows_tree).text);
    canvas_set_target(canvas, within(bands->heading, column),
                      (struct target){TARGET_RUN, (uint32_t)index});
    int margin = margin_for(study);
    struct rect map = {column.x - margin, bands->map.y, column.width + margin, bands->map.height};
    draw_map_panel(canvas, map, display, index, &scene);
    if (bands->result.height > 0) {
        draw_result(canvas, within(bands->result, column), study, index);
    }
    struct rect table = within(bands->table, column);
    if (table.width >= WIDTH_FOR_BOTH_SETS && study_shows(study, PART_CLOSED_SET) &&
        !astar_is_tree_search(&scene.setup->options)) {
        draw_set_panel(canvas, rect_cut_right(&table, (table.width - GUTTER) / 2), display, &scene,
                       CLOSED_SET);
        rect_cut_right(&table, GUTTER);
    }
    draw_set_panel(canvas, table, display, &scene, OPEN_SET);
    if (bands->words.height > 0) {
        draw_explanation_panel(canvas, within(bands->words, column), display, index);
    }
    display->panes[index] = column;
    scene_close(&scene);
}

static struct bands cut_bands(struct rect area, const struct study *study, int pane_width,
                              bool explains) {
    const astar_map *map = study->problem.map;
    struct bands bands = {.heading = rect_cut_top(&area, 1)};
    int table_rows =
        max_int(max_int(FEWEST_TABLE_ROWS, (int)study->race.count + 1), area.height / 4);
    int most = area.height - RESULT_ROWS - (study_shows(study, PART_TABLES) ? table_rows : 0);
    /* On a very short screen the map matters more than the table. */
    most = max_int(most, min_int(area.height - RESULT_ROWS, FEWEST_MAP_ROWS));
    bands.map = rect_cut_top(&area, study->zoom > 0 || study->shows_tree
                                        ? most
                                        : map_style(map)->rows(map, pane_width, most));
    bands.result = rect_cut_top(&area, RESULT_ROWS);
    if (explains && area.height >= ROWS_TO_EXPLAIN) {
        bands.words = rect_cut_bottom(&area, min_int(area.height / 2 + 1, 13));
    }
    bands.table = area;
    return bands;
}

void draw_lone_pane(struct canvas *canvas, struct rect area, struct display *display,
                    size_t index) {
    struct bands bands = cut_bands(area, display->study, area.width, false);
    rect_cut_left(&area, margin_for(display->study));
    draw_pane(canvas, &bands, area, display, index);
}

/* Takes the rows under the maps for something that spans the panes. */
static struct rect take_rows(struct rect *table, int rows) {
    return rect_cut_top(table, table->height - rows < FEWEST_TABLE_ROWS ? table->height : rows);
}

static void take_result_rows(struct bands *bands) {
    bands->table.y -= bands->result.height;
    bands->table.height += bands->result.height;
    bands->result.height = 0;
}

void draw_compare_view(struct canvas *canvas, struct rect area, struct display *display,
                       bool explains) {
    const struct study *study = display->study;
    int count = (int)study->race.count;
    int margin = margin_for(study);
    int width = (area.width - margin - GUTTER * (count - 1)) / count;
    /* A replay's note is about both runs, and matters more than their tables. */
    if (study_is_replay(study) && !study->is_inspecting) {
        draw_explanation_panel(canvas, rect_cut_bottom(&area, NOTE_ROWS), display, 0);
        explains = false;
    }
    struct bands bands = cut_bands(area, study, margin + width, explains && !study->is_inspecting);
    if (study->is_inspecting) {
        if (bands.table.height < INSPECT_ROWS) {
            take_result_rows(&bands);
        }
        draw_inspect_panel(canvas, take_rows(&bands.table, INSPECT_ROWS + 1), display);
    } else if (study_step(study) == study_last_step(study) &&
               bands.result.height + bands.table.height > count &&
               study_shows(study, PART_TABLES)) {
        take_result_rows(&bands);
        rect_cut_top(&bands.table, bands.table.height > count + 1 ? 1 : 0);
        struct rect board = take_rows(&bands.table, count + 2);
        rect_cut_left(&board, margin);
        draw_scoreboard(canvas, board, study);
    }
    for (int i = 0; i < count; i++) {
        struct rect column = {area.x + margin + i * (width + GUTTER), area.y, width, area.height};
        draw_pane(canvas, &bands, column, display, (size_t)i);
    }
}

/* The runs side by side. */
#include "base/minmax.h"
#include "draw/view/views.h"
#include "teach/describe.h"

enum {
    RESULT_ROWS = 2,
    FEWEST_TABLE_ROWS = 4,
    FEWEST_MAP_ROWS = 10,
    INSPECT_ROWS = 6,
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

static void draw_count(struct canvas *canvas, struct rect row, const struct study *study,
                       size_t index) {
    uint64_t expanded = snapshot_counters(study_snapshot(study, index)).expanded;
    uint64_t most = max_size(1, study->is_asking ? study_step(study) : race_reach(&study->race));
    draw_spaced(canvas, &row, ROLE_DIM, canvas_message(canvas, MSG_PANE_EXPANDED), 1);
    int digits = unicode_width(number_count(most).text);
    struct rect count = rect_cut_left(&row, max_int(digits, 3) + 1);
    draw_word(canvas, &count, ROLE_STRONG, number_count(expanded).text);
    draw_meter(canvas, row, ROLE_METER, expanded, most);
}

static void draw_cost(struct canvas *canvas, struct rect row, astar_cost cost,
                      const struct optimum *optimum) {
    int decimals = number_decimals_for_pair(cost, optimum->cost);
    bool is_best = cost == optimum->cost;
    struct number paid = number_cost(cost, decimals);
    struct sentence verdict = SAY(canvas->language, is_best ? MSG_PANE_CHEAPEST : MSG_PANE_BEST_IS,
                                  {"sign", canvas_glyph(canvas, is_best ? GLYPH_YES : GLYPH_NO)},
                                  {"best", number_cost(optimum->cost, decimals).text});
    const char *label = canvas_message(canvas, MSG_PANE_COST);
    int room = row.width - unicode_width(label) - unicode_width(paid.text) - 2;
    if (unicode_width(verdict.text) > room) {
        verdict = SAY(canvas->language, is_best ? MSG_PANE_CHEAPEST_SHORT : MSG_PANE_EXCESS,
                      {"sign", canvas_glyph(canvas, is_best ? GLYPH_YES : GLYPH_NO)},
                      {"excess", number_cost(cost - optimum->cost, decimals).text});
    }
    if (unicode_width(verdict.text) <= room) {
        draw_spaced(canvas, &row, ROLE_DIM, label, 1);
    }
    draw_spaced(canvas, &row, ROLE_STRONG, paid.text, unicode_width(verdict.text) < room ? 2 : 1);
    draw_word(canvas, &row, is_best ? ROLE_GOOD : ROLE_BAD, optimum->is_known ? verdict.text : "");
}

static void draw_result(struct canvas *canvas, struct rect area, const struct study *study,
                        size_t index) {
    static const enum message states[] = {
        [RUN_SEARCHING] = MSG_PANE_SEARCHING,     [RUN_NO_PATH] = MSG_STATUS_NO_PATH,
        [RUN_STEP_LIMIT] = MSG_STATUS_STEP_LIMIT, [RUN_OVERFLOW] = MSG_PANE_OVERFLOW,
        [RUN_LOG_FULL] = MSG_PANE_LOG_FULL,
    };
    draw_count(canvas, rect_cut_top(&area, 1), study, index);
    enum run_status status = snapshot_status(study_snapshot(study, index));
    if (status == RUN_FOUND) {
        draw_cost(canvas, area, run_cost(study->race.runs[index]),
                  race_optimum(&study->race, index));
    } else {
        draw_word(canvas, &area, status == RUN_SEARCHING ? ROLE_DIM : ROLE_BAD,
                  canvas_message(canvas, states[status]));
    }
}

static struct rect within(struct rect band, struct rect column) {
    return (struct rect){column.x, band.y, column.width, band.height};
}

static void draw_pane(struct canvas *canvas, const struct bands *bands, struct rect column,
                      struct display *display, size_t index) {
    const struct study *study = display->study;
    struct scene scene = scene_of_run(study, index);
    struct rect heading = within(bands->heading, column);
    draw_heading(canvas, &heading,
                 study_run_label(study, index, canvas->language, column.width).text,
                 describe_formula(canvas->language, &scene.setup->options).text);
    canvas_set_target(canvas, within(bands->heading, column),
                      (struct target){TARGET_RUN, (uint32_t)index});
    draw_map_panel(canvas, within(bands->map, column), display, index, &scene);
    draw_result(canvas, within(bands->result, column), study, index);
    struct rect table = within(bands->table, column);
    if (table.width >= WIDTH_FOR_BOTH_SETS) {
        draw_set_panel(canvas, rect_cut_right(&table, (table.width - GUTTER) / 2), display, &scene,
                       PANEL_CLOSED);
        rect_cut_right(&table, GUTTER);
    }
    draw_set_panel(canvas, table, display, &scene, PANEL_OPEN);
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
    int most = area.height - RESULT_ROWS - table_rows;
    /* On a very short screen the map matters more than the table. */
    most = max_int(most, min_int(area.height - RESULT_ROWS, FEWEST_MAP_ROWS));
    bands.map =
        rect_cut_top(&area, study->zoom > 0 ? most : map_style(map)->rows(map, pane_width, most));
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
    draw_pane(canvas, &bands, area, display, index);
}

/* Takes the rows under the maps for something that spans the panes. */
static struct rect take_rows(struct bands *bands, int rows) {
    struct rect table = bands->table;
    struct rect taken =
        rect_cut_top(&table, table.height - rows < FEWEST_TABLE_ROWS ? table.height : rows);
    bands->table = table;
    return taken;
}

void draw_compare_view(struct canvas *canvas, struct rect area, struct display *display,
                       bool explains) {
    const struct study *study = display->study;
    int count = (int)study->race.count;
    int width = (area.width - GUTTER * (count - 1)) / count;
    struct bands bands = cut_bands(area, study, width, explains && !study->is_inspecting);
    if (study->is_inspecting) {
        if (bands.table.height < INSPECT_ROWS) {
            bands.table.y -= bands.result.height;
            bands.table.height += bands.result.height;
            bands.result.height = 0;
        }
        draw_inspect_panel(canvas, take_rows(&bands, INSPECT_ROWS + 1), display);
    } else if (study_step(study) == study_last_step(study) && bands.table.height > count) {
        draw_scoreboard(canvas, take_rows(&bands, count + 3), study);
    }
    for (int i = 0; i < count; i++) {
        struct rect column = {area.x + i * (width + GUTTER), area.y, width, area.height};
        draw_pane(canvas, &bands, column, display, (size_t)i);
    }
}

/* The runs side by side, and their results in one table. */
#include "base/minmax.h"
#include "draw/view/views.h"
#include "teach/describe.h"

enum {
    RESULT_ROWS = 2,
    FEWEST_TABLE_ROWS = 4,
    FEWEST_MAP_ROWS = 10,
    INSPECT_ROWS = 6,
    NARROWEST_MEASURE = 14,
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
    draw_count(canvas, rect_cut_top(&area, 1), study, index);
    enum run_status status = snapshot_status(study_snapshot(study, index));
    if (status == RUN_FOUND) {
        draw_cost(canvas, area, run_cost(study->race.runs[index]),
                  race_optimum(&study->race, index));
    } else {
        draw_word(canvas, &area, status == RUN_SEARCHING ? ROLE_DIM : ROLE_BAD,
                  describe_status(canvas->language, status));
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
    if (table.width >= WIDTH_FOR_BOTH_SETS && study_shows(study, PART_CLOSED_SET)) {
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
    int most = area.height - RESULT_ROWS - (study_shows(study, PART_TABLES) ? table_rows : 0);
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

enum measure {
    MEASURE_COST,
    MEASURE_EXCESS,
    MEASURE_EXPANDED,
    MEASURE_LARGEST_OPEN,
    MEASURE_COUNT
};

/* In millionths, counts too, so that one formatter serves. ASTAR_INFINITY where there is none. */
static astar_cost score(const struct study *study, size_t index, enum measure measure) {
    struct astar_counters counters = snapshot_counters(study_snapshot(study, index));
    const struct optimum *optimum = race_optimum(&study->race, index);
    astar_cost cost = run_cost(study->race.runs[index]);
    const astar_cost scores[MEASURE_COUNT] = {
        cost, cost != ASTAR_INFINITY && optimum->is_known ? cost - optimum->cost : ASTAR_INFINITY,
        (astar_cost)counters.expanded * ASTAR_UNIT, (astar_cost)counters.largest_open * ASTAR_UNIT};
    return scores[measure];
}

static void draw_measure(struct canvas *canvas, struct rect column, const struct study *study,
                         enum measure measure) {
    static const enum message heads[] = {MSG_COLUMN_COST, MSG_COLUMN_EXCESS, MSG_COLUMN_EXPANDED,
                                         MSG_COLUMN_LARGEST_OPEN};
    astar_cost values[LINEUP_MAX] = {0};
    for (size_t i = 0; i < study->race.count; i++) {
        values[i] = score(study, i, measure);
    }
    int decimals = number_decimals(values, study->race.count);
    int digits = 0;
    astar_cost most = 1;
    for (size_t i = 0; i < study->race.count; i++) {
        digits = max_int(digits, unicode_width(number_cost(values[i], decimals).text));
        most = values[i] != ASTAR_INFINITY && values[i] > most ? values[i] : most;
    }
    struct rect head = rect_cut_top(&column, 1);
    draw_word(canvas, &head, ROLE_DIM, canvas_message(canvas, heads[measure]));
    for (size_t i = 0; i < study->race.count && column.height > 0; i++) {
        struct rect row = rect_cut_top(&column, 1);
        struct rect number = rect_cut_left(&row, digits);
        canvas_text_right(canvas, number.x, number.y, number.width, ROLE_STRONG,
                          number_cost(values[i], decimals).text);
        rect_cut_left(&row, 1);
        draw_meter(canvas, row, measure == MEASURE_EXCESS ? ROLE_BAD : ROLE_METER,
                   values[i] == ASTAR_INFINITY ? 0 : (uint64_t)values[i], (uint64_t)most);
    }
}

static void draw_scoreboard(struct canvas *canvas, struct rect area, const struct study *study) {
    const char *title = canvas_message(canvas, MSG_SCOREBOARD);
    bool has_heading = area.height > (int)study->race.count + 1;
    if (has_heading) {
        draw_heading(canvas, &area, title, "");
    }
    int room = max_int(area.width - MEASURE_COUNT * NARROWEST_MEASURE, area.width / 5);
    int name_width = unicode_width(title);
    for (size_t i = 0; i < study->race.count; i++) {
        name_width = max_int(name_width,
                             unicode_width(study_run_label(study, i, canvas->language, room).text));
    }
    struct rect names = rect_cut_left(&area, min_int(name_width, room));
    struct rect corner = rect_cut_top(&names, 1);
    draw_word(canvas, &corner, ROLE_STRONG, has_heading ? "" : title);
    for (size_t i = 0; i < study->race.count; i++) {
        struct rect row = rect_cut_top(&names, 1);
        draw_word(canvas, &row, ROLE_TEXT, study_run_label(study, i, canvas->language, room).text);
    }
    int width = area.width / MEASURE_COUNT;
    for (enum measure measure = 0; measure < MEASURE_COUNT; measure++) {
        struct rect column = rect_cut_left(&area, width);
        rect_cut_left(&column, GUTTER);
        draw_measure(canvas, column, study, measure);
    }
}

/* Takes the rows under the maps for something that spans the panes. */
static struct rect take_rows(struct rect *table, int rows) {
    return rect_cut_top(table, table->height - rows < FEWEST_TABLE_ROWS ? table->height : rows);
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
        draw_inspect_panel(canvas, take_rows(&bands.table, INSPECT_ROWS + 1), display);
    } else if (study_step(study) == study_last_step(study) && bands.table.height > count &&
               study_shows(study, PART_TABLES)) {
        draw_scoreboard(canvas, take_rows(&bands.table, count + 3), study);
    }
    for (int i = 0; i < count; i++) {
        struct rect column = {area.x + i * (width + GUTTER), area.y, width, area.height};
        draw_pane(canvas, &bands, column, display, (size_t)i);
    }
}

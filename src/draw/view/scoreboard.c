/* The runs' results in one table, with bars. */
#include "base/minmax.h"
#include "draw/view/views.h"

enum {
    NARROWEST_MEASURE = 14
};

enum measure {
    MEASURE_COST,
    MEASURE_EXCESS,
    MEASURE_EXPANDED,
    MEASURE_LARGEST_OPEN,
    MEASURE_COUNT
};

/* In millionths, counts too, so that one formatter serves. ASTAR_INFINITY where there is none. */
struct scores {
    astar_cost values[MEASURE_COUNT][LINEUP_MAX];
    size_t count;
};

static struct scores gather(const struct study *study) {
    struct scores scores = {.count = study->race.count};
    for (size_t i = 0; i < scores.count; i++) {
        struct astar_counters counters = snapshot_counters(study_snapshot(study, i));
        const struct optimum *optimum = race_optimum(&study->race, i);
        astar_cost cost = run_cost(study->race.runs[i]);
        bool has_excess = cost != ASTAR_INFINITY && optimum->is_known;
        scores.values[MEASURE_COST][i] = cost;
        scores.values[MEASURE_EXCESS][i] = has_excess ? cost - optimum->cost : ASTAR_INFINITY;
        scores.values[MEASURE_EXPANDED][i] = (astar_cost)counters.expanded * ASTAR_UNIT;
        scores.values[MEASURE_LARGEST_OPEN][i] = (astar_cost)counters.largest_open * ASTAR_UNIT;
    }
    return scores;
}

static void draw_measure(struct canvas *canvas, struct rect column, const struct scores *scores,
                         enum measure measure) {
    static const enum message heads[] = {MSG_COLUMN_COST, MSG_COLUMN_EXCESS, MSG_COLUMN_EXPANDED,
                                         MSG_COLUMN_LARGEST_OPEN};
    const astar_cost *values = scores->values[measure];
    int decimals = number_decimals(values, scores->count);
    int digits = 0;
    astar_cost most = 1;
    for (size_t i = 0; i < scores->count; i++) {
        digits = max_int(digits, unicode_width(number_cost(values[i], decimals).text));
        most = values[i] != ASTAR_INFINITY && values[i] > most ? values[i] : most;
    }
    struct rect head = rect_cut_top(&column, 1);
    draw_word(canvas, &head, ROLE_DIM, canvas_message(canvas, heads[measure]));
    for (size_t i = 0; i < scores->count && column.height > 0; i++) {
        struct rect row = rect_cut_top(&column, 1);
        struct rect number = rect_cut_left(&row, digits);
        canvas_text_right(canvas, number.x, number.y, number.width, ROLE_STRONG,
                          number_cost(values[i], decimals).text);
        rect_cut_left(&row, 1);
        draw_meter(canvas, row, measure == MEASURE_EXCESS ? ROLE_BAD : ROLE_METER,
                   values[i] == ASTAR_INFINITY ? 0 : (uint64_t)values[i], (uint64_t)most);
    }
}

void draw_scoreboard(struct canvas *canvas, struct rect area, const struct study *study) {
    struct scores scores = gather(study);
    const char *title = canvas_message(canvas, MSG_SCOREBOARD);
    bool has_heading = area.height > (int)scores.count + 1;
    if (has_heading) {
        draw_heading(canvas, &area, title, "");
    }
    int room = max_int(area.width - MEASURE_COUNT * NARROWEST_MEASURE, area.width / 5);
    int name_width = unicode_width(title);
    for (size_t i = 0; i < scores.count; i++) {
        name_width = max_int(name_width,
                             unicode_width(study_run_label(study, i, canvas->language, room).text));
    }
    struct rect names = rect_cut_left(&area, min_int(name_width, room));
    struct rect corner = rect_cut_top(&names, 1);
    draw_word(canvas, &corner, ROLE_STRONG, has_heading ? "" : title);
    for (size_t i = 0; i < scores.count; i++) {
        struct rect row = rect_cut_top(&names, 1);
        draw_word(canvas, &row, ROLE_TEXT, study_run_label(study, i, canvas->language, room).text);
    }
    int width = area.width / MEASURE_COUNT;
    for (enum measure measure = 0; measure < MEASURE_COUNT; measure++) {
        struct rect column = rect_cut_left(&area, width);
        rect_cut_left(&column, GUTTER);
        draw_measure(canvas, column, &scores, measure);
    }
}

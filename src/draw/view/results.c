/* How runs have done: a row in each pane, or in their place one table, with bars. */
#include "base/minmax.h"
#include "draw/view/views.h"
#include "teach/describe.h"
#include "teach/distance_table.h"

#include <string.h>

enum {
    NARROWEST_COUNT = 14,
    USUAL_COST = 21,
    FACTOR_WIDTH = 5
};

void number_column_fit(struct number_column *column, const char *number) {
    int whole = (int)strcspn(number, ".");
    column->whole = max_int(column->whole, whole);
    column->fraction = max_int(column->fraction, (int)strlen(number) - whole);
}

void draw_number(struct canvas *canvas, struct rect spot, struct number_column column,
                 enum role role, const char *number) {
    rect_cut_right(&spot, column.fraction - (int)strlen(number + strcspn(number, ".")));
    draw_at_end(canvas, &spot, role, number, 0);
}

static struct sentence verdict_on(const struct canvas *canvas, astar_cost cost, astar_cost best,
                                  int room) {
    int decimals = number_decimals_for_pair(cost, best);
    const char *sign = canvas_glyph(canvas, cost == best ? GLYPH_YES : GLYPH_NO);
    struct sentence verdict =
        SAY(canvas->language, cost == best ? MSG_PANE_CHEAPEST : MSG_PANE_BEST_IS, {"sign", sign},
            {"best", number_cost(best, decimals).text});
    if (unicode_width(verdict.text) <= room) {
        return verdict;
    }
    return SAY(canvas->language, cost == best ? MSG_PANE_CHEAPEST_SHORT : MSG_PANE_EXCESS,
               {"sign", sign}, {"excess", number_cost(cost - best, decimals).text});
}

static bool has_found(const struct study *study, size_t index) {
    return snapshot_status(study_snapshot(study, index)) == RUN_FOUND;
}

/* Whether the path is the cheapest, or else why there is none. */
static void draw_outcome(struct canvas *canvas, struct rect row, const struct study *study,
                         size_t index) {
    enum run_status status = snapshot_status(study_snapshot(study, index));
    const struct optimum *best = race_optimum(&study->race, index);
    if (status == RUN_DONE) {
        struct distance_words words = distance_words(&run_setup(study->race.runs[index])->options);
        draw_word(canvas, &row, words.are_cheapest ? ROLE_GOOD : ROLE_TEXT,
                  canvas_message(canvas, words.brief));
    } else if (status != RUN_FOUND) {
        draw_word(canvas, &row, status == RUN_SEARCHING ? ROLE_DIM : ROLE_BAD,
                  describe_status(canvas->language, status));
    } else if (best->is_known) {
        astar_cost cost = run_cost(study->race.runs[index]);
        draw_word(canvas, &row, cost == best->cost ? ROLE_GOOD : ROLE_BAD,
                  verdict_on(canvas, cost, best->cost, row.width).text);
    }
}

void draw_result(struct canvas *canvas, struct rect area, const struct study *study, size_t index) {
    if (has_found(study, index)) {
        astar_cost cost = run_cost(study->race.runs[index]);
        astar_cost best = race_optimum(&study->race, index)->cost;
        struct number paid = number_cost(cost, number_decimals_for_pair(cost, best));
        const char *label = canvas_message(canvas, MSG_PANE_COST);
        int room = area.width - unicode_width(label) - unicode_width(paid.text) - 2;
        int spare = room - unicode_width(verdict_on(canvas, cost, best, room).text);
        draw_spaced(canvas, &area, ROLE_DIM, spare >= 0 ? label : "", spare >= 0);
        draw_spaced(canvas, &area, ROLE_STRONG, paid.text, spare > 0 ? 2 : 1);
    }
    draw_outcome(canvas, area, study, index);
}

static void draw_costs(struct canvas *canvas, struct rect area, const struct study *study) {
    /* With the best too, so that a cost that is not the best never looks like it. */
    astar_cost costs[2 * LINEUP_MAX] = {0};
    for (size_t i = 0; i < study->race.count; i++) {
        costs[i] = run_cost(study->race.runs[i]);
        costs[LINEUP_MAX + i] = race_optimum(&study->race, i)->cost;
    }
    int decimals = number_decimals(costs, COUNT_OF(costs));
    struct number_column column = {0};
    for (size_t i = 0; i < study->race.count; i++) {
        number_column_fit(&column, has_found(study, i) ? number_cost(costs[i], decimals).text : "");
    }
    draw_top_row(canvas, &area, ROLE_DIM, canvas_message(canvas, MSG_COLUMN_COST));
    const struct map_style *style = map_style(study->problem.map);
    canvas_text(canvas, area.x + area.width - FACTOR_WIDTH + 1, area.y - 1, FACTOR_WIDTH, ROLE_DIM,
                canvas_message(canvas, style->score_name));
    for (size_t i = 0; i < study->race.count; i++) {
        struct rect row = rect_cut_top(&area, 1);
        if (has_found(study, i)) {
            draw_number(canvas, rect_cut_left(&row, column.whole + column.fraction), column,
                        ROLE_STRONG, number_cost(costs[i], decimals).text);
            rect_cut_left(&row, 2);
        }
        if (style->score != NULL) {
            struct rect spot = rect_cut_right(&row, FACTOR_WIDTH);
            rect_cut_left(&spot, 1);
            draw_word(canvas, &spot, ROLE_STRONG,
                      style->score(study_snapshot(study, i), costs[LINEUP_MAX + i]).text);
        }
        draw_outcome(canvas, row, study, i);
    }
}

static void draw_counts(struct canvas *canvas, struct rect area, enum message head,
                        const uint64_t *counts, size_t run_count) {
    uint64_t most = 1;
    for (size_t i = 0; i < run_count; i++) {
        most = counts[i] > most ? counts[i] : most;
    }
    rect_cut_left(&area, GUTTER);
    draw_top_row(canvas, &area, ROLE_DIM, canvas_message(canvas, head));
    for (size_t i = 0; i < run_count; i++) {
        struct rect row = rect_cut_top(&area, 1);
        struct rect number = rect_cut_left(&row, unicode_width(number_count(most).text));
        draw_at_end(canvas, &number, ROLE_STRONG, number_count(counts[i]).text, 0);
        rect_cut_left(&row, 1);
        draw_meter(canvas, row, ROLE_METER, counts[i], most);
    }
}

void draw_scoreboard(struct canvas *canvas, struct rect area, const struct study *study) {
    enum message heads[] = {MSG_COLUMN_EXPANDED, MSG_COLUMN_LARGEST_OPEN, MSG_COLUMN_MOST_ENTRIES};
    const int columns = COUNT_OF(heads);
    const char *title = canvas_message(canvas, MSG_SCOREBOARD);
    int room = max_int(area.width - USUAL_COST - columns * NARROWEST_COUNT, area.width / 4);
    int name_width = unicode_width(title);
    uint64_t counts[COUNT_OF(heads)][LINEUP_MAX] = {{0}};
    for (size_t i = 0; i < study->race.count; i++) {
        name_width = max_int(name_width,
                             unicode_width(study_run_label(study, i, canvas->language, room).text));
        struct astar_counters counters = snapshot_counters(study_snapshot(study, i));
        counts[0][i] = counters.expanded;
        counts[1][i] = counters.largest_open;
        counts[2][i] = snapshot_most_entries(study_snapshot(study, i));
    }
    /* Other work goes beside nodes expanded, so that what it saves is not overstated. */
    for (size_t i = 0; i < study->race.count; i++) {
        const struct step_style *style = step_style(study->race.runs[i]);
        for (size_t j = 0; style->work != NULL && j < study->race.count; j++) {
            heads[1] = style->work_name;
            counts[1][j] = style->work(study_snapshot(study, j));
        }
    }
    struct rect names = rect_cut_left(&area, min_int(name_width, room));
    draw_top_row(canvas, &names, ROLE_STRONG, title);
    for (size_t i = 0; i < study->race.count; i++) {
        draw_top_row(canvas, &names, ROLE_TEXT,
                     study_run_label(study, i, canvas->language, room).text);
    }
    rect_cut_left(&area, GUTTER);
    int width = max_int(NARROWEST_COUNT, (area.width - USUAL_COST - area.width / 20) / columns);
    draw_costs(canvas, rect_cut_left(&area, area.width - columns * width), study);
    for (int i = 0; i < columns; i++) {
        draw_counts(canvas, rect_cut_left(&area, width), heads[i], counts[i], study->race.count);
    }
}

/* Drawing the options screen. */
#include "base/minmax.h"
#include "draw/view/views.h"
#include "draw/widgets.h"
#include "teach/describe.h"
#include "tui/options.h"

enum {
    PANEL_WIDTH = 48,
    NAME_WIDTH = 15,
    NARROWEST_PANE = 22
};

static void draw_tabs(struct app *app, struct rect row) {
    struct canvas *canvas = &app->canvas;
    const struct race *race = &app->study.race;
    for (size_t tab = 0; tab <= race->count; tab++) {
        const char *name =
            tab == 0 ? canvas_message(canvas, MSG_ALL_RUNS)
                     : describe_algorithm(app->language,
                                          run_setup(race->runs[tab - 1])->options.algorithm);
        enum role role = tab == app->options.tab ? ROLE_SELECTED : ROLE_DIM;
        struct rect spot = draw_word(canvas, &row, role, tab == app->options.tab ? "[" : " ");
        spot.width += draw_word(canvas, &row, role,
                                tab == 0 ? name
                                         : SAY(app->language, MSG_RUN_TAB,
                                               {"number", number_count(tab).text}, {"name", name})
                                               .text)
                          .width;
        spot.width += draw_word(canvas, &row, role, tab == app->options.tab ? "]" : " ").width;
        canvas_set_target(canvas, spot, (struct target){TARGET_REQUEST, (uint32_t)('0' + tab)});
    }
}

/* A run's own value, or one that some run overrides, is marked. */
static enum message remark_on(const struct app *app, enum option option) {
    const struct lineup *lineup = &app->study.lineup;
    for (size_t i = 0; i < lineup->count && option != OPTION_ALGORITHM; i++) {
        if (settings_find(&lineup->runs[i], option) != NULL &&
            (app->options.tab == 0 || app->options.tab == i + 1)) {
            return app->options.tab == 0 ? MSG_OPTION_VARIES : MSG_OPTION_OWN;
        }
    }
    return MSG_NONE;
}

/* Names the heuristic that "default" stands for. */
static void draw_default_heuristic(struct app *app, struct rect *row) {
    struct astar_options options = options_setup(app).options;
    if (options.heuristic == ASTAR_H_DEFAULT) {
        options.algorithm = ASTAR_ASTAR;
        options = astar_options_in_force(app->study.problem.map, options);
        draw_word(&app->canvas, row, ROLE_DIM, option_word(OPTION_HEURISTIC, options.heuristic));
        rect_cut_left(row, 2);
    }
}

static void draw_row(struct app *app, struct rect row, enum option option, size_t index) {
    struct canvas *canvas = &app->canvas;
    struct rect whole = row;
    bool is_chosen = option == options_chosen(app);
    struct rect name = rect_cut_left(&row, NAME_WIDTH);
    draw_word(canvas, &name, ROLE_KEY, is_chosen ? canvas_glyph(canvas, GLYPH_RIGHT) : " ");
    rect_cut_left(&name, 1);
    draw_word(canvas, &name, ROLE_TEXT, option_label(app->language, option));
    draw_word(canvas, &row, ROLE_STRONG, options_value(app, option).text);
    rect_cut_left(&row, 2);
    if (option == OPTION_HEURISTIC) {
        draw_default_heuristic(app, &row);
    }
    draw_word(canvas, &row, ROLE_NEW, canvas_message(canvas, remark_on(app, option)));
    if (is_chosen) {
        canvas_set_role(canvas, whole, ROLE_SELECTED);
    }
    canvas_set_target(canvas, whole, (struct target){TARGET_ITEM, (uint32_t)index});
}

static void draw_panel(struct app *app, struct rect area) {
    struct canvas *canvas = &app->canvas;
    draw_heading(canvas, &area, canvas_message(canvas, MSG_OPTIONS_TITLE),
                 canvas_message(canvas, MSG_OPTIONS_NOTE));
    draw_tabs(app, rect_cut_top(&area, 1));
    struct option_rows rows = options_rows(app);
    size_t chosen = min_size(app->options.row, rows.count - 1);
    size_t first = chosen >= (size_t)area.height ? chosen + 1 - (size_t)area.height : 0;
    for (size_t i = first; i < rows.count && area.height > 0; i++) {
        draw_row(app, rect_cut_top(&area, 1), rows.options[i], i);
    }
    struct passage help = {.width = area.width};
    passage_add(&help, 0, ROLE_DIM,
                canvas_message(canvas, option_info(rows.options[chosen])->help));
    rect_cut_top(&area, area.height > help.rows ? 1 : 0);
    passage_draw(canvas, area, &help, &(int){0});
    passage_free(&help);
}

void options_draw(struct app *app, struct rect area) {
    struct study *study = &app->study;
    area = draw_study_frame(app, area, study_title(app).text);
    draw_panel(app,
               rect_cut_left(&area, min_int(PANEL_WIDTH, area.width - NARROWEST_PANE - GUTTER)));
    rect_cut_left(&area, GUTTER);
    if (area.width >= (int)study->race.count * (NARROWEST_PANE + GUTTER) &&
        study->view == VIEW_COMPARE) {
        draw_compare_view(&app->canvas, area, study, false);
    } else {
        draw_lone_pane(&app->canvas, area, study, study->focus);
    }
    draw_study_legend(app);
}

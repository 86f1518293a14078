/* The options of all the runs, or of one, beside the study that they change. */
#include "base/minmax.h"
#include "study/changes.h"
#include "teach/describe.h"
#include "tui/app.h"

#include <string.h>

enum {
    PANEL_WIDTH = 48,
    NAME_WIDTH = 15,
    NARROWEST_PANE = 22,
    MOST_NODES_FOLLOWED = 1 << 17 /* a formula is worked out for each, at every key */
};

/* A heuristic that is on show while it is being typed, and what it has displaced. */
struct trial {
    bool is_on;
    struct setup setup;
    struct lineup lineup;
    struct sentence fault; /* of the text so far, in which case the last sound text is on show */
};

struct options_cursor {
    size_t tab; /* 0 for all the runs, else 1 + a run's index */
    size_t row;
    struct trial trial;
};

struct option_rows {
    enum option options[OPTION_COUNT];
    size_t count;
};

static const struct screen options_screen;

static struct options_cursor *cursor_of(struct app *app) {
    return app_state(app, &options_screen);
}

static bool acts_on_tab(struct app *app, enum option option) {
    const struct study *study = &app->study;
    size_t tab = cursor_of(app)->tab;
    for (size_t i = 0; i < study->race.count; i++) {
        if ((tab == 0 || tab == i + 1) &&
            option_acts(option, study->problem.map, &run_setup(study->race.runs[i])->options)) {
            return true;
        }
    }
    return false;
}

/* The algorithm belongs to a run, and the start and the goals to all. */
static struct option_rows options_rows(struct app *app) {
    struct option_rows rows = {.count = 0};
    for (enum option option = 0; option < OPTION_COUNT; option++) {
        bool is_elsewhere = cursor_of(app)->tab == 0
                                ? option == OPTION_ALGORITHM
                                : option == OPTION_START || option == OPTION_GOAL;
        if (!is_elsewhere && acts_on_tab(app, option)) {
            rows.options[rows.count++] = option;
        }
    }
    return rows;
}

static enum option options_chosen(struct app *app) {
    struct option_rows rows = options_rows(app);
    return rows.options[min_size(cursor_of(app)->row, rows.count - 1)];
}

static struct setup options_setup(struct app *app) {
    const struct study *study = &app->study;
    struct setup setup = study->problem.setup;
    struct diagnostic unused;
    if (cursor_of(app)->tab > 0) {
        settings_apply(&study->lineup.runs[cursor_of(app)->tab - 1], study->problem.map, &setup,
                       &unused);
    }
    return setup;
}

static void draw_tabs(struct app *app, struct rect row) {
    struct canvas *canvas = &app->canvas;
    const struct race *race = &app->study.race;
    for (size_t tab = 0; tab <= race->count; tab++) {
        struct sentence name = SAY(app->language, MSG_ALL_RUNS, NO_FILLS);
        if (tab > 0) {
            name = SAY(app->language, MSG_RUN_TAB, {"number", number_count(tab).text},
                       {"name", describe_algorithm(app->language, run_setup(race->runs[tab - 1]))});
        }
        enum role role = tab == cursor_of(app)->tab ? ROLE_SELECTED : ROLE_DIM;
        struct rect spot = draw_word(canvas, &row, role, role == ROLE_SELECTED ? "[" : " ");
        spot.width += draw_word(canvas, &row, role, name.text).width;
        spot.width += draw_word(canvas, &row, role, role == ROLE_SELECTED ? "]" : " ").width;
        canvas_set_target(canvas, spot, TARGET_TAB, tab);
    }
}

/* A run's own value, or one that some run overrides, is marked. */
static enum message remark_on(struct app *app, enum option option) {
    const struct lineup *lineup = &app->study.lineup;
    for (size_t i = 0; i < lineup->count && option != OPTION_ALGORITHM; i++) {
        if (settings_find(&lineup->runs[i], option) != NULL &&
            (cursor_of(app)->tab == 0 || cursor_of(app)->tab == i + 1)) {
            return cursor_of(app)->tab == 0 ? MSG_OPTION_VARIES : MSG_OPTION_OWN;
        }
    }
    return MSG_NONE;
}

/* What "default" stands for, or what an algorithm puts in an option's place. Otherwise -1. */
static int value_meant(struct app *app, enum option option, struct astar_options options) {
    const astar_map *map = app->study.problem.map;
    struct astar_options in_force = astar_options_in_force(map, options);
    if (option == OPTION_HEURISTIC && options.heuristic == ASTAR_H_DEFAULT) {
        return (int)options_as_astar(map, options).heuristic;
    }
    if (option == OPTION_REPEATS && options.repeats == ASTAR_REPEATS_DEFAULT) {
        return cursor_of(app)->tab > 0 ? (int)in_force.repeats : -1;
    }
    return option == OPTION_TIES && cursor_of(app)->tab > 0 && in_force.ties != options.ties
               ? (int)in_force.ties
               : -1;
}

static void draw_row(struct app *app, struct rect row, enum option option, size_t index) {
    struct canvas *canvas = &app->canvas;
    struct rect whole = row;
    bool is_chosen = option == options_chosen(app);
    struct rect name = rect_cut_left(&row, NAME_WIDTH);
    draw_spaced(canvas, &name, ROLE_KEY, is_chosen ? canvas_glyph(canvas, GLYPH_RIGHT) : " ", 1);
    draw_word(canvas, &name, ROLE_TEXT, option_label(app->language, option));
    struct setup setup = options_setup(app);
    const astar_map *map = app->study.problem.map;
    draw_spaced(canvas, &row, ROLE_STRONG,
                option_value_shown(app->language, &setup, map, option).text, 2);
    int meant = value_meant(app, option, setup.options);
    if (meant >= 0) {
        draw_spaced(canvas, &row, ROLE_DIM,
                    option_word_shown(app->language, option, (unsigned)meant).text, 2);
    }
    draw_word(canvas, &row, ROLE_NEW, canvas_message(canvas, remark_on(app, option)));
    if (is_chosen) {
        canvas_set_role(canvas, whole, ROLE_SELECTED);
    }
    canvas_set_target(canvas, whole, TARGET_ITEM, index);
}

/* What is wrong with the text so far, or else the audit's verdict and its worst finding. */
static void add_trial(struct app *app, struct passage *passage) {
    const struct options_cursor *cursor = cursor_of(app);
    const struct study *study = &app->study;
    const struct audit *audit =
        cursor->tab > 0 ? audits_of(&study->audits, cursor->tab - 1) : study_worst_audit(study);
    if (cursor->trial.fault.text[0] != '\0') {
        passage_add(passage, 0, ROLE_BAD, cursor->trial.fault.text);
    } else if (audit != NULL && audit->consistent) {
        PASSAGE_SAY(passage, ROLE_GOOD, MSG_AUDIT_IS_CONSISTENT, NO_FILLS);
    } else if (audit != NULL) {
        const struct findings *findings =
            audit->admissible ? &audit->inconsistent_edges : &audit->overestimates;
        PASSAGE_SAY(passage, ROLE_BAD,
                    audit->admissible ? MSG_AUDIT_NOT_CONSISTENT : MSG_AUDIT_NOT_ADMISSIBLE,
                    {"count", number_count(findings->count).text});
        passage_add(passage, 0, ROLE_TEXT,
                    audit_describe_finding(app->language, audit, findings->worst).text);
    }
}

static void draw_panel(struct app *app, struct rect area) {
    struct canvas *canvas = &app->canvas;
    draw_heading(canvas, &area, canvas_message(canvas, MSG_OPTIONS_TITLE),
                 canvas_message(canvas, MSG_OPTIONS_NOTE));
    draw_tabs(app, rect_cut_top(&area, 1));
    struct option_rows rows = options_rows(app);
    size_t chosen = min_size(cursor_of(app)->row, rows.count - 1);
    struct passage help = {canvas, .width = area.width};
    if (cursor_of(app)->trial.is_on) {
        add_trial(app, &help);
    }
    /* While a heuristic is typed, what is said of it comes before the other options. */
    int kept = help.rows > 0 ? min_int(help.rows + 1, area.height - 1) : 0;
    area.height -= kept;
    size_t first = chosen >= (size_t)area.height ? chosen + 1 - (size_t)area.height : 0;
    for (size_t i = first; i < rows.count && area.height > 0; i++) {
        draw_row(app, rect_cut_top(&area, 1), rows.options[i], i);
    }
    area.height += kept;
    if (help.rows == 0) {
        passage_add(&help, 0, ROLE_DIM,
                    canvas_message(canvas, option_info(rows.options[chosen])->help));
    }
    rect_cut_top(&area, area.height > help.rows ? 1 : 0);
    passage_draw(&help, area, 0);
}

static void draw(struct app *app, struct rect area) {
    struct study *study = &app->study;
    area = app_draw_bars(app, area, app_title(app).text);
    draw_panel(app,
               rect_cut_left(&area, min_int(PANEL_WIDTH, area.width - NARROWEST_PANE - GUTTER)));
    rect_cut_left(&area, GUTTER);
    if (area.width >= (int)study->race.count * (NARROWEST_PANE + GUTTER) &&
        study->view == VIEW_COMPARE) {
        draw_compare_view(&app->canvas, area, &app->display, false);
    } else {
        draw_lone_pane(&app->canvas, area, &app->display, study->focus);
    }
    app_draw_legend(app);
}

static bool options_set(struct app *app, const char *text) {
    size_t tab = cursor_of(app)->tab;
    return study_set_option(&app->study, tab == 0 ? ALL_RUNS : tab - 1, options_chosen(app), text,
                            &app->error);
}

static void follow_heuristic(struct app *app, const char *text) {
    struct trial *trial = &cursor_of(app)->trial;
    struct study *study = &app->study;
    struct watch watch = study->watch;
    study->watch = (struct watch){NULL, NULL}; /* which would swallow the keys typed meanwhile */
    if (text != NULL && !trial->is_on) {
        *trial = (struct trial){true, study->problem.setup, lineup_copy(&study->lineup), {""}};
    }
    if (text != NULL) {
        bool is_sound = text[strspn(text, " ")] == '\0' || options_set(app, text);
        trial->fault =
            is_sound ? (struct sentence){""} : diagnostic_reason(&app->error, app->language);
    } else if (trial->is_on) {
        lineup_free(&study->lineup);
        study->lineup = trial->lineup;
        study->problem.setup = trial->setup;
        *trial = (struct trial){.is_on = false};
        study_recover(study);
    }
    study->watch = watch;
}

static void free_cursor(void *state) {
    lineup_free(&((struct options_cursor *)state)->trial.lineup);
}

static void type_value(struct app *app) {
    enum option option = options_chosen(app);
    struct setup setup = options_setup(app);
    struct buffer value = {0};
    option_write(&setup, app->study.problem.map, option, &value);
    prompt_ask(
        app, SAY(app->language, MSG_ASK_OPTION, {"name", option_label(app->language, option)}).text,
        buffer_text(&value), options_set);
    const astar_map *map = app->study.problem.map;
    if (option == OPTION_HEURISTIC &&
        (astar_map_is_on_demand(map) || astar_map_node_count(map) <= MOST_NODES_FOLLOWED)) {
        prompt_follow(app, follow_heuristic);
    }
    ARRAY_FREE(&value);
}

/* The values that the arrows offer for options that take any number or order. */
static const char *const *usual_values(const astar_map *map, enum option option) {
    static const char *const weights[] = {"0", "0.5", "1", "1.1", "1.5", "2", "3", "5", "10", NULL};
    static const char *const costs[] = {"1,1.414214", "10,14", "1,1", NULL};
    static const char *const orders[] = {"N,E,S,W,NE,SE,SW,NW",
                                         "N,S,E,W,NE,SE,SW,NW",
                                         "E,S,W,N,NE,SE,SW,NW",
                                         "N,NE,E,SE,S,SW,W,NW",
                                         "name",
                                         NULL};
    static const char *const limits[] = {"none", "1", "2", "3", "4", "5", "6", "8", "12", NULL};
    static const char *const widths[] = {"1", "2", "3", "4", "8", "16", NULL};
    static const char *const edge_orders[] = {"file", "name", NULL};
    if (option == OPTION_NEIGHBORS && !map_kind(map)->has_directions) {
        return edge_orders;
    }
    static const char *const *const values[OPTION_COUNT] = {[OPTION_DEPTH_LIMIT] = limits,
                                                            [OPTION_BEAM_WIDTH] = widths,
                                                            [OPTION_WEIGHT] = weights,
                                                            [OPTION_STEP_COSTS] = costs,
                                                            [OPTION_NEIGHBORS] = orders};
    return values[option] != NULL ? values[option] : option_info(option)->choices;
}

static void cycle_value(struct app *app, int by) {
    enum option option = options_chosen(app);
    const char *const *values = usual_values(app->study.problem.map, option);
    if (values == NULL) {
        type_value(app);
        return;
    }
    struct setup setup = options_setup(app);
    struct sentence now = option_value(&setup, app->study.problem.map, option);
    size_t count = 0;
    size_t index = 0;
    for (; values[count] != NULL; count++) {
        index = strcmp(values[count], now.text) == 0 ? count : index;
    }
    /* Values that do not suit the map are passed over. */
    bool is_set = false;
    for (size_t tried = 1;
         !is_set && tried < count && (tried == 1 || app->error.class != ERROR_CANCELED); tried++) {
        index = place_beside(index, count, by);
        is_set = options_set(app, values[index]);
    }
    app_check(app, is_set);
}

static void show_tab(struct app *app, size_t tab) {
    enum option option = options_chosen(app);
    cursor_of(app)->tab = tab;
    struct option_rows rows = options_rows(app);
    cursor_of(app)->row = 0;
    for (size_t row = 0; row < rows.count; row++) {
        cursor_of(app)->row = rows.options[row] == option ? row : cursor_of(app)->row;
    }
    if (tab > 0) {
        study_set_focus(&app->study, tab - 1);
    }
}

static void remove_run(struct app *app) {
    size_t tab = cursor_of(app)->tab;
    if (tab == 0 || app->study.lineup.count <= 2) {
        APP_SAY(app, ROLE_BAD, tab == 0 ? MSG_CHOOSE_RUN_FIRST : MSG_TWO_RUNS_NEEDED, NO_FILLS);
    } else if (app_check(app, study_remove_run(&app->study, tab - 1, &app->error))) {
        show_tab(app, min_size(tab, app->study.lineup.count));
    }
}

static void handle(struct app *app, struct request request) {
    struct options_cursor *cursor = cursor_of(app);
    size_t rows = options_rows(app).count;
    size_t tabs = app->study.lineup.count + 1;
    switch (request.name) {
    case REQUEST_CHANGE:
        cycle_value(app, request.value);
        break;
    case REQUEST_CHOOSE:
        cursor->row = place_beside(min_size(cursor->row, rows - 1), rows, request.value);
        break;
    case REQUEST_ACCEPT:
        type_value(app);
        break;
    case REQUEST_TAB:
        if (request.value < 0) {
            show_tab(app, place_beside(cursor->tab, tabs, request.value == NEXT_TAB ? 1 : -1));
        } else if ((size_t)request.value < tabs) {
            show_tab(app, (size_t)request.value);
        }
        break;
    case REQUEST_ADD_RUN:
        if (app_check(app, study_add_run(&app->study, &app->error))) {
            show_tab(app, tabs);
        }
        break;
    case REQUEST_REMOVE_RUN:
        remove_run(app);
        break;
    default:
        map_handle(app, request);
    }
}

static void point(struct app *app, struct input input, struct target target) {
    if (input.kind == INPUT_CLICK && target.kind == TARGET_ITEM) {
        bool is_chosen = cursor_of(app)->row == target.id;
        cursor_of(app)->row = target.id;
        if (is_chosen) {
            cycle_value(app, 1);
        }
    } else if (input.kind == INPUT_CLICK &&
               (target.kind == TARGET_RUN || target.kind == TARGET_TAB)) {
        show_tab(app, target.id + (target.kind == TARGET_RUN));
    } else if (target.kind == TARGET_STEP) {
        map_point(app, input, target);
    }
}

void options_open(struct app *app) {
    study_set_by_line(&app->study, false);
    cursor_of(app)->tab = cursor_of(app)->tab == 0 ? 0 : app->study.focus + 1;
    app_push(app, &options_screen);
}

static const struct screen options_screen = {
    .keys = KEYS_OPTIONS | KEYS_GLOBAL,
    .draw = draw,
    .handle = handle,
    .point = point,
    .state_size = sizeof(struct options_cursor),
    .free_state = free_cursor,
};

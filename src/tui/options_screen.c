/* The keys of the options screen. */
#include "base/minmax.h"
#include "tui/options.h"

#include <string.h>

static void type_value(struct app *app, int key) {
    (void)key;
    enum option option = options_chosen(app);
    prompt_ask(app, SAY(app->language, MSG_ASK_OPTION, {"name", option_info(option)->name}).text,
               options_value(app, option).text, options_set);
}

/* The values that the arrows offer for options that take any number or order. */
static const char *const *usual_values(enum option option) {
    static const char *const weights[] = {"0", "0.5", "1", "1.1", "1.5", "2", "3", "5", "10", NULL};
    static const char *const costs[] = {"1,1.414214", "10,14", "1,1", NULL};
    static const char *const orders[] = {"N,E,S,W,NE,SE,SW,NW", "N,S,E,W,NE,SE,SW,NW",
                                         "E,S,W,N,NE,SE,SW,NW", "N,NE,E,SE,S,SW,W,NW", NULL};
    static const char *const *const values[OPTION_COUNT] = {
        [OPTION_WEIGHT] = weights, [OPTION_STEP_COSTS] = costs, [OPTION_NEIGHBORS] = orders};
    return values[option] != NULL ? values[option] : option_info(option)->choices;
}

static void cycle_value(struct app *app, int key) {
    enum option option = options_chosen(app);
    const char *const *values = usual_values(option);
    if (values == NULL) {
        type_value(app, key);
        return;
    }
    struct sentence now = options_value(app, option);
    size_t count = 0;
    size_t index = 0;
    for (; values[count] != NULL; count++) {
        index = strcmp(values[count], now.text) == 0 ? count : index;
    }
    do {
        index =
            key == K_LEFT ? (index == 0 ? count : index) - 1 : (index + 1 == count ? 0 : index + 1);
    } while (option == OPTION_HEURISTIC &&
             !astar_heuristic_suits(app->study.problem.map, (enum astar_heuristic)index));
    struct diagnostic error;
    if (!options_set(app, values[index], &error)) {
        app_complain(app, &error);
    }
}

static void move(struct app *app, int key) {
    size_t count = options_rows(app).count;
    size_t row = min_size(app->options.row, count - 1);
    app->options.row =
        key == K_UP ? (row == 0 ? count : row) - 1 : (row + 1 == count ? 0 : row + 1);
}

static void show_tab(struct app *app, size_t tab) {
    enum option option = options_chosen(app);
    app->options.tab = tab;
    struct option_rows rows = options_rows(app);
    app->options.row = 0;
    for (size_t row = 0; row < rows.count; row++) {
        app->options.row = rows.options[row] == option ? row : app->options.row;
    }
    if (tab > 0) {
        study_set_focus(&app->study, tab - 1);
    }
}

static void switch_tab(struct app *app, int key) {
    size_t count = app->study.lineup.count + 1;
    if (key == K_TAB || key == K_BACK_TAB) {
        show_tab(app, (app->options.tab + (key == K_TAB ? 1 : count - 1)) % count);
    } else if ((size_t)(key - '0') < count) {
        show_tab(app, (size_t)(key - '0'));
    }
}

static void add_run(struct app *app, int key) {
    (void)key;
    struct lineup lineup = lineup_copy(&app->study.lineup);
    struct diagnostic error;
    if (!lineup_add(&lineup, option_word(OPTION_ALGORITHM, ASTAR_ASTAR), NOWHERE, &error)) {
        lineup_free(&lineup);
        app_complain(app, &error);
    } else if (options_adopt(app, &app->study.problem.setup, lineup, &error)) {
        show_tab(app, lineup.count);
    } else {
        app_complain(app, &error);
    }
}

static void remove_run(struct app *app, int key) {
    (void)key;
    size_t tab = app->options.tab;
    if (tab == 0 || app->study.lineup.count <= 2) {
        app_say_message(app, ROLE_BAD, tab == 0 ? MSG_CHOOSE_RUN_FIRST : MSG_TWO_RUNS_NEEDED);
        return;
    }
    struct lineup lineup = lineup_copy(&app->study.lineup);
    struct diagnostic error;
    lineup_remove(&lineup, tab - 1);
    if (options_adopt(app, &app->study.problem.setup, lineup, &error)) {
        show_tab(app, min_size(tab, lineup.count));
    } else {
        app_complain(app, &error);
    }
}

static void point(struct app *app, struct input input, struct target target) {
    if (input.kind == INPUT_CLICK && target.kind == TARGET_ITEM) {
        bool is_chosen = app->options.row == target.id;
        app->options.row = target.id;
        if (is_chosen) {
            cycle_value(app, K_RIGHT);
        }
    } else if (input.kind == INPUT_CLICK && target.kind == TARGET_RUN) {
        show_tab(app, target.id + 1);
    } else if (target.kind == TARGET_STEP) {
        point_at_study(app, input, target);
    }
}

void options_open(struct app *app, int key) {
    (void)key;
    study_set_by_line(&app->study, false);
    app->options.tab = app->options.tab == 0 ? 0 : app->study.focus + 1;
    app_push(app, &options_screen);
}

static const struct binding keys[] = {
    {{K_LEFT, K_RIGHT, ' '}, cycle_value, MSG_KEY_CHANGE, MSG_HINT_CHANGE, 2},
    {{K_UP, K_DOWN}, move, MSG_KEY_CHOOSE_OPTION, MSG_NONE, 0},
    {{K_ENTER}, type_value, MSG_KEY_TYPE_VALUE, MSG_HINT_TYPE, 1},
    {{K_TAB, '0', '1', '2', '3', '4', K_BACK_TAB}, switch_tab, MSG_KEY_TAB, MSG_HINT_TAB, 1},
    {{K_ESCAPE, 'o'}, app_back, MSG_KEY_BACK, MSG_HINT_BACK, 1},
    {{'a'}, add_run, MSG_KEY_ADD_RUN, MSG_HINT_ADD_RUN, 1},
    {{'x'}, remove_run, MSG_KEY_REMOVE_RUN, MSG_HINT_REMOVE_RUN, 1},
    {{'b', 'n', K_PAGE_UP, K_PAGE_DOWN}, press_map_key, MSG_KEY_STEP, MSG_NONE, 0},
    {{K_HOME, K_END}, press_map_key, MSG_KEY_ENDS, MSG_NONE, 0},
    {{0}, NULL, MSG_NONE, MSG_NONE, 0},
};

const struct screen options_screen = {
    .draw = options_draw, .bindings = {keys, global_keys}, .point = point};

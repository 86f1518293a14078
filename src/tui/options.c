/* Reading and changing the options of a study. */
#include "tui/options.h"

#include "base/memory.h"
#include "base/minmax.h"

#include <string.h>

/* The algorithm belongs to a run, and the start and the goals to all. */
struct option_rows options_rows(const struct app *app) {
    struct option_rows rows = {.count = 0};
    for (enum option option = 0; option < OPTION_COUNT; option++) {
        bool is_elsewhere = app->options.tab == 0 ? option == OPTION_ALGORITHM
                                                  : option == OPTION_START || option == OPTION_GOAL;
        if (!is_elsewhere &&
            (astar_map_is_grid(app->study.problem.map) || !option_info(option)->grid_only)) {
            rows.options[rows.count++] = option;
        }
    }
    return rows;
}

enum option options_chosen(const struct app *app) {
    struct option_rows rows = options_rows(app);
    return rows.options[min_size(app->options.row, rows.count - 1)];
}

struct setup options_setup(const struct app *app) {
    const struct study *study = &app->study;
    struct setup setup = study->problem.setup;
    struct diagnostic unused;
    if (app->options.tab > 0) {
        settings_apply(&study->lineup.runs[app->options.tab - 1], study->problem.map, &setup,
                       &unused);
    }
    return setup;
}

struct sentence options_value(const struct app *app, enum option option) {
    struct setup setup = options_setup(app);
    return option_value(&setup, app->study.problem.map, option);
}

bool options_adopt(struct app *app, const struct setup *setup, struct lineup lineup,
                   struct diagnostic *error) {
    struct study *study = &app->study;
    struct setup old_setup = study->problem.setup;
    struct lineup old_lineup = study->lineup;
    study->wanted_step = study->wanted_step == SIZE_MAX ? study_step(study) : study->wanted_step;
    study->problem.setup = *setup;
    study->lineup = lineup;
    bool has_started = study_restart(study, error);
    if (!has_started) {
        study->problem.setup = old_setup;
        study->lineup = old_lineup;
    }
    lineup_free(has_started ? &old_lineup : &lineup);
    return has_started;
}

/* Several goals are split by semicolons, unless the whole text is one node's name. */
static struct settings settings_from(const astar_map *map, enum option option, const char *text) {
    struct settings settings = {0};
    bool is_list = option == OPTION_GOAL && astar_graph_find(map, text) == ASTAR_NO_NODE;
    while (*text != '\0') {
        size_t length = is_list ? strcspn(text, ";") : strlen(text);
        char *value = memory_copy_span(text, length);
        settings_add(&settings, option, unicode_trim(value), NOWHERE);
        free(value);
        text += length + (text[length] != '\0');
    }
    return settings;
}

bool options_set(struct app *app, const char *text, struct diagnostic *error) {
    const struct study *study = &app->study;
    enum option option = options_chosen(app);
    struct settings change = settings_from(study->problem.map, option, text);
    struct setup setup = study->problem.setup;
    bool is_set = settings_apply(&change, study->problem.map, &setup, error);
    if (is_set) {
        struct lineup lineup = lineup_copy(&study->lineup);
        for (size_t i = 0; app->options.tab == 0 && i < lineup.count; i++) {
            settings_remove(&lineup.runs[i], option);
        }
        if (app->options.tab > 0) {
            struct settings *own = &lineup.runs[app->options.tab - 1];
            struct sentence shared =
                option_value(&study->problem.setup, study->problem.map, option);
            settings_override(own, &change);
            if (option != OPTION_ALGORITHM &&
                strcmp(shared.text, option_value(&setup, study->problem.map, option).text) == 0) {
                settings_remove(own, option);
            }
            setup = study->problem.setup;
        }
        is_set = options_adopt(app, &setup, lineup, error);
    }
    settings_free(&change);
    return is_set;
}

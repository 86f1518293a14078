/* Putting a problem under study, and reading its file again. */
#include "tui/app.h"

#include <string.h>

bool app_study(struct app *app, struct problem problem, const struct lineup *lineup,
               struct diagnostic *error) {
    struct lineup runs = lineup != NULL ? lineup_copy(lineup) : lineup_default();
    size_t focus = lineup != NULL ? 0 : lineup_include(&runs, problem.setup.options.algorithm);
    struct study study;
    if (!study_open(&study, problem, runs, app_watch(app), error)) {
        return false;
    }
    study_set_focus(&study, focus);
    playback_stop(app);
    study_close(&app->study);
    app->study = study;
    editor_free(&app->editing.changes);
    return true;
}

static void show_notes(struct app *app) {
    const struct problem *problem = &app->study.problem;
    struct buffer text = {0};
    for (size_t i = 0; i < problem->notes.count; i++) {
        struct sentence note = diagnostic_reason(&problem->notes.items[i], app->language);
        buffer_format(&text, "%s%s", i > 0 ? "\n" : "",
                      SAY(app->language, MSG_NOTE, {"note", note.text}).text);
    }
    if (text.count > 0) {
        app_say(app, ROLE_KEY, text.items);
    }
    ARRAY_FREE(&text);
}

bool app_show_map(struct app *app, struct problem problem, const struct lineup *lineup,
                  struct diagnostic *error) {
    if (!app_study(app, problem, lineup, error)) {
        return false;
    }
    app_replace(app, &map_screen);
    app->study.view = app->launch->view;
    if (app->status.text[0] == '\0') {
        app_say(app, ROLE_TEXT, problem_about(&app->study.problem, app->language));
    }
    show_notes(app);
    return true;
}

static void reload(struct app *app) {
    struct study old = app->study;
    struct problem problem;
    struct diagnostic error;
    bool is_read = (old.problem.is_builtin ? problem_load_builtin : problem_load)(
        old.problem.source, &app->load, &problem, &error);
    if (!is_read || !app_study(app, problem, &old.lineup, &error)) {
        app_complain(app, &error);
        return;
    }
    struct study *study = &app->study;
    study->view = old.view;
    study->overlay = old.overlay;
    study->zoom = old.zoom;
    study_set_focus(study, old.focus);
    study_go(study, old.wanted_step);
    app_say_message(app, ROLE_GOOD, MSG_RELOADED);
    show_notes(app);
}

void app_reload(struct app *app, int key) {
    (void)key;
    const char *source = app->study.problem.source;
    if (source == NULL || strcmp(source, "-") == 0) {
        app_say_message(app, ROLE_BAD, MSG_NO_FILE_TO_RELOAD);
    } else {
        app_guard(app, reload);
    }
}

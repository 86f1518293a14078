/* Showing a problem, reading its file again, and saving it. */
#include "base/file.h"
#include "formats/write.h"
#include "study/changes.h"
#include "tui/app.h"

#include <string.h>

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

bool app_show_map(struct app *app, struct problem problem) {
    if (!study_open(&app->study, problem, app->launch->lineup, app->watch, &app->error)) {
        return false;
    }
    app_replace(app, &map_screen);
    study_set_view(&app->study, app->launch->view);
    if (app->status.text[0] == '\0') {
        app_say(app, ROLE_TEXT, problem_about(&app->study.problem, app->language));
    }
    show_notes(app);
    return true;
}

static void reload(struct app *app) {
    const struct problem *old = &app->study.problem;
    struct problem problem;
    bool is_read = (old->is_builtin ? problem_load_builtin : problem_load)(old->source, &app->load,
                                                                           &problem, &app->error);
    if (app_check(app, is_read && study_reopen(&app->study, problem, &app->error))) {
        playback_stop(app);
        app_say_message(app, ROLE_GOOD, MSG_RELOADED);
        show_notes(app);
    }
}

void app_reload(struct app *app) {
    const char *source = app->study.problem.source;
    if (source == NULL || strcmp(source, "-") == 0) {
        app_say_message(app, ROLE_BAD, MSG_NO_FILE_TO_RELOAD);
    } else {
        app_guard(app, reload);
    }
}

/* Its own file if that is a .grid or a .graph. Otherwise a new name, so the original is not
 * offered. */
static char *offered_path(const struct app *app) {
    const struct problem *problem = &app->study.problem;
    bool has_name = problem->source != NULL && strcmp(problem->source, "-") != 0 &&
                    app->stack[0] != &lesson_screen;
    struct buffer path = {0};
    buffer_add(&path, has_name ? problem->source : "my-map");
    if (!has_name || problem->is_builtin || !problem->is_own_format) {
        const char *dot = strrchr(file_base_name(path.items), '.');
        buffer_truncate(&path, dot != NULL ? (size_t)(dot - path.items) : path.count);
        buffer_add(&path, problem_extension(problem));
    }
    return buffer_release(&path);
}

static bool write_file(struct app *app) {
    char *path = prompt_path(prompt_text(app));
    bool is_saved = study_save(&app->study, path, &app->error);
    if (is_saved) {
        /* The file now holds all that flags and other files had added. */
        app->load = (struct load_options){0};
        app_say(app, ROLE_GOOD, SAY(app->language, MSG_SAVED, {"path", path}).text);
    }
    free(path);
    return is_saved;
}

static void overwrite(struct app *app) {
    app_check(app, write_file(app));
}

static bool save_as(struct app *app, const char *text) {
    char *path = prompt_path(text);
    bool exists = file_exists(path);
    if (exists) {
        prompt_confirm(app, SAY(app->language, MSG_ASK_OVERWRITE, {"path", path}).text, overwrite);
    }
    free(path);
    return exists || write_file(app);
}

void app_save(struct app *app) {
    char *path = offered_path(app);
    prompt_ask(app, message_text(app->language, MSG_ASK_SAVE), path, save_as);
    free(path);
}

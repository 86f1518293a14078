/* Saving the problem under study. */
#include "base/file.h"
#include "base/memory.h"
#include "formats/write.h"
#include "tui/app.h"

#include <string.h>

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

static bool write_file(struct app *app, struct diagnostic *error) {
    struct problem *problem = &app->study.problem;
    const char *path = app->editing.path;
    struct buffer contents = {0};
    /* A built-in map's about gives its results, which edits make untrue. */
    for (size_t i = 0; problem->is_builtin && app->editing.changes.count > 0 && i < LANGUAGE_COUNT;
         i++) {
        free(problem->about[i]);
        problem->about[i] = NULL;
    }
    bool is_saved = problem_write(problem, &contents, error) && save_file(path, &contents, error);
    ARRAY_FREE(&contents);
    if (is_saved) {
        /* The file now holds all that flags and other files had added. */
        free(problem->source);
        problem->source = memory_copy_text(path);
        problem->is_builtin = false;
        problem->is_own_format = true;
        app->load = (struct load_options){0};
        app->editing.changes.saved_at = app->editing.changes.count;
        app_say(app, ROLE_GOOD, SAY(app->language, MSG_SAVED, {"path", path}).text);
    }
    return is_saved;
}

static void overwrite(struct app *app) {
    struct diagnostic error;
    if (!write_file(app, &error)) {
        app_complain(app, &error);
    }
}

static bool save_as(struct app *app, const char *text, struct diagnostic *error) {
    char *path = prompt_path(text);
    unicode_copy(app->editing.path, sizeof app->editing.path, path);
    free(path);
    if (!file_exists(app->editing.path)) {
        return write_file(app, error);
    }
    prompt_confirm(app, SAY(app->language, MSG_ASK_OVERWRITE, {"path", app->editing.path}).text,
                   overwrite);
    return true;
}

void save_ask(struct app *app, int key) {
    (void)key;
    char *path = offered_path(app);
    prompt_ask(app, message_text(app->language, MSG_ASK_SAVE), path, save_as);
    free(path);
}

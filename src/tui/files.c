/* Showing a problem, reading its file again, and saving it. */
#include "base/file.h"
#include "formats/native/write.h"
#include "study/changes.h"
#include "tui/app.h"
#include "tui/screens/folder_list.h"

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

/* Keeps how the study's file is read, and what it holds now. */
static void note_file(struct app *app, struct load_options load) {
    const struct problem *problem = &app->study.problem;
    app->load = load;
    original_take(&app->original, problem->is_builtin ? NULL : problem->source, load.encoding);
}

const char *app_about(const struct app *app) {
    const struct settings *flags = app->load.overrides;
    bool is_changed = app->study.edits.count > 0;
    for (size_t i = 0; flags != NULL && i < flags->count; i++) {
        is_changed |= flags->items[i].option != OPTION_ALGORITHM;
    }
    return app->study.problem.is_builtin && is_changed
               ? ""
               : problem_about(&app->study.problem, app->language);
}

bool app_show_map(struct app *app, struct problem problem, struct load_options load) {
    if (!study_open(&app->study, problem, app->launch->lineup, app->watch, &app->error)) {
        return false;
    }
    note_file(app, load);
    app_replace(app, &map_screen);
    study_set_view(&app->study, app->launch->view);
    study_show_tree(&app->study, app->launch->shows_tree);
    if (app->status.text[0] == '\0' && !study_is_replay(&app->study)) {
        app_say(app, ROLE_TEXT, app_about(app));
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
        note_file(app, app->load);
        playback_stop(app);
        APP_SAY(app, ROLE_GOOD, MSG_RELOADED, NO_FILLS);
        show_notes(app);
    }
}

void app_reload(struct app *app) {
    const char *source = app->study.problem.source;
    if (source == NULL || strcmp(source, "-") == 0) {
        APP_SAY(app, ROLE_BAD, MSG_NO_FILE_TO_RELOAD, NO_FILLS);
    } else {
        app_guard(app, reload);
    }
}

/* Its own file if that is a .grid or a .graph. Otherwise a new name, so the original is not
 * offered. */
char *app_path_to_save(const struct app *app) {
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

struct draft {
    char *path;
    struct buffer contents;
    const char *encoding; /* NULL for UTF-8 */
    bool loses_encoding;
    bool loses_changes; /* that were made to the file since it was read */
};

static void confirm_overwrite(struct app *app);

static void ask_to_overwrite(struct app *app, const struct draft *draft) {
    enum message message = draft->loses_changes ? MSG_ASK_OVERWRITE_CHANGED : MSG_ASK_OVERWRITE;
    struct sentence question = {""};
    if (draft->loses_encoding) {
        question = SAY(app->language, MSG_ENCODING_LACKS, {"encoding", app->original.encoding});
    }
    sentence_join(&question, app->language,
                  SAY(app->language, message, {"path", draft->path}).text);
    app->has_told_of_change = draft->loses_changes;
    prompt_confirm(app, question.text, confirm_overwrite, NULL);
}

static bool save_draft(struct app *app, const struct draft *draft) {
    if (!save_file(draft->path, &draft->contents, &app->error)) {
        return false;
    }
    study_note_saved(&app->study, draft->path);
    /* The file now holds all that other flags and other files had added. */
    note_file(app, (struct load_options){.encoding = draft->encoding});
    APP_SAY(app, ROLE_GOOD, MSG_SAVED, {"path", draft->path});
    return true;
}

/* Saves, or asks first. It asks again if the file changed while the question stood. */
static bool save(struct app *app, const char *typed_path, bool is_confirmed) {
    struct draft draft = {.path = path_as_typed(typed_path)};
    bool is_fine = study_write(&app->study, &draft.contents, &app->error);
    if (is_fine && original_is_at(&app->original, draft.path)) {
        draft.loses_changes = original_has_changed(&app->original);
        draft.loses_encoding = !original_imitate(&app->original, &draft.contents);
        draft.encoding = draft.loses_encoding ? NULL : app->original.encoding;
    }
    bool must_ask = is_confirmed ? draft.loses_changes && !app->has_told_of_change
                                 : file_name_is_taken(draft.path);
    if (is_fine && must_ask) {
        ask_to_overwrite(app, &draft);
    } else if (is_fine) {
        is_fine = save_draft(app, &draft);
    }
    ARRAY_FREE(&draft.contents);
    free(draft.path);
    return is_fine;
}

static void confirm_overwrite(struct app *app) {
    app_check(app, save(app, prompt_text(app), true));
}

static bool save_as(struct app *app, const char *text) {
    return save(app, text, false);
}

void app_save(struct app *app) {
    char *path = app_path_to_save(app);
    prompt_ask(app, message_text(app->language, MSG_ASK_SAVE), path, save_as);
    free(path);
}

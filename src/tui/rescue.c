/*
 * Unsaved edits outlive a terminal that closes. They are written to the state folder as a plain map
 * file. Beside it stands a ticket, which holds the path that saving would have offered. The next
 * start offers the map, and either answer removes the ticket, so nothing is offered twice.
 */
#include "base/file.h"
#include "base/memory.h"
#include "formats/native/write.h"
#include "study/changes.h"
#include "tui/app.h"

#include <limits.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static const char folder_name[] = "unsaved";
static const char ticket_ending[] = ".from";

/* The caller frees it. */
static char *ticket_of(const char *path) {
    struct buffer ticket = {0};
    buffer_format(&ticket, "%s%s", path, ticket_ending);
    return buffer_release(&ticket);
}

/* Names sort by time, and no two programs share one. The caller frees it. */
static char *new_path(const struct app *app) {
    char stamp[32] = "";
    struct tm now = {0};
    gmtime_r(&(time_t){time(NULL)}, &now);
    strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", &now);
    struct buffer name = {0};
    buffer_format(&name, "%s/%s-%ld%s", folder_name, stamp, (long)getpid(),
                  problem_extension(&app->study.problem));
    char *path = file_beside(app->progress_path, name.items);
    ARRAY_FREE(&name);
    return path;
}

/* The next start may be in another folder, so the path is a whole one. */
static bool write_ticket(struct app *app, const char *path) {
    char *destination = app_path_to_save(app);
    char *ticket = ticket_of(path);
    char folder[PATH_MAX];
    struct buffer text = {0};
    if (destination[0] != '/' && getcwd(folder, sizeof folder) != NULL) {
        buffer_format(&text, "%s/", folder);
    }
    buffer_add(&text, destination);
    bool is_written = save_file(ticket, &text, &app->error);
    ARRAY_FREE(&text);
    free(ticket);
    free(destination);
    return is_written;
}

bool rescue_edits(struct app *app) {
    if (!editor_has_unsaved(&app->study.edits)) {
        return true;
    }
    if (app->progress_path == NULL) {
        return FAIL(&app->error, NOWHERE, MSG_RESCUE_NO_FOLDER, NO_FILLS);
    }
    char *path = new_path(app);
    struct buffer contents = {0};
    file_make_folders_above(path, 0700);
    bool is_kept = study_write(&app->study, &contents, &app->error) &&
                   save_file(path, &contents, &app->error) && write_ticket(app, path);
    ARRAY_FREE(&contents);
    free(path);
    return is_kept;
}

/* The newest map that has a ticket, or NULL. The caller frees it. */
static char *find_waiting(const struct app *app) {
    char *folder = file_beside(app->progress_path, folder_name);
    char *found = NULL;
    struct texts paths = {0};
    (void)file_list(folder, &paths);
    for (size_t i = paths.count; found == NULL && i-- > 0;) {
        char *ticket = ticket_of(paths.items[i]);
        found = file_is_regular(ticket) ? memory_copy_text(paths.items[i]) : NULL;
        free(ticket);
    }
    texts_free(&paths);
    free(folder);
    return found;
}

/* Where the map on offer would have been saved. The caller frees it. */
static char *read_ticket(const struct app *app) {
    char *ticket = ticket_of(app->rescued_path);
    struct buffer text = {0};
    if (file_read(ticket, PATH_MAX, &text) != 0 || text.count == 0) {
        buffer_truncate(&text, 0);
        buffer_add(&text, file_base_name(app->rescued_path));
    }
    free(ticket);
    return buffer_release(&text);
}

static void remove_ticket(const struct app *app) {
    char *ticket = ticket_of(app->rescued_path);
    unlink(ticket);
    free(ticket);
}

/* No is also the key for the next step, so it must not delete anything. */
static void decline(struct app *app) {
    remove_ticket(app);
    APP_SAY(app, ROLE_KEY, MSG_RESCUE_LEFT, {"path", app->rescued_path});
}

/* Once they are open, they are unsaved edits again, and would be rescued again. */
static void accept(struct app *app) {
    struct load_options plain = {0};
    struct problem problem;
    bool is_open = problem_load(app->rescued_path, &plain, &problem, &app->error);
    if (is_open) {
        free(problem.source);
        problem.source = read_ticket(app);
        is_open = app_show_map(app, problem, plain);
    }
    if (!is_open) {
        decline(app);
        struct sentence text = diagnostic_text(&app->error, app->language);
        sentence_add(&text, "\n");
        sentence_add(&text, app->status.text);
        app_say(app, ROLE_BAD, text.text);
        return;
    }
    study_note_unsaved(&app->study);
    remove_ticket(app);
    unlink(app->rescued_path);
    APP_SAY(app, ROLE_GOOD, MSG_RESCUE_OPENED, NO_FILLS);
}

void rescue_offer(struct app *app) {
    /* A replay's runs fit no other map. */
    if (app->progress_path == NULL || study_is_replay(&app->study)) {
        return;
    }
    app->rescued_path = find_waiting(app);
    if (app->rescued_path != NULL) {
        char *destination = read_ticket(app);
        prompt_confirm(
            app, SAY(app->language, MSG_ASK_RESCUE, {"name", file_base_name(destination)}).text,
            accept, decline);
        free(destination);
    }
}

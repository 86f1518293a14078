/* The event loop. It sleeps unless there is input, playback, or recording left to do. */
#include "base/clock.h"
#include "teach/course.h"
#include "tui/app.h"
#include "tui/terminal/terminal.h"

#include <signal.h>

static const double seconds_between_progress = 0.1;
/* While keys queue up, as when one is held down, a frame is drawn only this often. */
static const double seconds_between_frames = 0.05;

struct loop {
    struct app app;
    struct terminal *terminal;
    double busy_since; /* when the last input came */
};

/* Shows progress, and lets Esc cancel, in work that cannot be sliced. */
static bool keep_going(void *context, size_t done, size_t total) {
    struct loop *loop = context;
    if (clock_now() - loop->busy_since < seconds_between_progress) {
        return true;
    }
    loop->busy_since = clock_now();
    /* The study may be half made, so only a row is drawn, over the last frame. */
    struct canvas *canvas = &loop->app.canvas;
    if (canvas->cells == NULL) {
        terminal_begin_frame(loop->terminal, canvas);
    }
    struct rect row = draw_bar(canvas, (struct rect){0, canvas->height - 1, canvas->width, 1});
    draw_spaced(canvas, &row, ROLE_BAR_STRONG, canvas_message(canvas, MSG_MEASURING), 1);
    draw_meter(canvas, row, ROLE_BAR_KEY, done, total);
    terminal_show(loop->terminal, canvas);

    struct input input = terminal_read(loop->terminal, 0);
    return input.kind != INPUT_END && input.kind != INPUT_INTERRUPT &&
           !(input.kind == INPUT_KEY && input.key == K_ESCAPE);
}

/* Does a slice of what is left to record. True if the screen should show it now. */
static bool work(struct app *app, double drawn_at) {
    struct study *study = &app->study;
    bool was_seeking = study_is_seeking(study);
    study_work(study);
    return race_is_finished(&study->race) || (was_seeking && !study_is_seeking(study)) ||
           (was_seeking && clock_now() - drawn_at > seconds_between_progress);
}

static void run_loop(struct loop *loop) {
    struct app *app = &loop->app;
    bool is_stale = true;
    double drawn_at = 0;
    while (!app->is_quitting) {
        double wait = playback_tick(app, &is_stale);
        bool has_work = app->study.problem.map != NULL && !race_is_finished(&app->study.race);
        struct input input = terminal_read(loop->terminal, is_stale || has_work ? 0 : wait);
        /* A click means what is under it, so it needs the frame that earlier input led to. */
        bool needs_frame = (input.kind != INPUT_KEY && input.kind != INPUT_PASTE) ||
                           clock_now() - drawn_at > seconds_between_frames;
        if (is_stale && needs_frame) {
            terminal_begin_frame(loop->terminal, &app->canvas);
            app_draw(app);
            terminal_show(loop->terminal, &app->canvas);
            drawn_at = clock_now();
            is_stale = false;
        }
        if (input.kind != INPUT_NONE) {
            loop->busy_since = clock_now();
            app_input(app, input);
            is_stale = true;
        } else if (has_work) {
            is_stale = work(app, drawn_at);
        }
    }
}

static void choose_look(struct app *app) {
    bool has_unicode = app->canvas.glyphs != GLYPHS_ASCII;
    app->language = has_unicode ? app->launch->language : LANGUAGE_EN;
    app->canvas.language = app->language;
    app->canvas.hides_marks = app->canvas.has_rich_color && !app->launch->wants_marks;
    app->canvas.glyphs = app->language == LANGUAGE_ZH_TW ? GLYPHS_NARROW : GLYPHS_FULL;
    if (app->launch->is_ascii || !has_unicode) {
        app->canvas.glyphs = GLYPHS_ASCII;
    }
    if (app->language != app->launch->language) {
        APP_SAY(app, ROLE_BAD, MSG_NEEDS_UTF8, NO_FILLS);
    }
}

bool tui_run(const struct launch *launch, struct diagnostic *error) {
    struct loop loop = {{.launch = launch, .watch = {keep_going, &loop}}, NULL, clock_now()};
    struct app *app = &loop.app;
    loop.terminal = terminal_open(launch->theme, &app->canvas, error);
    if (loop.terminal == NULL) {
        return false;
    }
    choose_look(app);
    app->progress_path = course_progress_path();
    bool is_fine = app_open(app);
    if (is_fine) {
        rescue_offer(app);
        run_loop(&loop);
        is_fine = !app->was_ended || rescue_edits(app);
    }
    if (!is_fine) {
        *error = app->error;
    }

    int ending_signal = terminal_close(loop.terminal);
    if (is_fine && (ending_signal != 0 || app->was_interrupted)) {
        raise(ending_signal != 0 ? ending_signal : SIGINT);
    }
    app_close(app);
    free(app->progress_path);
    return is_fine;
}

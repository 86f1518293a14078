/* The event loop. It sleeps unless there is input, playback, or recording left to do. */
#include "base/clock.h"
#include "base/memory.h"
#include "draw/widgets.h"
#include "tui/app.h"

#include <signal.h>

static const double seconds_between_progress = 0.1;
/* While keys queue up, as when one is held down, a frame is drawn only this often. */
static const double seconds_between_frames = 0.05;

static bool keep_going(void *context, size_t done, size_t total) {
    struct app *app = context;
    if (clock_now() - app->busy_since < seconds_between_progress) {
        return true;
    }
    app->busy_since = clock_now();
    /* The study may be half made, so only a row is drawn, over the last frame. */
    struct canvas *canvas = &app->canvas;
    if (canvas->cells == NULL) {
        terminal_begin_frame(app->terminal, canvas);
    }
    struct rect row = {0, canvas->height - 1, canvas->width, 1};
    canvas_fill(canvas, row, ROLE_BAR, " ");
    rect_cut_left(&row, 1);
    draw_word(canvas, &row, ROLE_BAR_STRONG, canvas_message(canvas, MSG_MEASURING));
    rect_cut_left(&row, 1);
    draw_meter(canvas, row, ROLE_BAR_KEY, done, total);
    terminal_show(app->terminal, canvas);

    struct input input = terminal_read(app->terminal, 0);
    return input.kind != INPUT_END && input.kind != INPUT_INTERRUPT &&
           !(input.kind == INPUT_KEY && input.key == K_ESCAPE);
}

struct watch app_watch(struct app *app) {
    return (struct watch){keep_going, app};
}

static bool has_study(const struct app *app) {
    return app->study.problem.map != NULL;
}

static void interrupt(struct app *app) {
    /* With unsaved edits, the first Ctrl-C asks and the second does not. */
    if (editor_has_unsaved(&app->editing.changes) && !prompt_is_open(app)) {
        app_quit(app, 0);
    } else {
        app->is_quitting = true;
        app->was_interrupted = true;
    }
}

static void point(struct app *app, struct input input) {
    const struct cell *cell = canvas_cell(&app->canvas, input.x, input.y);
    if (cell == NULL) {
        return;
    }
    if (cell->target.kind == TARGET_REQUEST && input.kind == INPUT_CLICK) {
        screen_press(app, (int)cell->target.id);
    } else if (app_top(app)->point != NULL) {
        app_top(app)->point(app, input, cell->target);
    }
}

static void handle(struct app *app, struct input input) {
    app->busy_since = clock_now();
    if (input.kind == INPUT_KEY || input.kind == INPUT_CLICK) {
        app->status.text[0] = '\0';
    }
    if (input.kind == INPUT_END) {
        app->is_quitting = true;
    } else if (input.kind == INPUT_INTERRUPT) {
        interrupt(app);
    } else if (input.kind == INPUT_KEY && input.key == K_ESCAPE && has_study(app) &&
               study_is_seeking(&app->study)) {
        playback_stop(app);
        study_go(&app->study, study_step(&app->study));
    } else if (input.kind == INPUT_KEY) {
        screen_press(app, input.key);
    } else if (input.kind != INPUT_REDRAW) {
        point(app, input);
    }
}

/* Does a slice of what is left to record. True if the screen should show it now. */
static bool work(struct app *app, double drawn_at) {
    struct study *study = &app->study;
    bool was_seeking = study_is_seeking(study);
    race_work(&study->race, was_seeking ? study->wanted_step : 0);
    return race_is_finished(&study->race) || (was_seeking && !study_is_seeking(study)) ||
           (was_seeking && clock_now() - drawn_at > seconds_between_progress);
}

static void run_loop(struct app *app) {
    bool is_stale = true;
    double drawn_at = 0;
    while (!app->is_quitting) {
        double wait = playback_tick(app, &is_stale);
        bool has_work = has_study(app) && !race_is_finished(&app->study.race);
        struct input input = terminal_read(app->terminal, is_stale || has_work ? 0 : wait);
        /* A click means what is under it, so it needs the frame that earlier input led to. */
        bool needs_frame =
            input.kind != INPUT_KEY || clock_now() - drawn_at > seconds_between_frames;
        if (is_stale && needs_frame) {
            app_draw(app);
            drawn_at = clock_now();
            is_stale = false;
        }
        if (input.kind != INPUT_NONE) {
            handle(app, input);
            is_stale = true;
        } else if (has_work) {
            is_stale = work(app, drawn_at);
        }
    }
}

static void choose_look(struct app *app) {
    bool has_unicode = terminal_has_unicode(app->terminal);
    app->language = has_unicode ? app->launch->language : LANGUAGE_EN;
    app->canvas.language = app->language;
    app->canvas.has_rich_color = terminal_has_rich_color(app->terminal);
    app->canvas.glyphs = app->language == LANGUAGE_ZH_TW ? GLYPHS_NARROW : GLYPHS_FULL;
    if (app->launch->is_ascii || !has_unicode) {
        app->canvas.glyphs = GLYPHS_ASCII;
    }
    if (app->language != app->launch->language) {
        app_say_message(app, ROLE_BAD, MSG_NEEDS_UTF8);
    }
}

static bool open_first_screen(struct app *app, struct diagnostic *error) {
    const struct launch *launch = app->launch;
    if (launch->lesson != NULL) {
        struct lesson lesson = *launch->lesson;
        *launch->lesson = (struct lesson){0};
        return lesson_open(app, lesson, error);
    }
    if (launch->problem != NULL) {
        struct problem problem = *launch->problem;
        *launch->problem = problem_empty();
        app->load = launch->load;
        return app_show_map(app, problem, launch->lineup, error);
    }
    start_open(app, 0);
    return true;
}

bool tui_run(const struct launch *launch, struct diagnostic *error) {
    struct terminal *terminal = terminal_open(launch->theme, error);
    if (terminal == NULL) {
        return false;
    }
    struct app *app = memory_new(1, sizeof *app);
    app->launch = launch;
    app->terminal = terminal;
    app->playback = playback_default();
    app->busy_since = clock_now();
    choose_look(app);
    bool has_opened = open_first_screen(app, error);
    if (has_opened) {
        run_loop(app);
    }

    int ending_signal = terminal_close(terminal);
    if (ending_signal != 0 || app->was_interrupted) {
        raise(ending_signal != 0 ? ending_signal : SIGINT);
    }
    start_free(app);
    study_close(&app->study);
    lesson_free(&app->player.lesson);
    editor_free(&app->editing.changes);
    canvas_free(&app->canvas);
    free(app);
    return has_opened;
}

#include "tui/app.h"

#include "base/memory.h"
#include "base/minmax.h"

#include <assert.h>

enum {
    SMALLEST_WIDTH = 60,
    SMALLEST_HEIGHT = 18,
    MOST_STATUS_ROWS = 4
};

void *app_state(struct app *app, const struct screen *screen) {
    for (size_t i = 0; i < app->states.count; i++) {
        if (app->states.items[i].screen == screen) {
            return app->states.items[i].state;
        }
    }
    void *state = memory_new(1, screen->state_size);
    ARRAY_PUSH(&app->states, (struct screen_state){screen, state});
    return state;
}

const struct screen *app_top(const struct app *app) {
    return app->stack[app->depth - 1];
}

const struct screen *app_under(const struct app *app, const struct screen *overlay) {
    size_t depth = 1;
    while (app->stack[depth] != overlay) {
        depth++;
    }
    return app->stack[depth - 1];
}

void app_push(struct app *app, const struct screen *screen) {
    assert(app->depth < DEEPEST_STACK);
    playback_stop(app);
    app->stack[app->depth++] = screen;
}

void app_pop(struct app *app) {
    const struct screen *screen = app->stack[--app->depth];
    playback_stop(app);
    if (screen->leave != NULL) {
        screen->leave(app);
    }
}

void app_replace(struct app *app, const struct screen *screen) {
    while (app->depth > 0) {
        app_pop(app);
    }
    app_push(app, screen);
}

void app_say(struct app *app, enum role role, const char *text) {
    unicode_copy(app->status.text, sizeof app->status.text, text);
    app->status_role = role;
}

void app_reply(struct app *app, struct reply reply) {
    static const enum role roles[] = {[REPLY_PLAIN] = ROLE_TEXT,
                                      [REPLY_FINDING] = ROLE_STRONG,
                                      [REPLY_ADVICE] = ROLE_KEY,
                                      [REPLY_GOOD] = ROLE_GOOD,
                                      [REPLY_BAD] = ROLE_BAD};
    if (reply.text.text[0] != '\0') {
        app_say(app, roles[reply.tone], reply.text.text);
    }
}

bool app_check(struct app *app, bool is_done) {
    if (!is_done) {
        app_say(app, ROLE_BAD, diagnostic_text(&app->error, app->language).text);
    }
    return is_done;
}

void app_guard(struct app *app, app_action *then) {
    if (editor_has_unsaved(&app->study.edits)) {
        prompt_confirm(app, message_text(app->language, MSG_ASK_DISCARD), then, NULL);
    } else {
        then(app);
    }
}

static void quit_now(struct app *app) {
    app->is_quitting = true;
}

void app_request(struct app *app, struct request request) {
    if (request.name == REQUEST_QUIT) {
        app_guard(app, quit_now);
    } else if (request.name == REQUEST_HELP) {
        app_push(app, &help_screen);
    } else if (request.name != REQUEST_BACK) {
        app_top(app)->handle(app, request);
    } else if (app->depth > 1) {
        app_pop(app);
    }
}

static void interrupt(struct app *app) {
    if (prompt_is_open(app)) {
        app->status.text[0] = '\0';
        app_pop(app);
    } else if (editor_has_unsaved(&app->study.edits)) {
        app_guard(app, quit_now);
    } else {
        app->is_quitting = true;
        app->was_interrupted = true;
    }
}

static void press(struct app *app, int key) {
    struct request request;
    if (key == K_ESCAPE && app->study.problem.map != NULL && study_is_seeking(&app->study)) {
        playback_stop(app);
        study_go(&app->study, study_step(&app->study));
    } else if (request_for_key(app_top(app)->keys, key, &request)) {
        app_request(app, request);
    } else if (app_top(app)->takes_text && key >= ' ' && key < K_UP) {
        app_request(app, (struct request){REQUEST_TYPE, key});
    }
}

static void point(struct app *app, struct input input) {
    const struct cell *cell = canvas_cell(&app->canvas, input.x, input.y);
    if (cell == NULL) {
        return;
    }
    pointer_handler *handler =
        input.kind == INPUT_RELEASE ? app_top(app)->release : app_top(app)->point;
    if (cell->target.kind == TARGET_REQUEST && input.kind == INPUT_CLICK) {
        app_request(app, request_for_place(cell->target.id));
    } else if (handler != NULL) {
        handler(app, input, cell->target);
    }
}

void app_input(struct app *app, struct input input) {
    /* Scrolling goes on from where the user saw it stop. */
    for (enum study_panel panel = 0; app->has_drawn_study && panel < PANEL_COUNT; panel++) {
        study_scroll_to(&app->study, panel, app->display.scroll[panel]);
    }
    app->has_drawn_study = false;
    if (input.kind == INPUT_KEY || input.kind == INPUT_CLICK) {
        app->status.text[0] = '\0';
    }
    if (input.kind == INPUT_END) {
        app->is_quitting = true;
        app->was_ended = true;
    } else if (input.kind == INPUT_INTERRUPT) {
        interrupt(app);
    } else if (input.kind == INPUT_KEY) {
        press(app, input.key);
    } else if (input.kind == INPUT_PASTE) {
        prompt_paste(app, input.key);
    } else if (input.kind != INPUT_REDRAW) {
        point(app, input);
    }
    if (app_top(app)->after_input != NULL) {
        app_top(app)->after_input(app);
    }
}

static void draw_status(struct app *app) {
    struct canvas *canvas = &app->canvas;
    struct passage passage = {canvas, .width = canvas->width - 2};
    passage_add(&passage, 0, app->status_role, app->status.text);
    int rows = min_int(passage.rows, MOST_STATUS_ROWS);
    struct rect area = {0, app->status_row - rows + 1, canvas->width, rows};
    canvas_fill(canvas, area, ROLE_TEXT, " ");
    rect_cut_left(&area, 1);
    passage_draw(&passage, area, 0);
}

static void draw_too_small(struct canvas *canvas) {
    struct passage passage = {canvas, .width = canvas->width};
    PASSAGE_SAY(&passage, ROLE_TEXT, MSG_TOO_SMALL, {"columns", number_count(SMALLEST_WIDTH).text},
                {"rows", number_count(SMALLEST_HEIGHT).text},
                {"width", number_count((uint64_t)canvas->width).text},
                {"height", number_count((uint64_t)canvas->height).text});
    passage_draw(&passage, canvas_area(canvas), 0);
}

void app_draw(struct app *app) {
    struct canvas *canvas = &app->canvas;
    if (canvas->width < SMALLEST_WIDTH || canvas->height < SMALLEST_HEIGHT) {
        draw_too_small(canvas);
    } else {
        struct rect area = canvas_area(canvas);
        struct rect bar = rect_cut_bottom(&area, 1);
        app->status_row = bar.y - 1;
        app_top(app)->draw(app, area);
        draw_key_bar(app, bar);
        if (app->status.text[0] != '\0') {
            draw_status(app);
        }
    }
}

bool app_open(struct app *app) {
    const struct launch *launch = app->launch;
    app->display = (struct display){.study = &app->study};
    if (launch->lesson != NULL) {
        struct lesson lesson = *launch->lesson;
        *launch->lesson = (struct lesson){0};
        return lesson_open(app, lesson);
    }
    if (launch->problem != NULL) {
        struct problem problem = *launch->problem;
        *launch->problem = problem_empty();
        return app_show_map(app, problem, launch->load);
    }
    start_open(app);
    return true;
}

void app_close(struct app *app) {
    for (size_t i = 0; i < app->states.count; i++) {
        struct screen_state kept = app->states.items[i];
        if (kept.screen->free_state != NULL) {
            kept.screen->free_state(kept.state);
        }
        free(kept.state);
    }
    ARRAY_FREE(&app->states);
    free(app->rescued_path);
    display_free(&app->display);
    study_close(&app->study);
    original_free(&app->original);
    canvas_free(&app->canvas);
}

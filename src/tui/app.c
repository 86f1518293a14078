#include "tui/app.h"

#include "base/minmax.h"
#include "draw/passage.h"

#include <assert.h>

enum {
    SMALLEST_WIDTH = 60,
    SMALLEST_HEIGHT = 18,
    MOST_STATUS_ROWS = 4
};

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

void app_back(struct app *app, int key) {
    (void)key;
    if (app->depth > 1) {
        app_pop(app);
    }
}

void app_say(struct app *app, enum role role, const char *text) {
    unicode_copy(app->status.text, sizeof app->status.text, text);
    app->status_role = role;
}

void app_say_message(struct app *app, enum role role, enum message message) {
    app_say(app, role, message_text(app->language, message));
}

void app_complain(struct app *app, const struct diagnostic *error) {
    app_say(app, ROLE_BAD, diagnostic_text(error, app->language).text);
}

void app_guard(struct app *app, void (*then)(struct app *app)) {
    if (editor_has_unsaved(&app->editing.changes)) {
        prompt_confirm(app, message_text(app->language, MSG_ASK_DISCARD), then);
    } else {
        then(app);
    }
}

static void quit_now(struct app *app) {
    app->is_quitting = true;
}

void app_quit(struct app *app, int key) {
    (void)key;
    app_guard(app, quit_now);
}

static void open_help(struct app *app, int key) {
    (void)key;
    app->help_scroll = 0;
    app_push(app, &help_screen);
}

const struct binding global_keys[] = {
    {{'?'}, open_help, MSG_KEY_HELP, MSG_HINT_HELP, 1},
    {{'q'}, app_quit, MSG_KEY_QUIT, MSG_HINT_QUIT, 1},
    {{0}, NULL, MSG_NONE, MSG_NONE, 0},
};

static void draw_status(struct app *app) {
    struct canvas *canvas = &app->canvas;
    struct passage passage = {.width = canvas->width - 2};
    passage_add(&passage, 0, app->status_role, app->status.text);
    int rows = min_int(passage.rows, MOST_STATUS_ROWS);
    struct rect area = {0, app->status_row - rows + 1, canvas->width, rows};
    canvas_fill(canvas, area, ROLE_TEXT, " ");
    rect_cut_left(&area, 1);
    passage_draw(canvas, area, &passage, &(int){0});
    passage_free(&passage);
}

static void draw_too_small(struct canvas *canvas) {
    struct passage passage = {.width = canvas->width};
    passage_add(&passage, 0, ROLE_TEXT,
                SAY(canvas->language, MSG_TOO_SMALL, {"columns", number_count(SMALLEST_WIDTH).text},
                    {"rows", number_count(SMALLEST_HEIGHT).text},
                    {"width", number_count((uint64_t)canvas->width).text},
                    {"height", number_count((uint64_t)canvas->height).text})
                    .text);
    passage_draw(canvas, canvas_area(canvas), &passage, &(int){0});
    passage_free(&passage);
}

void app_draw(struct app *app) {
    struct canvas *canvas = &app->canvas;
    terminal_begin_frame(app->terminal, canvas);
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
    terminal_show(app->terminal, canvas);
}

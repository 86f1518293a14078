#include "base/minmax.h"
#include "draw/passage.h"
#include "draw/widgets.h"
#include "tui/app.h"

#include <string.h>
#include <unistr.h>

static const struct screen text_screen;
static const struct screen confirm_screen;

void line_append(char *line, size_t size, int key) {
    size_t length = strlen(line);
    int added = u8_uctomb((uint8_t *)line + length, (ucs4_t)key, (int)(size - length - 1));
    line[length + (size_t)max_int(added, 0)] = '\0';
}

void line_erase(char *line) {
    unicode_copy(line, max_size(strlen(line), 1), line);
}

char *prompt_path(const char *text) {
    struct buffer path = {0};
    const char *home = getenv("HOME");
    bool is_at_home = home != NULL && strncmp(text, "~/", 2) == 0;
    /* A lone dash would mean standard input, which is the keyboard here. */
    buffer_add(&path, is_at_home ? home : (strcmp(text, "-") == 0 ? "./" : ""));
    buffer_add(&path, is_at_home ? text + 1 : text);
    return buffer_release(&path);
}

void prompt_ask(struct app *app, const char *label, const char *offered, prompt_handler *accept) {
    app->prompt = (struct prompt){.is_untouched = true, .accept = accept};
    sentence_add(&app->prompt.label, label);
    unicode_copy(app->prompt.text, sizeof app->prompt.text, offered);
    app_push(app, &text_screen);
}

void prompt_confirm(struct app *app, const char *question, void (*on_yes)(struct app *app)) {
    app->prompt = (struct prompt){.on_yes = on_yes};
    sentence_add(&app->prompt.label, question);
    app_push(app, &confirm_screen);
}

bool prompt_is_open(const struct app *app) {
    return app_top(app) == &text_screen || app_top(app) == &confirm_screen;
}

static void draw(struct app *app, struct rect area) {
    const struct prompt *prompt = &app->prompt;
    struct canvas *canvas = &app->canvas;
    app_under(app, app_top(app))->draw(app, area);

    bool takes_text = app_top(app) == &text_screen;
    const struct styled runs[] = {
        {prompt->label.text, ROLE_KEY, {0}},
        {" ", ROLE_TEXT, {0}},
        {prompt->text, prompt->is_untouched ? ROLE_SELECTED : ROLE_STRONG, {0}},
        {takes_text ? "_" : "", ROLE_KEY, {0}},
    };
    struct passage passage = {.width = area.width - 2};
    passage_add_styled(&passage, 0, runs, COUNT_OF(runs));
    struct rect rows = rect_cut_bottom(&area, min_int(passage.rows, area.height / 2));
    canvas_fill(canvas, rows, ROLE_TEXT, " ");
    rect_cut_left(&rows, 1);
    passage_draw(canvas, rows, &passage, &(int){passage.rows});
    passage_free(&passage);
    app->status_row = rows.y - 1;
}

static void type(struct app *app, int key) {
    struct prompt *prompt = &app->prompt;
    if (prompt->is_untouched) {
        prompt->text[0] = '\0';
    }
    prompt->is_untouched = false;
    line_append(prompt->text, sizeof prompt->text, key);
}

static void erase_text(struct app *app, int key) {
    if (key == K_CONTROL_U) {
        app->prompt.text[0] = '\0';
    } else if (key == K_BACKSPACE) {
        line_erase(app->prompt.text);
    }
    app->prompt.is_untouched = false;
}

static void accept_text(struct app *app, int key) {
    struct prompt asked = app->prompt;
    char typed[PROMPT_SIZE];
    memcpy(typed, asked.text, sizeof typed);
    const char *text = unicode_trim(typed);
    struct diagnostic error;
    app_back(app, key);
    if (text[0] != '\0' && !asked.accept(app, text, &error)) {
        app->prompt = asked;
        app->prompt.is_untouched = true;
        app_push(app, &text_screen);
        app_complain(app, &error);
    }
}

static void say_yes(struct app *app, int key) {
    app_back(app, key);
    app->prompt.on_yes(app);
}

static const struct binding text_keys[] = {
    {{K_ENTER}, accept_text, MSG_NONE, MSG_HINT_ACCEPT, 1},
    {{K_ESCAPE}, app_back, MSG_NONE, MSG_HINT_CANCEL, 1},
    {{K_BACKSPACE, K_CONTROL_U, K_RIGHT, K_END}, erase_text, MSG_NONE, MSG_HINT_ERASE, 1},
    {{0}, NULL, MSG_NONE, MSG_NONE, 0},
};

static const struct binding confirm_keys[] = {
    {{'y', 'Y'}, say_yes, MSG_NONE, MSG_HINT_YES, 1},
    {{'n', 'N', K_ESCAPE}, app_back, MSG_NONE, MSG_HINT_NO, 1},
    {{0}, NULL, MSG_NONE, MSG_NONE, 0},
};

static const struct screen text_screen = {.draw = draw, .bindings = {text_keys}, .type = type};
static const struct screen confirm_screen = {.draw = draw, .bindings = {confirm_keys}};

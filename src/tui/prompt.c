/* A question on one line, over the screen that asks it. */
#include "base/minmax.h"
#include "tui/app.h"

#include <string.h>
#include <unistr.h>

enum {
    PROMPT_SIZE = 1024
};

struct prompt {
    struct sentence label;
    char text[PROMPT_SIZE];
    bool is_untouched; /* the first character typed replaces the text offered */
    prompt_handler *accept;
    void (*on_yes)(struct app *app);
};

static const struct screen text_screen;
static const struct screen confirm_screen;

static struct prompt *prompt_of(struct app *app) {
    return app_state(app, &text_screen);
}

const char *prompt_text(struct app *app) {
    return prompt_of(app)->text;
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
    struct prompt *prompt = prompt_of(app);
    *prompt = (struct prompt){.is_untouched = true, .accept = accept};
    sentence_add(&prompt->label, label);
    unicode_copy(prompt->text, sizeof prompt->text, offered);
    app_push(app, &text_screen);
}

void prompt_confirm(struct app *app, const char *question, void (*on_yes)(struct app *app)) {
    struct prompt *prompt = prompt_of(app);
    prompt->on_yes = on_yes;
    prompt->label = (struct sentence){""};
    sentence_add(&prompt->label, question);
    app_push(app, &confirm_screen);
}

bool prompt_is_open(const struct app *app) {
    return app_top(app) == &text_screen || app_top(app) == &confirm_screen;
}

static void draw(struct app *app, struct rect area) {
    const struct prompt *prompt = prompt_of(app);
    struct canvas *canvas = &app->canvas;
    app_under(app, app_top(app))->draw(app, area);

    bool takes_text = app_top(app)->takes_text;
    const struct styled runs[] = {
        {prompt->label.text, ROLE_KEY, {0}},
        {" ", ROLE_TEXT, {0}},
        {takes_text ? prompt->text : "", prompt->is_untouched ? ROLE_SELECTED : ROLE_STRONG, {0}},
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

static void accept_text(struct app *app) {
    struct prompt *prompt = prompt_of(app);
    struct prompt asked = *prompt;
    const char *text = unicode_trim(prompt->text);
    memmove(prompt->text, text, strlen(text) + 1);
    app_pop(app);
    if (prompt->text[0] != '\0' && !asked.accept(app, prompt->text)) {
        prompt_ask(app, asked.label.text, asked.text, asked.accept);
        app_check(app, false);
    }
}

static void handle_text(struct app *app, struct request request) {
    struct prompt *prompt = prompt_of(app);
    size_t length = strlen(prompt->text);
    if (request.name == REQUEST_ACCEPT) {
        accept_text(app);
        return;
    }
    if (request.name == REQUEST_TYPE) {
        length = prompt->is_untouched ? 0 : length;
        int added = u8_uctomb((uint8_t *)prompt->text + length, (ucs4_t)request.value,
                              (int)(PROMPT_SIZE - length - 1));
        prompt->text[length + (size_t)max_int(added, 0)] = '\0';
    } else if (request.value > 0) {
        /* A copy that is a byte too small drops the last character whole. */
        unicode_copy(prompt->text, request.value == 1 ? max_size(length, 1) : 1, prompt->text);
    }
    prompt->is_untouched = false;
}

static void say_yes(struct app *app, struct request request) {
    (void)request;
    app_pop(app);
    prompt_of(app)->on_yes(app);
}

static const struct screen text_screen = {
    .keys = KEYS_TEXT,
    .draw = draw,
    .handle = handle_text,
    .takes_text = true,
    .state_size = sizeof(struct prompt),
};

static const struct screen confirm_screen = {.keys = KEYS_CONFIRM, .draw = draw, .handle = say_yes};

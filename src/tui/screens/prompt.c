/* A question on one line, over the screen that asks it. */
#include "base/minmax.h"
#include "tui/app.h"

#include <string.h>
#include <unistr.h>

struct prompt {
    struct sentence label;
    struct buffer text;
    bool is_untouched; /* the first character typed replaces the text offered */
    prompt_handler *accept;
    void (*on_yes)(struct app *app);
    void (*on_no)(struct app *app); /* may be NULL */
};

static const struct screen text_screen;
static const struct screen confirm_screen;

static struct prompt *prompt_of(struct app *app) {
    return app_state(app, &text_screen);
}

const char *prompt_text(struct app *app) {
    return buffer_text(&prompt_of(app)->text);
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
    ARRAY_FREE(&prompt->text);
    *prompt = (struct prompt){.is_untouched = true, .accept = accept};
    sentence_add(&prompt->label, label);
    buffer_add(&prompt->text, offered);
    app_push(app, &text_screen);
}

void prompt_confirm(struct app *app, const char *question, void (*on_yes)(struct app *app)) {
    struct prompt *prompt = prompt_of(app);
    prompt->on_yes = on_yes;
    prompt->on_no = NULL;
    prompt->label = (struct sentence){""};
    sentence_add(&prompt->label, question);
    app_push(app, &confirm_screen);
}

void prompt_otherwise(struct app *app, void (*on_no)(struct app *app)) {
    prompt_of(app)->on_no = on_no;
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
        {takes_text ? prompt_text(app) : "",
         prompt->is_untouched ? ROLE_SELECTED : ROLE_STRONG,
         {0}},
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
    char *typed = buffer_release(&prompt->text);
    const char *text = unicode_trim(typed);
    buffer_add(&prompt->text, text);
    app_pop(app);
    if (text[0] != '\0' && !asked.accept(app, text)) {
        prompt_ask(app, asked.label.text, text, asked.accept);
        app_check(app, false);
    }
    free(typed);
}

static void add_character(struct prompt *prompt, int character) {
    uint8_t bytes[6];
    int length = u8_uctomb(bytes, (ucs4_t)character, sizeof bytes);
    buffer_truncate(&prompt->text, prompt->is_untouched ? 0 : prompt->text.count);
    buffer_add_span(&prompt->text, (char *)bytes, (size_t)max_int(length, 0));
    prompt->is_untouched = false;
}

void prompt_paste(struct app *app, int character) {
    bool is_blank = character == K_ENTER || character == K_TAB;
    if (app_top(app) == &text_screen && (is_blank || (character >= ' ' && character < K_UP))) {
        add_character(prompt_of(app), is_blank ? ' ' : character);
    }
}

static void handle_text(struct app *app, struct request request) {
    struct prompt *prompt = prompt_of(app);
    if (request.name == REQUEST_ACCEPT) {
        accept_text(app);
    } else if (request.name == REQUEST_TYPE) {
        add_character(prompt, request.value);
    } else {
        const uint8_t *text = (const uint8_t *)prompt_text(app);
        const uint8_t *end = text + prompt->text.count;
        for (int i = 0; i < request.value && end > text; i++) {
            end = u8_prev(&(ucs4_t){0}, end, text);
            end = end != NULL ? end : text;
        }
        buffer_truncate(&prompt->text, (size_t)(end - text));
        prompt->is_untouched = false;
    }
}

static void free_prompt(void *state) {
    ARRAY_FREE(&((struct prompt *)state)->text);
}

static void say_yes(struct app *app, struct request request) {
    (void)request;
    prompt_of(app)->on_no = NULL;
    app_pop(app);
    prompt_of(app)->on_yes(app);
}

static void say_no(struct app *app) {
    if (prompt_of(app)->on_no != NULL) {
        prompt_of(app)->on_no(app);
    }
}

static const struct screen text_screen = {
    .keys = KEYS_TEXT,
    .draw = draw,
    .handle = handle_text,
    .takes_text = true,
    .state_size = sizeof(struct prompt),
    .free_state = free_prompt,
};

static const struct screen confirm_screen = {
    .keys = KEYS_CONFIRM, .draw = draw, .handle = say_yes, .leave = say_no};

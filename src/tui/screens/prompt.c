/* A question on one line, over the screen that asks it. */
#include "base/minmax.h"
#include "tui/app.h"
#include "tui/screens/folder_list.h"

#include <unistr.h>

struct prompt {
    struct sentence label;
    struct buffer text;
    bool is_untouched; /* the first character typed replaces the text offered */
    prompt_handler *accept;
    prompt_follower *follow;  /* may be NULL */
    struct folder_list files; /* while a path is asked for */
    app_action *on_yes;
    app_action *on_no; /* may be NULL */
};

static const struct screen text_screen;
static const struct screen path_screen;
static const struct screen confirm_screen;

static struct prompt *prompt_of(struct app *app) {
    return app_state(app, &text_screen);
}

const char *prompt_text(struct app *app) {
    return buffer_text(&prompt_of(app)->text);
}

static void free_prompt(void *state) {
    struct prompt *prompt = state;
    ARRAY_FREE(&prompt->text);
    folder_list_free(&prompt->files);
}

static void ask(struct app *app, const struct screen *screen, const char *label,
                const char *offered, prompt_handler *accept) {
    struct prompt *prompt = prompt_of(app);
    free_prompt(prompt);
    *prompt = (struct prompt){.is_untouched = true, .accept = accept};
    sentence_add(&prompt->label, label);
    buffer_add(&prompt->text, offered);
    if (screen == &path_screen) {
        folder_list_read(&prompt->files, offered);
    }
    app_push(app, screen);
}

void prompt_ask(struct app *app, const char *label, const char *offered, prompt_handler *accept) {
    ask(app, &text_screen, label, offered, accept);
}

void prompt_follow(struct app *app, prompt_follower *follow) {
    prompt_of(app)->follow = follow;
}

static void tell_follower(struct app *app, const char *text) {
    if (prompt_of(app)->follow != NULL) {
        prompt_of(app)->follow(app, text);
    }
}

static void leave_text(struct app *app) {
    tell_follower(app, NULL);
}

void prompt_ask_path(struct app *app, const char *label, prompt_handler *accept) {
    ask(app, &path_screen, label, "", accept);
}

void prompt_confirm(struct app *app, const char *question, app_action *on_yes, app_action *on_no) {
    struct prompt *prompt = prompt_of(app);
    prompt->on_yes = on_yes;
    prompt->on_no = on_no;
    prompt->label = (struct sentence){""};
    sentence_add(&prompt->label, question);
    app_push(app, &confirm_screen);
}

bool prompt_is_open(const struct app *app) {
    return app_top(app)->takes_text || app_top(app) == &confirm_screen;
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
    struct passage passage = {canvas, .width = area.width - 2};
    passage_add_styled(&passage, 0, runs, COUNT_OF(runs));
    struct rect rows = rect_cut_bottom(&area, min_int(passage.rows, area.height / 2));
    canvas_fill(canvas, rows, ROLE_TEXT, " ");
    rect_cut_left(&rows, 1);
    passage_draw(&passage, rows, passage.rows);
    if (app_top(app) == &path_screen) {
        canvas_set_target(canvas, area, TARGET_NONE, 0); /* only the list is to be clicked */
        folder_list_draw(&prompt->files, canvas, &area);
    }
    app->status_row = area.y + area.height - 1;
}

static void accept_text(struct app *app) {
    struct prompt *prompt = prompt_of(app);
    const struct screen *screen = app_top(app);
    struct prompt asked = *prompt;
    char *typed = buffer_release(&prompt->text);
    const char *text = unicode_trim(typed);
    buffer_add(&prompt->text, text);
    app_pop(app);
    if (text[0] != '\0' && !asked.accept(app, text)) {
        ask(app, screen, asked.label.text, text, asked.accept);
        prompt_follow(app, asked.follow);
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
    if (app_top(app)->takes_text && (is_blank || (character >= ' ' && character < K_UP))) {
        app_request(app, (struct request){REQUEST_TYPE, is_blank ? ' ' : character});
    }
}

static void handle_text(struct app *app, struct request request) {
    struct prompt *prompt = prompt_of(app);
    if (request.name == REQUEST_ACCEPT) {
        accept_text(app);
        return;
    }
    if (request.name == REQUEST_TYPE) {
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
    tell_follower(app, prompt_text(app));
}

static void pick_file(struct prompt *prompt, size_t index) {
    if (index < prompt->files.paths.count) {
        prompt->files.picked = index;
        prompt->is_untouched = false;
        buffer_truncate(&prompt->text, 0);
        buffer_add(&prompt->text, prompt->files.paths.items[index]);
    }
}

static void pick_beside(struct prompt *prompt, int by) {
    pick_file(prompt, place_beside(prompt->files.picked, prompt->files.paths.count, by));
}

/* Adds what all the listed paths have in common. False if that is nothing more. */
static bool complete(struct prompt *prompt) {
    size_t shared = folder_list_shared(&prompt->files);
    size_t typed = prompt->text.count;
    if (shared > typed) {
        buffer_add_span(&prompt->text, prompt->files.paths.items[0] + typed, shared - typed);
    }
    return shared > typed;
}

/* False if the text names no folder. */
static bool enter_folder(struct prompt *prompt) {
    const char *typed = buffer_text(&prompt->text);
    char *path = path_as_typed(typed);
    bool is_folder = file_is_folder(path);
    free(path);
    if (is_folder && *file_base_name(typed) != '\0') {
        buffer_add(&prompt->text, "/");
    }
    return is_folder;
}

/* Picking leaves the list as it is. Any other change to the text narrows or widens it. */
static void handle_path(struct app *app, struct request request) {
    struct prompt *prompt = prompt_of(app);
    if (request.name == REQUEST_CHOOSE || (request.name == REQUEST_TAB && !complete(prompt))) {
        pick_beside(prompt, request.value);
        return;
    }
    if (request.name == REQUEST_ACCEPT && !enter_folder(prompt)) {
        accept_text(app);
        return;
    }
    if (request.name == REQUEST_TYPE || request.name == REQUEST_ERASE) {
        handle_text(app, request);
    }
    prompt->is_untouched = false;
    folder_list_read(&prompt->files, prompt_text(app));
}

/* As on the start screen, a second click opens what the first picked. */
static void point_at_path(struct app *app, struct input input, struct target target) {
    struct prompt *prompt = prompt_of(app);
    if (input.kind == INPUT_WHEEL) {
        pick_beside(prompt, input.turn < 0 ? -1 : 1);
    } else if (input.kind == INPUT_CLICK && target.kind == TARGET_ITEM &&
               target.id == prompt->files.picked) {
        handle_path(app, (struct request){REQUEST_ACCEPT, 0});
    } else if (input.kind == INPUT_CLICK && target.kind == TARGET_ITEM) {
        pick_file(prompt, target.id);
    }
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
    .leave = leave_text,
    .takes_text = true,
    .state_size = sizeof(struct prompt),
    .free_state = free_prompt,
};

static const struct screen path_screen = {
    .keys = KEYS_TEXT | KEYS_PATH,
    .draw = draw,
    .handle = handle_path,
    .point = point_at_path,
    .takes_text = true,
};

static const struct screen confirm_screen = {
    .keys = KEYS_CONFIRM, .draw = draw, .handle = say_yes, .leave = say_no};

/* Finding, naming and showing keys. */
#include "draw/widgets.h"
#include "tui/app.h"

enum {
    FIRST_FULL_WIDTH = 0xff01,
    LAST_FULL_WIDTH = 0xff5e
};

const struct binding *screen_binding(const struct screen *screen, int key) {
    for (size_t list = 0; list < LISTS_IN_SCREEN && screen->bindings[list] != NULL; list++) {
        for (const struct binding *binding = screen->bindings[list]; binding->act != NULL;
             binding++) {
            for (size_t i = 0; i < KEYS_IN_BINDING && binding->keys[i] != 0; i++) {
                if (binding->keys[i] == key) {
                    return binding;
                }
            }
        }
    }
    return NULL;
}

void screen_press(struct app *app, int key) {
    /* A Chinese input method that was left on types full-width letters. */
    bool is_full_width = key >= FIRST_FULL_WIDTH && key <= LAST_FULL_WIDTH;
    int plain = is_full_width ? key - FIRST_FULL_WIDTH + '!' : key;
    const struct screen *screen = app_top(app);
    const struct binding *binding = screen_binding(screen, plain);
    if (binding != NULL) {
        binding->act(app, plain);
    } else if (screen->type != NULL && key >= ' ' && key < K_UP) {
        screen->type(app, key);
    }
}

int key_dx(int key) {
    return (key == K_RIGHT || key == K_SHIFT_RIGHT || key == 'L') -
           (key == K_LEFT || key == K_SHIFT_LEFT || key == 'H');
}

int key_dy(int key) {
    return (key == K_DOWN || key == K_SHIFT_DOWN || key == 'J') -
           (key == K_UP || key == K_SHIFT_UP || key == 'K');
}

struct sentence key_name(const struct canvas *canvas, int key) {
    static const struct {
        int key;
        const char *name;
    } names[] = {
        {K_TAB, "Tab"},        {K_ENTER, "Enter"},        {K_ESCAPE, "Esc"},       {' ', "Space"},
        {K_PAGE_UP, "PgUp"},   {K_PAGE_DOWN, "PgDn"},     {K_HOME, "Home"},        {K_END, "End"},
        {K_BACKSPACE, "Bksp"}, {K_BACK_TAB, "Shift-Tab"}, {K_CONTROL_U, "Ctrl-U"}, {K_UP, "Up"},
        {K_DOWN, "Down"},      {K_LEFT, "Left"},          {K_RIGHT, "Right"},
    };
    struct sentence name = {""};
    if (key >= K_SHIFT_UP && key <= K_SHIFT_LEFT) {
        sentence_add(&name, "Shift-");
        key += K_UP - K_SHIFT_UP;
    }
    /* In ASCII the arrows would look like the keys < > ^ and v. */
    if (key >= K_UP && key <= K_LEFT && canvas->glyphs != GLYPHS_ASCII) {
        sentence_add(&name, canvas_glyph(canvas, glyph_toward(key_dx(key), key_dy(key))));
        return name;
    }
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (names[i].key == key) {
            sentence_add(&name, names[i].name);
            return name;
        }
    }
    sentence_add(&name, (char[]){(char)key, '\0'});
    return name;
}

/* Empty for a binding that is not on the bar now. */
static const char *hint_of(const struct app *app, const struct binding *binding) {
    const struct screen *screen = app_top(app);
    enum message hint =
        screen_binding(screen, binding->keys[0]) == binding ? binding->hint : MSG_NONE;
    return message_text(app->language,
                        screen->adapt_hint != NULL ? screen->adapt_hint(app, hint) : hint);
}

static int hint_width(const struct app *app, const struct binding *binding) {
    int width = unicode_width(hint_of(app, binding));
    for (int i = 0; width > 0 && i < binding->keys_on_bar; i++) {
        width += unicode_width(key_name(&app->canvas, binding->keys[i]).text) + 1;
    }
    return width > 0 ? width + 2 : 0;
}

/* A click on a key is that key. A click on the words is the last key before them. */
static void draw_hint(struct app *app, struct rect *row, const struct binding *binding) {
    struct canvas *canvas = &app->canvas;
    struct target target = {TARGET_REQUEST, 0};
    for (int i = 0; i < binding->keys_on_bar; i++) {
        target.id = (uint32_t)binding->keys[i];
        struct rect spot =
            draw_word(canvas, row, ROLE_BAR_KEY, key_name(canvas, binding->keys[i]).text);
        spot.width += rect_cut_left(row, 1).width;
        canvas_set_target(canvas, spot, target);
    }
    canvas_set_target(canvas, draw_word(canvas, row, ROLE_BAR, hint_of(app, binding)), target);
    rect_cut_left(row, 2);
}

void draw_key_bar(struct app *app, struct rect row) {
    const struct screen *screen = app_top(app);
    canvas_fill(&app->canvas, row, ROLE_BAR, " ");
    rect_cut_left(&row, 1);
    /* Help and quit always get their place. */
    int reserved = -1;
    for (const struct binding *binding = global_keys; binding->act != NULL; binding++) {
        reserved += hint_width(app, binding);
    }
    for (size_t list = 0; list < LISTS_IN_SCREEN && screen->bindings[list] != NULL; list++) {
        bool is_global = screen->bindings[list] == global_keys;
        for (const struct binding *binding = screen->bindings[list]; binding->act != NULL;
             binding++) {
            int width = hint_width(app, binding);
            if (width > 0 && (is_global || width + reserved <= row.width)) {
                draw_hint(app, &row, binding);
            }
        }
    }
}

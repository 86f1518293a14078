/* A screen is a way to draw and some lists of keys. The key bar and the help come from those lists.
 */
#ifndef TUI_SCREEN_H
#define TUI_SCREEN_H

#include "draw/canvas.h"
#include "tui/input.h"

struct app;

enum {
    KEYS_IN_BINDING = 10,
    LISTS_IN_SCREEN = 6
};

struct binding {
    int keys[KEYS_IN_BINDING];
    void (*act)(struct app *app, int key);
    enum message help;
    enum message hint; /* MSG_NONE keeps it off the key bar */
    int keys_on_bar;
};

struct screen {
    /* Draws all but the key bar. */
    void (*draw)(struct app *app, struct rect area);
    /* Each list ends with a NULL action. An earlier list's key hides a later one's. */
    const struct binding *bindings[LISTS_IN_SCREEN];
    /* These may be NULL. `type` gets a character that no binding wants. */
    void (*type)(struct app *app, int key);
    void (*point)(struct app *app, struct input input, struct target target);
    void (*leave)(struct app *app);
    /* The hint that suits the moment, in place of a binding's own. MSG_NONE drops it. */
    enum message (*adapt_hint)(const struct app *app, enum message hint);
};

extern const struct screen start_screen;
extern const struct screen map_screen;
extern const struct screen inspect_screen;
extern const struct screen options_screen;
extern const struct screen grid_edit_screen;
extern const struct screen graph_edit_screen;
extern const struct screen predict_screen;
extern const struct screen lesson_screen;
extern const struct screen help_screen;

/* Help and quit, which end most screens' lists. */
extern const struct binding global_keys[];

/* NULL if the key does nothing on this screen. */
const struct binding *screen_binding(const struct screen *screen, int key);
/* Sends a key to the top screen. */
void screen_press(struct app *app, int key);
void draw_key_bar(struct app *app, struct rect row);
struct sentence key_name(const struct canvas *canvas, int key);
/* -1, 0 or 1, for an arrow with or without Shift, or one of H J K L. */
int key_dx(int key);
int key_dy(int key);

#endif

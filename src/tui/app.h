/* The interactive program, less its terminal: input goes in, and a canvas comes out. */
#ifndef TUI_APP_H
#define TUI_APP_H

#include "draw/view/views.h"
#include "formats/detect/source.h"
#include "tui/terminal/input.h"
#include "tui/tui.h"

enum {
    DEEPEST_STACK = 8
};

/* The groups of keys. A screen takes several, joined with |. Those before stepping are its own. */
enum keymap {
    KEYS_INSPECT = 1 << 0,
    KEYS_GRID = 1 << 1,
    KEYS_GRAPH = 1 << 2,
    KEYS_EDIT = 1 << 3,
    KEYS_OPTIONS = 1 << 4,
    KEYS_PREDICT = 1 << 5,
    KEYS_LESSON = 1 << 6,
    KEYS_START = 1 << 7,
    KEYS_HELP = 1 << 8,
    KEYS_TEXT = 1 << 9,
    KEYS_CONFIRM = 1 << 10,
    KEYS_STEPPING = 1 << 11,
    KEYS_EXPERIMENT = 1 << 12,
    KEYS_VIEWING = 1 << 13,
    KEYS_MAP = 1 << 14,
    KEYS_GLOBAL = 1 << 15,
    KEYS_COMPARING = 1 << 16,
    KEYS_PUZZLE = 1 << 17,
    KEYS_PATH = 1 << 18,
    KEYS_SEARCH = KEYS_STEPPING | KEYS_COMPARING | KEYS_VIEWING | KEYS_GLOBAL
};

struct app;
typedef void app_action(struct app *app);
typedef void pointer_handler(struct app *app, struct input input, struct target target);

struct screen {
    unsigned keys; /* its keymaps */
    /* Draws all but the key bar. */
    void (*draw)(struct app *app, struct rect area);
    /* Gets every request but REQUEST_BACK, REQUEST_HELP and REQUEST_QUIT. */
    void (*handle)(struct app *app, struct request request);
    /* The rest may be left out. */
    pointer_handler *point;
    pointer_handler *release;
    app_action *after_input;
    app_action *leave;
    /* Gives the hint that suits the moment, in place of a key's own. MSG_NONE drops it. */
    enum message (*adapt_hint)(struct app *app, enum message hint);
    bool takes_text;   /* a character that no keymap wants becomes REQUEST_TYPE */
    size_t state_size; /* see app_state */
    void (*free_state)(void *state);
};

struct screen_state {
    const struct screen *screen;
    void *state;
};

struct playback {
    bool is_playing;
    int speed;  /* in places from the usual one */
    double due; /* when the next step is */
};

struct app {
    const struct launch *launch;
    char *progress_path; /* where finished lessons are noted; NULL for nowhere */
    char *rescued_path;  /* of the rescued edits that are being offered, or NULL */
    struct watch watch;
    struct canvas canvas;
    enum language language;
    const struct screen *stack[DEEPEST_STACK];
    size_t depth;
    struct {
        ARRAY_OF(struct screen_state);
    } states;
    bool is_quitting;
    bool was_interrupted;
    bool was_ended;          /* from outside, with no chance to ask about unsaved edits */
    struct diagnostic error; /* why the last function that returned false failed */

    /* A message over the bottom of the screen, until the next key. */
    struct sentence status;
    enum role status_role;
    int status_row; /* its last row: set by the screen as it draws */

    struct study study;       /* its map is NULL until one is opened */
    struct load_options load; /* how to read its file again */
    struct original original; /* of that file */
    bool has_told_of_change;  /* to that file, in the question now being asked */
    struct display display;
    bool has_drawn_study; /* in the last frame, with its panels */
    struct playback playback;
};

extern const struct screen start_screen;
extern const struct screen map_screen;
extern const struct screen lesson_screen;
extern const struct screen help_screen;
extern const struct screen graph_editor;

/* app.c. Set the launch, the watch, the language and the canvas's look first. Close it either way.
 */
bool app_open(struct app *app);
void app_close(struct app *app);
/* Draws on the canvas, which must be blank. */
void app_draw(struct app *app);
void app_input(struct app *app, struct input input);
void app_request(struct app *app, struct request request);

/* A screen's own state. It starts zeroed, and lasts from one visit to the next. */
void *app_state(struct app *app, const struct screen *screen);
const struct screen *app_top(const struct app *app);
/* The screen under an overlay. */
const struct screen *app_under(const struct app *app, const struct screen *overlay);
void app_push(struct app *app, const struct screen *screen);
void app_pop(struct app *app);
/* Leaves every screen, and shows this one. */
void app_replace(struct app *app, const struct screen *screen);
void app_say(struct app *app, enum role role, const char *text);
#define APP_SAY(app, role, ...) app_say(app, role, SAY((app)->language, __VA_ARGS__).text)
void app_reply(struct app *app, struct reply reply);
/* Shows the app's error unless `is_done`, which it returns. */
bool app_check(struct app *app, bool is_done);
/* Runs `then` at once or, if edits would be lost by it, after asking. */
void app_guard(struct app *app, app_action *then);

/* keys.c. False if the key asks for nothing there. */
bool request_for_key(unsigned keymaps, int key, struct request *request);
/* A place in the table, as in a TARGET_REQUEST. */
struct request request_for_place(size_t place);
void draw_key_bar(struct app *app, struct rect row);
void write_key_help(unsigned keymaps, struct passage *passage);

/* prompt.c: a question on one line, over the screen that asks it. */
/* Called with the prompt already closed. If it fails, the prompt opens again under its error. */
typedef bool prompt_handler(struct app *app, const char *text);
void prompt_ask(struct app *app, const char *label, const char *offered, prompt_handler *accept);
/* For the text that has just been asked for: is told it after each key, and NULL as it closes. */
typedef void prompt_follower(struct app *app, const char *text);
void prompt_follow(struct app *app, prompt_follower *follow);
/* For a file to open. It lists the files that fit what is typed, and Tab completes a name. */
void prompt_ask_path(struct app *app, const char *label, prompt_handler *accept);
/* `on_no` is for any answer but yes, and may be NULL. */
void prompt_confirm(struct app *app, const char *question, app_action *on_yes, app_action *on_no);
bool prompt_is_open(const struct app *app);
/* Takes a pasted character as text, if text is being asked for. */
void prompt_paste(struct app *app, int character);
/* What was last accepted. A confirmation leaves it alone. */
const char *prompt_text(struct app *app);

/* files.c. Shows a problem on the map screen, with its notes and the launch's runs. */
bool app_show_map(struct app *app, struct problem problem, struct load_options load);
/* A built-in map's words give its results, so they are empty once a flag or an edit has changed
 * those. */
const char *app_about(const struct app *app);
void app_reload(struct app *app);
void app_save(struct app *app);
/* The name that saving offers. The caller frees it. */
char *app_path_to_save(const struct app *app);

/* rescue.c. Writes the unsaved edits, if there are any, to the state folder. */
bool rescue_edits(struct app *app);
/* Asks whether to open the edits that were rescued last, if any are waiting. */
void rescue_offer(struct app *app);

/* playback.c */
void playback_toggle(struct app *app);
void playback_change_speed(struct app *app, int by);
void playback_stop(struct app *app);
/* Takes the steps that are due. Returns the seconds until the next, or WAIT_FOREVER. */
double playback_tick(struct app *app, bool *has_moved);
struct sentence playback_state(const struct app *app);

/* map_screen.c: for the screens that show the study. */
struct sentence app_title(const struct app *app);
/* What is left of a screen between the title bar and the legend. */
struct rect inside_bars(struct rect area);
/* Draws the title bar, and returns inside_bars. */
struct rect app_draw_bars(struct app *app, struct rect area, const char *title);
/* With its legend and timeline. */
void app_draw_study(struct app *app, struct rect area, bool explains);
void app_draw_legend(struct app *app);
/* What a request means unless a screen gives it a meaning of its own. */
void map_handle(struct app *app, struct request request);
/* The timeline, the wheel, and a click on a node or a pane. */
void map_point(struct app *app, struct input input, struct target target);
/* For Enter, picking and stepping, while there is a quiz. */
enum message hint_for_quiz(const struct quiz *quiz, enum message hint);

/* edit_screen.c. An editor has a line about the cursor over the legend. */
void editor_draw(struct app *app, struct rect area, const char *about_cursor);
void editor_leave(struct app *app);

/* The ways into the other screens. */
void options_open(struct app *app);
void edit_open(struct app *app);
void predict_open(struct app *app);
void start_open(struct app *app);
/* Takes over the lesson. */
bool lesson_open(struct app *app, struct lesson lesson);

#endif

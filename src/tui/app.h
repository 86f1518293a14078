/* The state of the interactive program, and what its screens share. */
#ifndef TUI_APP_H
#define TUI_APP_H

#include "maps/editor.h"
#include "maps/generate.h"
#include "tui/prompt.h"
#include "tui/quiz.h"
#include "tui/screen.h"
#include "tui/terminal.h"

enum {
    DEEPEST_STACK = 8
};

struct playback {
    bool is_playing;
    size_t speed; /* an index into the table of speeds */
    double due;   /* when the next step is */
};

struct editing {
    struct editor changes;
    int brush;        /* the key whose action a click repeats */
    int stroke;       /* the terrain that a drag is laying */
    bool is_dragging; /* the last click was on a cell */
    char path[PROMPT_SIZE];
};

struct options_cursor {
    size_t tab; /* 0 for all the runs, else 1 + a run's index */
    size_t row;
};

struct player {
    struct lesson lesson;
    size_t page;
    size_t revision; /* the study's, as the page set it up */
    int scroll;
    struct rect text_area;
    bool has_more_below;
    bool wants_feedback_in_view;
};

struct prediction {
    struct quiz quiz;
    size_t right;
    size_t tied;
    size_t asked;
};

struct app {
    const struct launch *launch;
    struct terminal *terminal;
    struct canvas canvas;
    enum language language;
    const struct screen *stack[DEEPEST_STACK];
    size_t depth;
    bool is_quitting;
    bool was_interrupted;
    double busy_since; /* when the last input came */

    /* A message over the bottom of the screen, until the next key. */
    struct sentence status;
    enum role status_role;
    int status_row; /* its last row: set by the screen as it draws */

    struct study study;       /* its map is NULL until one is opened */
    struct load_options load; /* how to read its file again */
    struct playback playback;
    struct editing editing;
    struct options_cursor options;
    struct prompt prompt;
    struct player player;
    struct quiz quiz; /* the lesson page's */
    struct prediction prediction;
    struct menu *menu;
    int help_scroll;
};

/* app.c: the stack of screens, and messages. */
const struct screen *app_top(const struct app *app);
/* The screen under an overlay. */
const struct screen *app_under(const struct app *app, const struct screen *overlay);
void app_push(struct app *app, const struct screen *screen);
void app_pop(struct app *app);
/* Leaves every screen, and shows this one. */
void app_replace(struct app *app, const struct screen *screen);
void app_say(struct app *app, enum role role, const char *text);
void app_say_message(struct app *app, enum role role, enum message message);
void app_complain(struct app *app, const struct diagnostic *error);
/* Runs `then` at once or, if edits would be lost by it, after asking. */
void app_guard(struct app *app, void (*then)(struct app *app));
void app_draw(struct app *app);
/* Key actions. */
void app_back(struct app *app, int key);
void app_quit(struct app *app, int key);

/* loop.c: shows progress, and lets Esc cancel, in work that cannot be sliced. */
struct watch app_watch(struct app *app);

/* opening.c: putting a problem under study. `lineup` is NULL for the default runs. */
bool app_study(struct app *app, struct problem problem, const struct lineup *lineup,
               struct diagnostic *error);
/* The same, and shows it on the map screen with its notes. */
bool app_show_map(struct app *app, struct problem problem, const struct lineup *lineup,
                  struct diagnostic *error);
void app_reload(struct app *app, int key);

/* playback.c */
void playback_toggle(struct app *app, int key);
void playback_change_speed(struct app *app, int key);
void playback_stop(struct app *app);
/* Takes the steps that are due. Returns the seconds until the next, or WAIT_FOREVER. */
double playback_tick(struct app *app, bool *has_moved);
struct playback playback_default(void);
struct sentence playback_state(const struct app *app);

/* map_screen.c and map_keys.c: for the screens that show the study. */
extern const struct binding stepping_keys[];
extern const struct binding viewing_keys[];
extern const struct binding experiment_keys[];
/* Draws the header, the legend and the timeline, and returns what is between them. */
struct rect draw_study_frame(struct app *app, struct rect area, const char *title);
void draw_study_legend(struct app *app);
void draw_study_screen(struct app *app, struct rect area);
struct sentence study_title(const struct app *app);
/* The timeline, the wheel, and a click on a node or a pane. */
void point_at_study(struct app *app, struct input input, struct target target);
/* Does what a key does on the map screen, whatever it means on the screen on top. */
void press_map_key(struct app *app, int key);
void focus_pane_at(struct app *app, struct input input);

/* inspect_screen.c: key actions for any screen with a cursor. */
void move_cursor(struct app *app, int key);
void ask_for_node(struct app *app, int key);

/* The ways into the other screens. */
void inspect_open(struct app *app, astar_node node);
void options_open(struct app *app, int key);
void edit_open(struct app *app, int key);
void predict_open(struct app *app, int key);
void start_open(struct app *app, int key);
void start_free(struct app *app);
/* Takes over the lesson. */
bool lesson_open(struct app *app, struct lesson lesson, struct diagnostic *error);
void save_ask(struct app *app, int key);

#endif

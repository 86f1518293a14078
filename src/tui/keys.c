/* The one table of keys. It turns a key into a request, and gives the key bar and the help. */
#include "tui/app.h"

enum {
    KEYS_IN_BINDING = 11, /* with the 0 that ends them */
    NO_PLACE = 1 << 30,
    KEY_COLUMN = 18,
    FIRST_FULL_WIDTH = 0xff01,
    LAST_FULL_WIDTH = 0xff5e
};

/* One line of the help. */
struct binding {
    enum keymap keymap;
    enum request_name request;
    enum message help;
    enum message hint; /* MSG_NONE keeps it off the key bar */
    int keys_on_bar;
    struct {
        int key;
        int value; /* of the request */
    } keys[KEYS_IN_BINDING];
};

/* clang-format off */
#define UP_DOWN {K_UP, -1}, {K_DOWN, 1}
#define ARROWS \
    {K_LEFT, ASTAR_W}, {K_RIGHT, ASTAR_E}, {K_UP, ASTAR_N}, {K_DOWN, ASTAR_S}
#define FAR_ARROWS \
    {'H', ASTAR_W}, {'J', ASTAR_S}, {'K', ASTAR_N}, {'L', ASTAR_E}, \
    {K_SHIFT_LEFT, ASTAR_W}, {K_SHIFT_DOWN, ASTAR_S}, \
    {K_SHIFT_UP, ASTAR_N}, {K_SHIFT_RIGHT, ASTAR_E}
#define ONE_TO_NINE \
    {'1', 1}, {'2', 2}, {'3', 3}, {'4', 4}, {'5', 5}, {'6', 6}, {'7', 7}, {'8', 8}, {'9', 9}

/* A screen gets the rows of its keymaps, in this order. A key hides the same key further down. */
static const struct binding table[] = {
    {KEYS_INSPECT, REQUEST_CURSOR, MSG_KEY_CURSOR, MSG_HINT_MOVE, 4, {ARROWS}},
    {KEYS_INSPECT, REQUEST_CURSOR_FAR, MSG_KEY_CURSOR_FAR, MSG_NONE, 0, {FAR_ARROWS}},
    {KEYS_INSPECT, REQUEST_MILESTONE, MSG_KEY_MILESTONE, MSG_HINT_MILESTONE, 1, {{K_ENTER, 0}}},
    {KEYS_INSPECT, REQUEST_BACK, MSG_KEY_BACK, MSG_HINT_BACK, 1, {{K_ESCAPE, 0}, {'i', 0}}},
    {KEYS_INSPECT, REQUEST_PARENT, MSG_KEY_PARENT, MSG_HINT_PARENT, 1, {{'u', 0}}},
    {KEYS_INSPECT, REQUEST_ASK_NODE, MSG_KEY_FIND, MSG_HINT_FIND, 1, {{'/', 0}}},

    {KEYS_GRID, REQUEST_CURSOR, MSG_KEY_CURSOR, MSG_NONE, 0, {ARROWS}},
    {KEYS_GRID, REQUEST_CURSOR_FAR, MSG_KEY_CURSOR_FAR, MSG_NONE, 0, {FAR_ARROWS}},
    {KEYS_GRID, REQUEST_TOGGLE_WALL, MSG_KEY_TOGGLE_WALL, MSG_HINT_WALL, 1, {{' ', 0}}},
    {KEYS_GRID, REQUEST_PAINT, MSG_KEY_WALL_FLOOR, MSG_NONE, 0,
     {{'#', ASTAR_WALL}, {'.', ASTAR_FLOOR}}},
    {KEYS_GRID, REQUEST_PAINT, MSG_KEY_TERRAIN, MSG_NONE, 0, {ONE_TO_NINE}},

    {KEYS_GRAPH, REQUEST_CURSOR, MSG_KEY_CURSOR, MSG_NONE, 0, {ARROWS}},
    {KEYS_GRAPH, REQUEST_ASK_LINE, MSG_KEY_ADD_LINE, MSG_HINT_ADD, 1, {{'a', 0}, {K_ENTER, 0}}},
    {KEYS_GRAPH, REQUEST_DELETE, MSG_KEY_DELETE, MSG_HINT_DELETE, 1, {{'x', 0}}},
    {KEYS_GRAPH, REQUEST_ASK_NAME, MSG_KEY_RENAME, MSG_HINT_RENAME, 1, {{'r', 0}}},
    {KEYS_GRAPH, REQUEST_NUDGE, MSG_KEY_NUDGE, MSG_NONE, 0, {FAR_ARROWS}},
    {KEYS_GRAPH, REQUEST_PICK_EDGE, MSG_KEY_PICK_EDGE, MSG_NONE, 0, {{' ', 0}}},
    {KEYS_GRAPH, REQUEST_ASK_COST, MSG_KEY_SET_COST, MSG_NONE, 0, {{'c', 0}}},
    {KEYS_GRAPH, REQUEST_ASK_H, MSG_KEY_SET_H, MSG_NONE, 0, {{'h', 0}}},

    {KEYS_PUZZLE, REQUEST_SLIDE, MSG_KEY_SLIDE, MSG_HINT_SLIDE, 4, {ARROWS}},

    {KEYS_GRID | KEYS_GRAPH, REQUEST_TOGGLE_GOAL, MSG_KEY_TOGGLE_GOAL, MSG_NONE, 0, {{'G', 0}}},
    {KEYS_EDIT, REQUEST_UNDO, MSG_KEY_UNDO, MSG_HINT_UNDO, 1, {{'u', 0}}},
    {KEYS_EDIT, REQUEST_SAVE, MSG_KEY_SAVE, MSG_HINT_SAVE, 1, {{'w', 0}}},
    {KEYS_EDIT, REQUEST_BACK, MSG_KEY_STOP_EDITING, MSG_HINT_DONE, 1, {{K_ESCAPE, 0}, {'e', 0}}},
    {KEYS_GRID | KEYS_GRAPH, REQUEST_SET_START, MSG_KEY_SET_START, MSG_HINT_START, 1, {{'s', 0}}},
    {KEYS_EDIT, REQUEST_MOVE_GOAL, MSG_KEY_MOVE_GOAL, MSG_HINT_GOAL, 1, {{'g', 0}}},
    {KEYS_GRID | KEYS_GRAPH, REQUEST_ASK_NODE, MSG_KEY_FIND, MSG_NONE, 0, {{'/', 0}}},

    {KEYS_OPTIONS, REQUEST_CHANGE, MSG_KEY_CHANGE, MSG_HINT_CHANGE, 2,
     {{K_LEFT, -1}, {K_RIGHT, 1}, {' ', 1}}},
    {KEYS_OPTIONS, REQUEST_CHOOSE, MSG_KEY_CHOOSE_OPTION, MSG_NONE, 0, {UP_DOWN}},
    {KEYS_OPTIONS, REQUEST_ACCEPT, MSG_KEY_TYPE_VALUE, MSG_HINT_TYPE, 1, {{K_ENTER, 0}}},
    {KEYS_OPTIONS, REQUEST_TAB, MSG_KEY_TAB, MSG_HINT_TAB, 1,
     {{K_TAB, NEXT_TAB}, {'0', 0}, {'1', 1},
      {'2', 2}, {'3', 3}, {'4', 4}, {K_BACK_TAB, PREVIOUS_TAB}}},
    {KEYS_OPTIONS, REQUEST_BACK, MSG_KEY_BACK, MSG_HINT_BACK, 1, {{K_ESCAPE, 0}, {'o', 0}}},
    {KEYS_OPTIONS, REQUEST_ADD_RUN, MSG_KEY_ADD_RUN, MSG_HINT_ADD_RUN, 1, {{'a', 0}}},
    {KEYS_OPTIONS, REQUEST_REMOVE_RUN, MSG_KEY_REMOVE_RUN, MSG_HINT_REMOVE_RUN, 1, {{'x', 0}}},
    {KEYS_OPTIONS, REQUEST_STEP, MSG_KEY_STEP, MSG_NONE, 0,
     {{'b', -1}, {'n', 1}, {K_PAGE_UP, -1}, {K_PAGE_DOWN, 1}}},
    {KEYS_OPTIONS, REQUEST_GO, MSG_KEY_ENDS, MSG_NONE, 0, {{K_HOME, 0}, {K_END, LAST_STEP}}},

    {KEYS_PREDICT, REQUEST_CHOOSE, MSG_KEY_PICK, MSG_HINT_PICK, 2, {UP_DOWN}},
    {KEYS_PREDICT, REQUEST_ACCEPT, MSG_KEY_ANSWER, MSG_HINT_GO_ON, 1,
     {{K_ENTER, 0}, {K_RIGHT, WITHOUT_ANSWERING}, {'n', WITHOUT_ANSWERING},
      {K_PAGE_DOWN, WITHOUT_ANSWERING}}},
    {KEYS_PREDICT, REQUEST_DIGIT, MSG_KEY_DIGITS, MSG_NONE, 0, {{'0', 0}, ONE_TO_NINE}},
    {KEYS_PREDICT, REQUEST_TYPE, MSG_NONE, MSG_NONE, 0, {{'.', '.'}}},
    {KEYS_PREDICT, REQUEST_ERASE, MSG_NONE, MSG_NONE, 0, {{K_BACKSPACE, 1}}},
    {KEYS_PREDICT, REQUEST_BACK, MSG_KEY_BACK, MSG_HINT_BACK, 1, {{K_ESCAPE, 0}, {'p', 0}}},

    {KEYS_LESSON, REQUEST_ACCEPT, MSG_KEY_GO_ON, MSG_HINT_GO_ON, 1, {{K_ENTER, 0}}},
    {KEYS_LESSON, REQUEST_PAGE, MSG_KEY_PAGE, MSG_HINT_PAGE, 2,
     {{K_PAGE_UP, -1}, {K_PAGE_DOWN, 1}}},
    {KEYS_LESSON, REQUEST_CHOOSE, MSG_KEY_PICK_OR_SCROLL, MSG_HINT_PICK, 2, {UP_DOWN}},
    {KEYS_LESSON, REQUEST_SCROLL_TEXT, MSG_KEY_SCROLL_TEXT, MSG_NONE, 0, {{'{', -1}, {'}', 1}}},
    {KEYS_LESSON, REQUEST_DIGIT, MSG_KEY_LESSON_DIGITS, MSG_NONE, 0, {{'0', 0}, ONE_TO_NINE}},
    {KEYS_LESSON, REQUEST_TYPE, MSG_NONE, MSG_NONE, 0, {{'.', '.'}}},
    {KEYS_LESSON, REQUEST_ERASE, MSG_NONE, MSG_NONE, 0, {{K_BACKSPACE, 1}}},
    {KEYS_LESSON, REQUEST_BACK_OUT, MSG_KEY_RESTORE, MSG_HINT_RESTORE, 1, {{K_ESCAPE, 0}}},
    {KEYS_LESSON, REQUEST_RELOAD, MSG_KEY_RELOAD, MSG_NONE, 0, {{'r', 0}}},

    {KEYS_START, REQUEST_CHOOSE, MSG_KEY_CHOOSE, MSG_HINT_CHOOSE, 2,
     {UP_DOWN, {K_PAGE_UP, -10}, {K_PAGE_DOWN, 10}, {K_HOME, -FURTHEST}, {K_END, FURTHEST}}},
    {KEYS_START, REQUEST_ACCEPT, MSG_KEY_OPEN, MSG_HINT_OPEN, 1, {{K_ENTER, 0}}},
    {KEYS_START, REQUEST_SHOWCASE, MSG_KEY_SHOWCASE, MSG_HINT_SHOWCASE, 1, {{'c', 0}}},
    {KEYS_START, REQUEST_OPEN_FILE, MSG_KEY_OPEN_FILE, MSG_HINT_OPEN_FILE, 1, {{'o', 0}}},
    {KEYS_START, REQUEST_NEW_MAP, MSG_KEY_NEW, MSG_HINT_NEW, 1, {{'n', 0}}},
    {KEYS_START, REQUEST_TAB, MSG_KEY_SECTION, MSG_HINT_SECTION, 1, {{K_TAB, NEXT_TAB}}},
    {KEYS_START, REQUEST_CHANGE, MSG_KEY_SEED, MSG_NONE, 0, {{K_LEFT, -1}, {K_RIGHT, 1}}},
    {KEYS_START, REQUEST_BACK, MSG_KEY_BACK, MSG_NONE, 0, {{K_ESCAPE, 0}}},

    {KEYS_HELP, REQUEST_SCROLL_TEXT, MSG_NONE, MSG_HINT_SCROLL, 4,
     {UP_DOWN, {K_PAGE_UP, -12}, {K_PAGE_DOWN, 12}, {' ', 12}}},
    {KEYS_HELP, REQUEST_BACK, MSG_NONE, MSG_HINT_BACK, 1, {{K_ESCAPE, 0}, {'?', 0}, {K_ENTER, 0}}},

    {KEYS_TEXT, REQUEST_ACCEPT, MSG_NONE, MSG_HINT_ACCEPT, 1, {{K_ENTER, 0}}},
    {KEYS_TEXT, REQUEST_BACK, MSG_NONE, MSG_HINT_CANCEL, 1, {{K_ESCAPE, 0}}},
    {KEYS_TEXT, REQUEST_ERASE, MSG_NONE, MSG_HINT_ERASE, 1,
     {{K_BACKSPACE, 1}, {K_CONTROL_U, FURTHEST}, {K_RIGHT, 0}, {K_END, 0}}},
    {KEYS_PATH, REQUEST_TAB, MSG_NONE, MSG_HINT_COMPLETE, 1, {{K_TAB, 1}, {K_BACK_TAB, -1}}},
    {KEYS_PATH, REQUEST_CHOOSE, MSG_NONE, MSG_HINT_CHOOSE, 2, {UP_DOWN}},

    {KEYS_CONFIRM, REQUEST_ACCEPT, MSG_NONE, MSG_HINT_YES, 1, {{'y', 0}, {'Y', 0}}},
    {KEYS_CONFIRM, REQUEST_BACK, MSG_NONE, MSG_HINT_NO, 1, {{'n', 0}, {'N', 0}, {K_ESCAPE, 0}}},

    {KEYS_STEPPING, REQUEST_STEP, MSG_KEY_STEP, MSG_HINT_STEP, 2,
     {{K_LEFT, -1}, {K_RIGHT, 1}, {'b', -1}, {'n', 1}, {K_PAGE_UP, -1}, {K_PAGE_DOWN, 1}}},
    {KEYS_STEPPING, REQUEST_PLAY, MSG_KEY_PLAY, MSG_HINT_PLAY, 1, {{' ', 0}}},
    {KEYS_MAP, REQUEST_WALK, MSG_KEY_WALK, MSG_HINT_WALK, 1, {{'s', 0}}},
    {KEYS_STEPPING, REQUEST_SPEED, MSG_KEY_SPEED, MSG_NONE, 0, {{'<', -1}, {'>', 1}}},
    {KEYS_STEPPING, REQUEST_GO, MSG_KEY_ENDS, MSG_NONE, 0, {{K_HOME, 0}, {K_END, LAST_STEP}}},
    {KEYS_STEPPING, REQUEST_ASK_STEP, MSG_KEY_GO, MSG_NONE, 0, {{'g', 0}}},
    {KEYS_COMPARING, REQUEST_SWITCH_VIEW, MSG_KEY_VIEW, MSG_HINT_VIEW, 1, {{K_TAB, 0}}},
    {KEYS_COMPARING, REQUEST_SHOW_RUN, MSG_KEY_RUN, MSG_NONE, 0,
     {{'1', 0}, {'2', 1}, {'3', 2}, {'4', 3}}},
    {KEYS_STEPPING, REQUEST_BY_LINE, MSG_KEY_BY_LINE, MSG_NONE, 0, {{'f', 0}}},
    {KEYS_COMPARING, REQUEST_DIFFERENCE, MSG_KEY_DIFFERENCE, MSG_NONE, 0, {{'d', 0}}},
    {KEYS_COMPARING, REQUEST_PARTING, MSG_KEY_PARTING, MSG_NONE, 0, {{'D', 0}}},

    {KEYS_VIEWING, REQUEST_SWITCH_TREE, MSG_KEY_TREE, MSG_HINT_TREE, 1, {{'t', 0}}},

    {KEYS_EXPERIMENT, REQUEST_OPTIONS, MSG_KEY_OPTIONS, MSG_HINT_OPTIONS, 1, {{'o', 0}}},
    {KEYS_EXPERIMENT, REQUEST_INSPECT, MSG_KEY_INSPECT, MSG_HINT_INSPECT, 1, {{'i', 0}}},
    {KEYS_EXPERIMENT, REQUEST_EDIT, MSG_KEY_EDIT, MSG_HINT_EDIT, 1, {{'e', 0}}},
    {KEYS_EXPERIMENT, REQUEST_PREDICT, MSG_KEY_PREDICT, MSG_HINT_PREDICT, 1, {{'p', 0}}},
    {KEYS_EXPERIMENT, REQUEST_MENU, MSG_KEY_MENU, MSG_HINT_MENU, 1, {{'m', 0}}},
    {KEYS_EXPERIMENT, REQUEST_SAVE, MSG_KEY_SAVE, MSG_NONE, 0, {{'w', 0}}},

    {KEYS_VIEWING, REQUEST_VALUES, MSG_KEY_VALUES, MSG_HINT_VALUES, 1, {{'v', 1}, {'V', -1}}},
    {KEYS_VIEWING, REQUEST_SWITCH_HEAP, MSG_KEY_HEAP, MSG_HINT_HEAP, 1, {{'B', 0}}},
    {KEYS_VIEWING, REQUEST_ZOOM, MSG_KEY_ZOOM, MSG_HINT_ZOOM, 2,
     {{'+', 1}, {'-', -1}, {'=', 1}, {'_', -1}}},
    {KEYS_VIEWING, REQUEST_PAN, MSG_KEY_PAN, MSG_NONE, 0, {FAR_ARROWS}},
    {KEYS_VIEWING, REQUEST_FOLLOW, MSG_KEY_FOLLOW, MSG_NONE, 0, {{'c', 0}}},
    {KEYS_VIEWING, REQUEST_SCROLL_OPEN, MSG_KEY_SCROLL_OPEN, MSG_NONE, 0, {UP_DOWN}},
    {KEYS_VIEWING, REQUEST_SCROLL_CLOSED, MSG_KEY_SCROLL_CLOSED, MSG_NONE, 0,
     {{'[', -1}, {']', 1}}},
    {KEYS_VIEWING, REQUEST_SCROLL_TEXT, MSG_KEY_SCROLL_TEXT, MSG_NONE, 0, {{'{', -1}, {'}', 1}}},
    {KEYS_COMPARING, REQUEST_FLAG_LONE, MSG_KEY_LONE, MSG_NONE, 0, {{'x', 0}}},
    {KEYS_VIEWING, REQUEST_AUDIT, MSG_KEY_AUDIT, MSG_NONE, 0, {{'a', 0}}},

    {KEYS_MAP, REQUEST_RELOAD, MSG_KEY_RELOAD, MSG_NONE, 0, {{'r', 0}}},
    {KEYS_MAP, REQUEST_BACK_OUT, MSG_KEY_BACK_OUT, MSG_NONE, 0, {{K_ESCAPE, 0}}},

    {KEYS_GLOBAL, REQUEST_HELP, MSG_KEY_HELP, MSG_HINT_HELP, 1, {{'?', 0}}},
    {KEYS_GLOBAL, REQUEST_QUIT, MSG_KEY_QUIT, MSG_HINT_QUIT, 1, {{'q', 0}}},
};
/* clang-format on */

/* A key's place counts KEYS_IN_BINDING to a row. NO_PLACE if the keymaps lack the key. */
static size_t find_key(unsigned keymaps, int key) {
    for (size_t row = 0; row < COUNT_OF(table); row++) {
        for (size_t i = 0; (table[row].keymap & keymaps) != 0 && table[row].keys[i].key != 0; i++) {
            if (table[row].keys[i].key == key) {
                return row * KEYS_IN_BINDING + i;
            }
        }
    }
    return NO_PLACE;
}

static bool is_in_force(unsigned keymaps, size_t row, size_t i) {
    return (table[row].keymap & keymaps) != 0 &&
           find_key(keymaps, table[row].keys[i].key) / KEYS_IN_BINDING == row;
}

bool request_for_key(unsigned keymaps, int key, struct request *request) {
    /* A Chinese input method that was left on types full-width letters. */
    bool is_full_width = key >= FIRST_FULL_WIDTH && key <= LAST_FULL_WIDTH;
    size_t place = find_key(keymaps, is_full_width ? key - FIRST_FULL_WIDTH + '!' : key);
    if (place != NO_PLACE) {
        *request = request_for_place(place);
    }
    return place != NO_PLACE;
}

struct request request_for_place(size_t place) {
    const struct binding *binding = &table[place / KEYS_IN_BINDING];
    return (struct request){binding->request, binding->keys[place % KEYS_IN_BINDING].value};
}

static struct sentence key_name(const struct canvas *canvas, int key) {
    static const struct {
        int key;
        const char *name;
    } names[] = {
        {K_TAB, "Tab"},          {K_ENTER, "Enter"},    {K_ESCAPE, "Esc"},
        {K_PAGE_UP, "PgUp"},     {K_PAGE_DOWN, "PgDn"}, {K_HOME, "Home"},
        {K_END, "End"},          {K_BACKSPACE, "Bksp"}, {K_BACK_TAB, "Shift-Tab"},
        {K_CONTROL_U, "Ctrl-U"}, {K_UP, "Up"},          {K_DOWN, "Down"},
        {K_LEFT, "Left"},        {K_RIGHT, "Right"},
    };
    if (key == ' ') {
        return SAY(canvas->language, MSG_SPACE_KEY, NO_FILLS);
    }
    struct sentence name = {{(char)key}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (names[i].key == key) {
            unicode_copy(name.text, sizeof name.text, names[i].name);
        }
    }
    /* In ASCII the arrows would look like the keys < > ^ and v. */
    if (key >= K_UP && key <= K_LEFT && canvas->glyphs != GLYPHS_ASCII) {
        unicode_copy(name.text, sizeof name.text,
                     canvas_glyph(canvas, (enum glyph)(GLYPH_UP + key - K_UP)));
    }
    return name;
}

static int hint_width(const struct canvas *canvas, const struct binding *binding,
                      const char *hint) {
    int width = unicode_width(hint);
    for (int i = 0; width > 0 && i < binding->keys_on_bar; i++) {
        width += unicode_width(key_name(canvas, binding->keys[i].key).text) + 1;
    }
    return width > 0 ? width + 2 : 0;
}

/* A click on a key asks what the key does. A click on the words is one on the last key. */
static void draw_hint(struct canvas *canvas, struct rect *row, const struct binding *binding,
                      const char *hint) {
    size_t place = 0;
    for (int i = 0; i < binding->keys_on_bar; i++) {
        place = (size_t)((binding - table) * KEYS_IN_BINDING + i);
        struct rect spot =
            draw_word(canvas, row, ROLE_BAR_KEY, key_name(canvas, binding->keys[i].key).text);
        spot.width += rect_cut_left(row, 1).width;
        canvas_set_target(canvas, spot, TARGET_REQUEST, place);
    }
    canvas_set_target(canvas, draw_word(canvas, row, ROLE_BAR, hint), TARGET_REQUEST, place);
    rect_cut_left(row, 2);
}

static enum message adapt_hint(struct app *app, enum message hint) {
    hint = app_top(app)->adapt_hint != NULL ? app_top(app)->adapt_hint(app, hint) : hint;
    bool is_on_show = (hint == MSG_HINT_TREE && app->study.shows_tree) ||
                      (hint == MSG_HINT_HEAP && app->study.shows_heap);
    return is_on_show ? MSG_HINT_MAP : hint;
}

void draw_key_bar(struct app *app, struct rect row) {
    struct canvas *canvas = &app->canvas;
    const char *hints[COUNT_OF(table)];
    /* Help and quit always get their place. */
    int reserved = -1;
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        bool has_hint = table[i].hint != MSG_NONE && is_in_force(app_top(app)->keys, i, 0);
        hints[i] = !has_hint ? "" : canvas_message(canvas, adapt_hint(app, table[i].hint));
        reserved += table[i].keymap == KEYS_GLOBAL ? hint_width(canvas, &table[i], hints[i]) : 0;
    }
    row = draw_bar(canvas, row);
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        int width = hint_width(canvas, &table[i], hints[i]);
        if (width > 0 && (table[i].keymap == KEYS_GLOBAL || width + reserved <= row.width)) {
            draw_hint(canvas, &row, &table[i], hints[i]);
        }
    }
}

static struct sentence names_in_force(const struct canvas *canvas, unsigned keymaps, size_t row) {
    struct sentence names = {""};
    for (size_t i = 0; table[row].keys[i].key != 0; i++) {
        int key = table[row].keys[i].key;
        /* The help's own words tell of Shift with an arrow. */
        if (is_in_force(keymaps, row, i) && (key < K_SHIFT_UP || key > K_SHIFT_LEFT) &&
            unicode_width(names.text) + unicode_width(key_name(canvas, key).text) <= KEY_COLUMN) {
            sentence_add(&names, names.text[0] != '\0' ? " " : "");
            sentence_add(&names, key_name(canvas, key).text);
        }
    }
    return names;
}

void write_key_help(unsigned keymaps, struct passage *passage) {
    const struct canvas *canvas = passage->canvas;
    static const struct {
        enum message title;
        unsigned keymaps;
    } tasks[] = {
        {MSG_TASK_HERE, (KEYS_STEPPING - 1) | KEYS_PUZZLE},
        {MSG_TASK_STEP, KEYS_STEPPING},
        {MSG_TASK_COMPARE, KEYS_COMPARING},
        {MSG_TASK_LOOK, KEYS_VIEWING},
        {MSG_TASK_EXPERIMENT, KEYS_EXPERIMENT},
        {MSG_TASK_OTHER, KEYS_MAP | KEYS_GLOBAL},
    };
    for (size_t task = 0; task < COUNT_OF(tasks); task++) {
        if ((tasks[task].keymaps & keymaps) == 0) {
            continue;
        }
        passage->rows += passage->rows > 0;
        passage_add(passage, 0, ROLE_STRONG, canvas_message(canvas, tasks[task].title));
        for (size_t row = 0; row < COUNT_OF(table); row++) {
            struct sentence names = names_in_force(canvas, keymaps, row);
            if ((table[row].keymap & tasks[task].keymaps) != 0 && names.text[0] != '\0' &&
                table[row].help != MSG_NONE) {
                passage_label(passage, 2, (struct styled){names.text, ROLE_KEY, {0}});
                passage_add(passage, KEY_COLUMN + 4, ROLE_TEXT,
                            canvas_message(canvas, table[row].help));
            }
        }
    }
}

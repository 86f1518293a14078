/* The one table of keys. It turns a key into a request, and gives the key bar and the help. */
#ifndef TUI_KEYS_H
#define TUI_KEYS_H

#include "draw/passage.h"
#include "study/request.h"
#include "tui/terminal/input.h"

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

/* False if the key asks for nothing there. */
bool request_for_key(unsigned keymaps, int key, struct request *request);
/* A place in the table, as in a TARGET_REQUEST. */
struct request request_for_place(size_t place);

struct app;
/* Gives the hint that suits the moment, in place of a key's own. MSG_NONE drops it. */
typedef enum message hint_adapter(struct app *app, enum message hint);
void draw_key_bar(struct canvas *canvas, struct rect row, unsigned keymaps, hint_adapter *adapt,
                  struct app *app);
void write_key_help(unsigned keymaps, struct passage *passage);

#endif

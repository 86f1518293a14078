/* The start screen's list: the lessons, the built-in maps, and ways to get another map. */
#ifndef TUI_MENU_H
#define TUI_MENU_H

#include "tui/app.h"

/* The map that one key opens. On it A* beats Dijkstra on work, and greedy on cost. */
#define SHOWCASE_MAP "garden"

enum entry_kind {
    ENTRY_HEADING,
    ENTRY_LESSON,
    ENTRY_MAP,
    ENTRY_FILE,
    ENTRY_NEW
};

struct menu_entry {
    enum entry_kind kind;
    char *title;
    const struct builtin *file;
    enum grid_kind grid_kind;
};

struct menu {
    ARRAY_OF(struct menu_entry);
    size_t chosen;
    int scroll;
    struct recipe recipe; /* for a new grid */
    /* Of the chosen entry. The problem's map is NULL if it has none. */
    struct problem preview;
    struct map_picture picture;
    struct buffer about;
};

struct menu *menu_new(enum language language);
void menu_free(struct menu *menu);
/* Chooses an entry that is no heading, and makes its preview. */
void menu_choose(struct menu *menu, size_t index, enum language language);
void menu_draw(struct app *app, struct rect area);

#endif

/* What the editors of grids and of graphs share. */
#ifndef TUI_EDIT_H
#define TUI_EDIT_H

#include "tui/app.h"

/* The start, the goals, undo, saving and leaving. */
extern const struct binding edit_keys[];

/* Starts the runs again after a change, and takes the change back if they cannot start. */
void edit_commit(struct app *app);
/* With a line about the cursor in place of the legend. */
void edit_draw(struct app *app, struct rect area, const char *about_cursor);
void edit_leave(struct app *app);
/* s, g or G, at the cursor. */
void edit_place_endpoint(struct app *app, int key);

#endif

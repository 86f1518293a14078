/* The terminal: it shows a canvas and gives input. Nothing else here needs to know about curses. */
#ifndef TUI_TERMINAL_TERMINAL_H
#define TUI_TERMINAL_TERMINAL_H

#include "draw/canvas.h"
#include "tui/terminal/input.h"
#include "tui/tui.h"

struct terminal;

/* Sets the glyphs and the colors of the canvas to the best that it can show. NULL on failure. */
struct terminal *terminal_open(enum theme theme, struct canvas *canvas, struct diagnostic *error);
/* Returns the signal that asked the program to end, or 0. */
int terminal_close(struct terminal *terminal);

/* Blanks the canvas at the terminal's size as it is now. */
void terminal_begin_frame(struct terminal *terminal, struct canvas *canvas);
void terminal_show(struct terminal *terminal, const struct canvas *canvas);
/* Waits at most `seconds`. Once it has given INPUT_END, it gives nothing else. */
struct input terminal_read(struct terminal *terminal, double seconds);

#endif

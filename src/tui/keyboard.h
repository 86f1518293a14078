/* Keys and mouse reports, from the bytes that curses reads. */
#ifndef TUI_KEYBOARD_H
#define TUI_KEYBOARD_H

#include "tui/input.h"

#include <stdbool.h>

void keyboard_start(void);
/* False if nothing is waiting. */
bool keyboard_read(struct input *input);
/* Curses reports no drags, and no clicks past column 223, so the modes and the parser are ours. */
void keyboard_report_mouse(bool is_on);

#endif

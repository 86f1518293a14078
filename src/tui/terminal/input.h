/* What the user did, free of curses' own codes, from the bytes that curses reads. */
#ifndef TUI_TERMINAL_INPUT_H
#define TUI_TERMINAL_INPUT_H

#include <stdbool.h>

#define WAIT_FOREVER (-1.0)

/* A key is its character's code point, or one of these. */
enum {
    K_TAB = '\t',
    K_ENTER = '\n',
    K_CONTROL_U = 21,
    K_ESCAPE = 27,
    K_UP = 0x110000, /* the arrows are in the order of enum astar_direction */
    K_RIGHT,
    K_DOWN,
    K_LEFT,
    K_SHIFT_UP,
    K_SHIFT_RIGHT,
    K_SHIFT_DOWN,
    K_SHIFT_LEFT,
    K_PAGE_UP,
    K_PAGE_DOWN,
    K_HOME,
    K_END,
    K_BACKSPACE,
    K_BACK_TAB
};

enum input_kind {
    INPUT_NONE, /* the time ran out, or what came means nothing here */
    INPUT_KEY,
    INPUT_PASTE, /* one character of pasted text, which must never act as a key */
    INPUT_CLICK,
    INPUT_DRAG,
    INPUT_RELEASE,
    INPUT_WHEEL,
    INPUT_REDRAW, /* after a resize, or on return to the foreground */
    INPUT_INTERRUPT,
    INPUT_END /* the terminal is gone, or the program was told to end */
};

struct input {
    enum input_kind kind;
    int key;
    int turn; /* of the wheel: -1 up, 1 down */
    int x;
    int y;
};

/* `descriptor` is the one that curses reads. */
void input_start(int descriptor);
/* False if nothing is waiting. `is_pasting` starts false, and lasts from one call to the next. */
bool input_read(struct input *input, bool *is_pasting);
/*
 * Has the terminal report the mouse and mark pastes. Curses reports no drags, and no clicks past
 * column 223, so the modes and the parser are ours.
 */
void input_set_modes(bool is_on);

#endif

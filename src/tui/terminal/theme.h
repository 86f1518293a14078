/* How each role looks, on terminals with 256 colors, with 8, and with none. */
#ifndef TUI_TERMINAL_THEME_H
#define TUI_TERMINAL_THEME_H

#include "draw/canvas.h"
#include "tui/tui.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>

enum palette {
    PALETTE_DARK,
    PALETTE_LIGHT,
    PALETTE_BASIC,
    PALETTE_MONO
};

struct colors {
    short text;
    short ground;
};

struct inks {
    enum palette palette;
    short pair_count;
    short pairs[ROLE_COUNT][ROLE_COUNT + 1]; /* by role and lower half, made on first use */
};

struct ink {
    attr_t attributes;
    short pair;
};

/* As the terminal numbers them. Mono has none. */
struct colors theme_colors(enum palette palette, enum role role);
/* Call it once curses has started. */
struct inks inks_start(enum theme theme);
struct ink inks_for(struct inks *inks, const struct cell *cell);

#endif

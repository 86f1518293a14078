#include "tui/terminal/theme.h"

#include "base/minmax.h"

#include <string.h>

enum {
    /* The screen is painted all over, since few terminals tell what their own background is. */
    DARK = 234,
    LIGHT = 231,
    BLACK = COLOR_BLACK,
    RED = COLOR_RED,
    GREEN = COLOR_GREEN,
    YELLOW = COLOR_YELLOW,
    BLUE = COLOR_BLUE,
    MAGENTA = COLOR_MAGENTA,
    CYAN = COLOR_CYAN,
    WHITE = COLOR_WHITE,
    MOST_PAIRS = 256 /* higher numbers wrap silently */
};

/*
 * States differ in lightness, and along blue to orange, which color-blind readers see too. Red and
 * green never carry a meaning alone: a sign goes with them. tests/unit/theme.c measures all this.
 */
static const struct {
    struct colors colors[PALETTE_MONO];
    attr_t in_color;
    attr_t in_mono;
} looks[ROLE_COUNT] = {
    [ROLE_TEXT] = {{{253, DARK}, {234, LIGHT}, {WHITE, BLACK}}, A_NORMAL, A_NORMAL},
    [ROLE_STRONG] = {{{231, DARK}, {16, LIGHT}, {WHITE, BLACK}}, A_BOLD, A_BOLD},
    [ROLE_DIM] = {{{247, DARK}, {241, LIGHT}, {WHITE, BLACK}}, A_NORMAL, A_NORMAL},
    [ROLE_RULE] = {{{240, DARK}, {249, LIGHT}, {WHITE, BLACK}}, A_NORMAL, A_DIM},
    [ROLE_KEY] = {{{220, DARK}, {130, LIGHT}, {YELLOW, BLACK}}, A_BOLD, A_BOLD},
    [ROLE_GOOD] = {{{114, DARK}, {28, LIGHT}, {GREEN, BLACK}}, A_NORMAL, A_NORMAL},
    [ROLE_BAD] = {{{210, DARK}, {160, LIGHT}, {RED, BLACK}}, A_NORMAL, A_BOLD},
    [ROLE_NEW] = {{{80, DARK}, {25, LIGHT}, {CYAN, BLACK}}, A_NORMAL, A_UNDERLINE},
    [ROLE_METER] = {{{74, DARK}, {25, LIGHT}, {CYAN, BLACK}}, A_NORMAL, A_NORMAL},
    [ROLE_EDGE] = {{{248, DARK}, {242, LIGHT}, {WHITE, BLACK}}, A_NORMAL, A_DIM},
    [ROLE_EDGE_TREE] = {{{75, DARK}, {26, LIGHT}, {CYAN, BLACK}}, A_NORMAL, A_NORMAL},
    [ROLE_EDGE_PATH] = {{{208, DARK}, {130, LIGHT}, {YELLOW, BLACK}}, A_BOLD, A_BOLD},
    [ROLE_EDGE_FOCUS] = {{{213, DARK}, {127, LIGHT}, {MAGENTA, BLACK}}, A_BOLD, A_BOLD | A_REVERSE},
    [ROLE_BAR] = {{{252, 237}, {235, 252}, {BLACK, WHITE}}, A_NORMAL, A_REVERSE},
    [ROLE_BAR_STRONG] = {{{231, 237}, {16, 252}, {BLACK, WHITE}}, A_BOLD, A_REVERSE | A_BOLD},
    [ROLE_BAR_KEY] = {{{220, 237}, {19, 252}, {BLUE, WHITE}}, A_BOLD, A_REVERSE | A_BOLD},
    [ROLE_BAR_GOOD] = {{{114, 237}, {22, 252}, {BLACK, WHITE}}, A_NORMAL, A_REVERSE},
    [ROLE_BAR_BAD] = {{{217, 237}, {124, 252}, {RED, WHITE}}, A_BOLD, A_REVERSE | A_BOLD},
    [ROLE_SELECTED] = {{{231, 239}, {16, 153}, {WHITE, BLUE}}, A_BOLD, A_REVERSE},
    [ROLE_FLOOR] = {{{248, 235}, {240, 255}, {WHITE, BLACK}}, A_NORMAL, A_DIM},
    [ROLE_OTHER_FLOOR] = {{{248, 236}, {240, 254}, {WHITE, BLACK}}, A_NORMAL, A_DIM},
    [ROLE_ROUGH] = {{{230, 58}, {16, 151}, {GREEN, BLACK}}, A_NORMAL, A_NORMAL},
    [ROLE_VERY_ROUGH] = {{{230, 94}, {16, 107}, {BLACK, GREEN}}, A_NORMAL, A_NORMAL},
    [ROLE_WATER] = {{{153, 18}, {16, 105}, {BLUE, BLACK}}, A_NORMAL, A_DIM},
    [ROLE_SOME_WALL] = {{{253, 239}, {16, 249}, {WHITE, BLACK}}, A_NORMAL, A_NORMAL},
    [ROLE_WALL] = {{{16, 244}, {16, 244}, {WHITE, WHITE}}, A_NORMAL, A_NORMAL},
    [ROLE_UNSEEN_NODE] = {{{251, 236}, {236, 255}, {WHITE, BLACK}}, A_NORMAL, A_NORMAL},
    [ROLE_OPEN] = {{{16, 80}, {16, 38}, {BLACK, CYAN}}, A_NORMAL, A_BOLD | A_UNDERLINE},
    [ROLE_CLOSED] = {{{231, 24}, {231, 25}, {WHITE, BLUE}}, A_NORMAL, A_NORMAL},
    [ROLE_OPEN_BACKWARD] = {{{16, 120}, {16, 41}, {BLACK, GREEN}}, A_NORMAL, A_BOLD | A_UNDERLINE},
    [ROLE_CLOSED_BACKWARD] = {{{231, 22}, {231, 22}, {GREEN, BLUE}}, A_NORMAL, A_NORMAL},
    [ROLE_MET] = {{{16, 183}, {16, 183}, {BLACK, WHITE}}, A_NORMAL, A_BOLD},
    [ROLE_SCANNED] = {{{231, 60}, {16, 189}, {CYAN, BLACK}}, A_NORMAL, A_NORMAL},
    [ROLE_FORCING_WALL] = {{{16, 174}, {231, 95}, {RED, WHITE}}, A_BOLD, A_REVERSE | A_BOLD},
    [ROLE_REPLACED] = {{{250, 238}, {240, 253}, {WHITE, BLACK}}, A_NORMAL, A_DIM},
    [ROLE_STALE] = {{{16, 248}, {231, 242}, {BLACK, WHITE}}, A_NORMAL, A_DIM},
    [ROLE_CUT_OFF] = {{{224, 52}, {52, 224}, {RED, BLACK}}, A_NORMAL, A_DIM},
    [ROLE_PATH] = {{{16, 208}, {16, 166}, {BLACK, YELLOW}}, A_NORMAL, A_REVERSE},
    [ROLE_PATH_MARK] = {{{222, 24}, {222, 25}, {YELLOW, BLUE}}, A_BOLD, A_REVERSE},
    [ROLE_CURRENT] = {{{16, 226}, {16, 220}, {RED, YELLOW}}, A_BOLD, A_REVERSE | A_BOLD},
    [ROLE_TILE] = {{{231, 240}, {16, 250}, {BLACK, WHITE}}, A_BOLD, A_BOLD | A_UNDERLINE},
    [ROLE_TILE_HOME] = {{{16, 108}, {16, 151}, {BLACK, GREEN}}, A_BOLD, A_NORMAL},
    [ROLE_TILE_MOVED] = {{{16, 215}, {16, 214}, {BLACK, YELLOW}}, A_BOLD, A_REVERSE | A_BOLD},
    [ROLE_START] = {{{16, 255}, {231, 16}, {BLACK, GREEN}}, A_BOLD, A_REVERSE | A_BOLD},
    [ROLE_GOAL] = {{{231, 161}, {231, 161}, {WHITE, RED}}, A_BOLD, A_REVERSE | A_BOLD},
    [ROLE_FLAGGED] = {{{231, 93}, {231, 129}, {WHITE, MAGENTA}}, A_BOLD, A_BOLD},
    [ROLE_CURSOR] = {{{16, 213}, {16, 213}, {BLACK, MAGENTA}},
                     A_BOLD | A_UNDERLINE,
                     A_REVERSE | A_BOLD | A_UNDERLINE},
    [ROLE_BAND + 0] = {{{231, 54}, {231, 54}, {WHITE, BLUE}}, A_NORMAL, A_NORMAL},
    [ROLE_BAND + 1] = {{{231, 61}, {231, 61}, {BLACK, CYAN}}, A_NORMAL, A_REVERSE},
    [ROLE_BAND + 2] = {{{16, 31}, {16, 31}, {BLACK, GREEN}}, A_NORMAL, A_NORMAL},
    [ROLE_BAND + 3] = {{{16, 37}, {16, 37}, {BLACK, YELLOW}}, A_NORMAL, A_REVERSE},
    [ROLE_BAND + 4] = {{{16, 78}, {16, 78}, {WHITE, BLUE}}, A_NORMAL, A_NORMAL},
    [ROLE_BAND + 5] = {{{16, 149}, {16, 149}, {BLACK, CYAN}}, A_NORMAL, A_REVERSE},
    [ROLE_BAND + 6] = {{{16, 185}, {16, 185}, {BLACK, GREEN}}, A_NORMAL, A_NORMAL},
    [ROLE_BAND + 7] = {{{16, 229}, {16, 229}, {BLACK, YELLOW}}, A_NORMAL, A_REVERSE},
};

/* Some terminals tell their colors in COLORFGBG, as "foreground;background". */
static enum theme theme_from_environment(void) {
    const char *no_color = getenv("NO_COLOR");
    if (no_color != NULL && no_color[0] != '\0') {
        return THEME_MONO;
    }
    const char *colors = getenv("COLORFGBG");
    const char *background = colors != NULL ? strrchr(colors, ';') : NULL;
    bool is_light =
        background != NULL && (strcmp(background, ";7") == 0 || strcmp(background, ";15") == 0);
    return is_light ? THEME_LIGHT : THEME_DARK;
}

struct inks inks_start(enum theme theme) {
    theme = theme == THEME_FROM_ENVIRONMENT ? theme_from_environment() : theme;
    struct inks inks = {.palette = PALETTE_MONO, .pair_count = 1};
    if (theme != THEME_MONO && has_colors() && start_color() == OK) {
        /* Direct-color terminals report millions, and number their colors differently. */
        enum palette rich = theme == THEME_LIGHT ? PALETTE_LIGHT : PALETTE_DARK;
        inks.palette = COLORS == 256 ? rich : PALETTE_BASIC;
    }
    return inks;
}

struct colors theme_colors(enum palette palette, enum role role) {
    return looks[role].colors[palette];
}

struct ink inks_for(struct inks *inks, const struct cell *cell) {
    attr_t bold = cell->is_bold ? A_BOLD : A_NORMAL;
    if (inks->palette == PALETTE_MONO) {
        return (struct ink){looks[cell->role].in_mono | bold, 0};
    }
    struct colors colors = theme_colors(inks->palette, cell->role);
    if (cell->is_split) {
        colors = (struct colors){colors.ground, theme_colors(inks->palette, cell->lower).ground};
    }
    short *pair = &inks->pairs[cell->role][cell->is_split ? cell->lower : ROLE_COUNT];
    /* The last pairs are kept for whole cells, which must never go without. */
    int room = min_int(COLOR_PAIRS, MOST_PAIRS) - (cell->is_split ? ROLE_COUNT : 0);
    if (*pair == 0 && inks->pair_count < room) {
        *pair = inks->pair_count++;
        init_pair(*pair, colors.text, colors.ground);
    }
    /* With 8 colors, bold turns black into gray. */
    bool is_plain = cell->is_split || (inks->palette == PALETTE_BASIC && colors.text == BLACK);
    return (struct ink){is_plain ? A_NORMAL : looks[cell->role].in_color | bold, *pair};
}

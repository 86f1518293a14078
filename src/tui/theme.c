#include "tui/theme.h"

#include "base/minmax.h"

#include <string.h>

enum {
    OWN = -1, /* the terminal's own color, so that prose suits any background */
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

struct colors {
    short text;
    short ground;
};

/*
 * States differ in lightness, and along blue to orange, which color-blind readers see too. Red and
 * green never carry a meaning alone: a sign or a mark goes with them.
 */
static const struct {
    struct colors colors[PALETTE_MONO];
    attr_t in_color;
    attr_t in_mono;
} looks[ROLE_COUNT] = {
    [ROLE_TEXT] = {{{OWN, OWN}, {OWN, OWN}, {OWN, OWN}}, A_NORMAL, A_NORMAL},
    [ROLE_STRONG] = {{{OWN, OWN}, {OWN, OWN}, {OWN, OWN}}, A_BOLD, A_BOLD},
    [ROLE_DIM] = {{{246, OWN}, {241, OWN}, {OWN, OWN}}, A_NORMAL, A_NORMAL},
    [ROLE_RULE] = {{{240, OWN}, {249, OWN}, {OWN, OWN}}, A_NORMAL, A_DIM},
    [ROLE_KEY] = {{{220, OWN}, {130, OWN}, {OWN, OWN}}, A_BOLD, A_BOLD},
    [ROLE_GOOD] = {{{114, OWN}, {28, OWN}, {GREEN, OWN}}, A_NORMAL, A_NORMAL},
    [ROLE_BAD] = {{{210, OWN}, {160, OWN}, {RED, OWN}}, A_NORMAL, A_BOLD},
    [ROLE_NEW] = {{{80, OWN}, {25, OWN}, {CYAN, OWN}}, A_NORMAL, A_UNDERLINE},
    [ROLE_METER] = {{{74, OWN}, {31, OWN}, {CYAN, OWN}}, A_NORMAL, A_NORMAL},
    [ROLE_EDGE] = {{{244, OWN}, {244, OWN}, {OWN, OWN}}, A_NORMAL, A_DIM},
    [ROLE_EDGE_TREE] = {{{75, OWN}, {26, OWN}, {CYAN, OWN}}, A_NORMAL, A_NORMAL},
    [ROLE_EDGE_PATH] = {{{215, OWN}, {166, OWN}, {YELLOW, OWN}}, A_BOLD, A_BOLD},
    [ROLE_EDGE_FOCUS] = {{{219, OWN}, {127, OWN}, {MAGENTA, OWN}}, A_BOLD, A_BOLD | A_REVERSE},
    [ROLE_BAR] = {{{252, 237}, {235, 252}, {BLACK, WHITE}}, A_NORMAL, A_REVERSE},
    [ROLE_BAR_STRONG] = {{{231, 237}, {16, 252}, {BLACK, WHITE}}, A_BOLD, A_REVERSE | A_BOLD},
    [ROLE_BAR_KEY] = {{{220, 237}, {19, 252}, {BLUE, WHITE}}, A_BOLD, A_REVERSE | A_BOLD},
    [ROLE_BAR_GOOD] = {{{114, 237}, {22, 252}, {BLACK, WHITE}}, A_NORMAL, A_REVERSE},
    [ROLE_BAR_BAD] = {{{217, 237}, {124, 252}, {RED, WHITE}}, A_BOLD, A_REVERSE | A_BOLD},
    [ROLE_SELECTED] = {{{231, 239}, {16, 153}, {WHITE, BLUE}}, A_BOLD, A_REVERSE},
    [ROLE_FLOOR] = {{{242, 235}, {246, 254}, {WHITE, BLACK}}, A_NORMAL, A_DIM},
    [ROLE_ROUGH] = {{{187, 58}, {58, 187}, {GREEN, BLACK}}, A_NORMAL, A_NORMAL},
    [ROLE_VERY_ROUGH] = {{{223, 94}, {52, 144}, {BLACK, GREEN}}, A_NORMAL, A_NORMAL},
    [ROLE_WATER] = {{{69, 17}, {61, 189}, {BLUE, BLACK}}, A_NORMAL, A_DIM},
    [ROLE_SOME_WALL] = {{{245, 239}, {242, 249}, {WHITE, BLACK}}, A_NORMAL, A_NORMAL},
    [ROLE_WALL] = {{{244, 244}, {241, 241}, {WHITE, WHITE}}, A_NORMAL, A_NORMAL},
    [ROLE_UNSEEN_NODE] = {{{251, 237}, {236, 253}, {OWN, OWN}}, A_NORMAL, A_NORMAL},
    [ROLE_OPEN] = {{{16, 80}, {16, 116}, {BLACK, CYAN}}, A_NORMAL, A_BOLD | A_UNDERLINE},
    [ROLE_CLOSED] = {{{195, 24}, {231, 25}, {WHITE, BLUE}}, A_NORMAL, A_NORMAL},
    [ROLE_PATH] = {{{16, 215}, {16, 215}, {BLACK, YELLOW}}, A_NORMAL, A_REVERSE},
    [ROLE_CURRENT] = {{{16, 226}, {16, 226}, {RED, YELLOW}}, A_BOLD, A_REVERSE | A_BOLD},
    [ROLE_START] = {{{16, 255}, {231, 16}, {BLACK, GREEN}}, A_BOLD, A_REVERSE | A_BOLD},
    [ROLE_GOAL] = {{{231, 161}, {231, 161}, {WHITE, RED}}, A_BOLD, A_REVERSE | A_BOLD},
    [ROLE_FLAGGED] = {{{231, 128}, {231, 91}, {WHITE, MAGENTA}}, A_BOLD, A_BOLD},
    [ROLE_CURSOR] = {{{16, 219}, {16, 219}, {BLACK, MAGENTA}},
                     A_BOLD | A_UNDERLINE,
                     A_REVERSE | A_BOLD | A_UNDERLINE},
    [ROLE_BAND + 0] = {{{231, 54}, {231, 54}, {WHITE, BLUE}}, A_NORMAL, A_NORMAL},
    [ROLE_BAND + 1] = {{{231, 61}, {231, 61}, {BLACK, CYAN}}, A_NORMAL, A_REVERSE},
    [ROLE_BAND + 2] = {{{231, 31}, {231, 31}, {BLACK, GREEN}}, A_NORMAL, A_NORMAL},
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
    if (theme != THEME_MONO && has_colors() && start_color() == OK && use_default_colors() == OK) {
        /* Direct-color terminals report millions, and number their colors differently. */
        enum palette rich = theme == THEME_LIGHT ? PALETTE_LIGHT : PALETTE_DARK;
        inks.palette = COLORS == 256 ? rich : PALETTE_BASIC;
    }
    return inks;
}

struct ink inks_for(struct inks *inks, const struct cell *cell) {
    if (inks->palette == PALETTE_MONO) {
        return (struct ink){looks[cell->role].in_mono, 0};
    }
    struct colors colors = looks[cell->role].colors[inks->palette];
    if (cell->is_split) {
        colors = (struct colors){colors.ground, looks[cell->lower].colors[inks->palette].ground};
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
    return (struct ink){is_plain ? A_NORMAL : looks[cell->role].in_color, *pair};
}

#include "draw/glyphs.h"

static const char *const glyphs[GLYPH_COUNT][GLYPHS_ASCII + 1] = {
    [GLYPH_RULE] = {"─", "╌", "-"},        [GLYPH_TRACK_DONE] = {"━", "▪", "="},
    [GLYPH_METER] = {"▪", "▪", "#"},       [GLYPH_ELLIPSIS] = {"…", "⋯", "~"},
    [GLYPH_YES] = {"✓", "✓", "+"},         [GLYPH_NO] = {"✗", "✗", "!"},
    [GLYPH_UPPER_HALF] = {"▀", "", ""},    [GLYPH_UP] = {"▴", "▴", "^"},
    [GLYPH_RIGHT] = {"▸", "▸", ">"},       [GLYPH_DOWN] = {"▾", "▾", "v"},
    [GLYPH_LEFT] = {"◂", "◂", "<"},        [GLYPH_UP_RIGHT] = {"↗", "◹", "/"},
    [GLYPH_DOWN_RIGHT] = {"↘", "◿", "\\"}, [GLYPH_DOWN_LEFT] = {"↙", "◺", "/"},
    [GLYPH_UP_LEFT] = {"↖", "◸", "\\"},    [GLYPH_START] = {"»", "»", "S:"},
    [GLYPH_GOAL] = {"⚑", "⚑", "G:"},       [GLYPH_LOOP] = {"↺", "↺", "()"},
    [GLYPH_MORE] = {"+", "+", "+"},
};

const char *glyph_text(enum glyph_set set, enum glyph glyph) {
    return glyphs[glyph][set];
}

enum glyph glyph_toward(int dx, int dy) {
    static const enum glyph arrows[3][3] = {
        {GLYPH_UP_LEFT, GLYPH_UP, GLYPH_UP_RIGHT},
        {GLYPH_LEFT, GLYPH_RIGHT, GLYPH_RIGHT},
        {GLYPH_DOWN_LEFT, GLYPH_DOWN, GLYPH_DOWN_RIGHT},
    };
    return arrows[1 + (dy > 0) - (dy < 0)][1 + (dx > 0) - (dx < 0)];
}

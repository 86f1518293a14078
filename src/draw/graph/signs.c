#include "draw/graph/signs.h"

const char *graph_sign(enum glyph_set set, enum graph_sign sign) {
    static const char *const signs[SIGN_COUNT][2] = {
        [SIGN_START] = {"»", "S:"},
        [SIGN_GOAL] = {"⚑", "G:"},
        [SIGN_LOOP] = {"↺", "()"},
        [SIGN_MORE] = {"+", "+"},
    };
    return signs[sign][set == GLYPHS_ASCII];
}

#include "draw/graph/fares.h"

#include "draw/graph/signs.h"
#include "text/unicode.h"

#include <stdio.h>

enum glyph straight_arrow(int dx, int dy) {
    return abs(dx) >= abs(dy) ? glyph_toward(dx < 0 ? -1 : 1, 0) : glyph_toward(0, dy);
}

static bool has_mixed_ways(const struct bond *bond) {
    for (int i = 0; i < bond->fare_count; i++) {
        if (bond->fares[i].way != bond->way) {
            return true;
        }
    }
    return false;
}

struct fare_text fare_text(const struct bond *bond, int index, enum glyph_set glyphs, int dx,
                           int dy) {
    struct fare fare = bond->fares[index];
    const char *before = "";
    if (bond->a == bond->b && index == 0) {
        before = graph_sign(glyphs, SIGN_LOOP);
    } else if (fare.way != bond->way) {
        int sign = fare.way == WAY_FORWARD ? 1 : -1;
        before = glyph_text(glyphs, straight_arrow(sign * dx, sign * dy));
    }
    /* A comma would pass for a decimal point. */
    const char *after = has_mixed_ways(bond) ? " " : ";";
    if (index == bond->fare_count - 1) {
        after = bond->has_more_fares ? glyph_text(glyphs, GLYPH_ELLIPSIS) : "";
    }
    struct fare_text result;
    snprintf(result.text, sizeof result.text, "%s%s%s", before, number_shown(fare.cost).text,
             after);
    return result;
}

int fares_width(const struct bond *bond, enum glyph_set glyphs) {
    int width = 0;
    for (int i = 0; i < bond->fare_count; i++) {
        width += unicode_width(fare_text(bond, i, glyphs, 1, 0).text);
    }
    return width;
}

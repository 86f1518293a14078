#include "draw/graph/stroke.h"

#include <unistr.h>

enum {
    BRAILLE_BLANK = 0x2800,
    /* Among a stitch's dots. */
    LEFT_COLUMN = 0x55,
    EVEN_ROWS = 0x33,
    LAST_ROW = 0xc0,
    UPPER_HALF = 0x0f,
    LOWER_HALF = 0xf0
};

static bool is_heavy(enum role role) {
    return role == ROLE_EDGE_PATH || role == ROLE_EDGE_FOCUS;
}

static unsigned doubled(unsigned dots, bool is_steep) {
    if (is_steep) {
        return dots | (dots & LEFT_COLUMN) << 1 | (dots >> 1 & LEFT_COLUMN);
    }
    unsigned last_row = dots & LAST_ROW;
    return (dots | dots << DOTS_ACROSS | last_row >> DOTS_ACROSS) & 0xff;
}

static unsigned thinned(unsigned dots, bool is_steep) {
    unsigned kept = dots & (is_steep ? EVEN_ROWS : LEFT_COLUMN);
    return kept != 0 ? kept : dots;
}

static void draw_braille(struct canvas *canvas, int x, int y, enum role role, unsigned dots) {
    static const uint8_t braille_bits[] = {0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80};
    uint32_t code = unicode_next(canvas_cell(canvas, x, y)->text).code;
    code = (code & ~0xffU) == BRAILLE_BLANK ? code : BRAILLE_BLANK;
    for (size_t i = 0; i < sizeof braille_bits; i++) {
        code |= (dots >> i & 1) != 0 ? braille_bits[i] : 0U;
    }
    uint8_t bytes[4] = {0};
    u8_uctomb(bytes, code, sizeof bytes - 1);
    canvas_text(canvas, x, y, 1, role, (const char *)bytes);
}

static const char *ascii_stroke(enum role role, struct dot run, unsigned dots) {
    bool is_shallow = abs(run.x) > abs(run.y);
    if (is_heavy(role)) {
        return is_shallow ? "=" : "#";
    }
    if (role == ROLE_EDGE) {
        if ((dots & UPPER_HALF) != 0 && (dots & LOWER_HALF) != 0 && !is_shallow) {
            return ":";
        }
        return (dots & LOWER_HALF) != 0 || run.y == 0 ? "." : "'";
    }
    if (is_shallow) {
        return (dots & LAST_ROW) == dots ? "_" : "-";
    }
    if (4 * abs(run.x) < abs(run.y)) {
        return "|";
    }
    return (run.x > 0) == (run.y > 0) ? "\\" : "/";
}

/* A character is too coarse for a cell that the line only clips. */
static bool is_only_clipped(const struct route *route, int stitch) {
    return is_one_dot(route->stitches[stitch]) && stitch > 0 && stitch < route->count - 1;
}

void stroke_draw(struct canvas *canvas, int x, int y, enum role role, const struct route *route,
                 int stitch) {
    struct dot run = route_run(route);
    unsigned dots = route->stitches[stitch].dots;
    bool is_steep = abs(run.y) > abs(run.x);
    if (canvas_cell(canvas, x, y) == NULL) {
        return;
    }
    if (canvas->glyphs == GLYPHS_ASCII) {
        if (!is_only_clipped(route, stitch)) {
            canvas_text(canvas, x, y, 1, role, ascii_stroke(role, run, dots));
        }
        return;
    }
    if (is_heavy(role)) {
        dots = doubled(dots, is_steep);
    } else if (role == ROLE_EDGE && !canvas->has_rich_color) {
        dots = thinned(dots, is_steep);
    }
    draw_braille(canvas, x, y, role, dots);
}

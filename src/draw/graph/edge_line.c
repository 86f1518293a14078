#include "draw/graph/edge_line.h"

#include "base/minmax.h"

#include <stdio.h>
#include <unistr.h>

/* ---- Where it runs ---- */

/*
 * A line aims at the near end of a label and not at its middle, or a shallow one would run along
 * the label's side. Where labels overlap in columns or rows, that makes it straight up or across.
 */
static struct dot port(struct rect box, struct rect other, int shift) {
    int left = max_int(box.x, other.x);
    int right = min_int(box.x + box.width, other.x + other.width) - 1;
    int top = max_int(box.y, other.y);
    int bottom = min_int(box.y + box.height, other.y + other.height) - 1;
    int inset = box.width > 3 && right - left < 2 ? 1 : 0;
    int x = clamp_int((left + right) / 2, box.x + inset, box.x + box.width - 1 - inset);
    x = clamp_int(x + shift, box.x, box.x + box.width - 1);
    int y = clamp_int((top + bottom) / 2, box.y, box.y + box.height - 1);
    return (struct dot){DOTS_ACROSS * x, DOTS_DOWN * y + 1};
}

/* Moves a sloping line's ends to the dots of their cells that face each other. */
static void face_each_other(struct dot *ends) {
    if (ends[0].x != ends[1].x) {
        ends[ends[0].x > ends[1].x].x++;
    }
    if (ends[0].y != ends[1].y) {
        ends[ends[0].y > ends[1].y].y++;
    }
}

void edge_line_trace(struct edge_line *line, struct rect a, struct rect b) {
    enum {
        ONE = 1 << 16
    };
    struct dot *ends = line->ends;
    ends[0] = port(a, b, line->shift[0]);
    ends[1] = port(b, a, line->shift[1]);
    face_each_other(ends);
    int steps = max_int(1, max_int(abs(ends[1].x - ends[0].x), abs(ends[1].y - ends[0].y)));
    int64_t step_x = (int64_t)(ends[1].x - ends[0].x) * ONE / steps;
    int64_t step_y = (int64_t)(ends[1].y - ends[0].y) * ONE / steps;
    int64_t fine_x = (int64_t)ends[0].x * ONE + ONE / 2;
    int64_t fine_y = (int64_t)ends[0].y * ONE + ONE / 2;
    int count = 0;
    int dot_count = 0;
    for (int i = 0; i < steps;) {
        int x = (int)((uint64_t)fine_x / ONE / DOTS_ACROSS);
        int y = (int)((uint64_t)fine_y / ONE / DOTS_DOWN);
        unsigned dots = 0;
        int first = i;
        do {
            uint64_t column = (uint64_t)fine_x / ONE % DOTS_ACROSS;
            uint64_t row = (uint64_t)fine_y / ONE % DOTS_DOWN;
            dots |= 1U << (DOTS_ACROSS * row + column);
            fine_x += step_x;
            fine_y += step_y;
        } while (++i < steps && (uint64_t)fine_x / ONE / DOTS_ACROSS == (uint64_t)x &&
                 (uint64_t)fine_y / ONE / DOTS_DOWN == (uint64_t)y);
        if (!rect_holds(a, x, y) && !rect_holds(b, x, y)) {
            line->cells[count++] = (struct line_cell){(int16_t)x, (int16_t)y, (uint8_t)dots};
            dot_count += i - first;
        }
    }
    line->count = count;
    line->dot_count = dot_count;
}

/* ---- How it looks ---- */

enum {
    BRAILLE_BLANK = 0x2800,
    /* Among a line cell's dots. */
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

static const char *ascii_character(enum role role, struct dot run, unsigned dots) {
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

void edge_line_draw_cell(struct canvas *canvas, int x, int y, enum role role,
                         const struct edge_line *line, int cell) {
    struct dot run = edge_line_run(line);
    unsigned dots = line->cells[cell].dots;
    bool is_steep = abs(run.y) > abs(run.x);
    if (canvas->glyphs == GLYPHS_ASCII) {
        /* A character is too coarse for a cell that the line only clips. */
        if (!is_one_dot(line->cells[cell]) || cell == 0 || cell == line->count - 1) {
            canvas_text(canvas, x, y, 1, role, ascii_character(role, run, dots));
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

/* ---- Its costs ---- */

enum glyph straight_arrow(int dx, int dy) {
    return abs(dx) >= abs(dy) ? glyph_toward(dx < 0 ? -1 : 1, 0) : glyph_toward(0, dy);
}

static bool has_mixed_ways(const struct connection *connection) {
    for (int i = 0; i < connection->cost_count; i++) {
        if (connection->costs[i].way != connection->way) {
            return true;
        }
    }
    return false;
}

struct cost_text cost_text(const struct connection *connection, int index, enum glyph_set glyphs,
                           int dx, int dy) {
    struct edge_cost item = connection->costs[index];
    const char *before = "";
    if (connection->a == connection->b && index == 0) {
        before = glyph_text(glyphs, GLYPH_LOOP);
    } else if (item.way != connection->way) {
        int sign = item.way == WAY_FORWARD ? 1 : -1;
        before = glyph_text(glyphs, straight_arrow(sign * dx, sign * dy));
    }
    /* A comma would pass for a decimal point. */
    const char *after = has_mixed_ways(connection) ? " " : ";";
    if (index == connection->cost_count - 1) {
        after = connection->has_more_costs ? glyph_text(glyphs, GLYPH_ELLIPSIS) : "";
    }
    struct cost_text result;
    snprintf(result.text, sizeof result.text, "%s%s%s", before, number_shown(item.cost).text,
             after);
    return result;
}

int cost_text_width(const struct connection *connection, enum glyph_set glyphs) {
    int width = 0;
    for (int i = 0; i < connection->cost_count; i++) {
        width += unicode_width(cost_text(connection, i, glyphs, 1, 0).text);
    }
    return width;
}

#include "draw/widgets.h"

const char *canvas_message(const struct canvas *canvas, enum message message) {
    return message_text(canvas->language, message);
}

struct rect draw_word(struct canvas *canvas, struct rect *row, enum role role, const char *text) {
    int used = row->height > 0 ? canvas_text(canvas, row->x, row->y, row->width, role, text) : 0;
    return rect_cut_left(row, used);
}

void draw_heading(struct canvas *canvas, struct rect *area, const char *title, const char *note) {
    struct rect row = rect_cut_top(area, 1);
    draw_word(canvas, &row, ROLE_STRONG, title);
    rect_cut_left(&row, 1);
    if (note[0] != '\0' && unicode_width(note) + 1 <= row.width) {
        struct rect end = rect_cut_right(&row, unicode_width(note));
        draw_word(canvas, &end, ROLE_DIM, note);
        rect_cut_right(&row, 1);
    }
    canvas_fill(canvas, row, ROLE_RULE, canvas_glyph(canvas, GLYPH_RULE));
}

void draw_meter(struct canvas *canvas, struct rect row, enum role role, uint64_t value,
                uint64_t most) {
    if (value > 0 && row.width > 0) {
        int length = (int)((double)value / (double)most * row.width + 0.5);
        canvas_fill(canvas, rect_cut_left(&row, length > 0 ? length : 1), role,
                    canvas_glyph(canvas, GLYPH_METER));
    }
}

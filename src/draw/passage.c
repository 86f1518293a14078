#include "draw/passage.h"

#include "base/memory.h"
#include "base/minmax.h"

#include <string.h>

static void add_piece(struct passage *passage, int x, struct span text, struct styled style) {
    ARRAY_PUSH(&passage->pieces,
               (struct passage_piece){passage->rows, x, memory_copy_span(text.text, text.length),
                                      style.role, style.target});
}

void passage_label(struct passage *passage, int x, struct styled label) {
    add_piece(passage, x, (struct span){label.text, strlen(label.text)}, label);
}

void passage_add_styled(struct passage *passage, int indent, const struct styled *runs,
                        size_t count) {
    struct buffer whole = {0};
    for (size_t i = 0; i < count; i++) {
        buffer_add(&whole, runs[i].text);
    }
    struct spans lines = {0};
    unicode_wrap(buffer_text(&whole), max_int(passage->width - indent, 2), &lines);
    size_t run = 0;
    const char *run_end = buffer_text(&whole) + (count > 0 ? strlen(runs[0].text) : 0);
    for (size_t i = 0; i < lines.count; i++, passage->rows++) {
        struct span rest = lines.items[i];
        for (int x = indent; rest.length > 0;) {
            while (run_end <= rest.text && run + 1 < count) {
                run_end += strlen(runs[++run].text);
            }
            struct span piece = {rest.text, min_size(rest.length, (size_t)(run_end - rest.text))};
            add_piece(passage, x, piece, runs[run]);
            x += unicode_span_width(piece);
            rest = (struct span){rest.text + piece.length, rest.length - piece.length};
        }
    }
    ARRAY_FREE(&lines);
    ARRAY_FREE(&whole);
}

void passage_add(struct passage *passage, int indent, enum role role, const char *text) {
    passage_add_styled(passage, indent, &(struct styled){.text = text, .role = role}, 1);
}

void passage_free(struct passage *passage) {
    for (size_t i = 0; i < passage->pieces.count; i++) {
        free(passage->pieces.items[i].text);
    }
    ARRAY_FREE(&passage->pieces);
}

int passage_draw(struct passage *passage, struct rect area, int scroll) {
    struct canvas *canvas = passage->canvas;
    scroll = clamp_int(scroll, 0, passage->rows - area.height);
    for (size_t i = 0; i < passage->pieces.count; i++) {
        const struct passage_piece *piece = &passage->pieces.items[i];
        struct rect spot = {area.x + piece->x, area.y + piece->row - scroll, 0, 1};
        if (rect_holds(area, spot.x, spot.y)) {
            spot.width = canvas_text(canvas, spot.x, spot.y, area.width - piece->x, piece->role,
                                     piece->text);
            canvas_set_target(canvas, spot, piece->target.kind, piece->target.id);
        }
    }
    passage_free(passage);
    return scroll;
}

struct sentence passage_scroll_arrows(const struct canvas *canvas, int rows, int height,
                                      int scroll) {
    struct sentence arrows = {""};
    sentence_add(&arrows, scroll > 0 ? canvas_glyph(canvas, GLYPH_UP) : "");
    sentence_add(&arrows, scroll + height < rows ? canvas_glyph(canvas, GLYPH_DOWN) : "");
    return arrows;
}

#include "draw/canvas.h"

#include "base/memory.h"
#include "base/minmax.h"

#include <string.h>

static const struct cell blank = {.text = " "};

void canvas_reset(struct canvas *canvas, int width, int height) {
    canvas->width = max_int(width, 0);
    canvas->height = max_int(height, 0);
    size_t count = (size_t)canvas->width * (size_t)canvas->height;
    canvas->cells = memory_resize(canvas->cells, count, sizeof *canvas->cells);
    for (size_t i = 0; i < count; i++) {
        canvas->cells[i] = blank;
    }
}

void canvas_free(struct canvas *canvas) {
    free(canvas->cells);
    *canvas = (struct canvas){0};
}

struct rect canvas_area(const struct canvas *canvas) {
    return (struct rect){0, 0, canvas->width, canvas->height};
}

struct cell *canvas_cell(const struct canvas *canvas, int x, int y) {
    return rect_holds(canvas_area(canvas), x, y) ? &canvas->cells[y * canvas->width + x] : NULL;
}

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
    [GLYPH_MORE] = {"+", "+", "+"},        [GLYPH_FIRST_CHILD] = {"╭", "╷", "."},
    [GLYPH_LAST_CHILD] = {"╮", "╷", "."},  [GLYPH_CHILD] = {"┬", "╷", "."},
    [GLYPH_PARENT] = {"┴", "╵", "'"},      [GLYPH_PARENT_AND_CHILD] = {"┼", "╎", "+"},
    [GLYPH_PATH] = {"●", "▪", "*"},        [GLYPH_HEAVY_LINE] = {"⠶", "⠶", "="},
    [GLYPH_LINE] = {"⠒", "⠒", "-"},        [GLYPH_ONLY_CHILD] = {"│", "╎", "|"},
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

const char *canvas_glyph(const struct canvas *canvas, enum glyph glyph) {
    return glyph_text(canvas->glyphs, glyph);
}

char role_mark(enum role role) {
    static const char marks[ROLE_BAND] = {[ROLE_FLOOR] = '.',
                                          [ROLE_ROUGH] = ',',
                                          [ROLE_VERY_ROUGH] = ';',
                                          [ROLE_WATER] = '~',
                                          [ROLE_SOME_WALL] = '+',
                                          [ROLE_WALL] = '#',
                                          [ROLE_UNSEEN_NODE] = ' ',
                                          [ROLE_OPEN] = 'o',
                                          [ROLE_CLOSED] = 'x',
                                          [ROLE_OPEN_BACKWARD] = 'O',
                                          [ROLE_CLOSED_BACKWARD] = 'X',
                                          [ROLE_MET] = '&',
                                          [ROLE_CURRENT] = '@',
                                          [ROLE_REPLACED] = '-',
                                          [ROLE_STALE] = '=',
                                          [ROLE_CUT_OFF] = '/',
                                          [ROLE_SCANNED] = ':',
                                          [ROLE_FORCING_WALL] = '%',
                                          [ROLE_PATH] = '*',
                                          [ROLE_FLAGGED] = '!'};
    return (char)(role >= ROLE_BAND ? '1' + (int)(role - ROLE_BAND) : marks[role]);
}

/* Overwrites one cell, and blanks what is left of a wide character that was in it. */
static struct cell *put_cell(struct canvas *canvas, int x, int y, enum role role,
                             struct span text) {
    struct cell *cell = canvas_cell(canvas, x, y);
    if (cell == NULL) {
        return NULL;
    }
    if (cell->text[0] == '\0') {
        memcpy(cell[-1].text, blank.text, sizeof blank.text);
    } else if (x + 1 < canvas->width && cell[1].text[0] == '\0') {
        memcpy(cell[1].text, blank.text, sizeof blank.text);
    }
    *cell = (struct cell){.role = role};
    memcpy(cell->text, text.text, text.length);
    return cell;
}

static void add_combining_mark(struct cell *base, struct span mark) {
    if (base != NULL && strlen(base->text) + mark.length < sizeof base->text) {
        memcpy(base->text + strlen(base->text), mark.text, mark.length);
    }
}

static int canvas_span(struct canvas *canvas, int x, int y, int width, enum role role,
                       struct span text) {
    static const struct span stand_in = {UNICODE_STAND_IN, 1};
    width = min_int(width, canvas->width - x);
    struct cell *last = NULL;
    int used = 0;
    for (size_t at = 0; at < text.length;) {
        struct character character = unicode_next(text.text + at);
        struct span piece = {text.text + at, character.size};
        at += character.size;
        if (used + character.width > width) {
            break;
        }
        if (character.width == 0) {
            add_combining_mark(last, piece);
        } else if (x + used >= 0) {
            last = put_cell(canvas, x + used, y, role, character.is_safe ? piece : stand_in);
            if (character.width == 2) {
                put_cell(canvas, x + used + 1, y, role, (struct span){"", 0});
            }
        }
        used += character.width;
    }
    return used;
}

int canvas_text(struct canvas *canvas, int x, int y, int width, enum role role, const char *text) {
    struct span whole = {text, strlen(text)};
    /* No character has more columns than bytes. */
    if (width < 2 || whole.length <= (size_t)width || unicode_fit(text, width) == whole.length) {
        return canvas_span(canvas, x, y, width, role, whole);
    }
    int used = canvas_span(canvas, x, y, width - 1, role, whole);
    canvas_fill(canvas, (struct rect){x + used, y, 1, 1}, role,
                canvas_glyph(canvas, GLYPH_ELLIPSIS));
    return used + 1;
}

int canvas_text_right(struct canvas *canvas, int x, int y, int width, enum role role,
                      const char *text) {
    int used = min_int(width, unicode_width(text));
    return canvas_text(canvas, x + width - used, y, used, role, text);
}

static struct rect clipped(const struct canvas *canvas, struct rect area) {
    int x = max_int(area.x, 0);
    int y = max_int(area.y, 0);
    return (struct rect){x, y, min_int(area.x + area.width, canvas->width) - x,
                         min_int(area.y + area.height, canvas->height) - y};
}

void canvas_fill(struct canvas *canvas, struct rect area, enum role role, const char *character) {
    area = clipped(canvas, area);
    struct span text = {character, strlen(character)};
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            put_cell(canvas, x, y, role, text);
        }
    }
}

bool canvas_has_halves(const struct canvas *canvas) {
    return canvas->has_rich_color && canvas->glyphs == GLYPHS_FULL;
}

void canvas_halves(struct canvas *canvas, int x, int y, enum role upper, enum role lower) {
    const char *text = upper == lower ? " " : canvas_glyph(canvas, GLYPH_UPPER_HALF);
    struct cell *cell = put_cell(canvas, x, y, upper, (struct span){text, strlen(text)});
    if (cell != NULL) {
        cell->is_split = upper != lower;
        cell->lower = lower;
    }
}

void canvas_set_role(struct canvas *canvas, struct rect area, enum role role) {
    area = clipped(canvas, area);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            canvas->cells[y * canvas->width + x].role = role;
        }
    }
}

void canvas_set_target(struct canvas *canvas, struct rect area, enum target_kind kind, size_t id) {
    area = clipped(canvas, area);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            canvas->cells[y * canvas->width + x].target = (struct target){kind, (uint32_t)id};
        }
    }
}

void canvas_set_entry(struct canvas *canvas, struct rect area, uint32_t node, uint32_t entry) {
    area = clipped(canvas, area);
    canvas_set_target(canvas, area, TARGET_NODE, node);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            canvas->cells[y * canvas->width + x].entry = entry + 1;
        }
    }
}

void canvas_set_bold(struct canvas *canvas, struct rect area) {
    area = clipped(canvas, area);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            canvas->cells[y * canvas->width + x].is_bold = true;
        }
    }
}

struct rect rect_cut_top(struct rect *area, int rows) {
    struct rect piece = {area->x, area->y, area->width, clamp_int(rows, 0, area->height)};
    area->y += piece.height;
    area->height -= piece.height;
    return piece;
}

struct rect rect_cut_bottom(struct rect *area, int rows) {
    rows = clamp_int(rows, 0, area->height);
    area->height -= rows;
    return (struct rect){area->x, area->y + area->height, area->width, rows};
}

struct rect rect_cut_left(struct rect *area, int columns) {
    struct rect piece = {area->x, area->y, clamp_int(columns, 0, area->width), area->height};
    area->x += piece.width;
    area->width -= piece.width;
    return piece;
}

struct rect rect_cut_right(struct rect *area, int columns) {
    columns = clamp_int(columns, 0, area->width);
    area->width -= columns;
    return (struct rect){area->x + area->width, area->y, columns, area->height};
}

const char *canvas_message(const struct canvas *canvas, enum message message) {
    return message_text(canvas->language, message);
}

struct rect draw_word(struct canvas *canvas, struct rect *row, enum role role, const char *text) {
    int used = row->height > 0 ? canvas_text(canvas, row->x, row->y, row->width, role, text) : 0;
    return rect_cut_left(row, used);
}

void draw_spaced(struct canvas *canvas, struct rect *row, enum role role, const char *text,
                 int gap) {
    draw_word(canvas, row, role, text);
    rect_cut_left(row, gap);
}

struct rect draw_centered(struct canvas *canvas, struct rect row, enum role role,
                          const char *text) {
    rect_cut_left(&row, (row.width - unicode_width(text)) / 2);
    return draw_word(canvas, &row, role, text);
}

void draw_at_end(struct canvas *canvas, struct rect *row, enum role role, const char *text,
                 int gap) {
    struct rect spot = rect_cut_right(row, unicode_width(text));
    draw_word(canvas, &spot, role, text);
    rect_cut_right(row, gap);
}

void draw_heading(struct canvas *canvas, struct rect *area, const char *title, const char *note) {
    struct rect row = rect_cut_top(area, 1);
    draw_spaced(canvas, &row, ROLE_STRONG, title, 1);
    if (note[0] != '\0' && unicode_width(note) + 1 <= row.width) {
        draw_at_end(canvas, &row, ROLE_DIM, note, 1);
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

struct rect draw_bar(struct canvas *canvas, struct rect row) {
    canvas_fill(canvas, row, ROLE_BAR, " ");
    rect_cut_left(&row, 1);
    return row;
}

void draw_top_row(struct canvas *canvas, struct rect *area, enum role role, const char *text) {
    struct rect row = rect_cut_top(area, 1);
    draw_word(canvas, &row, role, text);
}

void draw_branches(struct canvas *canvas, struct rect row, int parent, const int *children,
                   size_t count) {
    if (count == 0) {
        return;
    }
    int last = children[count - 1];
    size_t next = 0;
    for (int x = min_int(children[0], parent); x <= max_int(last, parent); x++) {
        enum glyph glyph = x == parent ? GLYPH_PARENT : GLYPH_RULE;
        if (next < count && x == children[next]) {
            glyph = next++ == 0 ? GLYPH_FIRST_CHILD
                                : (x == last && x > parent ? GLYPH_LAST_CHILD : GLYPH_CHILD);
            glyph = x != parent ? glyph : (count == 1 ? GLYPH_ONLY_CHILD : GLYPH_PARENT_AND_CHILD);
        }
        canvas_fill(canvas, (struct rect){x, row.y, rect_holds(row, x, row.y), 1}, ROLE_EDGE,
                    canvas_glyph(canvas, glyph));
    }
}

#include "formats/tables/sheet.h"

#include "formats/literal/fields.h"
#include "text/unicode.h"

#include <string.h>

struct walk walk_open(const struct sheet *sheet, enum split_style style) {
    struct walk walk = {.sheet = sheet,
                        .row = {.separator = ',', .place = {sheet->source->name, 0}}};
    if (sheet->list != NULL) {
        walk.next = literal_first(sheet->list);
    } else if (sheet->is_packed) {
        walk.lines = lines_open(sheet->source);
    } else {
        walk.row = splitter_open(sheet->source, style);
    }
    return walk;
}

static const char *cell_text(struct literals *document, const struct literal *value) {
    const struct literal *cost = fields_find(document, value, fields_cost);
    if (cost != NULL && cost->kind == LITERAL_NUMBER) {
        return literal_text(document, cost);
    }
    if (value->kind == LITERAL_BOOLEAN) {
        return literal_is_true(document, value) ? "1" : "0";
    }
    if (value->kind == LITERAL_NONE || (value->kind == LITERAL_DICT && value->size == 1)) {
        return "";
    }
    const char *text = literal_text(document, value);
    return strcmp(text, " ") == 0 ? "." : text;
}

static bool next_in_list(struct walk *walk) {
    const struct literal *row = walk->next;
    if (row == NULL) {
        return false;
    }
    walk->next = literal_next(walk->sheet->list, row);
    splitter_begin_row(&walk->row, row->line);
    bool is_list = row->kind == LITERAL_LIST;
    const struct literal *cell = is_list ? literal_first(row) : row;
    for (; cell != NULL && walk->row.fault == MSG_NONE; cell = literal_next(row, cell)) {
        const char *text = cell_text(walk->sheet->document, cell);
        splitter_add_cell(&walk->row, text, strlen(text));
    }
    return walk->row.fault == MSG_NONE;
}

static bool next_packed(struct walk *walk) {
    const char *line = lines_next_filled(&walk->lines);
    if (line == NULL) {
        return false;
    }
    splitter_begin_row(&walk->row, walk->lines.place.line);
    for (; *line != '\0' && walk->row.fault == MSG_NONE; line += unicode_next(line).size) {
        splitter_add_cell(&walk->row, line, unicode_next(line).size);
    }
    return walk->row.fault == MSG_NONE;
}

bool walk_next(struct walk *walk) {
    if (walk->sheet->list != NULL) {
        return next_in_list(walk);
    }
    return walk->sheet->is_packed ? next_packed(walk) : splitter_next(&walk->row);
}

bool walk_close(struct walk *walk, struct diagnostic *error) {
    struct diagnostic unwanted;
    lines_close(&walk->lines);
    return splitter_close(&walk->row, error != NULL ? error : &unwanted);
}

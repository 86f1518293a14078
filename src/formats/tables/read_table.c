/* Tables: which of the three kinds one is. */
#include "formats/tables/kinds.h"
#include "formats/titles.h"

static enum format choose_kind(const struct reading *reading, const struct sheet *sheet) {
    enum format asked = reading->asked;
    if (asked == FORMAT_MATRIX || asked == FORMAT_EDGES || asked == FORMAT_ADJACENCY) {
        return asked;
    }
    if (sheet->is_packed || sheet->has_cell_endpoints || asked == FORMAT_MAZE) {
        return FORMAT_MATRIX;
    }
    if (edges_has_header(sheet)) {
        return FORMAT_EDGES;
    }
    if (adjacency_has_names(sheet)) {
        return FORMAT_ADJACENCY;
    }
    return matrix_recognizes(sheet, reading->options->wall != NULL) ? FORMAT_MATRIX : FORMAT_EDGES;
}

bool sheet_read(struct reading *reading, const struct sheet *sheet) {
    switch (choose_kind(reading, sheet)) {
    case FORMAT_MATRIX:
        return matrix_read(reading, sheet);
    case FORMAT_ADJACENCY:
        return adjacency_read(reading, sheet);
    default:
        return edges_read(reading, sheet);
    }
}

static bool read_table(struct reading *reading) {
    struct sheet sheet = {.source = reading->source};
    if (reading->drawing.kind != DRAWING_NONE && reading->asked != FORMAT_EDGES) {
        struct titles titles = titles_of_drawing(reading);
        titles_note(&titles, reading);
        sheet = (struct sheet){.source = &reading->drawing.body, .is_packed = true};
    }
    return sheet_read(reading, &sheet);
}

/* It is asked last, and takes whatever no other reader knows. */
const struct reader table_reader = {NULL, read_table};

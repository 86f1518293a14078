/* The three kinds of map that a sheet can hold. */
#ifndef FORMATS_TABLES_KINDS_H
#define FORMATS_TABLES_KINDS_H

#include "formats/tables/sheet.h"

/* Titles and a header are looked for in this many rows. */
enum {
    HEAD_ROWS = 30
};

bool edges_has_header(const struct sheet *sheet);
bool edges_read(struct reading *reading, const struct sheet *sheet);

bool adjacency_has_names(const struct sheet *sheet);
bool adjacency_read(struct reading *reading, const struct sheet *sheet);

/* Whether the first rows are of numbers and marks, and not of names. */
bool matrix_recognizes(const struct sheet *sheet, bool has_wall_flag);
bool matrix_read(struct reading *reading, const struct sheet *sheet);

#endif

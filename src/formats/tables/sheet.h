/* Rows of cells, whether they are written as a table, as rows of digits or as a list of lists. */
#ifndef FORMATS_TABLES_SHEET_H
#define FORMATS_TABLES_SHEET_H

#include "formats/literal/literal.h"
#include "formats/reader.h"
#include "formats/splitter.h"

struct sheet {
    const struct source *source;
    bool is_packed;            /* each character is a cell */
    struct literals *document; /* with `list`, for a list of lists */
    const struct literal *list;
    bool has_cell_endpoints; /* the file names a cell as its start or goal, so this is a grid */
};

/* One pass over a sheet. */
struct walk {
    struct splitter row;
    const struct sheet *sheet;
    const struct literal *next;
    struct lines lines;
};

struct walk walk_open(const struct sheet *sheet, enum split_style style);
bool walk_next(struct walk *walk);
/* As splitter_close. `error` may be NULL for a pass that only looks. */
bool walk_close(struct walk *walk, struct diagnostic *error);

/* Reads the sheet as the kind that --input-format names, else as the kind it looks like. */
bool sheet_read(struct reading *reading, const struct sheet *sheet);

#endif

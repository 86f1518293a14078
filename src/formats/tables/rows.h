/* Rows of cells, whether they are written as a table, as rows of digits or as a list of lists. */
#ifndef FORMATS_TABLES_ROWS_H
#define FORMATS_TABLES_ROWS_H

#include "formats/reader.h"
#include "formats/scripts/literal.h"
#include "formats/tables/splitter.h"

struct rows {
    const struct source *source;
    bool is_packed;            /* each character is a cell */
    struct literals *document; /* with `list`, for a list of lists */
    const struct literal *list;
    const astar_map *nodes; /* with `header_line`, as a splitter has them */
    size_t header_line;
};

/* One pass over the rows. */
struct walk {
    struct splitter row;
    const struct rows *rows;
    const struct literal *next;
    struct lines lines;
};

struct walk walk_open(const struct rows *rows, enum split_style style);
bool walk_next(struct walk *walk);
/* As splitter_close. `error` may be NULL for a pass that only looks. */
bool walk_close(struct walk *walk, struct diagnostic *error);

/* Reads the rows as the kind that --input-format names, else as the kind they look like. */
bool rows_read(struct reading *reading, const struct rows *rows);

/* Titles and a header are looked for in this many rows. */
enum {
    HEAD_ROWS = 30
};

bool edges_has_header(const struct rows *rows);
bool edges_read(struct reading *reading, const struct rows *rows);

bool adjacency_has_names(const struct rows *rows);
bool adjacency_read(struct reading *reading, const struct rows *rows);

/* Whether the first rows are of numbers and marks, and not of names. */
bool matrix_recognizes(const struct rows *rows, bool has_wall_flag);
bool matrix_read(struct reading *reading, const struct rows *rows);
/* Once the start and the goal are known: a cell that only marks one of them costs as floor does. */
void matrix_settle_end_marks(struct reading *reading);

#endif

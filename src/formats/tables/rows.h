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

#define NO_COLUMN SIZE_MAX
#define PARTIAL_HEADING 1000

size_t cells_count_filled(const struct splitter *row);
/* The first column from `column` on that is not empty; the row's count if there is none. */
size_t cells_next_filled(const struct splitter *row, size_t column);
bool cells_is_number(const char *cell);
/* Whether it was meant as a number, like 12 or "12 km". */
bool cells_starts_number(const char *cell);
bool cells_has_number(const struct splitter *row);
/* inf, as people and programs spell it. */
bool cells_is_infinity(const char *cell);
/* Which of `words` the cell is; PARTIAL_HEADING more if it only starts so; else NO_COLUMN. */
size_t cells_heading_rank(const char *cell, const char *const *words);
/* The column that one of `words` heads, alone or as in "Cost (km)". `words` ends with NULL. */
size_t cells_find_heading(const struct splitter *row, const char *const *words);

/* These word the error. The first number like 1,200 gets a warning. */
bool cells_number(struct reading *reading, const struct splitter *row, const char *cell,
                  astar_cost *value);
bool cells_cost(struct reading *reading, const struct splitter *row, const char *cell,
                astar_cost *cost);

/* The table's current row is a title. */
void titles_add(struct titles *titles, const struct splitter *table);
void titles_add_line(struct titles *titles, const char *line, struct place place);
/* Says nothing if there are none. */
void titles_note(const struct titles *titles, struct reading *reading);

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

/* Questions that several readers ask of a table's current row, and the titles that they skip. */
#ifndef FORMATS_TABLES_ROW_CELLS_H
#define FORMATS_TABLES_ROW_CELLS_H

#include "formats/reader.h"
#include "formats/tables/splitter.h"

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

/* These word the error. The first number like 1,200 gets a warning, and sets `has_doubted`. */
bool cells_number(struct reading *reading, const struct splitter *row, const char *cell,
                  astar_cost *value, bool *has_doubted);
bool cells_cost(struct reading *reading, const struct splitter *row, const char *cell,
                astar_cost *cost, bool *has_doubted);

/* The table's current row is a title. */
void titles_add(struct titles *titles, const struct splitter *table);
void titles_add_line(struct titles *titles, const char *line, struct place place);
/* Says nothing if there are none. */
void titles_note(const struct titles *titles, struct reading *reading);

#endif

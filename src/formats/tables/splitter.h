/*
 * The one table splitter: rows of cells, split by commas, semicolons, tabs or spaces.
 *
 *     struct splitter table = splitter_open(source, SPLIT_WITH_COMMENTS);
 *     while (is_fine && splitter_next(&table)) { ... splitter_cell(&table, 0) ... table.place ... }
 *     is_fine = splitter_close(&table, error) && is_fine;
 *
 * It holds one row at a time. Cells come trimmed and unquoted, and rows with nothing in them are
 * passed over.
 */
#ifndef FORMATS_TABLES_SPLITTER_H
#define FORMATS_TABLES_SPLITTER_H

#include "formats/detect/source.h"
#include "text/number.h"

enum {
    SPLITTER_MAX_CELLS = 16384 /* as many columns as a spreadsheet has */
};

enum split_style {
    SPLIT_WITH_COMMENTS, /* # starts a comment, and a line END OF INPUT ends the table */
    SPLIT_EVERYTHING     /* for tables in which # is a wall */
};

struct splitter {
    char separator;     /* ',', ';', '\t', or ' ' for any run of white space */
    struct place place; /* where the row begins */
    size_t count;       /* its cells, up to the last that is not empty */
    size_t width;       /* its cells, with the empty ones at the end */
    /* A row that starts with # is data if it names one of these nodes, or is this line's header. */
    const astar_map *nodes;
    size_t header_line;
    bool shows_hashed_rows; /* all of them, as they are */

    enum split_style style;
    const char *start;
    const char *rest;
    size_t next_line;
    enum message fault;
    struct buffer text; /* the row's cells, each terminated */
    struct {
        ARRAY_OF(size_t);
    } starts;
};

/* Chooses the separator from the first rows. The source must outlive the splitter. */
struct splitter splitter_open(const struct source *source, enum split_style style);
/* Moves to the next row that has something in it. False at the end, or at a fault. */
bool splitter_next(struct splitter *table);
/* Empty past the row's end. Valid until the next row. */
const char *splitter_cell(const struct splitter *table, size_t column);
/* False, with the error set, if the rows stopped at an unclosed quote or at too many cells. */
bool splitter_close(struct splitter *table, struct diagnostic *error);

/* For rows that come from somewhere else, and are read by the same code. */
void splitter_begin_row(struct splitter *table, size_t line);
void splitter_add_cell(struct splitter *table, const char *text, size_t length);

struct cell_number {
    enum number_fault fault; /* never NUMBER_NEGATIVE: the value has the sign */
    astar_cost value;
    bool is_doubtful; /* like 1,200, which is 1.2 in some countries and 1200 in others */
};

/*
 * Reads 2.5, 2,5, 1,200.5 or 1.200,5. A doubtful comma groups thousands in a table that commas
 * split, and is a decimal comma in any other.
 */
struct cell_number splitter_number(const char *cell, char separator);

/* Whether the line is a comment, or END OF INPUT, in a table that has comments. */
bool separator_is_comment(const char *line);
bool separator_is_end(const char *line);

#endif

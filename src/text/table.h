/* A table of text, written aligned for reading, as CSV, as Markdown or as LaTeX. The first row is
 * its head.
 */
#ifndef TEXT_TABLE_H
#define TEXT_TABLE_H

#include "base/buffer.h"

#include <stdbool.h>

/* Excel takes a CSV file for UTF-8 only if it begins with this. */
#define TABLE_BYTE_ORDER_MARK "\xef\xbb\xbf"

enum table_style {
    TABLE_TEXT,
    TABLE_CSV,
    TABLE_MARKDOWN,
    TABLE_LATEX
};

/* Start with `{.columns = "lrr"}`: a letter a column, for left or right alignment. Two more are
 * left aligned, except in LaTeX: there `p` is half the line and wraps, and `|` is a rule with no
 * cell. */
struct table {
    const char *columns;
    struct {
        ARRAY_OF(char *);
    } cells;
};

/* Adds the next cell. Rows fill from left to right. */
void table_add(struct table *table, const char *text);
void table_write(const struct table *table, enum table_style style, struct buffer *out);
void table_free(struct table *table);

/* One row, for tables too long to hold. `widths` pads TABLE_TEXT, and is unused otherwise. */
void table_write_row(const char *columns, const char *const *cells, const int *widths,
                     enum table_style style, struct buffer *out);

enum {
    STREAM_COLUMNS = 12
};

/* A table that is written a part at a time. Its columns widen to suit all that it has held. */
struct table_stream {
    enum table_style style;
    char columns[STREAM_COLUMNS + 1];
    int widths[STREAM_COLUMNS];
    bool has_begun;
    struct buffer held;
};

/* The first row is the head. */
void table_hold_row(struct table_stream *table, const char *const *cells);
void table_hold_rule(struct table_stream *table);
/* A line across all the columns. In text, an indent is counted from the first column's end. */
void table_hold_note(struct table_stream *table, int indent, const char *text);
/* These write what is held. The second also ends the table, and frees it. */
void table_release(struct table_stream *table, struct buffer *out);
void table_end(struct table_stream *table, struct buffer *out);

#endif

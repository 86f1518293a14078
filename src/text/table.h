/* A table of text, written aligned for reading, as CSV, as Markdown or as LaTeX. The first row is
 * its head.
 */
#ifndef TEXT_TABLE_H
#define TEXT_TABLE_H

#include "base/buffer.h"

#include <stdbool.h>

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
/* The same for the head, with what Markdown and LaTeX need around it. */
void table_write_head(const char *columns, const char *const *cells, const int *widths,
                      enum table_style style, struct buffer *out);
/* A rule between rows, a line of text across all the columns, and the table's end, in LaTeX. */
void table_write_latex_rule(struct buffer *out);
void table_write_latex_note(const char *columns, const char *text, struct buffer *out);
void table_write_latex_end(struct buffer *out);

#endif

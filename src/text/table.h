/* A table of text, written aligned for reading, as CSV or as Markdown. The first row is its head.
 */
#ifndef TEXT_TABLE_H
#define TEXT_TABLE_H

#include "base/buffer.h"

#include <stdbool.h>

enum table_style {
    TABLE_TEXT,
    TABLE_CSV,
    TABLE_MARKDOWN
};

/* Start with `{.columns = "lrr"}`: a letter a column, for left or right alignment. */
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
/* The same for the head, with the rule that Markdown needs under it. */
void table_write_head(const char *columns, const char *const *cells, const int *widths,
                      enum table_style style, struct buffer *out);

#endif

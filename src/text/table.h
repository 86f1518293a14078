/*
 * A table of text, written aligned for reading, as CSV, as Markdown or as LaTeX. Each cell is added
 * with its column's head and alignment, so a column is decided in one place.
 */
#ifndef TEXT_TABLE_H
#define TEXT_TABLE_H

#include "text/message.h"

/* Excel takes a CSV file for UTF-8 only if it begins with this. */
#define TABLE_BYTE_ORDER_MARK "\xef\xbb\xbf"

enum table_style {
    TABLE_TEXT,
    TABLE_CSV,
    TABLE_MARKDOWN,
    TABLE_LATEX
};

/* Start with the first two members. The columns widen to suit all that it has held. */
struct table {
    enum table_style style;
    enum language language; /* of its heads */
    struct buffer columns;  /* their alignments */
    struct {
        ARRAY_OF(int);
    } widths;
    bool has_head;
    bool has_begun;    /* to be written */
    struct buffer row; /* under way: a NUL, and then a text, for each cell */
    struct buffer held;
};

/*
 * Begins the row's next cell, and returns where its text goes. `alignment` is `l` or `r`. Two more
 * are left aligned, except in LaTeX: there `p` is half the line and wraps, and `|` is a rule.
 */
struct buffer *table_cell(struct table *table, char alignment, const char *head);
void table_add(struct table *table, char alignment, enum message head, const char *text);
/* The same for a table that scripts read, whose heads are not translated. */
void table_put(struct table *table, const char *head, const char *text);
void table_end_row(struct table *table);
/* Ends a first row that is there only to give the columns. */
void table_end_head(struct table *table);
void table_add_rule(struct table *table);
/* A line across all the columns. In text, an indent is counted from the first column's end. */
void table_add_note(struct table *table, int indent, const char *text);
/* Writes what is held, for a table too long to hold whole. */
void table_release(struct table *table, struct buffer *out);
/* Writes the rest, ends the table and frees it. */
void table_finish(struct table *table, struct buffer *out);

#endif

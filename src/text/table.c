#include "text/table.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "text/escape.h"
#include "text/unicode.h"

#include <string.h>

/* Spaces wait for text to follow them, so one huge cell in the last column costs no other row. */
static void write_aligned(const char *columns, const char *const *cells, const int *widths,
                          struct buffer *out) {
    int spaces = 0;
    for (size_t i = 0; columns[i] != '\0'; i++) {
        int padding = max_int(widths[i] - unicode_width(cells[i]), 0);
        spaces += columns[i] == 'r' ? padding : 0;
        if (cells[i][0] != '\0') {
            buffer_repeat(out, " ", spaces);
            unicode_add_safe(out, cells[i]);
            spaces = 0;
        }
        spaces += 2 + (columns[i] == 'r' ? 0 : padding);
    }
}

static void write_latex_row(const char *columns, const char *const *cells, struct buffer *out) {
    for (size_t i = 0; columns[i] != '\0'; i++) {
        if (columns[i] != '|') {
            buffer_add(out, i > 0 ? " & " : "");
            escape_latex(out, cells[i]);
        }
    }
    buffer_add(out, " \\\\");
}

/* A longtable as wide as the line, which repeats its head on each page. */
static void begin_latex(const char *columns, struct buffer *out) {
    buffer_add(out, "\\begingroup\\footnotesize\\setlength{\\tabcolsep}{3pt}\\setlength{"
                    "\\extrarowheight}{1.5pt}\n"
                    "\\setlength{\\LTleft}{0pt}\\setlength{\\LTright}{0pt}\n"
                    "\\begin{longtable}{@{\\extracolsep{\\fill}}");
    for (size_t i = 0; columns[i] != '\0'; i++) {
        buffer_add(out, columns[i] == 'p' ? ">{\\raggedright\\arraybackslash}p{0.5\\linewidth}"
                                          : (char[]){columns[i], '\0'});
    }
    buffer_add(out, "@{}}\n\\hline\n");
}

/* The text takes no width, so that it does not stretch the last column. */
static void write_latex_note(const char *columns, const char *text, struct buffer *out) {
    size_t count = 0;
    for (; *columns != '\0'; columns++) {
        count += *columns != '|';
    }
    buffer_format(
        out, "\\multicolumn{%zu}{@{}l}{\\rlap{\\quad\\parbox[t]{0.95\\linewidth}{\\raggedright{}",
        count);
    escape_latex(out, text);
    buffer_add(out, "\\strut}}} \\\\\n");
}

void table_write_row(const char *columns, const char *const *cells, const int *widths,
                     enum table_style style, struct buffer *out) {
    if (style == TABLE_TEXT) {
        write_aligned(columns, cells, widths, out);
    } else if (style == TABLE_LATEX) {
        write_latex_row(columns, cells, out);
    }
    for (size_t i = 0; style == TABLE_CSV && columns[i] != '\0'; i++) {
        buffer_add(out, i > 0 ? "," : "");
        escape_csv(out, cells[i]);
    }
    for (size_t i = 0; style == TABLE_MARKDOWN && columns[i] != '\0'; i++) {
        buffer_add(out, i > 0 ? " " : "| ");
        escape_markdown(out, cells[i]);
        buffer_add(out, " |");
    }
    buffer_add(out, "\n");
}

/* With what Markdown and LaTeX need around it. */
static void write_head(const char *columns, const char *const *cells, const int *widths,
                       enum table_style style, struct buffer *out) {
    if (style == TABLE_LATEX) {
        begin_latex(columns, out);
    }
    table_write_row(columns, cells, widths, style, out);
    buffer_add(out, style == TABLE_LATEX ? "\\endhead\n" : "");
    if (style == TABLE_MARKDOWN) {
        for (size_t i = 0; columns[i] != '\0'; i++) {
            buffer_add(out, columns[i] == 'r' ? "|--:" : "|---");
        }
        buffer_add(out, "|\n");
    }
}

static void end_table(enum table_style style, struct buffer *out) {
    buffer_add(out, style == TABLE_LATEX ? "\\hline\n\\end{longtable}\\endgroup\n" : "");
}

void table_add(struct table *table, const char *text) {
    ARRAY_PUSH(&table->cells, memory_copy_text(text));
}

void table_write(const struct table *table, enum table_style style, struct buffer *out) {
    size_t column_count = strlen(table->columns);
    const char *const *cells = (const char *const *)table->cells.items;
    int *widths = memory_new(column_count, sizeof *widths);
    for (size_t i = 0; i < table->cells.count; i++) {
        widths[i % column_count] = max_int(widths[i % column_count], unicode_width(cells[i]));
    }
    write_head(table->columns, cells, widths, style, out);
    for (size_t i = column_count; i + column_count <= table->cells.count; i += column_count) {
        table_write_row(table->columns, cells + i, widths, style, out);
    }
    end_table(style, out);
    free(widths);
}

void table_free(struct table *table) {
    for (size_t i = 0; i < table->cells.count; i++) {
        free(table->cells.items[i]);
    }
    ARRAY_FREE(&table->cells);
}

/* A line is held as one of these bytes or a note's indent, and then its texts, each with its NUL.
 */
enum {
    HELD_ROW = 'r',
    HELD_RULE = '-'
};

void table_hold_row(struct table_stream *table, const char *const *cells) {
    buffer_add_char(&table->held, HELD_ROW);
    for (size_t i = 0; table->columns[i] != '\0'; i++) {
        table->widths[i] = max_int(table->widths[i], unicode_width(cells[i]));
        buffer_add_span(&table->held, cells[i], strlen(cells[i]) + 1);
    }
}

void table_hold_rule(struct table_stream *table) {
    buffer_add_char(&table->held, HELD_RULE);
}

void table_hold_note(struct table_stream *table, int indent, const char *text) {
    buffer_add_char(&table->held, (char)indent);
    buffer_add_span(&table->held, text, strlen(text) + 1);
}

static void write_rule(const struct table_stream *table, struct buffer *out) {
    for (size_t i = 0; table->style == TABLE_TEXT && table->columns[i] != '\0'; i++) {
        buffer_repeat(out, "-", table->widths[i] + (i > 0 ? 2 : 0));
    }
    buffer_add(out, table->style == TABLE_LATEX ? "\\hline\n" : "\n");
}

static void write_note(const struct table_stream *table, int indent, const char *text,
                       struct buffer *out) {
    if (table->style == TABLE_LATEX) {
        write_latex_note(table->columns, text, out);
    } else {
        buffer_repeat(out, " ", indent > 0 ? table->widths[0] + indent : 0);
        unicode_add_safe(out, text);
        buffer_add(out, "\n");
    }
}

void table_release(struct table_stream *table, struct buffer *out) {
    const char *at = buffer_text(&table->held);
    for (const char *end = at + table->held.count; at < end;) {
        char kind = *at++;
        if (kind == HELD_RULE) {
            write_rule(table, out);
        } else if (kind == HELD_ROW) {
            const char *cells[STREAM_COLUMNS];
            for (size_t i = 0; table->columns[i] != '\0'; i++, at += strlen(at) + 1) {
                cells[i] = at;
            }
            (table->has_begun ? table_write_row : write_head)(table->columns, cells, table->widths,
                                                              table->style, out);
            table->has_begun = true;
        } else {
            write_note(table, kind, at, out);
            at += strlen(at) + 1;
        }
    }
    buffer_truncate(&table->held, 0);
}

void table_end(struct table_stream *table, struct buffer *out) {
    table_release(table, out);
    end_table(table->style, out);
    ARRAY_FREE(&table->held);
}

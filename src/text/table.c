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
    buffer_add(out, "@{}}\n");
    table_write_latex_rule(out);
}

void table_write_latex_rule(struct buffer *out) {
    buffer_add(out, "\\hline\n");
}

/* The text takes no width, so that it does not stretch the last column. */
void table_write_latex_note(const char *columns, const char *text, struct buffer *out) {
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

void table_write_latex_end(struct buffer *out) {
    buffer_add(out, "\\hline\n\\end{longtable}\\endgroup\n");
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

void table_write_head(const char *columns, const char *const *cells, const int *widths,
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
    table_write_head(table->columns, cells, widths, style, out);
    for (size_t i = column_count; i + column_count <= table->cells.count; i += column_count) {
        table_write_row(table->columns, cells + i, widths, style, out);
    }
    if (style == TABLE_LATEX) {
        table_write_latex_end(out);
    }
    free(widths);
}

void table_free(struct table *table) {
    for (size_t i = 0; i < table->cells.count; i++) {
        free(table->cells.items[i]);
    }
    ARRAY_FREE(&table->cells);
}

#include "text/table.h"

#include "base/minmax.h"
#include "text/escape.h"
#include "text/unicode.h"

#include <string.h>

/* After the head, a line is held as one of these bytes or a note's indent, and then its texts, each
 * with its NUL. */
enum {
    HELD_ROW = 'r',
    HELD_RULE = '-'
};

struct buffer *table_cell(struct table *table, char alignment, const char *head) {
    if (!table->has_head) {
        buffer_add_char(&table->columns, alignment);
        ARRAY_PUSH(&table->widths, unicode_width(head));
        buffer_add_span(&table->held, head, strlen(head) + 1);
    }
    buffer_add_char(&table->row, '\0');
    return &table->row;
}

void table_add(struct table *table, char alignment, enum message head, const char *text) {
    buffer_add(table_cell(table, alignment, message_text(table->language, head)), text);
}

void table_put(struct table *table, const char *head, const char *text) {
    buffer_add(table_cell(table, 'l', head), text);
}

void table_end_head(struct table *table) {
    table->has_head = true;
    buffer_truncate(&table->row, 0);
}

void table_end_row(struct table *table) {
    const char *cell = table->row.items + 1;
    buffer_add_char(&table->held, HELD_ROW);
    buffer_add_span(&table->held, cell, table->row.count);
    for (size_t i = 0; i < table->columns.count; i++, cell += strlen(cell) + 1) {
        table->widths.items[i] = max_int(table->widths.items[i], unicode_width(cell));
    }
    table_end_head(table);
}

void table_add_rule(struct table *table) {
    buffer_add_char(&table->held, HELD_RULE);
}

void table_add_note(struct table *table, int indent, const char *text) {
    buffer_add_char(&table->held, (char)indent);
    buffer_add_span(&table->held, text, strlen(text) + 1);
}

/* ---- Writing. A function that is given held texts returns what follows them. ---- */

static const char *write_row(const struct table *table, const char *cell, struct buffer *out) {
    /* Spaces wait for text to follow them, so one huge cell in the last column costs no other row.
     */
    int spaces = 0;
    for (size_t i = 0; i < table->columns.count; i++, cell += strlen(cell) + 1) {
        char alignment = table->columns.items[i];
        if (table->style == TABLE_TEXT) {
            int padding = table->widths.items[i] - unicode_width(cell);
            spaces += alignment == 'r' ? padding : 0;
            buffer_repeat(out, " ", *cell != '\0' ? spaces : 0);
            unicode_add_safe(out, cell);
            spaces = (*cell != '\0' ? 0 : spaces) + 2 + (alignment == 'r' ? 0 : padding);
        } else if (table->style == TABLE_CSV) {
            buffer_add(out, i > 0 ? "," : "");
            escape_csv(out, cell);
        } else if (table->style == TABLE_MARKDOWN) {
            buffer_add(out, i > 0 ? " " : "| ");
            escape_markdown(out, cell);
            buffer_add(out, " |");
        } else if (alignment != '|') {
            buffer_add(out, i > 0 ? " & " : "");
            escape_latex(out, cell);
        }
    }
    buffer_add(out, table->style == TABLE_LATEX ? " \\\\\n" : "\n");
    return cell;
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

/* With what Markdown and LaTeX need around it. */
static const char *write_head(const struct table *table, const char *cells, struct buffer *out) {
    if (table->style == TABLE_LATEX) {
        begin_latex(table->columns.items, out);
    }
    const char *rest = write_row(table, cells, out);
    buffer_add(out, table->style == TABLE_LATEX ? "\\endhead\n" : "");
    if (table->style == TABLE_MARKDOWN) {
        for (size_t i = 0; i < table->columns.count; i++) {
            buffer_add(out, table->columns.items[i] == 'r' ? "|--:" : "|---");
        }
        buffer_add(out, "|\n");
    }
    return rest;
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

static void write_rule(const struct table *table, struct buffer *out) {
    for (size_t i = 0; table->style == TABLE_TEXT && i < table->columns.count; i++) {
        buffer_repeat(out, "-", table->widths.items[i] + (i > 0 ? 2 : 0));
    }
    buffer_add(out, table->style == TABLE_LATEX ? "\\hline\n" : "\n");
}

static void write_note(const struct table *table, int indent, const char *text,
                       struct buffer *out) {
    if (table->style == TABLE_LATEX) {
        write_latex_note(table->columns.items, text, out);
    } else {
        buffer_repeat(out, " ", indent > 0 ? table->widths.items[0] + indent : 0);
        unicode_add_safe(out, text);
        buffer_add(out, "\n");
    }
}

void table_release(struct table *table, struct buffer *out) {
    const char *at = buffer_text(&table->held);
    for (const char *end = at + table->held.count; at < end; table->has_begun = true) {
        if (!table->has_begun) {
            at = write_head(table, at, out);
        } else if (*at == HELD_ROW) {
            at = write_row(table, at + 1, out);
        } else if (*at == HELD_RULE) {
            write_rule(table, out);
            at++;
        } else {
            write_note(table, *at, at + 1, out);
            at += strlen(at + 1) + 2;
        }
    }
    buffer_truncate(&table->held, 0);
}

void table_finish(struct table *table, struct buffer *out) {
    table_release(table, out);
    buffer_add(out, table->style == TABLE_LATEX ? "\\hline\n\\end{longtable}\\endgroup\n" : "");
    ARRAY_FREE(&table->columns);
    ARRAY_FREE(&table->widths);
    ARRAY_FREE(&table->row);
    ARRAY_FREE(&table->held);
}

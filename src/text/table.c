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

void table_write_row(const char *columns, const char *const *cells, const int *widths,
                     enum table_style style, struct buffer *out) {
    if (style == TABLE_TEXT) {
        write_aligned(columns, cells, widths, out);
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
    table_write_row(columns, cells, widths, style, out);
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
    free(widths);
}

void table_free(struct table *table) {
    for (size_t i = 0; i < table->cells.count; i++) {
        free(table->cells.items[i]);
    }
    ARRAY_FREE(&table->cells);
}

/* The shape of a table: what its head says of each column, and where a row's cells begin. */
#include "exercises/answers/columns.h"

#include <string.h>

enum {
    MISALIGNMENT = 2 /* by which a cell may begin left of its heading */
};

void row_cells_free(struct row_cells *cells) {
    for (size_t i = 0; i < MOST_COLUMNS; i++) {
        ARRAY_FREE(&cells->texts[i]);
    }
    cells->count = cells->quoted = 0;
}

/* ---- Splitting ---- */

/* Quotes and brackets keep a cell whole, and the last cell takes all that is left. */
static void split_at(const char *line, char separator, size_t most, struct row_cells *cells) {
    bool is_quoted = false;
    int depth = 0;
    line += separator == '|' ? strspn(line, " ") : 0;
    line += separator == '|' && *line == '|';
    cells->count = 1;
    for (const char *at = line; *at != '\0'; at++) {
        struct buffer *cell = &cells->texts[cells->count - 1];
        bool is_doubled = is_quoted && *at == '"' && at[1] == '"';
        if (*at == '"' && !is_doubled && (is_quoted || cell->count == 0)) {
            cells->quoted += is_quoted;
            is_quoted = !is_quoted;
        } else if (*at == separator && !is_quoted && depth <= 0 && cells->count < most) {
            cells->count++;
        } else if (*at != ' ' || cell->count > 0) {
            bool nests = !is_quoted && (separator == ',' || separator == ';');
            depth += nests * ((strchr("([{", *at) != NULL) - (strchr(")]}", *at) != NULL));
            buffer_add_char(cell, *at);
            at += is_doubled;
        }
    }
}

/* At each run of `gap` spaces or more that is not inside a name. */
static void split_at_gaps(const struct lexicon *lexicon, const char *line, size_t gap, size_t most,
                          struct row_cells *cells) {
    struct tokens tokens = {0};
    tokens_cut(lexicon, line, &tokens);
    const char *end = line;
    for (size_t i = 0; i < tokens.count; i++) {
        struct span text = tokens.items[i].text;
        if (i == 0 || (strspn(end, " \t") >= gap && cells->count < most)) {
            end = text.text;
            cells->lefts[cells->count++] =
                unicode_span_width((struct span){line, (size_t)(end - line)});
        }
        buffer_add_span(&cells->texts[cells->count - 1], end,
                        (size_t)(text.text - end) + text.length);
        end = text.text + text.length;
    }
    ARRAY_FREE(&tokens);
}

bool column_is_list(enum symbol symbol) {
    return symbol == SYMBOL_OPEN || symbol == SYMBOL_CLOSED || symbol == SYMBOL_REACH ||
           symbol == SYMBOL_VISITED;
}

/* With cells missing, those that are there go by where they stand. */
void columns_split(struct answer_reader *reader, const char *line, struct row_cells *cells) {
    const struct answer_table *table = &reader->table;
    enum symbol last = table->headings[table->count - 1].symbol;
    size_t most = column_is_list(last) || last == SYMBOL_WORD ? table->count : MOST_COLUMNS;
    if (table->separator != ' ') {
        split_at(line, table->separator, most, cells);
        return;
    }
    struct row_cells chunks = {0};
    split_at_gaps(reader->lexicon, line, 2, MOST_COLUMNS, &chunks);
    if (chunks.count == table->count) {
        *cells = chunks;
        return;
    }
    if (last == SYMBOL_NODE) {
        split_at_gaps(reader->lexicon, line, 1, MOST_COLUMNS, cells);
        if (cells->count == table->count) {
            row_cells_free(&chunks);
            return;
        }
        row_cells_free(cells);
    }
    reader->is_guess |= chunks.count > 1 || column_is_list(last);
    if (chunks.count == 1 && chunks.lefts[0] < table->headings[1].left - MISALIGNMENT) {
        split_at_gaps(reader->lexicon, line, 1, most, cells);
    } else {
        for (size_t i = 0, column = 0; i < chunks.count; i++) {
            while (column + 1 < table->count &&
                   table->headings[column + 1].left <= chunks.lefts[i] + MISALIGNMENT) {
                column++;
            }
            buffer_format(&cells->texts[column], " %s", buffer_text(&chunks.texts[i]));
        }
        cells->count = table->count;
    }
    row_cells_free(&chunks);
}

/* ---- The head ---- */

/* Its first keyword decides, unless a later one says more. SYMBOL_END if it can be no heading. */
static struct column_head read_heading(struct answer_reader *reader, const char *text,
                                       bool is_wide) {
    struct column_head heading = {SYMBOL_WORD, QUANTITY_COUNT, .left = 0};
    struct tokens tokens = {0};
    tokens_cut(reader->lexicon, text, &tokens);
    bool has_noun = tokens_find(tokens.items, SYMBOL_NOUN) != NULL;
    bool is_odd = false;
    tokens_simplify(reader->lexicon, &tokens);
    /* B, or D(B) */
    bool is_function = tokens.count >= 4 && tokens.items[1].symbol == SYMBOL_LEFT;
    const struct token *name = &tokens.items[is_function ? 2 : 0];
    if (is_wide && (name->is_exact || name->symbol == SYMBOL_NODE) &&
        (is_function || tokens.count == 1)) {
        heading = (struct column_head){SYMBOL_NODE, QUANTITY_COUNT, *name, 0};
        ARRAY_FREE(&tokens);
        return heading;
    }
    for (const struct token *at = tokens.items; at->symbol != SYMBOL_END; at++) {
        enum symbol was = heading.symbol;
        if ((at->symbol == SYMBOL_NODE && (tokens.count == 1 || was == SYMBOL_REACH)) ||
            at->symbol == SYMBOL_NUMBER || at->symbol == SYMBOL_DOUBT ||
            at->symbol == SYMBOL_NONE || at->symbol == SYMBOL_NO_PATH ||
            (at->is_exact && tokens.count > 1 && at[1].symbol != SYMBOL_LEFT &&
             at[1].symbol != SYMBOL_RIGHT)) {
            heading.symbol = SYMBOL_END;
            break;
        }
        bool is_weak = was == SYMBOL_WORD || was == SYMBOL_COUNTER || was == SYMBOL_ORDER ||
                       (was == SYMBOL_COST && at->symbol == SYMBOL_QUANTITY) ||
                       (was == SYMBOL_TAKE && at->symbol == SYMBOL_OPEN);
        bool is_label = at->symbol == SYMBOL_QUANTITY || at->symbol == SYMBOL_VIA ||
                        at->symbol == SYMBOL_COUNTER ||
                        (at->symbol >= SYMBOL_VISITED && at->symbol <= SYMBOL_COST);
        heading.symbol = is_weak && is_label ? at->symbol : was;
        if (at->symbol == SYMBOL_QUANTITY && heading.quantity == QUANTITY_COUNT) {
            heading.quantity = at->value;
        }
        is_odd |= at->symbol == SYMBOL_WORD || at->symbol >= SYMBOL_NOT ||
                  (was == SYMBOL_COUNTER && at->symbol == SYMBOL_COST);
    }
    if (heading.symbol == SYMBOL_WORD && (has_noun || tokens.count == 0)) {
        heading.symbol = has_noun ? SYMBOL_NOUN : SYMBOL_COUNTER;
    }
    reader->table.is_guess |= is_odd && heading.symbol != SYMBOL_WORD;
    ARRAY_FREE(&tokens);
    return heading;
}

size_t columns_find(const struct answer_table *table, enum symbol symbol) {
    size_t column = 0;
    while (column < table->count && table->headings[column].symbol != symbol) {
        column++;
    }
    return column;
}

/* One column at most is of the nodes taken. Beside it, "visited" is a set and "order" a count. */
static bool settle_columns(struct answer_table *table) {
    static const enum symbol takers[] = {SYMBOL_TAKE, SYMBOL_NOUN, SYMBOL_VISITED, SYMBOL_ORDER,
                                         SYMBOL_PATH};
    size_t taker = table->count;
    size_t known = 0;
    for (size_t i = 0; i < COUNT_OF(takers) && taker == table->count; i++) {
        taker = columns_find(table, takers[i]);
    }
    /* Beside a column a node, an unknown heading is that of the nodes taken. */
    if (taker == table->count && columns_find(table, SYMBOL_NODE) < table->count &&
        columns_find(table, SYMBOL_WORD) < columns_find(table, SYMBOL_NODE)) {
        taker = columns_find(table, SYMBOL_WORD);
        table->headings[taker].symbol = SYMBOL_VISITED;
    }
    table->may_be_by_node = taker == columns_find(table, SYMBOL_NOUN) &&
                            columns_find(table, SYMBOL_NODE) == table->count &&
                            columns_find(table, SYMBOL_OPEN) == table->count;
    table->is_by_node =
        table->may_be_by_node && columns_find(table, SYMBOL_COUNTER) == table->count;
    for (size_t i = 0; i < table->count; i++) {
        enum symbol *symbol = &table->headings[i].symbol;
        if (*symbol == SYMBOL_END) {
            return false;
        }
        known += *symbol != SYMBOL_WORD;
        if (i == taker) {
            *symbol = *symbol == SYMBOL_VISITED ? *symbol : SYMBOL_TAKE;
        } else if (*symbol == SYMBOL_ORDER) {
            *symbol = SYMBOL_COUNTER;
        } else if (*symbol == SYMBOL_TAKE || *symbol == SYMBOL_NOUN) {
            *symbol = SYMBOL_REACH;
            table->is_guess = true;
        }
    }
    return known >= 2 && (taker < table->count || columns_find(table, SYMBOL_OPEN) < table->count ||
                          columns_find(table, SYMBOL_CLOSED) < table->count);
}

bool columns_read(struct answer_reader *reader, const char *line, bool is_among_work,
                  bool is_wide) {
    static const char separators[] = "|\t,;  "; /* the last two are wide gaps, and then any */
    struct answer_table old = reader->table;
    struct answer_table *table = &reader->table;
    for (const char *separator = separators; *separator != '\0'; separator++) {
        struct row_cells cells = {0};
        bool is_by_word = separator[1] == '\0';
        bool is_in_cell =
            is_wide && *separator == ',' && strstr(line, ")  ") != NULL; /* D(B),p(B) */
        if (strchr(line, *separator) == NULL || is_in_cell) {
            continue;
        }
        if (*separator == ' ') {
            split_at_gaps(reader->lexicon, line, is_by_word ? 1 : 2, MOST_COLUMNS, &cells);
        } else {
            split_at(line, *separator, MOST_COLUMNS, &cells);
        }
        while (cells.count > 0 && cells.texts[cells.count - 1].count == 0) {
            cells.count--;
        }
        *table = (struct answer_table){.count = cells.count, .separator = *separator};
        for (size_t i = 0; i < cells.count; i++) {
            table->headings[i] = read_heading(reader, buffer_text(&cells.texts[i]), is_wide);
            table->headings[i].left = cells.lefts[i];
        }
        /* Words in a row are a head only if all are headings, and one is of numbers or parents. */
        bool is_head = strpbrk(line, ":!") == NULL || *separator == '|' || *separator == '\t';
        /* Among steps, "pop f, push g" is one more. */
        is_head &= !is_among_work || table->headings[0].symbol != SYMBOL_TAKE ||
                   *separator == '|' || *separator == '\t';
        is_head &= !is_by_word || (columns_find(table, SYMBOL_WORD) == table->count &&
                                   (is_wide || table->headings[0].symbol == SYMBOL_COUNTER ||
                                    columns_find(table, SYMBOL_QUANTITY) < table->count ||
                                    columns_find(table, SYMBOL_VIA) < table->count ||
                                    columns_find(table, SYMBOL_CLOSED) < table->count));
        /* A sheet saves every cell in quotes, and numbers its rows. */
        bool is_sheet =
            cells.quoted == cells.count && ((table->headings[0].symbol == SYMBOL_COUNTER &&
                                             table->headings[1].symbol == SYMBOL_NOUN) ||
                                            (reader->is_in_box && reader_has_no_goal(reader)));
        row_cells_free(&cells);
        if (is_head && settle_columns(table)) {
            reader->is_in_box = is_sheet;
            return true;
        }
    }
    *table = old;
    return false;
}

bool table_read_head(struct answer_reader *reader, const char *line, bool is_among_work) {
    return columns_read(reader, line, is_among_work,
                        reader->is_in_box && reader_has_no_goal(reader));
}

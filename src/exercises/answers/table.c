/*
 * The rows of a table. The head gives each column a label, and a cell is then read by the grammar
 * of a sentence with that label. The boxes of a sheet are cells too, with one difference: what does
 * not fit its box is a wrong answer to it, and is never left unread.
 */
#include "exercises/answers/columns.h"

#include "base/memory.h"

#include <string.h>

static bool is_dash(const struct tokens *tokens) {
    const struct token *only = tokens->items;
    return tokens->count == 1 &&
           (only->symbol == SYMBOL_DASH || only->symbol == SYMBOL_NONE || *only->text.text == '/');
}

/* In a box, words that are not known are taken for units and the like, unless they may be names. */
static void cut_cell(const struct answer_reader *reader, const char *text, struct tokens *tokens) {
    tokens_cut(reader->lexicon, text, tokens);
    tokens_simplify(reader->lexicon, tokens);
    bool has_more = !grammar_is_remark(tokens->items);
    size_t kept = 0;
    for (size_t i = 0; i < tokens->count; i++) {
        const struct token *token = &tokens->items[i];
        bool is_idle = reader->is_in_box && has_more && token->symbol == SYMBOL_WORD &&
                       !token->is_name && !(*token->text.text >= 'A' && *token->text.text <= 'Z');
        tokens->items[kept] = *token;
        tokens->items[kept].symbol = token->symbol == SYMBOL_STOP ? SYMBOL_COMMA : token->symbol;
        kept += !is_idle;
    }
    tokens_remove(tokens, kept, tokens->count - kept);
}

/* One number, perhaps worked out, labeled or with a note; or nothing. */
static bool read_value(struct answer_reader *reader, const char *text,
                       struct written_value *value) {
    struct tokens tokens = {0};
    char *copy = memory_copy_text(text);
    cut_cell(reader, written_value_parse(unicode_trim(copy), value) ? "" : text, &tokens);
    bool is_blank = !value->is_given && (tokens.count == 0 || is_dash(&tokens));
    bool fits = true;
    for (const struct token *at = tokens.items; !is_blank && at->symbol != SYMBOL_END; at++) {
        fits &= at->symbol == SYMBOL_NUMBER
                    ? !value->is_given || at->number.value == value->value
                    : at->symbol == SYMBOL_QUANTITY ||
                          (at->symbol >= SYMBOL_COMMA && at->symbol <= SYMBOL_GOAL);
        *value = at->symbol == SYMBOL_NUMBER ? at->number : *value;
        reader->has_miscalculation |= at->is_miscalculated;
    }
    if (!fits || !value->is_given) {
        *value = (struct written_value){
            .is_given = !is_blank, .is_blank = is_blank, .is_no_number = !is_blank};
    }
    ARRAY_FREE(&tokens);
    free(copy);
    return !value->is_no_number || reader->is_in_box;
}

/* Makes one statement of that kind at most, in a box. A cell with only a note in it is blank. */
static bool read_nodes(struct answer_reader *reader, const char *text, enum symbol label,
                       enum statement_kind kind) {
    struct statements *statements = reader->statements;
    size_t first = statements->count;
    struct tokens tokens = {0};
    cut_cell(reader, text, &tokens);
    bool is_none = is_dash(&tokens) || (tokens_find(tokens.items, SYMBOL_START) != NULL &&
                                        grammar_is_remark(tokens.items));
    bool fits = is_none || grammar_read(reader, tokens.items, label);
    for (const struct token *at = tokens.items; at->symbol != SYMBOL_END; at++) {
        is_none |= at->symbol == SYMBOL_LEFT && at[1].symbol == SYMBOL_RIGHT;
    }
    ARRAY_FREE(&tokens);
    if (reader->is_in_box && statements->count > first) {
        const struct statement *made = &statements->items[first];
        fits &= made->kind == kind && (statements->count == first + 1 || kind == STATES_PATH);
        for (size_t i = 1; kind == STATES_TAKEN && i < made->nodes.count; i++) {
            fits &= made->nodes.items[i].is_joined;
        }
        statements_truncate(statements, first + 1);
    }
    if (!fits && !reader->is_in_box) {
        return false;
    }
    statements_truncate(statements, fits ? statements->count : first);
    if (statements->count == first) {
        struct mentions *nodes = &reader_add(reader, kind)->nodes;
        nodes->is_given = is_none || !fits;
        struct token whole = {
            .text = {text, strlen(text)}, .node = ASTAR_NO_NODE, .transposed = ASTAR_NO_NODE};
        if (!fits) {
            ARRAY_PUSH(nodes, reader_mention(reader, &whole));
        }
    }
    return true;
}

void table_read_box(struct answer_reader *reader, const char *text, enum symbol label) {
    if (label == SYMBOL_PATH) {
        read_nodes(reader, text, label, STATES_PATH);
    } else {
        struct written_value cost;
        read_value(reader, text, &cost);
        reader_add(reader, STATES_COST)->number = cost;
    }
}

/* A parent, or the whole path to the row's node, which is a statement of its own. */
static bool read_origin(struct answer_reader *reader, const char *text, enum symbol label,
                        size_t step) {
    struct statements *statements = reader->statements;
    size_t first = statements->count;
    if (!read_nodes(reader, text, SYMBOL_REACH, STATES_REACHED) || statements->count != first + 1) {
        return false;
    }
    struct mentions *named = &statements->items[first].nodes;
    struct mentions *nodes = &statements->items[step].nodes;
    struct mention *node = &nodes->items[nodes->count - 1];
    bool fits = true;
    for (size_t i = 0; i < named->count; i++) {
        fits &= !mention_has_number(&named->items[i]);
        named->items[i].is_joined = i > 0;
    }
    node->lacks_parent = named->count == 0 && !node->has_parent;
    if (named->count > 0 && label == SYMBOL_VIA) {
        fits &= mention_take_parent(node, named->items->node, named->items->transposed) &&
                named->count == 1;
    } else if (named->count > 0) {
        return fits && named->items[named->count - 1].node == node->node;
    }
    statements_truncate(statements, first);
    return fits;
}

static bool read_set(struct answer_reader *reader, struct column_head heading, const char *text) {
    size_t first = reader->statements->count;
    bool is_open = heading.symbol == SYMBOL_OPEN;
    if (!read_nodes(reader, text, is_open ? SYMBOL_OPEN : SYMBOL_CLOSED,
                    is_open ? STATES_OPEN : STATES_CLOSED)) {
        return false;
    }
    struct statement *set = &reader->statements->items[first];
    set->may_hold_open = heading.symbol == SYMBOL_VISITED;
    for (size_t i = 0;
         reader->is_in_box && heading.quantity < QUANTITY_COUNT && i < set->nodes.count; i++) {
        struct mention *member = &set->nodes.items[i];
        member->values[heading.quantity].is_blank = !mention_has_number(member);
    }
    return true;
}

/* A value and a parent, in either order, under a node. */
static bool read_label(struct answer_reader *reader, const struct token *name, const char *text) {
    struct statements *statements = reader->statements;
    struct mention label = {name->node, name->transposed, .line = reader->line};
    struct tokens tokens = {0};
    cut_cell(reader, text, &tokens);
    bool fits = true;
    /* Where there is an h, the number may be f. */
    bool is_bare =
        astar_uses_h(reader->lexicon->tasks->items[reader->part].setup.options.algorithm);
    struct written_value *value = is_bare ? label.bare : &label.values[QUANTITY_G];
    for (const struct token *at = tokens.items; at->symbol != SYMBOL_END; at++) {
        if (at->symbol == SYMBOL_NUMBER && !value->is_given) {
            *value = at->number;
            reader->has_miscalculation |= at->is_miscalculated;
        } else if (at->is_name) {
            fits &= mention_take_parent(&label, at->node, at->transposed);
        } else {
            fits &= (at->symbol >= SYMBOL_COMMA && at->symbol <= SYMBOL_RIGHT) ||
                    at->symbol == SYMBOL_VIA || at->symbol == SYMBOL_NONE || *at->text.text == '/';
        }
    }
    ARRAY_FREE(&tokens);
    if (statements->count == 0 || statements->items[statements->count - 1].kind != STATES_LABELS) {
        reader_add(reader, STATES_LABELS)->nodes.is_given = true;
    }
    *value = fits ? *value : (struct written_value){.is_given = true, .is_no_number = true};
    label.bare_count = label.bare[0].is_given;
    if (value->is_given || label.has_parent) {
        ARRAY_PUSH(&statements->items[statements->count - 1].nodes, label);
    }
    return fits || reader->is_in_box;
}

static bool read_cell(struct answer_reader *reader, struct column_head heading, const char *text,
                      size_t step) {
    struct statements *statements = reader->statements;
    struct mentions *nodes = step < statements->count ? &statements->items[step].nodes : NULL;
    struct mention *node =
        nodes != NULL && nodes->count > 0 ? &nodes->items[nodes->count - 1] : NULL;
    if (heading.symbol == SYMBOL_NODE) {
        return read_label(reader, &heading.name, text);
    }
    if (heading.symbol == SYMBOL_QUANTITY || heading.symbol == SYMBOL_COST) {
        struct written_value value;
        if (!read_value(reader, text, &value) || node == NULL) {
            return value.is_blank;
        }
        bool is_bare = heading.symbol == SYMBOL_COST && value.is_given;
        heading.quantity = heading.symbol == SYMBOL_COST ? QUANTITY_G : heading.quantity;
        if (is_bare ? node->bare_count == MOST_BARE_NUMBERS
                    : node->values[heading.quantity].is_given) {
            return false;
        }
        *(is_bare ? &node->bare[node->bare_count] : &node->values[heading.quantity]) = value;
        node->bare_count += is_bare;
        return true;
    }
    if ((heading.symbol == SYMBOL_VIA || heading.symbol == SYMBOL_PATH) && node != NULL) {
        return read_origin(reader, text, heading.symbol, step);
    }
    if (column_is_list(heading.symbol) && heading.symbol != SYMBOL_REACH) {
        return read_set(reader, heading, text);
    }
    struct tokens tokens = {0};
    cut_cell(reader, text, &tokens);
    bool fits = grammar_is_remark(tokens.items) && tokens_find(tokens.items, SYMBOL_OR) == NULL;
    if (heading.symbol == SYMBOL_COUNTER) {
        fits = true;
        for (const struct token *at = tokens.items; at->symbol != SYMBOL_END; at++) {
            fits &= at->symbol != SYMBOL_NODE && at->symbol != SYMBOL_WORD &&
                    at->symbol <= SYMBOL_START;
            /* Rows that are not in the order of their numbers are not in the order taken. */
            if (at->symbol == SYMBOL_NUMBER && step < statements->count) {
                statements->items[step].may_be_unordered =
                    at->number.value < reader->table.count_before;
                reader->table.count_before = at->number.value;
            }
        }
    } else if (!fits) {
        reader->is_guess |= heading.symbol != SYMBOL_REACH;
        asides_read(reader, &tokens);
        fits = grammar_read(reader, tokens.items, SYMBOL_REACH);
    }
    ARRAY_FREE(&tokens);
    return fits;
}

/* The node comes first, since the other cells are about it. */
static bool read_cells(struct answer_reader *reader, const struct row_cells *cells) {
    const struct answer_table *table = &reader->table;
    struct statements *statements = reader->statements;
    size_t taker = columns_find(table, SYMBOL_TAKE);
    bool is_visited = taker == table->count;
    taker = is_visited ? columns_find(table, SYMBOL_VISITED) : taker;
    size_t step = taker < table->count ? statements->count : SIZE_MAX;
    bool fits = taker == table->count || read_nodes(reader, buffer_text(&cells->texts[taker]),
                                                    is_visited ? SYMBOL_VISITED : SYMBOL_TAKE,
                                                    is_visited ? STATES_VISITED : STATES_TAKEN);
    fits = fits && (step == SIZE_MAX || statements->items[step].kind == STATES_TAKEN ||
                    statements->items[step].kind == STATES_VISITED);
    if (fits && step != SIZE_MAX && table->is_by_node && reader_has_no_goal(reader)) {
        statements->items[step].kind = STATES_LIST;
    }
    /* Beside a column a node, ACB is the nodes taken so far, and no route. */
    for (size_t i = 0;
         fits && is_visited && step != SIZE_MAX &&
         columns_find(table, SYMBOL_NODE) < table->count && i < statements->items[step].nodes.count;
         i++) {
        statements->items[step].nodes.items[i].is_joined = false;
    }
    for (size_t i = 0; fits && i < MOST_COLUMNS; i++) {
        const char *text = buffer_text(&cells->texts[i]);
        if (i >= table->count) {
            fits = text[strspn(text, " ")] == '\0';
        } else if (i != taker) {
            fits = read_cell(reader, table->headings[i], text, step);
        }
        /* On a sheet, a row with values and no node is a step that names none. */
        if (!fits && reader->is_in_box && i < table->count && step != SIZE_MAX &&
            statements->items[step].nodes.count == 0) {
            struct token none = {
                .text = {"", 0}, .node = ASTAR_NO_NODE, .transposed = ASTAR_NO_NODE};
            ARRAY_PUSH(&statements->items[step].nodes, reader_mention(reader, &none));
            fits = true;
        }
    }
    return fits;
}

bool table_read_row(struct answer_reader *reader, const char *line) {
    struct row_cells cells = {0};
    /* A sheet's rows begin with their numbers, and the next part's head does not. */
    bool is_numbered =
        line[0] == '"' && (reader->table.is_by_node || (line[1] >= '0' && line[1] <= '9'));
    if (reader->table.count == 0 || (reader->is_in_box && !is_numbered)) {
        return false;
    }
    reader->is_guess |= reader->table.is_guess;
    columns_split(reader, line, &cells);
    size_t first = reader->statements->count;
    /* One that begins with a blank may be the rest of the row before. */
    bool is_rest = cells.texts[0].count == 0 && reader->table.rows > 0 && !reader->is_in_box;
    bool fits = cells.count > 1 && !is_rest && read_cells(reader, &cells);
    for (size_t i = first; i < reader->statements->count; i++) {
        reader->statements->items[i].is_headed = true;
        reader->statements->items[i].may_be_unordered |=
            reader_has_no_goal(reader) ? reader->table.may_be_by_node
                                       : reader->table.is_by_node &&
                                             reader->table.rows + 1 == reader->lexicon->names.count;
    }
    reader->table.rows += fits;
    row_cells_free(&cells);
    return fits;
}

bool table_read_wide(struct answer_reader *reader, const char *head, const char *row) {
    struct statements *statements = reader->statements;
    struct answer_reader old = *reader;
    size_t first = statements->count;
    bool fits = columns_read(reader, head, false, true) &&
                columns_find(&reader->table, SYMBOL_NODE) < reader->table.count &&
                table_read_row(reader, row);
    const struct mentions *taken = fits ? &statements->items[first].nodes : NULL;
    if (fits && (statements->items[first].kind == STATES_LABELS ||
                 (taken->count > 0 && !lexicon_is_start(reader->lexicon, taken->items->node)))) {
        fits = false;
    }
    *reader = fits ? *reader : old;
    statements_truncate(statements, fits ? statements->count : first);
    return fits;
}

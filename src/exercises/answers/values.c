/*
 * A line that is led by the name of a value, and gives it to many nodes.
 *
 *     row   = name {value}             f: 8, 9, 10        to each node of the list above
 *     pairs = name {node ":" value}    prev = {A: None, B: A}
 *     count = counter 1 2 3 ...        which says nothing
 */
#include "exercises/answers/reader.h"

/* Moves to the next name, number, or sign for none. At any other word, it stays there. */
static const struct token *past_signs(const struct token *at) {
    while (at->symbol >= SYMBOL_COMMA && at->symbol <= SYMBOL_RIGHT && at->symbol != SYMBOL_DASH) {
        at++;
    }
    return at;
}

static bool give(const struct token *label, const struct token *value, struct mention *mention) {
    if (label->symbol == SYMBOL_VIA) {
        return value->is_name ? mention_take_parent(mention, value->node, value->transposed)
                              : value->symbol == SYMBOL_NONE || value->symbol == SYMBOL_DASH;
    }
    struct written_value *given =
        &mention->values[label->symbol == SYMBOL_QUANTITY ? label->value : QUANTITY_G];
    bool is_first = !given->is_given;
    *given = value->number;
    return is_first && value->symbol == SYMBOL_NUMBER && !value->is_miscalculated;
}

static bool read_pairs(struct answer_reader *reader, const struct token *label) {
    struct statement *list = reader_add(reader, STATES_LIST);
    struct mentions *nodes = &list->nodes;
    const struct token *at = past_signs(label + 1);
    list->is_headed = nodes->is_given = true;
    for (; at->is_name && at[1].symbol == SYMBOL_SIGN; at = past_signs(at + 3)) {
        ARRAY_PUSH(nodes, reader_mention(reader, at));
        if (!give(label, at + 2, &nodes->items[nodes->count - 1])) {
            return false;
        }
    }
    return at->symbol == SYMBOL_END && nodes->count > 1;
}

/* The list is changed only if all of the row fits it. */
static bool read_row(const struct token *label, const struct token *first, struct mentions *list) {
    for (int pass = 0; pass < 2; pass++) {
        const struct token *at = past_signs(first);
        for (size_t i = 0; i < list->count; i++, at = past_signs(at + 1)) {
            struct mention copy = list->items[i];
            if (!give(label, at, pass == 0 ? &copy : &list->items[i])) {
                return false;
            }
        }
        if (at->symbol != SYMBOL_END) {
            return false;
        }
    }
    return true;
}

static bool counts_up(const struct token *at) {
    astar_cost count = 0;
    for (at = past_signs(at); !at->is_name && at->number.value == (count + 1) * ASTAR_UNIT;
         count++) {
        at = past_signs(at + 1);
    }
    return at->symbol == SYMBOL_END && count >= SHORTEST_ROW;
}

bool values_read(struct answer_reader *reader, const struct token *tokens) {
    struct statements *statements = reader->statements;
    size_t first = statements->count;
    const struct token *label = past_signs(tokens);
    if (label->symbol == SYMBOL_COUNTER || label->symbol == SYMBOL_ORDER) {
        return counts_up(label + 1);
    }
    /* With no goal, a cost is a node's distance, and so is a number with no label. */
    bool is_distance =
        reader_has_no_goal(reader) &&
        (label->symbol == SYMBOL_COST || (label->symbol == SYMBOL_NUMBER && !label->is_name));
    if (!is_distance && label->symbol != SYMBOL_VIA &&
        (label->symbol != SYMBOL_QUANTITY || label[1].is_name)) {
        return false;
    }
    if (reader_has_no_goal(reader) && label->symbol != SYMBOL_NUMBER && read_pairs(reader, label)) {
        return true;
    }
    statements_truncate(statements, first);
    struct statement *list = first > 0 ? &statements->items[first - 1] : NULL;
    return list != NULL && statement_may_be_order(list) && list->nodes.count >= SHORTEST_ROW &&
           read_row(label,
                    label + (label->symbol != SYMBOL_NUMBER) + (label[1].symbol == SYMBOL_ORDER),
                    &list->nodes);
}

/*
 * The grammar of a sentence. Commas and brackets may stand between any two of its parts.
 *
 *     sentence = {clause}
 *     clause   = counter [number]                      Step 3
 *              | [label] list [verb]                   Open: A(12), B(15)     A is expanded
 *              | (cost | count) number                 total cost 14          Nodes expanded: 6
 *              | quantity ["(" node ")"] number        f(A) = 3 + 9 = 12      bound = 12
 *              | no-path | note
 *
 * lists.c has the rules of a list. No rule has a word that denies or hedges, so a sentence with one
 * never fits. Nor does a sentence with any word that the lexicon lacks.
 */
#include "exercises/answers/parser.h"

bool grammar_is_remark(const struct token *tokens) {
    for (const struct token *at = tokens; !is_end(at); at++) {
        bool is_quantity = is(at, SYMBOL_QUANTITY) && !at->is_exact;
        bool is_stranger = is(at, SYMBOL_WORD);
        if ((at->is_name && !is_quantity && !is_stranger) || is(at, SYMBOL_NUMBER) ||
            is(at, SYMBOL_DOUBT) || is(at, SYMBOL_NO_PATH)) {
            return false;
        }
    }
    return true;
}

static bool read_number(struct sentence_parser *parser, enum statement_kind kind) {
    const struct token *at = past_brackets(past_signs(parser->at + is(parser->at, SYMBOL_COMMA)));
    struct statement *statement = reader_add(parser->reader, is_counted(at) ? STATES_COUNT : kind);
    if (is(at, SYMBOL_NUMBER)) {
        parser->reader->has_miscalculation |= at->is_miscalculated;
        statement->number = at->number;
        parser->at = at + 1 + is_counted(at);
        /* "14 (3 + 11)" says it twice. */
        at = past_brackets(parser->at);
        if (is(at, SYMBOL_NUMBER) && at->number.value == statement->number.value) {
            parser->at = at + 1;
        }
    } else if (is(at, SYMBOL_NONE)) {
        statement->number = (struct written_value){ASTAR_INFINITY, .is_given = true};
        parser->at = at + 1;
    }
    return true;
}

static bool read_labeled(struct sentence_parser *parser, enum symbol label) {
    static const enum statement_kind kinds[] = {
        [SYMBOL_START] = STATES_REACHED,   [SYMBOL_ANSWER] = STATES_ANSWER,
        [SYMBOL_VISITED] = STATES_VISITED, [SYMBOL_TAKE] = STATES_TAKEN,
        [SYMBOL_ORDER] = STATES_TAKEN,     [SYMBOL_REACH] = STATES_REACHED,
        [SYMBOL_OPEN] = STATES_OPEN,       [SYMBOL_CLOSED] = STATES_CLOSED,
        [SYMBOL_PATH] = STATES_PATH,       [SYMBOL_COST] = STATES_COST,
        [SYMBOL_COUNT] = STATES_COUNT};
    const struct token *next = past_signs(parser->at);
    if (label >= SYMBOL_COST) {
        return read_number(parser, kinds[label]);
    }
    if (is(next, SYMBOL_NUMBER) && !next->is_name && label != SYMBOL_PATH) {
        parser->reader->is_guess = true;
        return (label == SYMBOL_ANSWER || label == SYMBOL_VISITED) &&
               read_number(parser, label == SYMBOL_ANSWER ? STATES_COST : STATES_COUNT);
    }
    return parser_read_list(parser, kinds[label]);
}

static bool read_labels(struct sentence_parser *parser) {
    enum symbol label = SYMBOL_END;
    bool has_verb = false;
    bool has_path = false;
    for (const struct token *at = parser->at;
         is_label(at) || is(at, SYMBOL_IS) || is(at, SYMBOL_GOAL); at++) {
        label = is_label(at) && at->symbol > label ? at->symbol : label;
        has_verb |= at->symbol >= SYMBOL_VISITED && at->symbol <= SYMBOL_REACH;
        has_path |= is(at, SYMBOL_PATH);
        /* "Alphabetical order" is some other order. */
        parser->reader->is_guess |=
            is(at, SYMBOL_ORDER) && at > parser->first && is(at - 1, SYMBOL_NOTE);
        /* "Heuristic cost" and "step cost" are some other cost. */
        parser->reader->is_guess |=
            is(at, SYMBOL_COST) && at > parser->first &&
            (is(at - 1, SYMBOL_QUANTITY) || is(at - 1, SYMBOL_START) || is(at - 1, SYMBOL_COUNTER));
        parser->at = at + 1;
    }
    /* "Total expanded" is a count. "Updated open set" is all of it, and "add open" what is new. */
    label = label == SYMBOL_COST && has_verb && !has_path ? SYMBOL_COUNT : label;
    parser->reader->is_guess |= has_verb && (label == SYMBOL_OPEN || label == SYMBOL_CLOSED);
    parser->label = SYMBOL_END;
    /* A label may say what its numbers are, as in "Order (with f):". */
    const struct token *at = parser->at;
    if (is(at, SYMBOL_LEFT) && is(at + 1, SYMBOL_QUANTITY) && is(at + 2, SYMBOL_RIGHT) &&
        is(at + 3, SYMBOL_SIGN)) {
        parser->at += 3;
    }
    return read_labeled(parser, label);
}

/* A list that follows a node and a colon is what that node reaches. */
static bool read_unlabeled(struct sentence_parser *parser) {
    const struct statements *statements = parser->reader->statements;
    enum symbol label = parser->label;
    parser->label = SYMBOL_END;
    if (label != SYMBOL_END) {
        return read_labeled(parser, label);
    }
    const struct statement *last =
        statements->count > parser->made_from ? &statements->items[statements->count - 1] : NULL;
    if (last == NULL ||
        (last->nodes.count == 0 && !last->nodes.is_given && !last->number.is_given)) {
        return parser_read_list(parser, STATES_LIST);
    }
    bool follows_step = last->kind == STATES_TAKEN || last->kind >= STATES_LIST;
    return (last->kind == STATES_REACHED || (follows_step && last->nodes.count == 1)) &&
           parser_read_list(parser, STATES_REACHED);
}

/* With no node, a value is that of the one node that was last named. */
static bool read_quantity(struct sentence_parser *parser) {
    struct answer_reader *reader = parser->reader;
    const struct statements *statements = reader->statements;
    const struct token *at = parser->at;
    const struct token *number = past_signs(at + (is_function(at) ? 4 : 1));
    if (!is(number, SYMBOL_NUMBER)) {
        parser->at++;
        return true;
    }
    parser->at = number;
    const struct task *task = &reader->lexicon->tasks->items[reader->part];
    if (at->value >= QUANTITY_DEPTH && !is_function(at)) {
        struct written_value old = reader->bound;
        reader->bound = parser_take_number(parser);
        return astar_deepens(task->setup.options.algorithm) &&
               written_value_agrees(old, reader->bound.value);
    }
    const struct mentions *last =
        statements->count > 0 ? &statements->items[statements->count - 1].nodes : NULL;
    if (!is_function(at) && (last == NULL || last->count != 1)) {
        return false;
    }
    struct mention mention =
        is_function(at)
            ? reader_mention(reader, at + 2)
            : (struct mention){last->items->node, last->items->transposed, .line = reader->line};
    struct statement *statement = reader_add(reader, STATES_REACHED);
    /* A table of h may be copied out anywhere. */
    statement->is_guess |= !is_function(at) || at->value == QUANTITY_H;
    statement->nodes.is_given = true;
    parser_take_value(parser, at->value, &mention);
    ARRAY_PUSH(&statement->nodes, mention);
    return true;
}

static bool read_counter(struct sentence_parser *parser) {
    const struct token *at = parser->at + 1;
    at += is(at, SYMBOL_SIGN) && is(at + 1, SYMBOL_NUMBER) && !at[1].is_name;
    at += is(at, SYMBOL_NUMBER);
    while (is(at, SYMBOL_NUMERAL)) {
        at++;
    }
    parser->at = at;
    parser->made_from = parser->reader->statements->count;
    return true;
}

static bool read_clause(struct sentence_parser *parser) {
    const struct token *at = parser->at;
    bool is_quantity =
        is(at, SYMBOL_QUANTITY) && !at->is_exact &&
        (is(at + 1, SYMBOL_SIGN) ? *at[1].text.text == '=' && parser->label == SYMBOL_END
                                 : at > parser->first && is(at - 1, SYMBOL_NOTE));
    if ((parser_sees_item(at) && !is_quantity) ||
        (is(at, SYMBOL_NUMBER) && parser->label == SYMBOL_COST)) {
        return read_unlabeled(parser);
    }
    if (is_label(at)) {
        return read_labels(parser);
    }
    switch (at->symbol) {
    case SYMBOL_QUANTITY:
        return read_quantity(parser);
    case SYMBOL_COUNTER:
        return read_counter(parser);
    case SYMBOL_NUMBER:
        return is_counted(at) && read_number(parser, STATES_COUNT);
    case SYMBOL_NO_PATH:
        reader_add(parser->reader, STATES_PATH)->nodes.is_given = true;
        break;
    case SYMBOL_NONE:
        /* "No new neighbors" */
        parser->at += is(at + 1, SYMBOL_REACH);
        if (!is_end(parser->at + 1) && !is(parser->at + 1, SYMBOL_COMMA) &&
            !is(parser->at + 1, SYMBOL_RIGHT) && !is(parser->at + 1, SYMBOL_REACH)) {
            return false;
        }
        if (!is(at + 1, SYMBOL_REACH) && (at == parser->first || !is(at - 1, SYMBOL_SIGN))) {
            return parser->label != SYMBOL_END && read_unlabeled(parser);
        }
        break;
    case SYMBOL_THEN:
        parser->label = parser->label == SYMBOL_END ? SYMBOL_TAKE : parser->label;
        break;
    case SYMBOL_GOAL:
        parser->says_goal = true;
        break;
    default:
        if (past_signs(at) == at && !is(at, SYMBOL_COMMA) && !is(at, SYMBOL_LEFT) &&
            !is(at, SYMBOL_RIGHT) && !is(at, SYMBOL_NOTE) && !is(at, SYMBOL_BACK_ARROW)) {
            return false;
        }
    }
    parser->at++;
    return true;
}

bool grammar_read(struct answer_reader *reader, const struct token *tokens, enum symbol label) {
    struct statements *statements = reader->statements;
    size_t first = statements->count;
    struct sentence_parser parser = {reader, tokens, tokens, label, first, .says_goal = false};
    while (!is_end(parser.at)) {
        if (!read_clause(&parser)) {
            return false;
        }
    }
    /* "G is the goal" is no step, since it may come before the work or after the last step. */
    for (size_t i = first; parser.says_goal && i < statements->count; i++) {
        struct statement *list = &statements->items[i];
        const struct mention *only = list->nodes.items;
        bool has_step = i + 1 < statements->count &&
                        statements->items[statements->count - 1].kind == STATES_TAKEN;
        if (list->kind == STATES_LIST && list->nodes.count == 1 && !has_step) {
            if (!lexicon_is_goal(reader->lexicon, only->node) &&
                !lexicon_is_goal(reader->lexicon, only->transposed)) {
                return false;
            }
            list->kind = mention_has_number(only) || only->has_parent ? STATES_LIST : STATES_REMARK;
        }
    }
    return true;
}

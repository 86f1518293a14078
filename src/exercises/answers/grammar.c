/*
 * The grammar of a sentence. Commas and brackets may stand between any two of its parts.
 *
 *     sentence = {clause}
 *     clause   = counter [number]                      Step 3
 *              | [label] list [verb]                   Open: A(12), B(15)     A is expanded
 *              | (cost | count) number                 total cost 14          Nodes expanded: 6
 *              | quantity ["(" node ")"] number        f(A) = 3 + 9 = 12      bound = 12
 *              | no-path | note
 *     list     = none | item {[arrow] item}
 *     item     = ["(" number] node {detail}            (12, A)
 *     detail   = [quantity | cost] number | via node | "(" node ")" | note
 *
 * No rule has a word that denies or hedges, so a sentence with one never fits. Nor does a sentence
 * with any word that the lexicon lacks.
 */
#include "exercises/answers/reader.h"

#include "base/memory.h"

#include <string.h>

struct parser {
    struct answer_reader *reader;
    const struct token *first;
    const struct token *at;
    enum symbol label; /* for the next list that has none */
    size_t made_from;  /* the first statement since the last counter */
    bool says_goal;
};

struct statement *reader_add(struct answer_reader *reader, enum statement_kind kind) {
    struct statements *statements = reader->statements;
    ARRAY_PUSH(statements,
               (struct statement){kind, reader->line, reader->part, .is_guess = reader->is_guess,
                                  .is_in_box = reader->is_in_box});
    return &statements->items[statements->count - 1];
}

bool reader_has_no_goal(const struct answer_reader *reader) {
    return reader->lexicon->tasks->items[reader->part].setup.goal_count == 0;
}

struct mention reader_mention(const struct answer_reader *reader, const struct token *name) {
    bool is_known = name->node != ASTAR_NO_NODE && name->transposed != ASTAR_NO_NODE;
    return (struct mention){name->node, name->transposed,
                            is_known ? NULL : memory_copy_span(name->text.text, name->text.length),
                            reader->line, .is_joined = name->is_joined};
}

/* ---- Looking ahead ---- */

static bool is(const struct token *token, enum symbol symbol) {
    return token->symbol == symbol;
}

static bool is_end(const struct token *token) {
    return is(token, SYMBOL_END) || is(token, SYMBOL_STOP);
}

static bool is_label(const struct token *token) {
    return token->symbol >= SYMBOL_START && token->symbol <= SYMBOL_COUNT;
}

static bool is_link(const struct token *token) {
    return is(token, SYMBOL_ARROW) || is(token, SYMBOL_DASH) || is(token, SYMBOL_TO);
}

static const struct token *past_signs(const struct token *at) {
    while (is(at, SYMBOL_SIGN) || is(at, SYMBOL_IS) || is_link(at)) {
        at++;
    }
    return at;
}

static const struct token *past_brackets(const struct token *at) {
    while (is(at, SYMBOL_LEFT)) {
        at++;
    }
    return at;
}

/* The "f(A)" of f(A) = 12, as against the node f with its parent A. */
static bool is_function(const struct token *at) {
    return is(at, SYMBOL_QUANTITY) && is(at + 1, SYMBOL_LEFT) && at[2].is_name &&
           is(at + 3, SYMBOL_RIGHT) && is(past_signs(at + 4), SYMBOL_NUMBER);
}

/* The node that follows the numbers of "(12, A)"; or NULL. */
static const struct token *node_after_numbers(const struct token *at) {
    if (!is(at, SYMBOL_LEFT) || !is(at + 1, SYMBOL_NUMBER) || at[1].is_name) {
        return NULL;
    }
    for (at++; (is(at, SYMBOL_NUMBER) && !at->is_name) || is(at, SYMBOL_COMMA);) {
        at++;
    }
    return at->is_name ? at : NULL;
}

static bool begins_item(const struct token *at) {
    for (; is(at, SYMBOL_LEFT); at++) {
        if (node_after_numbers(at) != NULL) {
            return true;
        }
    }
    return at->is_name && !is_function(at);
}

/* The 3 of "3 steps". */
static bool is_counted(const struct token *at) {
    return is(at, SYMBOL_NUMBER) && (is(at + 1, SYMBOL_COUNT) || is(at + 1, SYMBOL_COUNTER)) &&
           !is(past_signs(at + 2), SYMBOL_NUMBER);
}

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

/* ---- Items ---- */

static struct written_value take_number(struct parser *parser) {
    parser->reader->has_miscalculation |= parser->at->is_miscalculated;
    return parser->at++->number;
}

static bool take_value(struct parser *parser, enum quantity quantity, struct mention *mention) {
    struct written_value number = take_number(parser);
    if (quantity == QUANTITY_COUNT) {
        bool has_room = mention->bare_count < MOST_BARE_NUMBERS;
        if (has_room) {
            mention->bare[mention->bare_count++] = number;
        }
        return has_room;
    }
    struct written_value old = mention->values[quantity];
    mention->values[quantity] = number;
    return !old.is_given || old.value == number.value;
}

/* Whether g, h or f is a quantity of the node before it, where it could also be the next node. */
static bool is_quantity_of(const struct token *at, const struct token *name,
                           const struct mention *mention, bool is_inside) {
    if (!is(at, SYMBOL_QUANTITY) || is_function(at)) {
        return false;
    }
    if (!at->is_name || (!at->is_exact && (name->is_exact && is(at - 1, SYMBOL_NOTE)))) {
        return true;
    }
    const struct token *number = past_signs(at + 1);
    if (!is(number, SYMBOL_NUMBER)) {
        return false;
    }
    return is_inside ||
           (!at->is_exact && (name->is_exact || (number > at + 1 && mention->bare_count == 0)));
}

/* A verb that follows its node, as in "B is updated", as against one that leads the next list. */
static bool is_passive(const struct token *at) {
    const struct token *next = past_signs(at + 1);
    bool has_value = is(next, SYMBOL_QUANTITY) && !next->is_exact && !is_function(next) &&
                     is(past_signs(next + 1), SYMBOL_NUMBER);
    return !is_label(next) && (has_value || !begins_item(next)) &&
           (!is_function(next) || is(at + 1, SYMBOL_IS)) &&
           (is(at, SYMBOL_REACH) || !is(at + 1, SYMBOL_SIGN));
}

/* Where a node's details have got to. */
struct details {
    const struct token *name;
    int depth;        /* of the node's own brackets */
    bool is_in_tuple; /* as in (A, 12, S) */
    bool is_apart;    /* a comma has come between */
    enum symbol verb; /* that follows the node, if any */
    bool fits;
};

/* "With cost 3" is a value of one step, and the cost of a whole list. */
static bool is_cost_of_item(const struct parser *parser, const struct token *at,
                            const struct statement *list) {
    const struct mentions *nodes = &list->nodes;
    return is(at, SYMBOL_COST) && is(past_signs(at + 1), SYMBOL_NUMBER) &&
           !is_counted(past_signs(at + 1)) && list->kind != STATES_PATH && !parser->says_goal &&
           ((list->kind >= STATES_OPEN && list->kind <= STATES_REACHED) || nodes->count == 1 ||
            mention_has_number(&nodes->items[nodes->count - 2]));
}

/* Moves the parser past the detail at `at`. False if none is there. */
static bool read_detail(struct parser *parser, const struct token *at, struct statement *list,
                        struct details *details) {
    struct mention *mention = &list->nodes.items[list->nodes.count - 1];
    const struct token *next = past_signs(at + 1);
    bool is_set = list->kind == STATES_OPEN || list->kind == STATES_CLOSED;
    bool is_inside = details->depth > 0;
    if (is_quantity_of(at, details->name, mention, is_inside || details->is_in_tuple) ||
        is_cost_of_item(parser, at, list)) {
        if (is(at, SYMBOL_QUANTITY) && at->value == QUANTITY_BOUND && list->nodes.count > 1) {
            return false;
        }
        parser->at = is(next, SYMBOL_NUMBER) ? next : at + 1;
        details->fits =
            !is(next, SYMBOL_NUMBER) ||
            take_value(parser, is(at, SYMBOL_COST) ? QUANTITY_COUNT : at->value, mention);
    } else if (is(at, SYMBOL_NUMBER) && !is_counted(at) &&
               !(is(at - 1, SYMBOL_ARROW) && is(at - 2, SYMBOL_NUMBER) && !at->is_name) &&
               (!at->is_name || is_inside || is(at - 1, SYMBOL_SIGN))) {
        /* Among names that are numbers, it may be meant for one. */
        list->is_guess |=
            is(details->name, SYMBOL_NUMBER) && !is_inside && !is(at - 1, SYMBOL_SIGN);
        parser->at = at;
        details->fits = take_value(parser, QUANTITY_COUNT, mention);
    } else if (is(at, SYMBOL_VIA) && (next->is_name || is(next, SYMBOL_NONE))) {
        details->fits =
            !next->is_name || mention_take_parent(mention, next->node, next->transposed);
        list->is_guess |= details->is_apart && is(next + 1, SYMBOL_SIGN);
        parser->at = next + 1;
    } else if (at->is_name && is(at + 1, SYMBOL_RIGHT) &&
               (is_inside || (details->is_in_tuple && mention->bare_count > 0))) {
        details->fits = mention_take_parent(mention, at->node, at->transposed);
        list->is_guess |= !mention_has_number(mention);
        parser->at = at + 1;
    } else if (is(at, SYMBOL_NOTE) || is(at, SYMBOL_GOAL)) {
        parser->says_goal |= is(at, SYMBOL_GOAL);
        list->is_guess |= is_set;
        parser->at = at + 1;
    } else if ((is(at, SYMBOL_REACH) || is(at, SYMBOL_TAKE) || is(at, SYMBOL_VISITED)) &&
               is_passive(at)) {
        details->verb = !is_inside || list->kind == STATES_LIST ? at->symbol : details->verb;
        list->is_guess |= is_set || (is_inside && list->kind != STATES_REACHED);
        parser->at = at + 1;
    } else {
        /* A node inside another's brackets is its parent, or is not understood. */
        details->fits = !is_inside || !at->is_name || is_function(at);
        return false;
    }
    return details->fits;
}

/* Of the node just read. It leaves the signs after the last detail, since they may join the next.
 */
static struct details read_details(struct parser *parser, struct statement *list) {
    const struct token *name = parser->at - 1;
    struct details details = {
        name, .is_in_tuple = name > parser->first && *name[-1].text.text == '(', .fits = true};
    for (const struct token *at = parser->at;; at = at < parser->at ? parser->at : at + 1) {
        bool is_outside = details.depth == 0;
        if (is(at, SYMBOL_LEFT)) {
            if (is_outside && at != name + 1 && begins_item(at) &&
                !is_quantity_of(past_brackets(at), name, &list->nodes.items[list->nodes.count - 1],
                                true)) {
                return details;
            }
            details.depth++;
        } else if (is(at, SYMBOL_RIGHT)) {
            details.is_apart |= is_outside;
            details.is_in_tuple &= !is_outside;
            details.depth -= !is_outside;
        } else if (is(at, SYMBOL_COMMA)) {
            details.is_apart |= is_outside;
        } else if (past_signs(at) == at && !read_detail(parser, at, list, &details)) {
            return details;
        }
    }
}

/* Moves to the next node, past any numbers that lead it. False if the list ends here. */
static bool find_item(struct parser *parser, const struct statement *list, bool *is_joined,
                      bool *is_backward) {
    bool is_sequence =
        list->kind != STATES_OPEN && list->kind != STATES_CLOSED && list->kind != STATES_REACHED;
    bool has_items = list->nodes.count > 0;
    bool has_link = false;
    for (const struct token *at = parser->at;; at++) {
        if (at->is_name ? !is_function(at) : node_after_numbers(at) != NULL) {
            *is_joined = has_link && has_items;
            parser->at = at;
            return true;
        }
        bool is_sign = is(at, SYMBOL_SIGN) || is(at, SYMBOL_IS);
        has_link |= is_link(at) || is(at, SYMBOL_BACK_ARROW);
        *is_backward |= is(at, SYMBOL_BACK_ARROW);
        if (!is_link(at) && !is(at, SYMBOL_BACK_ARROW) && !is(at, SYMBOL_LEFT) &&
            !is(at, SYMBOL_RIGHT) && !is(at, SYMBOL_COMMA) &&
            !(is(at, SYMBOL_THEN) && is_sequence) &&
            !(is(at, SYMBOL_NOTE) && !has_items && list->kind == STATES_TAKEN) &&
            !(is_sign && (!has_items || list->kind == STATES_REACHED))) {
            return false;
        }
    }
}

/* ---- Lists ---- */

/* "Expand A, B is updated" has two lists. */
static bool apply_verb(struct parser *parser, enum symbol verb) {
    struct statements *statements = parser->reader->statements;
    struct statement *list = &statements->items[statements->count - 1];
    if (list->kind == STATES_LIST) {
        list->kind = verb == SYMBOL_REACH ? STATES_REACHED : STATES_TAKEN;
    } else if (verb == SYMBOL_REACH && list->kind == STATES_TAKEN && list->nodes.count > 1) {
        struct mention last = list->nodes.items[--list->nodes.count];
        list = reader_add(parser->reader, STATES_REACHED);
        list->nodes.is_given = true;
        ARRAY_PUSH(&list->nodes, last);
    }
    return verb == SYMBOL_REACH || list->kind == STATES_TAKEN || list->kind == STATES_VISITED;
}

static bool read_item(struct parser *parser, struct statement *list, bool is_joined) {
    struct mention leading = {0};
    const struct token *name = node_after_numbers(parser->at);
    bool fits = true;
    while (name != NULL && parser->at < name) {
        if (is(parser->at, SYMBOL_NUMBER)) {
            fits &= take_value(parser, QUANTITY_COUNT, &leading);
        } else {
            parser->at++;
        }
    }
    struct mention mention = reader_mention(parser->reader, parser->at++);
    mention.is_joined |= is_joined;
    mention.bare_count = leading.bare_count;
    memcpy(mention.bare, leading.bare, sizeof leading.bare);
    ARRAY_PUSH(&list->nodes, mention);
    /* In "(12 B A S)", the nodes are a path. */
    return fits && (name == NULL || !is(parser->at, SYMBOL_NODE));
}

/* In "S A G = 5", the number is the cost. A path has no other details. */
static bool split_off_cost(struct parser *parser, struct statement *list) {
    struct mentions *nodes = &list->nodes;
    struct mention *last = &nodes->items[nodes->count - 1];
    bool is_plain = true;
    for (size_t i = 0; i + 1 < nodes->count; i++) {
        is_plain &= !mention_has_number(&nodes->items[i]) && !nodes->items[i].has_parent;
    }
    bool is_path = list->kind == STATES_PATH;
    struct written_value *cost = last->bare_count == 1               ? last->bare
                                 : last->values[QUANTITY_G].is_given ? &last->values[QUANTITY_G]
                                                                     : &last->values[QUANTITY_F];
    if (is_plain && cost->is_given && (is_path || list->kind == STATES_ANSWER)) {
        struct written_value number = *cost;
        last->bare_count -= cost == last->bare;
        *cost = (struct written_value){0};
        reader_add(parser->reader, STATES_COST)->number = number;
    }
    return !is_path || (is_plain && !mention_has_number(last) && !last->has_parent);
}

static bool read_list(struct parser *parser, enum statement_kind kind) {
    struct answer_reader *reader = parser->reader;
    struct statement *list = reader_add(reader, kind);
    bool is_joined = false;
    bool is_backward = false;
    bool fits = true;
    while (fits && find_item(parser, list, &is_joined, &is_backward)) {
        list->nodes.is_given = true;
        fits = read_item(parser, list, is_joined);
        struct details details = read_details(parser, list);
        fits &= details.fits;
        if (details.verb != SYMBOL_END) {
            fits &= apply_verb(parser, details.verb);
            list = &reader->statements->items[reader->statements->count - 1];
        }
    }

    struct mentions *nodes = &list->nodes;
    if (nodes->count == 0) {
        const struct token *at = past_signs(parser->at);
        bool is_dash = at > parser->at && is(at - 1, SYMBOL_DASH) && !is_label(at);
        nodes->is_given = is(past_brackets(at), SYMBOL_NONE) || is_dash ||
                          (is(at, SYMBOL_LEFT) && is(past_brackets(at), SYMBOL_RIGHT));
        parser->at = past_brackets(at) + is(past_brackets(at), SYMBOL_NONE);
        return true;
    }
    if (is_backward && list->kind == STATES_LIST &&
        lexicon_is_goal(reader->lexicon, nodes->items->node)) {
        list->kind = STATES_PATH;
        list->is_guess = true;
    }
    if (is_backward && list->kind == STATES_PATH) {
        ARRAY_REVERSE_FROM(nodes, 0);
    }
    list->is_guess |= is_backward && list->kind != STATES_PATH;
    if (reader->bound.is_given && (list->kind == STATES_TAKEN || list->kind >= STATES_LIST)) {
        fits &= !nodes->items[0].values[QUANTITY_BOUND].is_given;
        nodes->items[0].values[QUANTITY_BOUND] = reader->bound;
        reader->bound = (struct written_value){0};
    }
    bool is_set =
        (list->kind >= STATES_OPEN && list->kind <= STATES_REACHED) || list->kind == STATES_VISITED;
    return fits && (!is_set || nodes->count <= LARGEST_SET) && split_off_cost(parser, list);
}

/* ---- Clauses ---- */

static bool read_number(struct parser *parser, enum statement_kind kind) {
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

static bool read_labeled(struct parser *parser, enum symbol label) {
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
    return read_list(parser, kinds[label]);
}

static bool read_labels(struct parser *parser) {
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
static bool read_unlabeled(struct parser *parser) {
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
        return read_list(parser, STATES_LIST);
    }
    bool follows_step = last->kind == STATES_TAKEN || last->kind >= STATES_LIST;
    return (last->kind == STATES_REACHED || (follows_step && last->nodes.count == 1)) &&
           read_list(parser, STATES_REACHED);
}

/* With no node, a value is that of the one node that was last named. */
static bool read_quantity(struct parser *parser) {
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
        reader->bound = take_number(parser);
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
    take_value(parser, at->value, &mention);
    ARRAY_PUSH(&statement->nodes, mention);
    return true;
}

static bool read_counter(struct parser *parser) {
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

static bool read_clause(struct parser *parser) {
    const struct token *at = parser->at;
    bool is_quantity =
        is(at, SYMBOL_QUANTITY) && !at->is_exact &&
        (is(at + 1, SYMBOL_SIGN) ? *at[1].text.text == '=' && parser->label == SYMBOL_END
                                 : at > parser->first && is(at - 1, SYMBOL_NOTE));
    if ((begins_item(at) && !is_quantity) ||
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
    struct parser parser = {reader, tokens, tokens, label, first, .says_goal = false};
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

/* ---- Questions about h ----
 *
 * replies = {[not] question [(":" | "?") (yes | no)]} [("," | because) remark]
 */

bool grammar_read_replies(struct answer_reader *reader, const struct token *tokens) {
    const struct token *at = tokens;
    bool was_denied = false;
    for (const struct token *question = NULL;
         (question = tokens_find(at, SYMBOL_QUESTION)) != NULL;) {
        bool is_denied = question > at && is(question - 1, SYMBOL_NOT);
        for (; at < question - is_denied; at++) {
            if (!is(at, SYMBOL_QUANTITY) && !is(at, SYMBOL_IS) && !is(at, SYMBOL_COMMA) &&
                !is(at, SYMBOL_SIGN) && !is(at, SYMBOL_STOP) && !is(at, SYMBOL_BUT)) {
                return false;
            }
        }
        /* "Inadmissible" is one word. */
        is_denied ^= question->text.text[0] == 'i' || question->text.text[0] == 'I';
        for (at = question + 1;
             is(at, SYMBOL_SIGN) || is(at, SYMBOL_DASH) || *at->text.text == '?';) {
            at++;
        }
        bool is_asked = at > question + 1;
        char letter = (char)(is_asked && at->text.length == 1 ? *at->text.text | ' ' : ' ');
        bool is_yes = is(at, SYMBOL_YES) || is(at, SYMBOL_IS) || letter == 'y';
        bool is_no = is(at, SYMBOL_NONE) || is(at, SYMBOL_NOT) || letter == 'n';
        if (is_asked && !is_yes && !is_no) {
            continue;
        }
        /* It is not clear how far the "not" of "not admissible and consistent" reaches. */
        if (is_asked ? is_denied : was_denied && !is_denied) {
            return false;
        }
        was_denied = is_denied;
        at += is_asked;
        reader_add(reader, STATES_ADMISSIBLE + question->value)->is_yes =
            is_asked ? is_yes : !is_denied;
    }
    bool fits = is_end(at) || is(at, SYMBOL_COMMA) || is(at, SYMBOL_BECAUSE) || is(at, SYMBOL_LEFT);
    for (const struct token *first = at; fits && !is(at, SYMBOL_END); at++) {
        fits = (at > first && !is(at - 1, SYMBOL_STOP)) || grammar_is_remark(at);
        fits &= !is(at, SYMBOL_OR) && !is(at, SYMBOL_BUT) && !is(at, SYMBOL_YES);
    }
    return fits;
}

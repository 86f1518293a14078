/*
 * The grammar of a list of nodes.
 *
 *     list     = none | item {[arrow] item}
 *     item     = ["(" number] node {detail}            (12, A)
 *     detail   = [quantity | cost] number | via node | "(" node ")" | note
 */
#include "exercises/answers/parser.h"

#include <string.h>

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

bool parser_sees_item(const struct token *at) {
    for (; is(at, SYMBOL_LEFT); at++) {
        if (node_after_numbers(at) != NULL) {
            return true;
        }
    }
    return at->is_name && !is_function(at);
}

/* ---- Items ---- */

struct written_value parser_take_number(struct sentence_parser *parser) {
    parser->reader->has_miscalculation |= parser->at->is_miscalculated;
    return parser->at++->number;
}

bool parser_take_value(struct sentence_parser *parser, enum quantity quantity,
                       struct mention *mention) {
    struct written_value number = parser_take_number(parser);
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
    return !is_label(next) && (has_value || !parser_sees_item(next)) &&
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
static bool is_cost_of_item(const struct sentence_parser *parser, const struct token *at,
                            const struct statement *list) {
    const struct mentions *nodes = &list->nodes;
    return is(at, SYMBOL_COST) && is(past_signs(at + 1), SYMBOL_NUMBER) &&
           !is_counted(past_signs(at + 1)) && list->kind != STATES_PATH && !parser->says_goal &&
           ((list->kind >= STATES_OPEN && list->kind <= STATES_REACHED) || nodes->count == 1 ||
            mention_has_number(&nodes->items[nodes->count - 2]));
}

/* Moves the parser past the detail at `at`. False if none is there. */
static bool read_detail(struct sentence_parser *parser, const struct token *at,
                        struct statement *list, struct details *details) {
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
            parser_take_value(parser, is(at, SYMBOL_COST) ? QUANTITY_COUNT : at->value, mention);
    } else if (is(at, SYMBOL_NUMBER) && !is_counted(at) &&
               !(is(at - 1, SYMBOL_ARROW) && is(at - 2, SYMBOL_NUMBER) && !at->is_name) &&
               (!at->is_name || is_inside || is(at - 1, SYMBOL_SIGN))) {
        /* Among names that are numbers, it may be meant for one. */
        list->is_guess |=
            is(details->name, SYMBOL_NUMBER) && !is_inside && !is(at - 1, SYMBOL_SIGN);
        parser->at = at;
        details->fits = parser_take_value(parser, QUANTITY_COUNT, mention);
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
static struct details read_details(struct sentence_parser *parser, struct statement *list) {
    const struct token *name = parser->at - 1;
    struct details details = {
        name, .is_in_tuple = name > parser->first && *name[-1].text.text == '(', .fits = true};
    for (const struct token *at = parser->at;; at = at < parser->at ? parser->at : at + 1) {
        bool is_outside = details.depth == 0;
        if (is(at, SYMBOL_LEFT)) {
            if (is_outside && at != name + 1 && parser_sees_item(at) &&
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
static bool find_item(struct sentence_parser *parser, const struct statement *list, bool *is_joined,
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
static bool apply_verb(struct sentence_parser *parser, enum symbol verb) {
    struct statements *statements = parser->reader->statements;
    struct statement *list = &statements->items[statements->count - 1];
    if (list->kind == STATES_LIST) {
        list->kind = verb == SYMBOL_REACH ? STATES_REACHED : STATES_TAKEN;
    } else if (verb == SYMBOL_REACH && list->kind == STATES_TAKEN && list->nodes.count > 1) {
        struct mention last = list->nodes.items[--list->nodes.count];
        last.is_joined = false;
        list = reader_add(parser->reader, STATES_REACHED);
        list->nodes.is_given = true;
        ARRAY_PUSH(&list->nodes, last);
    }
    return verb == SYMBOL_REACH || list->kind == STATES_TAKEN || list->kind == STATES_VISITED;
}

static bool read_item(struct sentence_parser *parser, struct statement *list, bool is_joined) {
    struct mention leading = {0};
    const struct token *name = node_after_numbers(parser->at);
    bool fits = true;
    while (name != NULL && parser->at < name) {
        if (is(parser->at, SYMBOL_NUMBER)) {
            fits &= parser_take_value(parser, QUANTITY_COUNT, &leading);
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
static bool split_off_cost(struct sentence_parser *parser, struct statement *list) {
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

bool parser_read_list(struct sentence_parser *parser, enum statement_kind kind) {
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
        /* Each link stays between the same two nodes. */
        for (size_t i = 0; i < nodes->count; i++) {
            nodes->items[i].is_joined = i + 1 < nodes->count && nodes->items[i + 1].is_joined;
        }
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

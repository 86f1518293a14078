/*
 * What is said beside a trace, and can be checked against it. Each aside becomes a statement and is
 * cut out of its line, so that the grammar of sentences never meets it.
 *
 *     untaken = nodes not take [value] | not take nodes     C is never expanded, as its f is 14
 *     tie     = nodes tie [nodes] [value] [take node]       B and C tie at 12, so take C
 *     detour  = not-cheapest [via] nodes number             not optimal: S-A-G costs 5
 *     old     = number arrow | than number | keep number    B 12 -> 10     B 10, better than 12
 *
 * The first two begin a sentence. An old value is that of the last node named.
 */
#include "exercises/answers/reader.h"

#include "search/cost.h"

#include <string.h>

struct scanner {
    struct answer_reader *reader;
    const struct token *subject; /* the last node named, or NULL */
    const struct token *number;  /* the last that it was given, or NULL */
};

/* One letter for each kind of token, so that a string can list those that may come next. */
static char letter_of(const struct token *at) {
    static const char letters[SYMBOL_DOUBT + 1] = {
        [SYMBOL_END] = '$',     [SYMBOL_STOP] = '.', [SYMBOL_NUMBER] = '#',   [SYMBOL_COMMA] = ',',
        [SYMBOL_SIGN] = '=',    [SYMBOL_IS] = '=',   [SYMBOL_TO] = '=',       [SYMBOL_DASH] = '-',
        [SYMBOL_ARROW] = '>',   [SYMBOL_LEFT] = '(', [SYMBOL_RIGHT] = ')',    [SYMBOL_NOTE] = 'o',
        [SYMBOL_THEN] = '1',    [SYMBOL_VIA] = 'v',  [SYMBOL_BECAUSE] = 'b',  [SYMBOL_BUT] = 'b',
        [SYMBOL_COST] = 'q',    [SYMBOL_PATH] = 'p', [SYMBOL_QUANTITY] = 'q', [SYMBOL_TAKE] = 'x',
        [SYMBOL_VISITED] = 'x', [SYMBOL_NOT] = '!',  [SYMBOL_NONE] = '!',     [SYMBOL_THAN] = 'c'};
    bool is_value = at->symbol == SYMBOL_QUANTITY && !at->is_exact &&
                    (at[1].symbol == SYMBOL_SIGN || at[1].symbol == SYMBOL_LEFT ||
                     (at[1].symbol == SYMBOL_IS && at[2].symbol == SYMBOL_NUMBER));
    if (at->is_name && at->symbol != SYMBOL_WORD && at->symbol != SYMBOL_NUMBER && !is_value) {
        return 'n';
    }
    return (char)(letters[at->symbol] != '\0' ? letters[at->symbol] : '?');
}

static bool is(const struct token *at, const char *letters) {
    return strchr(letters, letter_of(at)) != NULL;
}

static bool means(const struct token *at, enum sense sense) {
    return at->symbol != SYMBOL_RUN && at->value == sense;
}

static const struct token *past(const struct token *at, const char *letters) {
    while (is(at, letters)) {
        at++;
    }
    return at;
}

/* Past "at f = 12" or "(12)", which the mention is given; or `from`, if no value is there. */
static const struct token *read_value(const struct token *from, struct mention *mention) {
    const struct token *at = past(from, "(=,b");
    bool is_function =
        is(at, "q") && is(at + 1, "(") && at[2].is_name && at[2].node == mention->node;
    const struct token *number = past(is_function ? at + 3 : at, "q=()");
    if (!is(number, "#") || number->is_miscalculated || mention_has_number(mention)) {
        return from;
    }
    bool is_bare = at->symbol != SYMBOL_QUANTITY;
    *(is_bare ? mention->bare : &mention->values[at->value]) = number->number;
    mention->bare_count = is_bare;
    return past(number + 1, ")");
}

/* Past nodes with any of these signs between them. Each may have a value in brackets. */
static const struct token *read_nodes(struct answer_reader *reader, const struct token *at,
                                      const char *between, struct mentions *nodes) {
    for (const struct token *name = at;
         is(name, "n") || (name > at && name->is_name && is(name - 1, "->") && is(name, "q"));
         name = past(at, between)) {
        struct mention mention = reader_mention(reader, name);
        at = is(name + 1, "(") ? read_value(name + 1, &mention) : name + 1;
        ARRAY_PUSH(nodes, mention);
    }
    return at;
}

/* ---- The rules. Each fills in the aside and returns where it ends, or else NULL. ---- */

/* Past "is more than 12", after a node's value; or `from`, if that is not there or is false. */
static const struct token *read_excess(const struct token *from, struct statement *aside) {
    const struct mention *last = &aside->nodes.items[aside->nodes.count - 1];
    const struct token *than = past(from, ",=");
    bool is_more = means(than, SENSE_MORE);
    than += is(than, "o") && is_more;
    if (!is(than, "c") || !is(than + 1, "#") || aside->number.is_given ||
        (!is_more && !means(than + 2, SENSE_MORE)) ||
        cost_add(last->values[QUANTITY_F].value, last->bare[0].value) <= than[1].number.value) {
        return from;
    }
    aside->number = than[1].number;
    return than + (is_more ? 2 : 3);
}

static const struct token *read_untaken(struct scanner *scanner, const struct token *at,
                                        struct statement *aside) {
    struct mentions *nodes = &aside->nodes;
    at = read_nodes(scanner->reader, past(at, "(o="), ",", nodes);
    at = past(nodes->count == 1 ? read_excess(read_value(at, nodes->items), aside) : at, "=,");
    aside->kind = means(at, SENSE_WAITING) ? STATES_WAITING : STATES_UNTAKEN;
    const struct token *denial = aside->kind == STATES_WAITING ? past(at + 1, ",") : at;
    if (is(denial, "!") && is(denial + 1, "x")) {
        at = denial + 2;
    } else if (aside->kind == STATES_WAITING) {
        at++;
    } else {
        return NULL;
    }
    at = nodes->count > 0 ? read_excess(read_value(at, &nodes->items[nodes->count - 1]), aside)
                          : read_nodes(scanner->reader, past(at, "="), ",", nodes);
    return nodes->count > 0 ? at : NULL;
}

static const struct token *read_tie(struct scanner *scanner, const struct token *at,
                                    struct statement *aside) {
    struct mentions *nodes = &aside->nodes;
    aside->kind = STATES_TIED;
    if (scanner->subject == NULL) {
        at = past(at, "(=");
        at += is(at, "o") && !means(at, SENSE_TIE);
        at = past(read_nodes(scanner->reader, past(at, "="), ",", nodes), "=q");
    } else if (is(at++, "(")) {
        ARRAY_PUSH(nodes, reader_mention(scanner->reader, scanner->subject));
    }
    if (!means(at, SENSE_TIE) || (scanner->subject != NULL && nodes->count == 0)) {
        return NULL;
    }
    at = read_nodes(scanner->reader, past(at + 1, nodes->count < 2 ? "=" : ""), ",", nodes);
    if (nodes->count < 2) {
        return NULL;
    }
    at = past(read_value(at, nodes->items), ")");
    const struct token *verb = past(at, ",1o");
    if (scanner->subject != NULL || !is(verb, "x") || !is(verb + 1, "n") ||
        !is(past(verb + 2, "1)"), ".$b")) {
        return at;
    }
    aside->is_yes = true;
    ARRAY_PUSH(nodes, reader_mention(scanner->reader, verb + 1));
    return past(verb + 2, "1)");
}

static const struct token *read_detour(struct scanner *scanner, const struct token *at,
                                       struct statement *aside) {
    aside->kind = STATES_DETOUR;
    if (!means(at, SENSE_NOT_CHEAPEST)) {
        return NULL;
    }
    at = read_nodes(scanner->reader, past(at, "o,.=bvp-"), ",->=", &aside->nodes);
    at = past(at, "(,=bqo");
    aside->number = at->number;
    return aside->nodes.count > 0 && is(at, "#") && !at->is_miscalculated ? past(at + 1, ")")
                                                                          : NULL;
}

static const struct token *read_old_value(struct scanner *scanner, const struct token *at,
                                          struct statement *aside) {
    const struct token *now = scanner->number;
    const struct token *old = at + is(at, "v");
    const struct token *link = old + 1 + (old > at && old[1].symbol == SYMBOL_REACH);
    const struct token *end = link + 1;
    bool was_lower = false;
    aside->kind = STATES_HELD;
    if (scanner->subject == NULL || (is(at, "c") && is(at - 1, "o"))) {
        return NULL;
    }
    if (is(old, "#") && is(link, old > at ? "=" : ">") && is(end, "#")) {
        now = end;
    } else if (is(at, "cv") || means(at, SENSE_WAS) || means(at, SENSE_KEEP) ||
               (is(at, "o") && is(at + 1, "c"))) {
        old = past(at + 1, "c=q");
        end = old + 1 + (is(at, "c") && is(old, "#") && is(old + 1, "o"));
        was_lower = means(at, SENSE_KEEP) ||
                    (is(old, "#") && (means(at, SENSE_MORE) || means(end - 1, SENSE_MORE)));
    } else {
        return NULL;
    }
    if (now == NULL || !is(old, "#") || old->is_name || old->is_miscalculated ||
        was_lower != (old->number.value <= now->number.value)) {
        return NULL;
    }
    ARRAY_PUSH(&aside->nodes, reader_mention(scanner->reader, scanner->subject));
    read_value(old, aside->nodes.items);
    return end;
}

/* Returns where it ends, or NULL if none begins here. */
static const struct token *read_aside(struct scanner *scanner, const struct token *at,
                                      bool begins_sentence) {
    static const struct token *(*const rules[])(struct scanner *, const struct token *,
                                                struct statement *) = {read_untaken, read_tie,
                                                                       read_detour, read_old_value};
    struct statements *statements = scanner->reader->statements;
    const struct token *end = NULL;
    size_t first = begins_sentence ? 0 : (scanner->subject != NULL ? 1 : 2);
    for (size_t i = first; end == NULL && i < COUNT_OF(rules); i++) {
        end = rules[i](scanner, at, reader_add(scanner->reader, STATES_REMARK));
        statements_truncate(statements, statements->count - (end == NULL));
    }
    return end;
}

void asides_read(struct answer_reader *reader, struct tokens *tokens) {
    struct scanner scanner = {reader, NULL, NULL};
    size_t kept = 0;
    for (const struct token *at = tokens->items; at->symbol != SYMBOL_END;) {
        bool begins_sentence = kept == 0 || is(&tokens->items[kept - 1], ".");
        scanner = begins_sentence ? (struct scanner){reader, NULL, NULL} : scanner;
        const struct token *end = read_aside(&scanner, at, begins_sentence);
        if (end != NULL) {
            at = end;
            continue;
        }
        struct token *token = &tokens->items[kept++];
        char letter = (char)(kept > 1 && is(token - 1, "v") ? 'v' : letter_of(at));
        *token = *at++;
        /* After a name in capitals, the g of "g 6 -> 4" is no node. */
        if (letter == 'n' && !token->is_exact && scanner.subject != NULL &&
            scanner.subject->is_exact) {
            continue;
        }
        scanner.subject = letter == 'n' ? token : scanner.subject;
        scanner.number = letter == '#' ? token : (letter == 'n' ? NULL : scanner.number);
    }
    tokens_remove(tokens, kept, tokens->count - kept);
}

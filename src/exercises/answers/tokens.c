#include "exercises/answers/tokens.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "search/cost.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum {
    LOOKAHEAD = 5,
    LONGEST_NUMBER = 40,
    LONGEST_BOARD = 100,
    DEEPEST_BRACKETS = 4,
    MOST_SIGNS = 64, /* in a row, since the grammar looks ahead over them */
    STUDENT_ID_DIGITS = 6,
    SHORTEST_LOWER_CASE_START = 4
};

static const char digits[] = "0123456789";

struct lexer {
    const struct lexicon *lexicon;
    const char *text;
    const char *folded;
    struct tokens *tokens;
};

static const char *past_spaces(const char *at) {
    return at + strspn(at, " ");
}

/* Past the sign, if it comes next; or NULL. */
static const char *past(const char *at, const char *sign) {
    at = at != NULL ? past_spaces(at) : NULL;
    return at != NULL && strncmp(at, sign, strlen(sign)) == 0 ? at + strlen(sign) : NULL;
}

/* ---- Numbers ----
 *
 * value   = sum {"=" sum}
 * sum     = product {"+" product}
 * product = factor {"*" factor}
 * factor  = number | "(" sum ")"
 *
 * Each returns where it ends, or NULL.
 */

struct sum {
    struct written_value written;
    int terms;
};

static const char *read_sum(const char *at, int depth, struct sum *sum);

static const char *read_number(const char *at, struct written_value *written) {
    static const char *const endless[] = {"infinity", "inf", "∞"};
    size_t length = strspn(at, digits);
    if (length > 0 && at[length] == '.' && isdigit((unsigned char)at[length + 1])) {
        length += 1 + strspn(at + length + 1, digits);
    }
    for (size_t i = 0; length == 0 && i < COUNT_OF(endless); i++) {
        const char *end = past(at, endless[i]);
        length = end != NULL && !isalpha((unsigned char)*end) ? strlen(endless[i]) : 0;
    }
    char copy[LONGEST_NUMBER + 1];
    if (length == 0 || length > LONGEST_NUMBER) {
        return NULL;
    }
    memcpy(copy, at, length);
    copy[length] = '\0';
    return written_value_parse(copy, written) ? at + length : NULL;
}

static const char *read_factor(const char *at, int depth, struct sum *sum) {
    if (at == NULL) {
        return NULL;
    }
    at = past_spaces(at);
    sum->terms = 1;
    if (*at == '(') {
        return depth < DEEPEST_BRACKETS ? past(read_sum(at + 1, depth + 1, sum), ")") : NULL;
    }
    return read_number(at, &sum->written);
}

static void combine(struct sum *sum, struct sum other, astar_cost value) {
    sum->written.value = value;
    sum->written.decimals = max_int(sum->written.decimals, other.written.decimals);
    sum->terms += other.terms;
}

static const char *read_product(const char *at, int depth, struct sum *sum) {
    static const char *const signs[] = {"*", "×", "x", "·"};
    at = read_factor(at, depth, sum);
    /* Past a wide gap, x is the next column's node. */
    for (size_t i = 0; at != NULL && strncmp(at, "  ", 2) != 0 && i < COUNT_OF(signs);) {
        struct sum other;
        const char *end = read_factor(past(at, signs[i]), depth, &other);
        if (end != NULL) {
            combine(sum, other, cost_weighted(sum->written.value, other.written.value));
            at = end;
        }
        i = end != NULL ? 0 : i + 1;
    }
    return at;
}

static const char *read_sum(const char *at, int depth, struct sum *sum) {
    struct sum other;
    at = read_product(at, depth, sum);
    for (const char *end = NULL; at != NULL && (end = read_product(past(at, "+"), depth, &other));
         at = end) {
        combine(sum, other, cost_add(sum->written.value, other.written.value));
    }
    return at;
}

/* Terms with decimals may have been rounded. */
static bool are_equal(struct sum a, struct sum b) {
    bool is_whole = a.written.decimals + b.written.decimals == 0;
    return llabs(a.written.value - b.written.value) <= (is_whole ? 0 : ASTAR_UNIT / 10);
}

/* The result is the last side that is one number, or else what the sum comes to. */
static size_t cut_value(const char *start, bool is_name, struct token *token) {
    struct sum result;
    struct sum side;
    const char *at = read_sum(start, 0, &result);
    if (at == NULL) {
        return 0;
    }
    /* Brackets around all of it are the grammar's, and no part of the sum. */
    const char *first_end = read_factor(start, 0, &side);
    for (const char *end = NULL;
         (!is_name || result.terms > 1) && (end = read_sum(past(at, "="), 0, &side)); at = end) {
        token->is_miscalculated |= !are_equal(result, side);
        result = side.terms == 1 || result.terms > 1 ? side : result;
    }
    token->number = result.written;
    return *start == '(' && at == first_end ? 0 : (size_t)(at - start);
}

/* ---- Nodes ---- */

static astar_node cell_at(const astar_map *map, unsigned long x, unsigned long y) {
    unsigned long width = (unsigned long)astar_grid_width(map);
    bool is_inside = x < width && y < (unsigned long)astar_grid_height(map);
    astar_node cell = (astar_node)(y * width + x);
    return is_inside && astar_map_is_passable(map, cell) ? cell : ASTAR_NO_NODE;
}

/* "(3, 4)" or "[3, 4]"; or "3,4", with no space unless it is all there is. */
static size_t cut_cell(const struct lexer *lexer, const char *start, struct token *token) {
    bool has_bracket = *start == '(' || *start == '[';
    bool is_time =
        start > lexer->folded + 1 && start[-1] == ':' && isdigit((unsigned char)start[-2]);
    const char *x = past_spaces(start + has_bracket);
    const char *y = isdigit((unsigned char)*x) ? past(x + strspn(x, digits), ",") : NULL;
    if (y == NULL || !isdigit((unsigned char)*past_spaces(y))) {
        return 0;
    }
    const char *end = past_spaces(y) + strspn(past_spaces(y), digits);
    if (has_bracket) {
        end = past(end, *start == '(' ? ")" : "]");
    } else if (is_time || (*y == ' ' && (start != lexer->folded || *end != '\0'))) {
        end = NULL;
    }
    token->node = cell_at(lexer->lexicon->map, strtoul(x, NULL, 10), strtoul(y, NULL, 10));
    token->transposed = cell_at(lexer->lexicon->map, strtoul(y, NULL, 10), strtoul(x, NULL, 10));
    return end != NULL ? (size_t)(end - start) : 0;
}

/* A state that is written out in numbers, as a board is. */
static size_t cut_state(const struct lexer *lexer, const char *start, struct token *token) {
    char copy[LONGEST_BOARD + 1] = "";
    struct diagnostic unused;
    bool may_begin = isdigit((unsigned char)*start) || *start == '_';
    for (size_t i = 0; may_begin && i < LONGEST_BOARD && start[i] != '\0' &&
                       strchr("0123456789_/, ", start[i]) != NULL;
         i++) {
        copy[i] = start[i];
        if (!isdigit((unsigned char)start[i + 1]) && start[i + 1] != '_' &&
            node_parse(lexer->lexicon->map, copy, NOWHERE, &token->node, &unused)) {
            token->transposed = token->node;
            return i + 1;
        }
    }
    return 0;
}

/* Of names that differ only in case, it must be one exactly. */
static size_t cut_name(const struct lexer *lexer, const char *start, struct token *token) {
    const struct lexemes *names = &lexer->lexicon->names;
    const char *text = lexer->text + (start - lexer->folded);
    size_t length = 0;
    const struct lexeme *first = lexemes_match(names, start, &length);
    size_t count = 0;
    for (const struct lexeme *name = first;
         name != NULL && name < names->items + names->count &&
         strcmp(name->folded, first->folded) == 0 && !token->is_exact;
         name++, count++) {
        token->node = token->transposed = name->value;
        token->is_exact = strncmp(name->cased, text, length) == 0;
    }
    token->symbol = count > 1 && !token->is_exact ? SYMBOL_DOUBT : SYMBOL_NODE;
    return length;
}

static size_t cut_node(const struct lexer *lexer, const char *start, struct token *token) {
    const struct map_kind *kind = map_kind(lexer->lexicon->map);
    token->symbol = SYMBOL_NODE;
    size_t length = (kind->lists_names       ? cut_name
                     : kind->names_are_pairs ? cut_cell
                                             : cut_state)(lexer, start, token);
    token->is_name = length > 0;
    return length;
}

/* ---- Words ---- */

static size_t word_length(const char *start) {
    const char *at = start;
    for (struct character next = unicode_next(at);
         is_spaced_letter(next.code) ||
         (at > start && *at == '\'' && isalpha((unsigned char)at[1]));
         next = unicode_next(at)) {
        at += next.size;
    }
    return (size_t)(at - start);
}

/* Reads SAD as S, A and D, if it leads from the start. In lower case, it must reach a goal. */
static bool spell_out(struct lexer *lexer, struct span word) {
    struct tokens *tokens = lexer->tokens;
    size_t first = tokens->count;
    bool is_spelled = word.length > 1;
    for (size_t i = 0; is_spelled && i < word.length; i++) {
        char letter[] = {word.text[i], '\0'};
        char folded[] = {(char)tolower((unsigned char)*letter), '\0'};
        struct token token = {.text = {word.text + i, 1}, .is_name = true, .is_joined = i > 0};
        is_spelled =
            cut_name(&(struct lexer){lexer->lexicon, letter, folded, NULL}, folded, &token) &&
            (i > 0 || lexicon_is_start(lexer->lexicon, token.node)) &&
            (i + 1 < word.length || token.is_exact || lexicon_is_goal(lexer->lexicon, token.node));
        ARRAY_PUSH(tokens, token);
    }
    tokens->count = is_spelled ? tokens->count : first;
    return is_spelled;
}

/* A word that begins just one name stands for it. A capital alone is a name, if not of this map. */
static void complete(const struct lexer *lexer, const char *start, struct token *token) {
    bool is_capital = *token->text.text != *start;
    if (is_capital || token->text.length >= SHORTEST_LOWER_CASE_START) {
        token->node = lexicon_complete(lexer->lexicon, (struct span){start, token->text.length});
        token->transposed = token->node;
        token->is_exact = is_capital && token->node != ASTAR_NO_NODE;
        token->is_name = token->node != ASTAR_NO_NODE ||
                         (token->text.length == 1 && token->symbol == SYMBOL_WORD);
    }
    token->symbol = token->is_name && token->symbol == SYMBOL_WORD && token->node != ASTAR_NO_NODE
                        ? SYMBOL_NODE
                        : token->symbol;
}

static struct token cut_token(const struct lexer *lexer, const char *start) {
    const char *text = lexer->text + (start - lexer->folded);
    struct token token = {.text = {text, 0}};
    struct token value = token;
    size_t word = word_length(start);
    size_t as_keyword = 0;
    size_t as_node = cut_node(lexer, start, &token);
    size_t as_value = cut_value(start, token.is_name, &value);
    const struct lexeme *keyword = lexemes_match(&lexer->lexicon->keywords, start, &as_keyword);
    /* The A of Markdown's **A** is no algorithm. */
    if (as_keyword == 2 && start > lexer->folded && start[-1] == '*' && start[1] == '*' &&
        strncmp(start + 2, "**", 2) != 0) {
        as_keyword = 0;
    }
    size_t length = max_size(max_size(as_node, as_value), as_keyword);
    size_t id_digits = word == 1 ? strspn(start + 1, digits) : 0;
    if (length == 0 || length < word || (id_digits >= STUDENT_ID_DIGITS && length == 1)) {
        length = word > 0 ? word + (id_digits >= STUDENT_ID_DIGITS ? id_digits : 0)
                          : unicode_next(start).size;
        token = (struct token){SYMBOL_WORD, .text = {text, length}};
        complete(lexer, start, &token);
        return token;
    }
    token.text.length = length;
    token.is_name = as_node == length && token.symbol == SYMBOL_NODE;
    if (as_value == length) {
        token.symbol = SYMBOL_NUMBER;
        token.number = value.number;
        token.is_miscalculated = value.is_miscalculated;
    } else if (keyword != NULL && as_keyword == length &&
               (!token.is_name || keyword->symbol == SYMBOL_QUANTITY ||
                (!token.is_exact && length > 1))) {
        token.symbol = keyword->symbol;
        token.value = keyword->value;
        token.is_name &= keyword->symbol == SYMBOL_QUANTITY;
        if (!token.is_name && length == 1 && word == 1) {
            complete(lexer, start, &token);
            token.symbol = token.is_name && *start == 'a' ? SYMBOL_NODE : token.symbol;
        }
    }
    return token;
}

/* Settles what a sign or a letter is by the token before it. False if the two are now one. */
static bool join(struct token *last, struct token *token, const char *line) {
    const char *at = token->text.text;
    bool is_tight = last->text.text + last->text.length == at;
    if (last->symbol == SYMBOL_DASH && token->symbol == SYMBOL_NUMBER && is_tight &&
        !token->is_name && last->text.text > line && strchr(" :=(", last->text.text[-1]) != NULL &&
        (last->text.text[-1] != ' ' || last->value != SYMBOL_NODE)) {
        /* No sum may be done with minus infinity, so it is only some negative number. */
        token->number.value =
            token->number.value < ASTAR_INFINITY ? -token->number.value : -ASTAR_MAX_COST;
        *last = *token;
        return false;
    }
    token->value = token->symbol == SYMBOL_DASH ? last->symbol : token->value;
    bool is_article = last->symbol == SYMBOL_NODE && last->text.length == 1 &&
                      (*last->text.text == 'a' || (last->text.text == line && *line == 'A'));
    if (is_article && !is_tight &&
        (token->symbol == SYMBOL_PATH ||
         (!last->is_exact && (token->symbol == SYMBOL_WORD || token->symbol == SYMBOL_COST ||
                              token->symbol == SYMBOL_GOAL || token->symbol == SYMBOL_NOTE)))) {
        *last = (struct token){SYMBOL_FILLER, .text = last->text};
    }
    token->symbol = *at == '>' && (last->is_name || last->symbol == SYMBOL_RIGHT) &&
                            token->symbol == SYMBOL_WORD
                        ? SYMBOL_ARROW
                        : token->symbol;
    if (*at == '>' && token->symbol == SYMBOL_WORD && last->symbol == SYMBOL_NUMBER) {
        *token = (struct token){SYMBOL_THAN, SENSE_MORE, .text = token->text};
    }
    /* Dots in a list stand for nodes that were left out. */
    if (strncmp(at, "..", 2) == 0 &&
        (last->symbol == SYMBOL_COMMA || last->symbol == SYMBOL_ARROW)) {
        token->symbol = SYMBOL_OR;
    }
    return true;
}

static void end_tokens(struct tokens *tokens) {
    ARRAY_RESERVE(tokens, tokens->count + LOOKAHEAD);
    for (size_t i = 0; i < LOOKAHEAD; i++) {
        tokens->items[tokens->count + i] = (struct token){SYMBOL_END, .text = {"", 0}};
    }
}

void tokens_cut(const struct lexicon *lexicon, const char *text, struct tokens *tokens) {
    char *folded = folded_form(text);
    struct lexer lexer = {lexicon, text, folded, tokens};
    size_t signs = 0;
    tokens->count = 0;
    for (const char *at = folded + strspn(folded, "> "); *at != '\0';) {
        struct token token = cut_token(&lexer, at);
        signs = token.symbol >= SYMBOL_COMMA && token.symbol <= SYMBOL_DECORATION
                    ? signs + (token.symbol != SYMBOL_DECORATION)
                    : 0;
        token.symbol = signs > MOST_SIGNS ? SYMBOL_WORD : token.symbol;
        at = past_spaces(at + token.text.length);
        if (token.symbol != SYMBOL_DECORATION &&
            (token.symbol != SYMBOL_WORD || !spell_out(&lexer, token.text)) &&
            (tokens->count == 0 || join(&tokens->items[tokens->count - 1], &token, text))) {
            ARRAY_PUSH(tokens, token);
        }
    }
    end_tokens(tokens);
    free(folded);
}

/* ---- Simplifying ---- */

static bool is_set(const struct token *token) {
    return token->symbol == SYMBOL_OPEN || token->symbol == SYMBOL_CLOSED;
}

/* Past "g" or "g(A)", of that quantity; or NULL. */
static const struct token *past_quantity(const struct token *at, enum quantity quantity) {
    if (at->symbol != SYMBOL_QUANTITY || at->value != quantity) {
        return NULL;
    }
    return at[1].symbol == SYMBOL_LEFT && at[2].is_name && at[3].symbol == SYMBOL_RIGHT ? at + 4
                                                                                        : at + 1;
}

static const struct token *past_sign(const struct token *at) {
    return at +
           (at->symbol == SYMBOL_SIGN || at->symbol == SYMBOL_IS || at->symbol == SYMBOL_COMMA);
}

static bool are_ends(const struct lexicon *lexicon, const struct token *from,
                     const struct token *to) {
    return from->is_name && to->is_name &&
           ((lexicon_is_start(lexicon, from->node) && lexicon_is_goal(lexicon, to->node)) ||
            (lexicon_is_start(lexicon, from->transposed) &&
             lexicon_is_goal(lexicon, to->transposed)));
}

/* How many tokens from here on mean nothing. */
static size_t idle_tokens(const struct lexicon *lexicon, const struct token *before,
                          struct token *at) {
    const struct token *plus = past_quantity(at, QUANTITY_G);
    const struct token *end =
        plus != NULL && plus->symbol == SYMBOL_PLUS ? past_quantity(plus + 1, QUANTITY_H) : NULL;
    if (end != NULL) {
        /* g + h is another name for f. */
        at[end - at - 1] = (struct token){SYMBOL_QUANTITY, QUANTITY_F, .text = at->text};
        return (size_t)(end - at) - (before != NULL && before->symbol == SYMBOL_SIGN ? 0 : 1);
    }
    const struct token *start = past_sign(at + 1);
    const struct token *goal = past_sign(start + 1);
    if (at->symbol == SYMBOL_START && goal->symbol == SYMBOL_GOAL &&
        are_ends(lexicon, start, past_sign(goal + 1))) {
        return (size_t)(past_sign(goal + 1) + 1 - at); /* "Start: S, goal: G" */
    }
    if ((at->symbol == SYMBOL_VIA || at->symbol == SYMBOL_TO) && is_set(at + 1)) {
        return 2;
    }
    if (at->symbol == SYMBOL_VIA && at[1].is_name && at[2].symbol == SYMBOL_START) {
        at[2] = at[1]; /* Chinese says "from S start" */
        at[1] = (struct token){SYMBOL_START, .text = at->text};
        return 1;
    }
    if (at->symbol == SYMBOL_VIA && at[1].is_name && at[2].symbol == SYMBOL_TO && at[3].is_name &&
        at[4].symbol != SYMBOL_TO) {
        if (are_ends(lexicon, at + 1, at + 3)) {
            return 4;
        }
        struct token parent = at[1]; /* "via A to B" is "B via A" */
        at[1] = at[3];
        at[2] = *at;
        at[3] = parent;
        return 1;
    }
    /* The d of "B d=5" and "d(B) = 5" is a distance, though a node may be called D. */
    bool is_d = !at->is_exact && at->text.length == 1 && *at->text.text == 'd';
    bool is_function = at[1].symbol == SYMBOL_LEFT && at[2].is_name &&
                       at[3].symbol == SYMBOL_RIGHT && *at[4].text.text == '=';
    if ((is_function && (is_d || at->symbol == SYMBOL_COST)) ||
        (is_d && before != NULL && before->is_exact && *at[1].text.text == '=')) {
        *at = (struct token){SYMBOL_QUANTITY, QUANTITY_G, .text = at->text};
    }
    if (before != NULL && before->symbol == SYMBOL_COST && at->symbol == SYMBOL_VIA &&
        at[1].is_name && lexicon_is_start(lexicon, at[1].node)) {
        return 2;
    }
    return before != NULL && before->symbol == SYMBOL_REACH && is_set(at) &&
           at[1].symbol != SYMBOL_SIGN;
}

void tokens_simplify(const struct lexicon *lexicon, struct tokens *tokens) {
    for (int pass = 0; pass < 2; pass++) {
        size_t kept = 0;
        for (size_t i = 0; i < tokens->count;) {
            struct token *at = &tokens->items[i];
            /* "6 nodes" and "total nodes: 6" are counts. */
            enum symbol last = kept > 0 ? tokens->items[kept - 1].symbol : SYMBOL_END;
            if (at->symbol == SYMBOL_NOUN && (last == SYMBOL_NUMBER || last == SYMBOL_COST) &&
                !at[1 + (at[1].symbol == SYMBOL_SIGN)].is_name) {
                at->symbol = SYMBOL_COUNT;
            }
            size_t idle =
                pass == 0 ? at->symbol == SYMBOL_FILLER || at->symbol == SYMBOL_NOUN
                          : idle_tokens(lexicon, kept > 0 ? &tokens->items[kept - 1] : NULL, at);
            if (idle == 0) {
                tokens->items[kept++] = *at;
            }
            i += max_size(idle, 1);
        }
        tokens->count = kept;
        end_tokens(tokens);
    }
}

void tokens_remove(struct tokens *tokens, size_t first, size_t count) {
    memmove(tokens->items + first, tokens->items + first + count,
            (tokens->count + LOOKAHEAD - first - count) * sizeof *tokens->items);
    tokens->count -= count;
}

const struct token *tokens_find(const struct token *from, enum symbol symbol) {
    while (from->symbol != SYMBOL_END && from->symbol != symbol) {
        from++;
    }
    return from->symbol == symbol ? from : NULL;
}

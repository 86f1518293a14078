/* What the files of the grammar share: where a sentence has got to, and ways to look ahead. */
#ifndef EXERCISES_ANSWERS_PARSER_H
#define EXERCISES_ANSWERS_PARSER_H

#include "exercises/answers/reader.h"

struct sentence_parser {
    struct answer_reader *reader;
    const struct token *first;
    const struct token *at;
    enum symbol label; /* for the next list that has none */
    size_t made_from;  /* the first statement since the last counter */
    bool says_goal;
};

static inline bool is(const struct token *token, enum symbol symbol) {
    return token->symbol == symbol;
}

static inline bool is_end(const struct token *token) {
    return is(token, SYMBOL_END) || is(token, SYMBOL_STOP);
}

static inline bool is_label(const struct token *token) {
    return token->symbol >= SYMBOL_START && token->symbol <= SYMBOL_COUNT;
}

static inline bool is_link(const struct token *token) {
    return is(token, SYMBOL_ARROW) || is(token, SYMBOL_DASH) || is(token, SYMBOL_TO);
}

static inline const struct token *past_signs(const struct token *at) {
    while (is(at, SYMBOL_SIGN) || is(at, SYMBOL_IS) || is_link(at)) {
        at++;
    }
    return at;
}

static inline const struct token *past_brackets(const struct token *at) {
    while (is(at, SYMBOL_LEFT)) {
        at++;
    }
    return at;
}

/* The "f(A)" of f(A) = 12, as against the node f with its parent A. */
static inline bool is_function(const struct token *at) {
    return is(at, SYMBOL_QUANTITY) && is(at + 1, SYMBOL_LEFT) && at[2].is_name &&
           is(at + 3, SYMBOL_RIGHT) && is(past_signs(at + 4), SYMBOL_NUMBER);
}

/* The 3 of "3 steps". */
static inline bool is_counted(const struct token *at) {
    return is(at, SYMBOL_NUMBER) && (is(at + 1, SYMBOL_COUNT) || is(at + 1, SYMBOL_COUNTER)) &&
           !is(past_signs(at + 2), SYMBOL_NUMBER);
}

bool parser_sees_item(const struct token *at);
struct written_value parser_take_number(struct sentence_parser *parser);
/* QUANTITY_COUNT for a number with no label. False if the mention has no room for it. */
bool parser_take_value(struct sentence_parser *parser, enum quantity quantity,
                       struct mention *mention);
bool parser_read_list(struct sentence_parser *parser, enum statement_kind kind);

#endif

/* A line or a cell, cut into the grammar's symbols. Every character goes into some token. */
#ifndef EXERCISES_ANSWERS_TOKENS_H
#define EXERCISES_ANSWERS_TOKENS_H

#include "exercises/answers/lexicon.h"
#include "exercises/answers/statement.h"

struct token {
    enum symbol symbol;
    uint32_t value; /* a keyword's */
    struct span text;
    struct written_value number;
    /* A quantity or a number may be a name as well, as f may be F. Its place decides. */
    bool is_name;
    bool is_exact; /* in the map's own letter case */
    astar_node node;
    astar_node transposed;
    bool is_joined;        /* to the name before it, as in SA */
    bool is_miscalculated; /* a sum that does not come to its result, which is `number` */
};

/* Five tokens of SYMBOL_END follow the last, so that a parser may look ahead. */
struct tokens {
    ARRAY_OF(struct token);
};

/* Replaces the tokens with those of text in its narrow form, which must outlive them. */
void tokens_cut(const struct lexicon *lexicon, const char *text, struct tokens *tokens);
/* Drops what means nothing: fillers, "from the open set", and "from S to G" of the start and goal.
 */
void tokens_simplify(const struct lexicon *lexicon, struct tokens *tokens);
void tokens_remove(struct tokens *tokens, size_t first, size_t count);
/* The first with this symbol, or NULL. */
const struct token *tokens_find(const struct token *from, enum symbol symbol);

#endif

/*
 * The structure of a program in Python, C, C++, Java or JavaScript: statements in blocks, made of
 * words, signs, literals and bracketed groups. Pieces lie in one array in the order they are
 * written, each followed by everything inside it.
 */
#ifndef FORMATS_SCRIPTS_OUTLINE_H
#define FORMATS_SCRIPTS_OUTLINE_H

#include "formats/scripts/literal.h"
#include "text/unicode.h"

enum piece_kind {
    PIECE_WORD,
    PIECE_SIGN, /* -> and :: count as a dot */
    PIECE_LITERAL,
    PIECE_GROUP,    /* its text is its opening bracket */
    PIECE_STATEMENT /* its own pieces, and then the statements of its block */
};

struct piece {
    struct span text;
    enum piece_kind kind;
    uint32_t line;
    uint32_t size; /* this piece and all those inside it */
    /* A literal's index. How many values of a group were literals. A statement's own pieces. */
    uint32_t value;
};

struct outline {
    ARRAY_OF(struct piece);
};

/* Pieces side by side. */
struct code {
    const struct piece *at;
    const struct piece *end;
};

/* Fails only at a limit or at a bracket that never closes, which is then the parser's fault. */
bool outline_read(struct outline *outline, struct parser *parser);
bool outline_is_like_c(const char *text);
/* Whether a line could only be code, and not a row of a table. */
bool outline_recognizes_line(const char *line);

/* These take words and signs as a list with a space on both sides of each. */
bool code_starts(struct code code, const char *words);
/* The first such piece outside brackets, or the end. */
const struct piece *code_find(struct code code, const char *words);
/* Removes and returns what comes before that piece, which is dropped. */
struct code code_cut(struct code *code, const char *words);
/* The name in a target or a parameter, as in `int maze[3][3]` or `self.h: dict`; NULL if none. */
const struct piece *code_name(struct code target, struct code *rest);

static inline struct code code_inside(const struct piece *piece) {
    return (struct code){piece + 1, piece + piece->size};
}

static inline struct code code_head(const struct piece *statement) {
    return (struct code){statement + 1, statement + 1 + statement->value};
}

static inline struct code code_block(const struct piece *statement) {
    return (struct code){statement + 1 + statement->value, statement + statement->size};
}

#endif

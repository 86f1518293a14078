/*
 * A line of an answer, cut into nodes, numbers and other words. A name may itself hold spaces,
 * commas or arrows, so the line is not split first: at each place, the longest name of the map
 * wins.
 */
#ifndef EXERCISES_MARKING_WORDS_H
#define EXERCISES_MARKING_WORDS_H

#include "exercises/answers/names.h"

enum word_kind {
    WORD_NODE,
    WORD_NUMBER,
    WORD_OTHER
};

/* What a word that is no node can tell. The words themselves are in the message table. */
enum word_meaning {
    MEANS_ORDER = 1 << 0,
    MEANS_COUNTER = 1 << 1, /* "step" or "limit", whose number is no value */
    MEANS_ROUND = 1 << 2,   /* of a search that deepens */
    MEANS_OPEN = 1 << 3,
    MEANS_CLOSED = 1 << 4,
    MEANS_ASIDE = 1 << 5, /* "neighbor", "from" and the like: what follows is no step */
    MEANS_PATH = 1 << 6,
    MEANS_COST = 1 << 7,
    MEANS_NO = 1 << 8,
    MEANS_YES = 1 << 9,
    MEANS_COUNT = 1 << 10, /* "length", "far": what follows is no result */
    MEANS_NOTHING = 1 << 11,
    MEANS_ABOUT = 1 << 12,  /* "name", "sheet": a line that begins so is no part of the work */
    MEANS_SEQUEL = 1 << 13, /* "then": the sentence goes on from the one before */
    MEANS_REMARK = 1 << 14  /* "because", "cheaper": what is said of a path is no result */
};

struct word {
    enum word_kind kind;
    struct span text;
    unsigned meanings;
    struct written_value number;
    enum quantity label; /* of a number; QUANTITY_COUNT if it has none */
    bool has_sign;       /* a colon or an equals sign follows it */
    bool has_mark; /* a period or a closing bracket that nothing opened follows it, as in "3." */
    bool opens_bracket;  /* it is the first thing inside one */
    bool closes_bracket; /* and the last */
    bool follows_space;  /* and nothing else */
};

struct words {
    ARRAY_OF(struct word);
};

/* Replaces the words with those of a line, which must outlive them. */
void words_cut(const struct names *names, const char *line, struct words *words);
/* The enum word_meaning bits of a word, or of a heading without its spaces. */
unsigned word_meanings(struct span text);
/* Whether the word, in lower case, is one of those that the message lists in any language. */
bool word_is_among(const char *word, enum message list);

/* Gives a number to the mention that it stands beside. */
void mention_add_number(struct mention *mention, const struct word *number);

#endif

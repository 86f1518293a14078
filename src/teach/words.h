/*
 * The words that go with the library's table of algorithms: a row for each algorithm, for each
 * thing that f can be, and for each way that a tie can be decided.
 */
#ifndef TEACH_WORDS_H
#define TEACH_WORDS_H

#include "search/astar.h"
#include "text/message.h"

struct algorithm_words {
    enum message name;
    enum message plan;     /* how it chooses, told at step 0 */
    enum message select;   /* the same, as a line of pseudocode */
    enum message f_is;     /* how its f comes about, as the answer to a question */
    enum message cheapest; /* the verdict on a cheapest path */
    /* These two are MSG_NONE if the algorithm is never the cause, and only an option can be. */
    enum message ignores; /* why it turns down every route to a node that it has seen */
    enum message misses;  /* why it missed the cheapest path */
};

const struct algorithm_words *algorithm_words(enum astar_algorithm algorithm);

enum f_form {
    F_FORMULA, /* f = g + h */
    F_BRIEF,   /* 140 + 253 = 393, to follow "f = " */
    F_NAMED,   /* g + h = 140 + 253 = 393 */
    F_WHOLE    /* f = g + h = 140 + 253 = 393 */
};

/* How a node's f comes about. */
struct sentence f_in_words(enum language language, const struct astar_options *options,
                           struct astar_info info, int decimals, enum f_form form);

struct tie_words {
    enum message rule;     /* in general */
    enum message step;     /* in the explanation of a step */
    enum message question; /* between two nodes that a question is about */
};

/* What decides between two entries of equal f, under the options in force. */
const struct tie_words *tie_words(const astar_map *map, const struct astar_options *options,
                                  bool have_same_h);

#endif

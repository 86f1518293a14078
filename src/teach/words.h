/*
 * The words that go with the library's table of algorithms: a row for each algorithm, and for each
 * kind of cutoff, rule for repeats, thing that f can be, and way that a tie can be decided.
 */
#ifndef TEACH_WORDS_H
#define TEACH_WORDS_H

#include "search/astar.h"
#include "text/diagnostic.h"

/* What the open set is called: by the structure that it is, where that is a queue or a stack. */
struct structure_words {
    enum message title;
    enum message column; /* the same, as the head of a column */
    enum message order;  /* which end of it comes first, after a {count} */
    enum message behind; /* the entry after the one taken; MSG_NONE if values decide that */
};

/* How entries are spoken of: by their f, or by their depth and what else decides among them. */
struct entry_words {
    bool has_f;         /* if not, the library's f is only the depth or h, and is never called f */
    enum message value; /* the name of what the library calls f */
    enum message start;
    enum message expanded;
    enum message took;
    enum message added;
    enum message code_open; /* a line of pseudocode */
    enum message is_n;      /* these two tell what lines of it come to */
    enum message is_open;
    const struct structure_words *structure;
};

struct algorithm_words {
    const struct entry_words *entries;
    enum message name;
    enum message plan;     /* how it chooses, told at step 0 */
    enum message select;   /* the same, as a line of pseudocode */
    enum message f_is;     /* how its f comes about, as the answer to a question */
    enum message cheapest; /* the verdict on a cheapest path */
    /* These two are MSG_NONE if the algorithm is never the cause, and only an option can be. */
    enum message misses;  /* why it missed the cheapest path */
    enum message ignores; /* why it turns down every route to a node that it has seen */
    enum message rule;    /* how it chooses, for the conventions; MSG_NONE if its f says that */
};

const struct algorithm_words *algorithm_words(enum astar_algorithm algorithm);

/* What cuts an entry off. All are MSG_NONE for a search in which nothing does. */
struct cutoff_words {
    enum message rule;
    enum message code_before; /* the line of pseudocode, before the goal test or after it */
    enum message code_after;
    enum message cut;
    enum message spared;
    enum message code_deepen;
    enum message deepened;
    enum message ending; /* when no path is found */
};

const struct cutoff_words *cutoff_words(const struct astar_options *options);

/* What a search does when it reaches a node again. */
struct repeat_words {
    enum message rule;
    enum message code; /* the test that a neighbor must pass */
    enum message passed;
    enum message skipped;
};

const struct repeat_words *repeat_words(const struct astar_options *options);

/* What a search with this mistake in it does wrong. */
enum message mistake_words(enum astar_mistake mistake);

enum f_form {
    F_FORMULA, /* f = g + h */
    F_BRIEF,   /* 140 + 253 = 393, to follow "f = " */
    F_NAMED,   /* g + h = 140 + 253 = 393 */
    F_WHOLE    /* f = g + h = 140 + 253 = 393 */
};

/* How a node's f comes about. */
struct sentence f_in_words(enum language language, const struct astar_options *options,
                           struct astar_values entry, int decimals, enum f_form form);

struct tie_words {
    enum message rule;     /* in general */
    enum message step;     /* in the explanation of a step */
    enum message question; /* between two nodes that a question is about */
};

/* What decides between two entries of equal f, under the options in force. */
const struct tie_words *tie_words(const astar_map *map, const struct astar_options *options,
                                  bool have_same_h);

/* Why one open entry goes before another, in a search that goes by depth. */
struct sentence depth_order_words(enum language language, const astar_map *map,
                                  const struct astar_options *options, struct astar_values first,
                                  struct astar_values other);

#endif

/*
 * All that the reader can recognize: the map's own names, and the terminals of its grammar in every
 * language. A name or a keyword may hold spaces, commas or arrows, so text is never split first: at
 * each place, the longest match wins.
 */
#ifndef EXERCISES_ANSWERS_LEXICON_H
#define EXERCISES_ANSWERS_LEXICON_H

#include "maps/tasks.h"
#include "text/unicode.h"

enum symbol {
    SYMBOL_END,
    SYMBOL_NODE,
    SYMBOL_NUMBER,
    SYMBOL_WORD, /* any word or sign that the grammar does not have */
    SYMBOL_COMMA,
    SYMBOL_SIGN, /* a colon or an equals sign */
    SYMBOL_IS,
    SYMBOL_STOP,
    SYMBOL_DASH,
    SYMBOL_ARROW,
    SYMBOL_BACK_ARROW,
    SYMBOL_LEFT, /* bracket */
    SYMBOL_RIGHT,
    SYMBOL_PLUS,
    SYMBOL_DECORATION, /* quotes and Markdown's marks */
    SYMBOL_FILLER,     /* "the", "we": it changes no meaning, wherever it stands */
    SYMBOL_NOUN,       /* "node": a filler that can head a column */
    SYMBOL_NOTE,       /* "dead end", "lowest": said of a node, and no part of the trace */
    SYMBOL_GOAL,
    SYMBOL_THEN,
    SYMBOL_TO,
    SYMBOL_VIA,
    SYMBOL_BECAUSE,
    SYMBOL_COUNTER, /* "step", "question": its number is no value */
    SYMBOL_NUMERAL, /* a number in words, which only a counter may have */
    SYMBOL_ABOUT,   /* "name", "date": it begins a line that is no part of the work */
    SYMBOL_PART,
    SYMBOL_ALGORITHM, /* its value is the algorithm */
    SYMBOL_RUN,       /* a search's name on the sheet; its value is the search's index */
    SYMBOL_QUANTITY,  /* its value is the quantity */
    /* The labels. Of several in a row, as in "cost of the path", the last in this list counts. */
    SYMBOL_START,
    SYMBOL_ANSWER,
    SYMBOL_VISITED,
    SYMBOL_TAKE,
    SYMBOL_ORDER,
    SYMBOL_REACH,
    SYMBOL_OPEN,
    SYMBOL_CLOSED,
    SYMBOL_PATH,
    SYMBOL_COST,
    SYMBOL_COUNT,
    SYMBOL_NO_PATH,
    SYMBOL_NONE,
    SYMBOL_YES,
    SYMBOL_QUESTION, /* its value is the question about h */
    /* These change what the words around them mean, so no statement about a trace has one. */
    SYMBOL_NOT,
    SYMBOL_BUT,
    SYMBOL_THAN,
    SYMBOL_OR,   /* "or", "if", "before" and the question mark */
    SYMBOL_DOUBT /* "maybe", "correction": it bears on other lines too */
};

/* The value of a keyword that means more in an aside than its symbol says. */
enum sense {
    SENSE_TIE = 100, /* past every other keyword's value */
    SENSE_MORE,
    SENSE_NOT_CHEAPEST,
    SENSE_WAITING,
    SENSE_WAS,
    SENSE_KEEP
};

struct lexeme {
    char *folded;
    char *cased; /* of a name; else NULL */
    enum symbol symbol;
    uint32_t value; /* or the node */
};

struct lexemes {
    ARRAY_OF(struct lexeme);
};

/* The map and the tasks must outlive it. */
struct lexicon {
    const astar_map *map;
    const struct task_list *tasks;
    struct lexemes names; /* both are sorted; only a graph has names */
    struct lexemes keywords;
};

struct lexicon lexicon_open(const astar_map *map, const struct task_list *tasks);
void lexicon_close(struct lexicon *lexicon);
/* The first of the longest lexemes that folded text begins with, as whole words; or NULL. */
const struct lexeme *lexemes_match(const struct lexemes *lexemes, const char *folded,
                                   size_t *length);
/* The one node whose name begins so; or ASTAR_NO_NODE. */
astar_node lexicon_complete(const struct lexicon *lexicon, struct span folded);
/* Whether some search of the sheet starts, or ends, there. */
bool lexicon_is_start(const struct lexicon *lexicon, astar_node node);
bool lexicon_is_goal(const struct lexicon *lexicon, astar_node node);

/* A letter of a script that puts spaces between its words. */
bool is_spaced_letter(uint32_t code);
/* With full-width forms as ASCII, and no terminal colors. The caller frees these three. */
char *narrow_form(const char *text);
/* In lower case, byte for byte, so that one offset serves both. */
char *folded_form(const char *narrow);
/* Both of those, trimmed, and with each gap as one space. */
char *plain_form(const char *text);

#endif

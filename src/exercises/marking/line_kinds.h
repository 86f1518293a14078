/*
 * The lines of an answer that is no table, sorted into kinds.
 *
 * A line's lead is the words before its first node. Lines with the same lead are of one kind, and
 * the trace is the kind that begins at the start and names the most steps. If its lines have no
 * lead, or only a label such as "Order:", it is a plain list, in which every word counts.
 */
#ifndef EXERCISES_MARKING_LINE_KINDS_H
#define EXERCISES_MARKING_LINE_KINDS_H

#include "exercises/marking/words.h"

enum {
    MEANS_RESULT = MEANS_PATH | MEANS_COST,
    MEANS_SET = MEANS_OPEN | MEANS_CLOSED,
    MOST_KINDS = 64,
    LONGEST_RUN_TOGETHER = 200
};

struct answer_line {
    char *text;
    struct place place;
    struct words words;
    size_t first; /* its first node; those before it are its lead */
    size_t end;   /* where its steps end, and a result or an aside begins */
    unsigned lead_meanings;
    size_t kind; /* SIZE_MAX if it has no steps */
};

struct answer_line_kind {
    char *lead;
    size_t lines;
    size_t nodes;
    size_t first_line;
    bool is_list;
};

struct page_of_lines {
    const struct names *names;
    struct answer *answer;
    struct diagnostic *error;
    ARRAY_OF(struct answer_line);
    struct answer_line_kind kinds[MOST_KINDS];
    size_t kind_count;
    unsigned labeled_results; /* MEANS_PATH and MEANS_COST, once a label has given each */
};

void page_cut_lines(struct page_of_lines *reader, const struct source *source);
void page_sort_line(struct page_of_lines *reader, struct answer_line *line);
/* A log outranks a list as long, which may be the path that a program prints at its end. */
size_t page_choose_kind(const struct page_of_lines *reader);
size_t line_count_nodes(const struct answer_line *line);
/* Among other words, "a" is the article even if the map has a node A. */
bool word_is_node_in_prose(const struct names *names, const struct word *word);
/* "Rimnicu" for Rimnicu Vilcea, or "SAD" for S, A and D. It appends nothing if the word is neither.
 */
bool word_spell_out(const struct names *names, const struct word *word, struct nodes *nodes);
bool word_can_spell_out(const struct names *names, const struct word *word);
bool page_add_mention(struct page_of_lines *reader, struct span name, struct place place,
                      struct mentions *mentions);

#endif

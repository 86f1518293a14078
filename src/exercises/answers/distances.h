/*
 * What an answer to a problem with no goal says: a table with a column a node, or lines that give
 * nodes their final distances and parents. As for a trace, a line is understood whole or not at
 * all.
 */
#ifndef EXERCISES_ANSWERS_DISTANCES_H
#define EXERCISES_ANSWERS_DISTANCES_H

#include "exercises/answers/lexicon.h"
#include "exercises/answers/statement.h"
#include "formats/detect/source.h"

#define AT_THE_END SIZE_MAX

/* One thing that is said of a node: that a step takes it, or its distance or parent after one. */
struct entry_claim {
    astar_node node;
    size_t step; /* from 0, or AT_THE_END */
    size_t line;
    bool is_taken;
    struct written_value distance;
    astar_node parent; /* ASTAR_NO_NODE if none is given */
};

struct distance_answer {
    ARRAY_OF(struct entry_claim);
    struct {
        ARRAY_OF(size_t);
    } unread;     /* lines */
    size_t guess; /* a line that could be read otherwise, or 0 */
    bool is_from_sheet;
};

/* All that it says about one part of a sheet. */
struct distance_answer distance_answer_read(const struct lexicon *lexicon,
                                            const struct source *source, size_t part);
void distance_answer_free(struct distance_answer *answer);

#endif

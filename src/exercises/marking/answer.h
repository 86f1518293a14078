/* A student's hand trace as it was written: the nodes in the order taken, perhaps with values. */
#ifndef EXERCISES_MARKING_ANSWER_H
#define EXERCISES_MARKING_ANSWER_H

#include "formats/source.h"
#include "search/astar.h"

/* Matching names is slow, and one stray file must not hold up the marking of a class. */
enum {
    ANSWER_LIMIT_MIB = 2
};

enum quantity {
    QUANTITY_G,
    QUANTITY_H,
    QUANTITY_F,
    QUANTITY_COUNT
};

struct written_value {
    bool is_given;
    int decimals; /* how many the student wrote */
    astar_cost value;
    bool may_be_thousands; /* like 1,200, which is right for 1.2 and for 1200 */
};

struct answer_step {
    astar_node node;    /* ASTAR_NO_NODE for a name that is not on the map */
    char *unknown_name; /* that name, else NULL */
    struct written_value values[QUANTITY_COUNT];
};

struct answer {
    ARRAY_OF(struct answer_step);
};

/* Reads a table if a row names a `node` column, and else a list. Free the answer either way. */
bool answer_read(const struct source *source, const astar_map *map, struct answer *answer,
                 struct diagnostic *error);
void answer_free(struct answer *answer);

/* Whether `value` rounds to what was written. It does if nothing was. */
bool written_value_agrees(struct written_value written, astar_cost value);

#endif

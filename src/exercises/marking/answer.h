/* A student's trace as it was written: the nodes in the order taken, and whatever else it states.
 */
#ifndef EXERCISES_MARKING_ANSWER_H
#define EXERCISES_MARKING_ANSWER_H

#include "formats/detect/source.h"
#include "maps/node_name.h"

enum {
    /* Matching names is slow, and one stray file must not hold up the marking of a class. */
    ANSWER_LIMIT_MIB = 2,
    MOST_BARE_NUMBERS = 3
};

enum quantity {
    QUANTITY_G,
    QUANTITY_H,
    QUANTITY_F,
    QUANTITY_DEPTH,
    QUANTITY_BOUND, /* of the iteration that a step is in */
    QUANTITY_COUNT
};

enum answer_set {
    SET_OPEN,
    SET_CLOSED,
    SET_COUNT
};

struct written_value {
    astar_cost value;
    int decimals; /* how many the student wrote */
    bool is_given;
    bool may_be_thousands; /* like 1,200, which is right for 1.2 and for 1200 */
};

/* A node that an answer names, with the numbers beside it. */
struct mention {
    astar_node node; /* ASTAR_NO_NODE for a name that is not on the map */
    bool has_parent; /* it was written as a path, on which this node comes before it */
    astar_node parent;
    char joint; /* in a list, the first sign that sets it off from the word before */
    int bare_count;
    char *unknown_name; /* that name, else NULL */
    struct written_value values[QUANTITY_COUNT];
    struct written_value bare[MOST_BARE_NUMBERS]; /* with no label to say what they are */
    struct mentions *sets; /* of a table's row, by enum answer_set; else NULL */
};

struct mentions {
    ARRAY_OF(struct mention);
    bool is_given; /* though it may be empty */
};

struct answer {
    struct mentions steps;
    struct mentions path; /* given and empty for "no path" */
    struct written_value cost;
    bool is_only_a_path; /* which then stands for the steps too */
    /* What was not marked. */
    size_t lines_passed_over;
    size_t asides_passed_over; /* lines that name more nodes after their step */
    size_t columns_passed_over;
    char column_names[120];
};

/* Where an answer can be read in two ways. */
struct answer_style {
    bool has_row_first; /* a cell is row,column and not x,y */
    bool has_paths;     /* each entry of a list is its whole path */
};

bool answer_fits_limit(const struct source *source, struct diagnostic *error);
/* Reads a table if a row names a `node` column, and else lines. Free the answer either way. */
bool answer_read(const struct source *source, const astar_map *map, struct answer_style style,
                 struct answer *answer, struct diagnostic *error);
void answer_free(struct answer *answer);
void mentions_free(struct mentions *mentions);

const char *quantity_name(enum language language, enum quantity quantity);
/* False if the text is no number. */
bool written_value_parse(const char *text, struct written_value *written);
/* Whether `value` rounds to what was written. It does if nothing was. */
bool written_value_agrees(struct written_value written, astar_cost value);

#endif

/*
 * What an answer says. The reader turns text into statements, each with its line, and keeps what it
 * did not understand as a statement too. It never looks at whether any of them is true.
 */
#ifndef EXERCISES_ANSWERS_STATEMENT_H
#define EXERCISES_ANSWERS_STATEMENT_H

#include "maps/node_name.h"

enum {
    MOST_BARE_NUMBERS = 3,
    LARGEST_SET = 1000 /* that is read, since to mark one takes the square of its size */
};

enum quantity {
    QUANTITY_G,
    QUANTITY_H,
    QUANTITY_F,
    QUANTITY_DEPTH,
    QUANTITY_BOUND, /* of the iteration that a step is in */
    QUANTITY_COUNT
};

struct written_value {
    astar_cost value;
    int decimals; /* how many the student wrote */
    bool is_given;
    bool may_be_thousands; /* like 1,200, which is right for 1.2 and for 1200 */
    bool is_blank;         /* it has a box or a column, with nothing in it */
    bool is_no_number;     /* it was given in a sheet's box, and is right for nothing */
};

/* A node that an answer names, with what it says of it. */
struct mention {
    astar_node node;       /* ASTAR_NO_NODE for a name that is not on the map */
    astar_node transposed; /* the cell that it names if it is row,column and not x,y */
    char *unknown_name;    /* as written, if either of those is no node; else NULL */
    size_t line;
    bool is_joined; /* to the one before, as in S-A or SA */
    bool has_parent;
    bool lacks_parent; /* it has a column for one, with nothing in it */
    astar_node parent;
    astar_node transposed_parent;
    struct written_value route_cost; /* of the path that it was written as */
    struct written_value values[QUANTITY_COUNT];
    struct written_value bare[MOST_BARE_NUMBERS]; /* with no label to say what they are */
    int bare_count;
};

struct mentions {
    ARRAY_OF(struct mention);
    bool is_given; /* though it may be empty */
};

enum statement_kind {
    STATES_TAKEN,   /* these nodes were taken, in this order */
    STATES_OPEN,    /* the open set holds these, and no others */
    STATES_CLOSED,  /* and the closed set */
    STATES_LABELS,  /* these nodes now have these values and parents, or none if infinite */
    STATES_REACHED, /* these nodes have been offered, or hold, these values and parents */
    STATES_PATH,    /* with no nodes: there is none */
    STATES_COST,
    STATES_COUNT, /* the path, or the search, has so many nodes or steps */
    STATES_ADMISSIBLE,
    STATES_CONSISTENT,
    /* What these three mean depends on the statements around them. */
    STATES_LIST,    /* nodes with no label */
    STATES_VISITED, /* "visited" or "expanded": a step, or all the steps so far */
    STATES_ANSWER,  /* "answer" or "result": the order, or the path */
    /* These four state nothing that can be marked. */
    STATES_REMARK,  /* words with no node and no number */
    STATES_BAD_SUM, /* beside the statements of a line on which one does not add up */
    STATES_UNREAD,  /* with the nodes that it names, and `is_guess` if it may change any other line
                     */
    STATES_EXCESS,  /* the answer is too long to be read from here on */
    /* Asides, which earn nothing, but must be true. */
    STATES_HELD,    /* at some step, this node had this value */
    STATES_TIED,    /* at some step, these nodes tied; with `is_yes`, the last was then taken */
    STATES_UNTAKEN, /* these nodes were never taken; any number is the cost, which they exceed */
    STATES_WAITING, /* the same, and they were in the open set */
    STATES_DETOUR   /* a path through these nodes has this cost, which is less than the one found */
};

struct statement {
    enum statement_kind kind;
    size_t line;
    size_t part;           /* the index of the search that it is about */
    struct mentions nodes; /* not given if its label or its box stands empty */
    struct written_value number;
    bool is_yes;    /* to a question about h; or an unread line gives a result */
    bool is_guess;  /* it could be read otherwise, so if it is false, it may have been misread */
    bool is_headed; /* it is in a row of a table */
    bool is_in_box; /* of a sheet, which leaves no doubt of what it is meant for */
    bool may_be_unordered; /* a row of a table that may be sorted by something else */
    bool may_hold_open;    /* a set of "visited" nodes, which some mark as soon as they are seen */
};

struct statements {
    ARRAY_OF(struct statement);
};

struct mention mention_copy(const struct mention *mention);
/* False if it had one already. */
bool mention_take_parent(struct mention *mention, astar_node parent, astar_node transposed);
bool mention_has_number(const struct mention *mention);
bool mention_has_blank(const struct mention *mention);
/* How many of the first `end` are of this node. */
size_t mentions_count(const struct mentions *nodes, size_t end, astar_node node);
void mentions_free(struct mentions *mentions);
/* False for a remark, an unread line, and a label or a box with nothing after it. */
bool statement_says_something(const struct statement *statement);
bool statement_may_be_order(const struct statement *statement);
/* Frees those from index `count` on. */
void statements_truncate(struct statements *statements, size_t count);
void statements_free(struct statements *statements);

const char *quantity_name(enum language language, enum quantity quantity);
/* False if the text is no number. */
bool written_value_parse(const char *text, struct written_value *written);
/* Whether `value` rounds to what was written. It does if nothing was. */
bool written_value_agrees(struct written_value written, astar_cost value);

#endif

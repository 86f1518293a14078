/* A map's nodes, found by name as students write them: in any case, spacing or character width. */
#ifndef EXERCISES_ANSWERS_NAMES_H
#define EXERCISES_ANSWERS_NAMES_H

#include "exercises/marking/answer.h"
#include "text/unicode.h"

struct names {
    const astar_map *map;
    size_t longest;             /* in bytes: no longer text can be a name */
    struct name_entry *entries; /* a graph's nodes, sorted by their plain names */
    size_t count;
    bool has_row_first;
    bool names_are_numbers;
};

struct names names_open(const astar_map *map, bool has_row_first);
void names_close(struct names *names);

/* Whether the text is a node's name, or has the form of a cell, even a wall or one off the grid. */
bool names_knows(const struct names *names, struct span text);
/* False if neither the text nor any that begins with it is a name. */
bool names_may_begin(const struct names *names, struct span text);
bool names_knows_name(const struct names *names, const char *text);
/* The node that `text` names, if any. Fails if it could be either of two. */
bool names_mention(const struct names *names, struct span text, struct place place,
                   struct mention *mention, struct diagnostic *error);
/* The one node whose name starts so, or ASTAR_NO_NODE. */
astar_node names_complete(const struct names *names, struct span start);

/* Case folded, with full-width forms as ASCII and each gap as one space. The caller frees it. */
char *plain_form(const char *text);

#endif

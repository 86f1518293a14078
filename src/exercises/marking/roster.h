/* A map's nodes, found by name as students write them: in any case, spacing or character width. */
#ifndef EXERCISES_MARKING_ROSTER_H
#define EXERCISES_MARKING_ROSTER_H

#include "exercises/marking/answer.h"
#include "text/unicode.h"

struct roster {
    const astar_map *map;
    size_t longest;               /* in bytes: no longer text can be a name */
    struct roster_entry *entries; /* a graph's nodes, sorted by their plain names */
    size_t count;
    bool has_row_first;
    bool names_are_numbers;
};

struct roster roster_open(const astar_map *map, bool has_row_first);
void roster_close(struct roster *roster);

/* Whether the text is a node's name, or has the form of a cell, even a wall or one off the grid. */
bool roster_knows(const struct roster *roster, struct span text);
/* False if neither the text nor any that begins with it is a name. */
bool roster_may_begin(const struct roster *roster, struct span text);
bool roster_knows_name(const struct roster *roster, const char *text);
/* The node that `text` names, if any. Fails if it could be either of two. */
bool roster_mention(const struct roster *roster, struct span text, struct place place,
                    struct mention *mention, struct diagnostic *error);
/* The one node whose name starts so, or ASTAR_NO_NODE. */
astar_node roster_complete(const struct roster *roster, struct span start);

/* Case folded, with full-width forms as ASCII and each gap as one space. The caller frees it. */
char *plain_form(const char *text);

#endif

/*
 * Where the entries of a search tree go. Each has a slot of the same width. A parent is centered
 * over its children, and subtrees are as close as their outlines allow (Reingold and Tilford,
 * 1981).
 */
#ifndef LAYOUT_TREE_LAYOUT_H
#define LAYOUT_TREE_LAYOUT_H

#include "runs/snapshot.h"

enum {
    TREE_MOST_LEVELS = 40,
    TREE_MOST_SPOTS = 400
};

struct tree_spot {
    entry_id entry; /* NO_ENTRY for a count that stands for siblings */
    size_t folded;  /* how many entries it stands for, or has under it, that have no spot */
    int level;
    double x; /* of its middle, in slots */
    size_t parent;
    size_t first_child;
    size_t children;
};

/* Spot 0 is above the top level, and is not drawn. A spot's children come after it, side by side.
 */
struct tree_layout {
    ARRAY_OF(struct tree_spot);
    double width; /* in slots */
    int levels;
    bool is_whole;
};

/* How many entries lie under each entry. It is kept from step to step, since few of them change. */
struct descendants {
    ARRAY_OF(uint32_t);
};

/*
 * The iteration that `now` is in, with all the entries that it will ever have, so that none moves
 * as the search advances. It is empty if that passes the limits above.
 */
struct tree_layout tree_layout_whole(struct snapshot now);
/* What there is by now around one entry, in about so many slots and at most so many levels. */
struct tree_layout tree_layout_around(struct snapshot now, entry_id focus, double width, int levels,
                                      struct descendants *descendants);
/* The entry's spot, or 0. */
size_t tree_layout_find(const struct tree_layout *layout, entry_id entry);

#endif

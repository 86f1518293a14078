/* What the tree, two-sided and jumping steps keep besides their entries. */
#ifndef SEARCH_VARIANTS_VARIANTS_H
#define SEARCH_VARIANTS_VARIANTS_H

#include "search/spaces/moves.h"

/* ---- tree.c and cutoffs.c ---- */

/* What an entry needs besides, when a node can have many. */
struct branch {
    astar_node node;
    uint32_t children; /* that have not been freed */
};

struct tree {
    struct branch *branches; /* by entry */
    size_t used;
    astar_entry free; /* the first freed entry, whose parent is the next */
    size_t held;
    size_t most_held;
    bool frees_entries;
    bool *is_barred; /* by node: it is closed or, under ASTAR_SKIP_PATH, on the taken path */
};

/* What cuts entries off. */
struct limit {
    astar_cost bound;     /* on f, which is the depth for a search that has no other */
    astar_cost least_cut; /* the lowest f that this iteration has cut off */
    bool has_cut_off;
    uint64_t iterations;
    uint32_t level; /* a beam's depth, and how many entries it has taken there */
    uint64_t taken_in_level;
};

void astar_limit_begin(astar_search *search);
/* What would come of an entry of a tree, if it were taken now. */
enum astar_result astar_tree_result(const astar_search *search, astar_entry entry);
/* Notes the result of the entry that was taken. */
void astar_limit_note(astar_search *search, astar_entry entry, enum astar_result result);
/* Whether an open set that has run dry means another iteration; and the start of that. */
bool astar_bound_can_grow(const astar_search *search);
void astar_deepen(astar_search *search);

/* ---- bidirectional.c ---- */

/* Both sides share the open set and the closed set. */
struct sides {
    astar_space *spaces[2]; /* by side, as are the counts of open entries */
    size_t open[2];
    astar_node meeting; /* on the cheapest joined path so far, or ASTAR_NO_NODE */
    astar_cost cost;
};

/* A node's two entries lie next to each other. */
static inline astar_entry entry_on_side(astar_node node, enum astar_side side) {
    return node << 1 | side;
}

/* ---- jumps.c ---- */

/*
 * Few cells are ever jump points, so they are given entries one after another, and the entries in
 * use lie close together. Entry 0 is never used: it stands for every cell that has none.
 */
struct jump_points {
    astar_entry *entry_of; /* by cell */
    astar_node *cells;     /* by entry */
    uint32_t count;
    uint64_t scanned;
    /* The taken entry's jumps, which the driver reads as it would a graph's arcs. */
    struct astar_move arcs[ASTAR_DIRECTION_COUNT];
    struct moves moves;
};

#endif

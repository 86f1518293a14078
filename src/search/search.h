/*
 * The state of a search.
 *
 * An entry is a path to a node: its cost, its length, and the entry that it extends by one move. A
 * search that merges keeps one entry a node, so an entry has its node's number, and a cheaper path
 * overwrites it. Any other search grows a tree of entries, which tree.c looks after. A search
 * with two sides keeps one entry a node for each, next to each other, and sides.c looks after that.
 *
 * Invariants: an entry is in the open set exactly when its state is ASTAR_OPEN, and in the closed
 * set exactly when it is ASTAR_CLOSED. When merging, the only other entry in use is `taken`.
 */
#ifndef SEARCH_SEARCH_H
#define SEARCH_SEARCH_H

#include "search/algorithms.h"
#include "search/closed_set.h"
#include "search/open_set.h"
#include "search/workspace.h"

/* Gives a function its own copy of all that it calls, with the tests that it never needs removed.
 */
#define INLINING_ALL __attribute__((flatten))

/* Sixteen bytes, all zero while unseen. h and f are cheaper to compute again than to fetch. */
struct entry {
    astar_cost g;
    astar_entry parent;
    uint32_t depth : 29;
    uint32_t state : 3; /* an enum astar_state */
};

/* What an entry needs besides, when a node can have many. */
struct branch {
    astar_node node;
    uint32_t children; /* that have not been freed */
};

struct tree {
    struct branch *branches; /* by entry; NULL when merging */
    size_t used;
    astar_entry free; /* the first freed entry, whose parent is the next */
    size_t held;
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

/* What a search with two sides knows besides. Both sides share the open set and the closed set. */
struct sides {
    astar_space *spaces[2]; /* by side, as are the counts of open entries */
    size_t open[2];
    astar_node meeting; /* on the cheapest joined path so far, or ASTAR_NO_NODE */
    astar_cost cost;
};

/*
 * Few cells are ever jump points, so they are given entries one after another, and the entries in
 * use lie close together. Entry 0 is never used: it stands for every cell that has none.
 */
struct jump_points {
    astar_entry *entry_of; /* by cell; NULL unless the search jumps */
    astar_node *cells;     /* by entry */
    uint32_t count;
    uint64_t scanned;
    /* The taken entry's jumps, which the loop reads as it would a graph's arcs. */
    struct astar_move arcs[ASTAR_DIRECTION_COUNT];
    struct moves moves;
};

struct astar_search {
    astar_space *space; /* the workspace's, if there is one; and that of the side at work */
    struct workspace *workspace; /* only if states are made on demand */
    astar_space *given;          /* whose nodes are the map's, as the caller's are */
    bool owns_space;
    bool grows; /* as it advances; if not, it has had an entry for every node from the first */
    bool frees_entries;
    unsigned side_bits; /* of an entry's number: 1 with two sides, else 0 */
    size_t capacity;    /* in entries */

    struct entry *entries;
    struct open_set open;
    struct closed_set closed;
    struct tree tree;
    struct limit limit;
    struct sides sides;
    astar_cost *first_f; /* by entry, only under ASTAR_OLD_PRIORITY */

    /* Where the loop is paused. */
    enum astar_status status;
    struct astar_event event; /* the last one */
    enum astar_event_kind next_event;
    astar_entry chosen; /* by the caller, to be taken next; or ASTAR_NO_ENTRY */
    astar_entry taken;
    astar_node node; /* where that entry leads */
    enum astar_result result;
    const struct moves *moves;    /* the neighbor rule that the cursor below reads */
    struct move_cursor neighbors; /* those of the taken entry that have had no offer yet */
    astar_entry added;            /* the last one */
    astar_entry current;          /* the taken entry, until a goal is found on sight */

    uint64_t steps;
    uint64_t expanded;
    uint64_t reopened;
    uint64_t arrivals;
    size_t largest_open;
    size_t most_held; /* by a tree */

    struct jump_points points;
};

static inline bool search_merges(const astar_search *search) {
    return IS_USUAL || search->tree.branches == NULL;
}

static inline bool search_has_two_sides(const astar_search *search) {
    return !IS_USUAL && search->side_bits != 0;
}

static inline bool search_jumps(const astar_search *search) {
    return MAY_JUMP && search->points.entry_of != NULL;
}

static inline astar_node search_node_of(const astar_search *search, astar_entry entry) {
    if (search_jumps(search)) {
        return search->points.cells[entry];
    }
    return search_merges(search) ? entry >> search_has_two_sides(search)
                                 : search->tree.branches[entry].node;
}

/* When merging: a node's one entry, on the side that is at work. */
static inline astar_entry search_entry_of(const astar_search *search, astar_node node) {
    if (search_jumps(search)) {
        return search->points.entry_of[node];
    }
    return search_has_two_sides(search) ? node << 1 | search->space->side : node;
}

static inline astar_space *search_space_of(const astar_search *search, astar_entry entry) {
    return search_has_two_sides(search) ? search->sides.spaces[entry & 1] : search->space;
}

/* Step 0 of a search that has no entries: opens the sources, with g = 0. */
void astar_search_begin(astar_search *search, const astar_node *sources, size_t source_count);
void astar_search_open(astar_search *search, astar_node node, astar_entry parent, astar_cost g);
/* Takes the chosen entry out of the open set, or else the first. */
astar_entry astar_take_entry(astar_search *search);

/* jump_points.c */
/* False when memory runs out. */
bool astar_points_allocate(struct jump_points *points, size_t cell_count);
/* Forgets them all but the start, which may be ASTAR_NO_NODE. */
void astar_points_restart(struct jump_points *points, astar_node start);
/* Makes the jumps from the taken entry its neighbors. */
void astar_list_jumps(astar_search *search);

/* lifecycle.c */
/* Makes sure that a step can add all its entries. False past ASTAR_MAX_MEMORY, or with no memory.
 */
bool astar_search_reserve(astar_search *search);

/* tree.c */
astar_entry astar_tree_add(astar_search *search, astar_node node, astar_entry parent);
/* Whether the rule for repeats keeps the taken entry from going on to this node. */
bool astar_tree_skips(const astar_search *search, astar_node node);
/* Before `taken` changes: leaves its path for this entry's, or for none. */
void astar_tree_move_to(astar_search *search, astar_entry entry);

/* usual.c and usual_jumps.c */
/* Runs to the end if the options are the usual ones, and otherwise does nothing. */
void astar_run_if_usual(astar_search *search);
void astar_run_usual_jumps(astar_search *search);
/* Leaves out of `neighbors` some whose offers would change nothing. */
void astar_pass_over_kept(astar_search *search);

/* sides.c */
/* Step 0, after the start is open: opens the goals on the backward side. */
void astar_sides_begin(astar_search *search);
/* Puts the side of an entry that has just been taken to work. */
void astar_sides_turn_to(astar_search *search, astar_entry taken);
/* For an entry that has just been opened, and had this state before. */
void astar_sides_join(astar_search *search, astar_entry entry, enum astar_state before);
/* Ends the search if no cheaper joined path can come. */
void astar_sides_end_if_settled(astar_search *search);

/* limit.c */
void astar_limit_begin(astar_search *search, astar_node start);
/* Each says whether the taken entry is cut off, before or after its goal test, and notes it if so.
 */
bool astar_limit_excludes(astar_search *search);
bool astar_limit_stops_at(astar_search *search);
/* Whether an open set that has run dry means another iteration; and the start of that. */
bool astar_limit_can_grow(const astar_search *search);
void astar_limit_grow(astar_search *search);

/* mistakes.c */

/* What the mistake takes for the g of the entry taken. */
astar_cost astar_mistaken_g(const astar_search *search);
/* For ASTAR_OLD_PRIORITY: an open entry keeps the f that its first route gave it. */
astar_cost astar_mistaken_f(astar_search *search, astar_entry entry, astar_cost f);

#endif

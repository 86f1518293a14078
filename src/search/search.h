/*
 * The state of a search.
 *
 * An entry is a path to a node: its cost, its length, and the entry that it extends by one move.
 * These searches keep one entry a node, so an entry has its node's number, and a cheaper path
 * overwrites it.
 *
 * Invariants: an entry is in the open set exactly when its state is ASTAR_OPEN, and in the closed
 * set exactly when it is ASTAR_CLOSED. The only entry in neither that is not ASTAR_UNSEEN is
 * `taken`.
 */
#ifndef SEARCH_SEARCH_H
#define SEARCH_SEARCH_H

#include "search/algorithms.h"
#include "search/closed_set.h"
#include "search/open_set.h"

/* Gives a function its own copy of all that it calls, with the tests that it never needs removed.
 */
#define INLINING_ALL __attribute__((flatten))

#define DEPTH_MASK ((1U << 29) - 1)

/* Sixteen bytes, all zero while unseen. h and f are cheaper to compute again than to fetch. */
struct entry {
    astar_cost g;
    astar_entry parent;
    uint32_t depth : 29;
    uint32_t state : 3; /* an enum astar_state */
};

struct astar_search {
    astar_space *space;
    bool owns_space;

    struct entry *entries;
    struct open_set open;
    struct closed_set closed;

    /* Where the loop is paused. */
    enum astar_status status;
    struct astar_event event; /* the last one */
    enum astar_event_kind next_event;
    astar_entry chosen; /* by the caller, to be taken next; or ASTAR_NO_ENTRY */
    astar_entry taken;
    astar_node node;              /* where that entry leads */
    astar_entry current;          /* the taken entry, until a goal is found on sight */
    struct move_cursor neighbors; /* those of the taken entry that have had no offer yet */

    uint64_t steps;
    uint64_t expanded;
    uint64_t reopened;
    uint64_t arrivals;
    size_t largest_open;
};

static inline astar_node search_node_of(const astar_search *search, astar_entry entry) {
    (void)search;
    return entry;
}

/* Step 0 of a search that has no entries: opens the sources, with g = 0. */
void astar_search_begin(astar_search *search, const astar_node *sources, size_t source_count);
/* Takes the chosen entry out of the open set, or else the first. */
astar_entry astar_take_entry(astar_search *search);

#endif

/*
 * The state of a search, and the phases of its step.
 *
 * An entry is a path to a node: its cost, its length, and the entry that it extends by one move.
 * Best-first search keeps one entry a node, so an entry has its node's number, and a cheaper path
 * overwrites it. The steps in variants/ number their entries in other ways.
 *
 * Invariant: an entry is in the open set exactly when its state is ASTAR_OPEN, and in the closed
 * set exactly when it is ASTAR_CLOSED.
 */
#ifndef SEARCH_SEARCH_H
#define SEARCH_SEARCH_H

#include "search/algorithms.h"
#include "search/closed_set.h"
#include "search/machine/workspace.h"
#include "search/open_set.h"
#include "search/variants/variants.h"

/* Sixteen bytes, all zero while unseen. h and f are cheaper to compute again than to fetch. */
struct entry {
    astar_cost g;
    astar_entry parent;
    uint32_t depth : 29;
    uint32_t state : 3; /* an enum astar_state */
};

struct offer {
    astar_cost g;
    enum astar_outcome outcome;
};

/* One way to take a step. It never pauses: the driver does that, between its phases. */
struct step {
    /* The phases, in the order in which they run. */
    void (*open)(astar_search *search, astar_node node, astar_cost g, astar_entry parent);
    enum astar_status (*check)(astar_search *search); /* whether there is another step */
    astar_entry (*take)(astar_search *search);
    enum astar_result (*test)(astar_search *search, astar_entry taken);
    struct neighbors (*expand)(astar_search *search, astar_entry taken);
    struct offer (*offer)(astar_search *search, astar_entry taken, astar_node to, astar_cost cost);

    /* The rest are NULL where the step is like best-first search. */
    void (*begin)(astar_search *search); /* step 0, if that is more than opening the start */
    astar_node (*node_of)(const astar_search *search, astar_entry entry);
    /* The entry that stands for a node. It may be an unseen one, or ASTAR_NO_ENTRY. */
    astar_entry (*entry_for)(const astar_search *search, astar_node node);
    struct astar_values (*values_of)(const astar_search *search, astar_entry entry);
    /* Gives its own arrays room for this many entries, up from search->capacity. */
    bool (*resize)(astar_search *search, size_t count);
    void (*forget)(astar_search *search); /* before a restart, while the sets are still whole */
};

extern const struct step astar_best_first, astar_tree, astar_two_sided, astar_jumping;
extern const struct step astar_mistaken; /* best-first search with a classic mistake in it */

struct astar_search {
    const struct step *step;
    astar_space *space; /* the workspace's, if there is one; and that of the side at work */
    struct entry *entries;
    struct open_set open;
    struct closed_set closed;
    uint64_t arrivals; /* in the open set */
    astar_entry added; /* the last of those */

    /* Where the driver is paused. */
    enum astar_status status;
    enum astar_event_kind next_event;
    astar_entry taken;
    enum astar_result result;
    struct neighbors neighbors; /* those of the taken entry that have had no offer yet */
    astar_entry current;        /* where the path ends: the taken entry, or the goal */
    bool has_deepened;          /* at the end of the last step */
    uint64_t steps;
    uint64_t expanded;

    /* The room that it runs in. */
    struct workspace *workspace; /* only if states are made on demand */
    astar_space *given;          /* whose nodes are the map's, as the caller's are */
    bool owns_space;
    bool grows;      /* as it advances; if not, it has had an entry for every node from the first */
    size_t capacity; /* in entries */
    void (*look_ahead)(const astar_search *search, astar_entry next); /* or NULL: see speed.c */

    /* What the other steps keep besides. */
    struct tree tree;
    struct limit limit;
    struct sides sides;
    struct jump_points points;
    astar_cost *first_f; /* by entry, only under ASTAR_OLD_PRIORITY */
};

/* ---- The parts of search.c that the other steps share ---- */

void astar_put_in_open(astar_search *search, astar_entry m, astar_entry parent,
                       const struct astar_values *values);
enum astar_status astar_check_open(astar_search *search);
astar_entry astar_take(astar_search *search);
enum astar_result astar_test(astar_search *search, astar_node n);
void astar_close(astar_search *search, astar_entry n);
struct neighbors astar_expand(astar_search *search, astar_node n);
enum astar_outcome astar_judge(const astar_search *search, astar_entry m, astar_cost offer);

/* ---- Entries ---- */

static inline struct entry open_entry(astar_cost g, astar_entry parent, uint32_t depth) {
    return (struct entry){g, parent, depth & DEPTH_MASK, ASTAR_OPEN};
}

static inline uint32_t depth_below(const astar_search *search, astar_entry parent) {
    return parent == ASTAR_NO_ENTRY ? 0 : search->entries[parent].depth + 1U;
}

static inline astar_node node_of(const astar_search *search, astar_entry entry) {
    return search->step->node_of != NULL ? search->step->node_of(search, entry) : entry;
}

/* Notes an arrival in the open set. No answer could be trusted after an f too large to hold. */
static inline struct astar_priority place_in_line(astar_search *search, astar_entry entry,
                                                  const struct astar_values *values) {
    if (values->f == ASTAR_INFINITY && !space_is_dead_end(search->space, values->h)) {
        search->status = ASTAR_OVERFLOW;
    }
    search->added = entry;
    return priority_of(search->space, values, search->arrivals++);
}

#endif

/*
 * The closed set, oldest first. The search itself only asks an entry's state; this list is for
 * readers. A reopened entry leaves a gap, and gaps are squeezed out when the list is full.
 */
#ifndef SEARCH_CLOSED_SET_H
#define SEARCH_CLOSED_SET_H

#include "search/astar.h"

struct closed_set {
    astar_entry *list; /* ASTAR_NO_ENTRY marks a gap */
    /* A closed entry's index in the list, or NULL if none is ever removed. No entry is both open
     * and closed, so this borrows the open set's. */
    uint32_t *place;
    size_t length;
    size_t capacity;
    size_t count; /* the length less the gaps */
    uint64_t reopened;
};

/* A zeroed set has no room yet. False when memory runs out, and the set is then as it was. */
bool astar_closed_resize(struct closed_set *closed, size_t node_count);
void astar_closed_free(struct closed_set *closed);
void astar_closed_add(struct closed_set *closed, astar_entry entry);
void astar_closed_remove(struct closed_set *closed, astar_entry entry);

#endif

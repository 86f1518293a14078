/*
 * The closed set, oldest first. The search itself only asks an entry's state; this list is for
 * readers. A reopened entry leaves a gap, and gaps are squeezed out when the list is full.
 */
#ifndef SEARCH_CLOSED_SET_H
#define SEARCH_CLOSED_SET_H

#include "search/astar.h"

struct closed_set {
    astar_entry *list; /* ASTAR_NO_ENTRY marks a gap */
    uint32_t *place;   /* a closed entry's index in the list; borrowed */
    size_t length;
    size_t capacity;
    size_t count; /* the length less the gaps */
};

/*
 * No entry is both open and closed, so `place` may be the open set's. It is NULL if nothing is ever
 * removed. False when memory runs out. Free it either way.
 */
bool astar_closed_init(struct closed_set *closed, size_t node_count, uint32_t *place);
void astar_closed_free(struct closed_set *closed);
void astar_closed_add(struct closed_set *closed, astar_entry entry);
void astar_closed_remove(struct closed_set *closed, astar_entry entry);

#endif

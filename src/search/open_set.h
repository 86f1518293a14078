/*
 * The open set: a binary heap that knows where each entry is.
 *
 * Invariants: no slot precedes its parent, slots[i / 2]; and place[entry] is the index of
 * an open entry's slot. Because of the second, a cheaper offer moves the entry's one slot instead
 * of adding another, so the heap never holds stale duplicates.
 *
 * The heap's root is slots[1]. Before it is the front, slots[0], which taking leaves empty. A*
 * often adds the very entry that it takes next, and that then goes in and out without sifting.
 *
 * In a depth-first search a new entry goes before all but its few siblings, so there the set is a
 * stack: the slots are kept in order, with the first at the end.
 */
#ifndef SEARCH_OPEN_SET_H
#define SEARCH_OPEN_SET_H

#include "search/astar.h"

/*
 * A slot holds its own keys, so comparing two reads nothing else. f and tie are raised by
 * INT64_MAX, which keeps their order and leaves room to add 1 to either.
 */
struct slot {
    uint64_t f;
    uint64_t tie;
    uint64_t arrival_and_entry; /* the arrival in the high bits, so it orders as the arrival does */
};

struct open_set {
    struct slot *slots;
    uint32_t *place;
    size_t count;
    bool is_stack;
    bool is_front_empty;
};

/* A zeroed set has no room yet. False when memory runs out, and the set is then as it was. */
bool astar_open_resize(struct open_set *open, size_t entry_count);
void astar_open_free(struct open_set *open);
void astar_open_insert(struct open_set *open, astar_entry entry, astar_cost f, int64_t tie,
                       uint64_t arrival);
void astar_open_move(struct open_set *open, astar_entry entry, astar_cost f, int64_t tie,
                     uint64_t arrival);
/* In no useful order, so that only index 0 has a meaning: it is the next to be taken. */
astar_entry astar_open_at(const struct open_set *open, size_t index);
bool astar_open_is_before(const struct open_set *open, size_t index, size_t other);
/* Takes the chosen entry out, or the first if that is ASTAR_NO_ENTRY. */
astar_entry astar_open_take(struct open_set *open, astar_entry chosen);
size_t astar_open_peek(struct open_set *open, astar_entry *entries, size_t capacity);

/* The keys go on one by one, in registers: a whole struct would take a slow trip through memory. */
static inline void astar_open_add(struct open_set *open, astar_entry entry,
                                  struct astar_priority priority) {
    astar_open_insert(open, entry, priority.f, priority.tie, priority.arrival);
}

static inline void astar_open_update(struct open_set *open, astar_entry entry,
                                     struct astar_priority priority) {
    astar_open_move(open, entry, priority.f, priority.tie, priority.arrival);
}

#endif

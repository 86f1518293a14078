/*
 * Numbers for states that are made on demand. A state is a few bytes, and equal bytes get the same
 * number. It is a hash table with chains, so that a state can also be forgotten.
 *
 * Invariant: each number below `used` is on one chain: its bucket's, or the chain of free numbers.
 */
#ifndef SEARCH_SPACES_STATES_H
#define SEARCH_SPACES_STATES_H

#include "search/astar.h"

struct states {
    size_t size; /* of one state, in bytes */
    uint8_t *bytes;
    astar_node *next;    /* by number: the next on its chain */
    astar_node *buckets; /* a power of two of them */
    int bucket_bits;
    astar_node free;
    size_t used;
    size_t count; /* those used, less the free ones */
    size_t capacity;
};

/* What a state takes besides its own bytes: its link, and at most two buckets. */
#define STATE_OVERHEAD (3 * sizeof(astar_node))

/* It has no room yet. */
struct states astar_states_empty(size_t size);
void astar_states_free(struct states *states);
void astar_states_clear(struct states *states);
/* Only grows. False when memory runs out, and the table is then as it was. */
bool astar_states_resize(struct states *states, size_t capacity);
/* Makes room for `more` states, within a quarter of ASTAR_MAX_MEMORY. */
bool astar_states_reserve(struct states *states, size_t more);
/* ASTAR_NO_NODE if the state has no number. */
astar_node astar_states_find(const struct states *states, const void *state);
/* Finds the state's number, or gives it one. There must be room. */
astar_node astar_states_add(struct states *states, const void *state);
void astar_states_remove(struct states *states, astar_node node);

static inline const uint8_t *state_at(const struct states *states, astar_node node) {
    return states->bytes + node * states->size;
}

#endif

/*
 * The open set: a binary heap that knows where each node is.
 *
 * Invariants: no entry precedes its parent, entries[(i - 1) / 2]; and place[node] is the index of
 * an open node's entry. Because of the second, a cheaper offer moves the node's one entry instead
 * of adding another, so the heap never holds stale duplicates.
 */
#ifndef SEARCH_OPEN_SET_H
#define SEARCH_OPEN_SET_H

#include "search/astar.h"

/*
 * An entry holds its own keys, so comparing two reads nothing else. f and tie are raised by
 * INT64_MAX, which keeps their order and leaves room to add 1 to either.
 */
struct open_entry {
    uint64_t f;
    uint64_t tie;
    uint64_t arrival_and_node; /* the arrival in the high bits, so it orders as the arrival does */
};

struct open_set {
    struct open_entry *entries;
    uint32_t *place;
    size_t count;
};

/* False when memory runs out. Free it either way. */
bool astar_open_init(struct open_set *open, size_t node_count);
void astar_open_free(struct open_set *open);
void astar_open_insert(struct open_set *open, astar_node node, astar_cost f, int64_t tie,
                       uint64_t arrival);
void astar_open_move(struct open_set *open, astar_node node, astar_cost f, int64_t tie,
                     uint64_t arrival);
astar_node astar_open_first(const struct open_set *open);
astar_node astar_open_take(struct open_set *open);
size_t astar_open_peek(struct open_set *open, astar_node *nodes, size_t capacity);

/* The keys go on one by one, in registers: a whole struct would take a slow trip through memory. */
static inline void astar_open_add(struct open_set *open, astar_node node,
                                  struct astar_priority priority) {
    astar_open_insert(open, node, priority.f, priority.tie, priority.arrival);
}

static inline void astar_open_update(struct open_set *open, astar_node node,
                                     struct astar_priority priority) {
    astar_open_move(open, node, priority.f, priority.tie, priority.arrival);
}

#endif

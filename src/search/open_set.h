/*
 * The open set: a binary heap that knows where each entry is.
 *
 * Invariants: no slot of the heap precedes its parent, slots[i / 2]; and place[entry] is the index
 * of an open entry's slot. Because of the second, a cheaper offer moves the entry's one slot
 * instead of adding another, so the heap never holds stale duplicates.
 *
 * On a grid most entries are taken long after they are added, and only make the heap deep. So
 * those whose f is a little ahead wait unsorted in a ring of buckets, each for a narrow range of f,
 * and a bucket is poured into the heap when its turn comes. The heap's root, slots[1], precedes
 * every waiting entry: its bucket is never past `current`, and theirs all are.
 *
 * Before the heap is the front, slots[0], which taking leaves empty. A search often adds the very
 * entry that it takes next, and that then goes in and out without sifting.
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

enum {
    ENTRY_BITS = 25,
    BUCKET_COUNT = 64
};

struct buckets {
    unsigned shift;   /* f >> shift is the number of a bucket */
    uint64_t current; /* the number of the last one poured */
    size_t capacity;  /* of each, in slots; 0 if the set has no buckets */
    size_t first;     /* the index of their first slot, which is past all of the heap's */
    size_t waiting;   /* in all of them */
    uint32_t sizes[BUCKET_COUNT];
};

struct open_set {
    struct slot *slots;
    uint32_t *place;
    size_t count;
    size_t largest; /* that the count has been */
    bool has_chosen;
    astar_entry chosen; /* to be taken next, whatever its priority */
    bool is_stack;
    bool has_front;
    struct buckets buckets;
};

/* For a set that has no room yet, and will be given room only once. */
void astar_open_use_buckets(struct open_set *open, astar_cost step_cost, size_t capacity);
/* A zeroed set has no room yet. False when memory runs out, and the set is then as it was. */
bool astar_open_resize(struct open_set *open, size_t entry_count);
/* A set with buckets must be gathered first. */
void astar_open_clear(struct open_set *open);
void astar_open_free(struct open_set *open);
void astar_open_insert(struct open_set *open, astar_entry entry, astar_cost f, int64_t tie,
                       uint64_t arrival);
void astar_open_move(struct open_set *open, astar_entry entry, astar_cost f, int64_t tie,
                     uint64_t arrival);
/* Puts the front and every bucket into the heap. */
void astar_open_gather(struct open_set *open);
/* In no useful order. A set with buckets must be gathered first. */
astar_entry astar_open_at(const struct open_set *open, size_t index);
bool astar_open_is_before(const struct open_set *open, size_t index, size_t other);
/* Takes the first entry out, or the chosen one. */
astar_entry astar_open_take(struct open_set *open);
size_t astar_open_peek(struct open_set *open, astar_entry *entries, size_t capacity);

static inline astar_entry entry_in(const struct slot *slot) {
    return (astar_entry)(slot->arrival_and_entry & ((1U << ENTRY_BITS) - 1));
}

static inline void astar_open_choose(struct open_set *open, astar_entry entry) {
    open->has_chosen = true;
    open->chosen = entry;
}

/* The next to be taken, from a set that is not a stack and not empty. */
static inline astar_entry astar_open_first(const struct open_set *open) {
    return entry_in(&open->slots[!open->has_front]);
}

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

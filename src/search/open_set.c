#include "search/open_set.h"

#include <assert.h>
#include <stdlib.h>

enum {
    ENTRY_BITS = 25,
    LARGE_HEAP = 1 << 14
};

static_assert(ASTAR_MAX_SIDE * ASTAR_MAX_SIDE <= 1 << ENTRY_BITS, "a cell must fit a slot");
static_assert(ASTAR_MAX_MEMORY / 32 <= 1 << ENTRY_BITS, "and so must any entry of a tree");
static_assert(ASTAR_MAX_NODES <= 1 << ENTRY_BITS, "a graph node must fit a slot");

static struct slot make_slot(astar_entry entry, struct astar_priority priority) {
    return (struct slot){(uint64_t)priority.f + INT64_MAX, (uint64_t)priority.tie + INT64_MAX,
                         priority.arrival << ENTRY_BITS | entry};
}

static astar_entry entry_in(const struct slot *slot) {
    return (astar_entry)(slot->arrival_and_entry & ((1U << ENTRY_BITS) - 1));
}

/*
 * By f, then tie, then arrival. Which slot is lower is a coin toss, so this has no branch to
 * mispredict: as in long subtraction, each key carries one to the next, which decides only a tie.
 */
static bool precedes(const struct slot *a, const struct slot *b) {
    bool carry = a->arrival_and_entry < b->arrival_and_entry;
    carry = a->tie < b->tie + carry;
    return a->f < b->f + carry;
}

bool astar_precedes(const struct astar_priority *a, const struct astar_priority *b) {
    struct slot first = make_slot(0, *a);
    struct slot second = make_slot(0, *b);
    return precedes(&first, &second);
}

static void put(struct open_set *open, size_t index, struct slot slot) {
    open->slots[index] = slot;
    open->place[entry_in(&slot)] = (uint32_t)index;
}

/* One past the last slot in use. */
static inline size_t end_of(const struct open_set *open) {
    return open->count + open->is_front_empty;
}

/* Fills the hole with `slot`, after moving down every ancestor that it precedes. */
static inline void sift_up(struct open_set *open, size_t hole, struct slot slot) {
    size_t top = open->is_front_empty;
    while (hole > top && precedes(&slot, &open->slots[hole / 2])) {
        put(open, hole, open->slots[hole / 2]);
        hole /= 2;
    }
    put(open, hole, slot);
}

/* A heap that outgrows the cache would wait for memory at each level, so ask for it early. */
__attribute__((always_inline)) static inline void prefetch_descendants(const struct open_set *open,
                                                                       size_t index) {
    size_t first = 8 * index; /* of the eight that lie three levels down */
    if (open->count > LARGE_HEAP && first + 7 < open->count) {
        __builtin_prefetch(&open->slots[first]);
        __builtin_prefetch(&open->slots[first + 2]);
        __builtin_prefetch(&open->slots[first + 5]);
        __builtin_prefetch(&open->slots[first + 7]);
    }
}

/* Moves the better child into the hole until the hole is a leaf, and returns that leaf. */
static inline size_t sink_hole(struct open_set *open, size_t hole) {
    size_t end = end_of(open);
    if (hole == 0 && end > 1) {
        put(open, hole++, open->slots[1]);
    }
    size_t child = 2 * hole;
    for (; child + 1 < end; child = 2 * hole) {
        prefetch_descendants(open, hole);
        child += precedes(&open->slots[child + 1], &open->slots[child]);
        put(open, hole, open->slots[child]);
        hole = child;
    }
    if (child < end) {
        put(open, hole, open->slots[child]);
        hole = child;
    }
    return hole;
}

static inline void sink_into_stack(struct open_set *open, size_t hole, struct slot slot) {
    for (; hole > 0 && precedes(&open->slots[hole - 1], &slot); hole--) {
        put(open, hole, open->slots[hole - 1]);
    }
    put(open, hole, slot);
}

static inline astar_entry take_from_stack(struct open_set *open, astar_entry chosen) {
    size_t hole = chosen == ASTAR_NO_ENTRY ? open->count - 1 : open->place[chosen];
    astar_entry taken = entry_in(&open->slots[hole]);
    for (open->count--; hole < open->count; hole++) {
        put(open, hole, open->slots[hole + 1]);
    }
    return taken;
}

bool astar_open_resize(struct open_set *open, size_t entry_count) {
    struct slot *slots = realloc(open->slots, (entry_count + 1) * sizeof *slots);
    open->slots = slots != NULL ? slots : open->slots;
    uint32_t *place = realloc(open->place, entry_count * sizeof *place);
    open->place = place != NULL ? place : open->place;
    return slots != NULL && place != NULL;
}

void astar_open_free(struct open_set *open) {
    free(open->slots);
    free(open->place);
}

void astar_open_insert(struct open_set *open, astar_entry entry, astar_cost f, int64_t tie,
                       uint64_t arrival) {
    struct slot slot = make_slot(entry, (struct astar_priority){f, tie, arrival});
    if (open->is_stack) {
        sink_into_stack(open, open->count++, slot);
    } else if (open->is_front_empty && (open->count == 0 || precedes(&slot, &open->slots[1]))) {
        put(open, 0, slot);
        open->is_front_empty = false;
        open->count++;
    } else {
        sift_up(open, end_of(open), slot);
        open->count++;
    }
}

void astar_open_move(struct open_set *open, astar_entry entry, astar_cost f, int64_t tie,
                     uint64_t arrival) {
    struct slot slot = make_slot(entry, (struct astar_priority){f, tie, arrival});
    size_t hole = open->place[entry];
    assert(!open->is_stack);
    /* An update can move an entry back: in greedy search f is unchanged, and it arrives anew. */
    if (!precedes(&slot, &open->slots[hole])) {
        hole = sink_hole(open, hole);
    }
    sift_up(open, hole, slot);
}

static const struct slot *slot_at(const struct open_set *open, size_t index) {
    assert(index < open->count);
    return &open->slots[open->is_stack ? open->count - 1 - index : index + open->is_front_empty];
}

astar_entry astar_open_at(const struct open_set *open, size_t index) {
    return entry_in(slot_at(open, index));
}

bool astar_open_is_before(const struct open_set *open, size_t index, size_t other) {
    return precedes(slot_at(open, index), slot_at(open, other));
}

__attribute__((flatten)) astar_entry astar_open_take(struct open_set *open, astar_entry chosen) {
    if (open->is_stack) {
        return take_from_stack(open, chosen);
    }
    size_t hole = chosen == ASTAR_NO_ENTRY ? open->is_front_empty : open->place[chosen];
    astar_entry taken = entry_in(&open->slots[hole]);
    open->count--;
    if (hole == 0) {
        open->is_front_empty = true;
    } else if (hole < end_of(open)) {
        struct slot last = open->slots[end_of(open)];
        sift_up(open, sink_hole(open, hole), last);
    }
    return taken;
}

/* From a heap it takes the first few, parking their slots past the heap's end, and puts them back.
 */
size_t astar_open_peek(struct open_set *open, astar_entry *entries, size_t capacity) {
    size_t taken = 0;
    for (; open->is_stack && taken < capacity && taken < open->count; taken++) {
        entries[taken] = astar_open_at(open, taken);
    }
    if (open->is_stack || capacity == 0 || open->count == 0) {
        return taken;
    }
    bool had_front = !open->is_front_empty;
    if (had_front) {
        entries[taken++] = astar_open_take(open, ASTAR_NO_ENTRY);
    }
    size_t whole = open->count;
    while (taken < capacity && open->count > 0) {
        struct slot first = open->slots[1];
        entries[taken++] = astar_open_take(open, ASTAR_NO_ENTRY);
        open->slots[end_of(open)] = first;
    }
    for (; open->count < whole; open->count++) {
        sift_up(open, end_of(open), open->slots[end_of(open)]);
    }
    open->count += had_front;
    open->is_front_empty = !had_front;
    return taken;
}

#include "search/open_set.h"

#include <assert.h>
#include <stdlib.h>

enum {
    LARGE_HEAP = 1 << 14
};

static_assert(ASTAR_MAX_SIDE * ASTAR_MAX_SIDE <= 1 << ENTRY_BITS, "a cell must fit a slot");
static_assert(ASTAR_MAX_MEMORY / 32 <= 1 << ENTRY_BITS, "and so must any entry of a tree");
static_assert(ASTAR_MAX_NODES <= 1 << ENTRY_BITS, "a graph node must fit a slot");

static struct slot make_slot(astar_entry entry, struct astar_priority priority) {
    return (struct slot){(uint64_t)priority.f + INT64_MAX, (uint64_t)priority.tie + INT64_MAX,
                         priority.arrival << ENTRY_BITS | entry};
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

/* ---- The heap ---- */

/* Which is also the index of its last slot. */
static inline size_t heap_size(const struct open_set *open) {
    return open->count - open->buckets.waiting - open->has_front;
}

/* Fills the hole with `slot`, after moving down every ancestor that it precedes. */
static inline void sift_up(struct open_set *open, size_t hole, struct slot slot) {
    while (hole > 1 && precedes(&slot, &open->slots[hole / 2])) {
        put(open, hole, open->slots[hole / 2]);
        hole /= 2;
    }
    put(open, hole, slot);
}

/* A heap that outgrows the cache would wait for memory at each level, so ask for it early. */
__attribute__((always_inline)) static inline void prefetch_descendants(const struct open_set *open,
                                                                       size_t index, size_t size) {
    size_t first = 8 * index; /* of the eight that lie three levels down */
    if (size > LARGE_HEAP && first + 7 < size) {
        __builtin_prefetch(&open->slots[first]);
        __builtin_prefetch(&open->slots[first + 2]);
        __builtin_prefetch(&open->slots[first + 5]);
        __builtin_prefetch(&open->slots[first + 7]);
    }
}

/* Moves the better child into the hole until the hole is a leaf, and returns that leaf. */
static inline size_t sink_hole(struct open_set *open, size_t hole) {
    size_t size = heap_size(open);
    size_t child = 2 * hole;
    for (; child < size; child = 2 * hole) {
        prefetch_descendants(open, hole, size);
        child += precedes(&open->slots[child + 1], &open->slots[child]);
        put(open, hole, open->slots[child]);
        hole = child;
    }
    if (child == size) {
        put(open, hole, open->slots[child]);
        hole = child;
    }
    return hole;
}

static inline void remove_from_heap(struct open_set *open, size_t hole) {
    size_t last = heap_size(open);
    open->count--;
    if (hole < last) {
        sift_up(open, sink_hole(open, hole), open->slots[last]);
    }
}

/* ---- The buckets ---- */

static inline uint64_t bucket_of(const struct open_set *open, const struct slot *slot) {
    return slot->f >> open->buckets.shift;
}

static inline size_t first_slot_of(const struct buckets *buckets, uint64_t bucket) {
    return buckets->first + bucket % BUCKET_COUNT * buckets->capacity;
}

/* The heap takes what is due already, what is too far ahead for the ring, and what overflows. */
static inline void add_slot(struct open_set *open, struct slot slot) {
    struct buckets *buckets = &open->buckets;
    uint64_t bucket = bucket_of(open, &slot);
    if (open->count++ == open->has_front) {
        buckets->current = bucket;
    }
    uint32_t *size = &buckets->sizes[bucket % BUCKET_COUNT];
    if (*size < buckets->capacity && bucket > buckets->current &&
        bucket - buckets->current < BUCKET_COUNT) {
        put(open, first_slot_of(buckets, bucket) + (*size)++, slot);
        buckets->waiting++;
    } else {
        sift_up(open, heap_size(open), slot);
    }
}

static inline void remove_from_bucket(struct open_set *open, size_t hole) {
    struct buckets *buckets = &open->buckets;
    uint64_t bucket = bucket_of(open, &open->slots[hole]);
    size_t last = first_slot_of(buckets, bucket) + --buckets->sizes[bucket % BUCKET_COUNT];
    put(open, hole, open->slots[last]);
    buckets->waiting--;
    open->count--;
}

static inline void pour_next_bucket(struct open_set *open) {
    struct buckets *buckets = &open->buckets;
    const struct slot *poured = &open->slots[first_slot_of(buckets, ++buckets->current)];
    uint32_t *size = &buckets->sizes[buckets->current % BUCKET_COUNT];
    const struct slot *end = poured + *size;
    size_t last = heap_size(open);
    buckets->waiting -= *size;
    *size = 0;
    for (; poured < end; poured++) {
        sift_up(open, ++last, *poured);
    }
}

/* Takes any slot out, and then pours until the heap's root is the first of all again. */
static inline void remove_slot(struct open_set *open, size_t hole) {
    struct buckets *buckets = &open->buckets;
    if (hole >= buckets->first) {
        remove_from_bucket(open, hole);
        return;
    }
    remove_from_heap(open, hole);
    while (buckets->waiting > 0 &&
           (heap_size(open) == 0 || bucket_of(open, &open->slots[1]) > buckets->current)) {
        pour_next_bucket(open);
    }
    if (buckets->waiting == 0) {
        buckets->current = bucket_of(open, &open->slots[1]);
    }
}

/* In plain A* a move raises f by at most twice its cost, so the ring spans three to six steps. */
void astar_open_use_buckets(struct open_set *open, astar_cost step_cost, size_t capacity) {
    open->buckets.capacity = capacity;
    while ((astar_cost)BUCKET_COUNT << open->buckets.shift < 3 * step_cost) {
        open->buckets.shift++;
    }
}

/* ---- The front ---- */

static inline void leave_front(struct open_set *open) {
    open->has_front = false;
    open->count--;
}

static inline void add_anywhere(struct open_set *open, struct slot slot) {
    if (open->count > 0 && !precedes(&slot, &open->slots[!open->has_front])) {
        add_slot(open, slot);
        return;
    }
    if (open->has_front) {
        add_slot(open, open->slots[0]);
    } else {
        open->has_front = true;
        open->count++;
    }
    put(open, 0, slot);
}

static inline void remove_anywhere(struct open_set *open, size_t hole) {
    if (hole == 0) {
        leave_front(open);
    } else {
        remove_slot(open, hole);
    }
}

void astar_open_gather(struct open_set *open) {
    if (open->has_front) {
        leave_front(open);
        add_slot(open, open->slots[0]);
    }
    while (open->buckets.waiting > 0) {
        pour_next_bucket(open);
    }
}

/* ---- The stack ---- */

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

/* ---- The set ---- */

bool astar_open_resize(struct open_set *open, size_t entry_count) {
    assert(open->buckets.waiting == 0);
    open->buckets.first = entry_count + 1;
    size_t slot_count = open->buckets.first + BUCKET_COUNT * open->buckets.capacity;
    struct slot *slots = realloc(open->slots, slot_count * sizeof *slots);
    open->slots = slots != NULL ? slots : open->slots;
    uint32_t *place = realloc(open->place, entry_count * sizeof *place);
    open->place = place != NULL ? place : open->place;
    return slots != NULL && place != NULL;
}

void astar_open_clear(struct open_set *open) {
    assert(open->buckets.waiting == 0);
    open->count = 0;
    open->largest = 0;
    open->has_chosen = false;
    open->has_front = false;
}

void astar_open_free(struct open_set *open) {
    free(open->slots);
    free(open->place);
}

__attribute__((flatten)) void astar_open_insert(struct open_set *open, astar_entry entry,
                                                astar_cost f, int64_t tie, uint64_t arrival) {
    struct slot slot = make_slot(entry, (struct astar_priority){f, tie, arrival});
    if (open->is_stack) {
        sink_into_stack(open, open->count++, slot);
    } else {
        add_anywhere(open, slot);
    }
    open->largest = open->count > open->largest ? open->count : open->largest;
}

__attribute__((flatten)) void astar_open_move(struct open_set *open, astar_entry entry,
                                              astar_cost f, int64_t tie, uint64_t arrival) {
    struct slot slot = make_slot(entry, (struct astar_priority){f, tie, arrival});
    assert(!open->is_stack);
    remove_anywhere(open, open->place[entry]);
    add_anywhere(open, slot);
}

static const struct slot *slot_at(const struct open_set *open, size_t index) {
    assert(index < open->count - open->buckets.waiting);
    return &open->slots[open->is_stack ? open->count - 1 - index : index + !open->has_front];
}

astar_entry astar_open_at(const struct open_set *open, size_t index) {
    return entry_in(slot_at(open, index));
}

bool astar_open_is_before(const struct open_set *open, size_t index, size_t other) {
    return precedes(slot_at(open, index), slot_at(open, other));
}

__attribute__((flatten)) astar_entry astar_open_take(struct open_set *open) {
    astar_entry chosen = open->has_chosen ? open->chosen : ASTAR_NO_ENTRY;
    open->has_chosen = false;
    if (open->is_stack) {
        return take_from_stack(open, chosen);
    }
    size_t hole = chosen == ASTAR_NO_ENTRY ? !open->has_front : open->place[chosen];
    astar_entry taken = entry_in(&open->slots[hole]);
    remove_anywhere(open, hole);
    return taken;
}

/* From a heap it takes the first few, parks their slots past its end, and puts them back. */
size_t astar_open_peek(struct open_set *open, astar_entry *entries, size_t capacity) {
    size_t taken = 0;
    for (; open->is_stack && taken < capacity && taken < open->count; taken++) {
        entries[taken] = astar_open_at(open, taken);
    }
    if (open->is_stack) {
        return taken;
    }
    astar_open_gather(open);
    size_t whole = open->count;
    while (taken < capacity && open->count > 0) {
        struct slot first = open->slots[1];
        entries[taken++] = entry_in(&first);
        remove_from_heap(open, 1);
        open->slots[open->count + 1] = first;
    }
    while (open->count < whole) {
        open->count++;
        sift_up(open, open->count, open->slots[open->count]);
    }
    return taken;
}

#include "search/open_set.h"

#include <assert.h>
#include <stdlib.h>

enum {
    NODE_BITS = 22,
    LARGE_HEAP = 1 << 14
};

static_assert(ASTAR_MAX_SIDE * ASTAR_MAX_SIDE <= 1 << NODE_BITS, "a cell must fit an entry");
static_assert(ASTAR_MAX_NODES <= 1 << NODE_BITS, "a graph node must fit an entry");

static struct open_entry make_entry(astar_node node, struct astar_priority priority) {
    return (struct open_entry){(uint64_t)priority.f + INT64_MAX, (uint64_t)priority.tie + INT64_MAX,
                               priority.arrival << NODE_BITS | node};
}

static astar_node node_of(const struct open_entry *entry) {
    return (astar_node)(entry->arrival_and_node & ((1U << NODE_BITS) - 1));
}

/*
 * By f, then tie, then arrival. Which entry is lower is a coin toss, so this has no branch to
 * mispredict: as in long subtraction, each key carries one to the next, which decides only a tie.
 */
static bool precedes(const struct open_entry *a, const struct open_entry *b) {
    bool carry = a->arrival_and_node < b->arrival_and_node;
    carry = a->tie < b->tie + carry;
    return a->f < b->f + carry;
}

bool astar_precedes(const struct astar_priority *a, const struct astar_priority *b) {
    struct open_entry first = make_entry(0, *a);
    struct open_entry second = make_entry(0, *b);
    return precedes(&first, &second);
}

static void put(struct open_set *open, size_t index, struct open_entry entry) {
    open->entries[index] = entry;
    open->place[node_of(&entry)] = (uint32_t)index;
}

/* Fills the hole with `entry`, after moving down every ancestor that it precedes. */
static inline void sift_up(struct open_set *open, size_t hole, struct open_entry entry) {
    while (hole > 0 && precedes(&entry, &open->entries[(hole - 1) / 2])) {
        put(open, hole, open->entries[(hole - 1) / 2]);
        hole = (hole - 1) / 2;
    }
    put(open, hole, entry);
}

/* A heap that outgrows the cache would wait for memory at each level, so ask for it early. */
__attribute__((always_inline)) static inline void prefetch_descendants(const struct open_set *open,
                                                                       size_t index) {
    size_t first = 8 * index + 7; /* of the eight that lie three levels down */
    if (open->count > LARGE_HEAP && first + 7 < open->count) {
        __builtin_prefetch(&open->entries[first]);
        __builtin_prefetch(&open->entries[first + 2]);
        __builtin_prefetch(&open->entries[first + 5]);
        __builtin_prefetch(&open->entries[first + 7]);
    }
}

/* Moves the better child into the hole until the hole is a leaf, and returns that leaf. */
static inline size_t sink_hole(struct open_set *open, size_t hole) {
    size_t count = open->count;
    size_t child = 2 * hole + 1;
    for (; child + 1 < count; child = 2 * hole + 1) {
        prefetch_descendants(open, hole);
        child += precedes(&open->entries[child + 1], &open->entries[child]);
        put(open, hole, open->entries[child]);
        hole = child;
    }
    if (child < count) {
        put(open, hole, open->entries[child]);
        hole = child;
    }
    return hole;
}

bool astar_open_init(struct open_set *open, size_t node_count) {
    open->entries = malloc(node_count * sizeof *open->entries);
    open->place = malloc(node_count * sizeof *open->place);
    open->count = 0;
    return open->entries != NULL && open->place != NULL;
}

void astar_open_free(struct open_set *open) {
    free(open->entries);
    free(open->place);
}

void astar_open_insert(struct open_set *open, astar_node node, astar_cost f, int64_t tie,
                       uint64_t arrival) {
    sift_up(open, open->count++, make_entry(node, (struct astar_priority){f, tie, arrival}));
}

void astar_open_move(struct open_set *open, astar_node node, astar_cost f, int64_t tie,
                     uint64_t arrival) {
    struct open_entry entry = make_entry(node, (struct astar_priority){f, tie, arrival});
    size_t hole = open->place[node];
    /* An update can move a node back: in greedy search f is unchanged, and it arrives anew. */
    if (!precedes(&entry, &open->entries[hole])) {
        hole = sink_hole(open, hole);
    }
    sift_up(open, hole, entry);
}

astar_node astar_open_first(const struct open_set *open) {
    assert(open->count > 0);
    return node_of(&open->entries[0]);
}

astar_node astar_open_take(struct open_set *open) {
    astar_node first = astar_open_first(open);
    struct open_entry last = open->entries[--open->count];
    if (open->count > 0) {
        sift_up(open, sink_hole(open, 0), last);
    }
    return first;
}

/* Takes the first few, parking their entries past the heap's end, and puts them back. */
size_t astar_open_peek(struct open_set *open, astar_node *nodes, size_t capacity) {
    size_t whole = open->count;
    size_t taken = 0;
    while (taken < capacity && open->count > 0) {
        struct open_entry first = open->entries[0];
        nodes[taken++] = astar_open_take(open);
        open->entries[open->count] = first;
    }
    for (; open->count < whole; open->count++) {
        sift_up(open, open->count, open->entries[open->count]);
    }
    return taken;
}

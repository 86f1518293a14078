/*
 * A run's open set as the textbook's binary heap, made by doing the log's events again: a take
 * moves the last entry to the root and sifts it down, and a new or cheaper entry sifts up.
 *
 * Invariant: no entry goes before its parent, which for the one at index i is at (i - 1) / 2.
 */
#ifndef STUDY_HEAP_H
#define STUDY_HEAP_H

#include "runs/snapshot.h"

/* Start from a zeroed one, and keep it to one run. */
struct heap {
    struct {
        ARRAY_OF(struct astar_priority); /* the arrival of each is its entry */
    } slots;
    struct {
        ARRAY_OF(uint32_t);
    } places; /* by entry: its index, while it is open */
    moment at;
    uint64_t swaps; /* since the search began */
};

/* Whether an algorithm picks by a value, and so needs a heap and not a queue or a stack. */
bool takes_lowest_first(enum astar_algorithm algorithm);
/*
 * Going forward costs only the events between. Going back starts from `earlier`, another heap of
 * the run, which this keeps some way behind so that few steps back need the whole log again.
 */
void heap_go(struct heap *heap, struct heap *earlier, struct snapshot now);
entry_id heap_entry(const struct heap *heap, size_t index);
void heap_free(struct heap *heap);

#endif

#include "study/heap.h"

#define NO_PLACE UINT32_MAX

enum {
    EVENTS_BEHIND = 20000
};

bool takes_lowest_first(enum astar_algorithm algorithm) {
    const struct astar_rules *rules = astar_rules_of(algorithm);
    return rules->order == ASTAR_LOWEST_F && rules->f != ASTAR_F_DEPTH;
}

entry_id heap_entry(const struct heap *heap, size_t index) {
    return (entry_id)heap->slots.items[index].arrival;
}

static void put(struct heap *heap, size_t index, struct astar_priority slot) {
    heap->slots.items[index] = slot;
    heap->places.items[slot.arrival] = (uint32_t)index;
}

static bool goes_before(const struct heap *heap, size_t index, size_t other) {
    return index < heap->slots.count &&
           astar_precedes(&heap->slots.items[index], &heap->slots.items[other]);
}

/* Returns `other`, where the entry now is. */
static size_t swap(struct heap *heap, size_t index, size_t other) {
    struct astar_priority slot = heap->slots.items[index];
    put(heap, index, heap->slots.items[other]);
    put(heap, other, slot);
    heap->swaps++;
    return other;
}

static void sift(struct heap *heap, size_t index) {
    while (index > 0 && goes_before(heap, index, (index - 1) / 2)) {
        index = swap(heap, index, (index - 1) / 2);
    }
    for (;;) {
        size_t left = 2 * index + 1;
        size_t child = goes_before(heap, left + 1, left) ? left + 1 : left;
        if (!goes_before(heap, child, index)) {
            return;
        }
        index = swap(heap, index, child);
    }
}

/* Returns the place that it had. A run that someone has written may take what is not open. */
static uint32_t vacate(struct heap *heap, entry_id id) {
    uint32_t place = id < heap->places.count ? heap->places.items[id] : NO_PLACE;
    if (place != NO_PLACE) {
        heap->places.items[id] = NO_PLACE;
    }
    return place;
}

static void take(struct heap *heap, entry_id id) {
    uint32_t place = vacate(heap, id);
    if (place != NO_PLACE && place < --heap->slots.count) {
        put(heap, place, heap->slots.items[heap->slots.count]);
        sift(heap, place);
    }
}

/* The run's next entry, in the place of the one that it replaces, or else at the end. */
static void add(struct heap *heap, const struct run *run, entry_id replaced) {
    entry_id id = (entry_id)heap->places.count;
    struct astar_values values = run_values(run, id);
    struct astar_priority slot = astar_rank(run_space(run), &values, id);
    size_t place = vacate(heap, replaced);
    ARRAY_PUSH(&heap->places, NO_PLACE);
    if (place == NO_PLACE) {
        place = heap->slots.count;
        ARRAY_PUSH(&heap->slots, slot);
    }
    put(heap, place, slot);
    sift(heap, place);
}

static void go_forward(struct heap *heap, struct snapshot now) {
    const struct run *run = now.run;
    while (heap->places.count < snapshot_entry_count(snapshot_of_step(run, 0))) {
        add(heap, run, NO_ENTRY);
    }
    for (; heap->at < now.at; heap->at++) {
        struct run_event event = run_event_at(run, heap->at + 1);
        if (event.kind == ASTAR_SELECT) {
            take(heap, event.taken);
        } else if (event.kind == ASTAR_NEIGHBOR && astar_opens(event.outcome)) {
            struct snapshot before = {run, heap->at};
            add(heap, run,
                event.outcome == ASTAR_UPDATED
                    ? snapshot_entry_on(before, run_side(run, event.taken), event.values.node)
                    : NO_ENTRY);
        }
    }
}

static void copy(struct heap *to, const struct heap *from) {
    to->slots.count = 0;
    to->places.count = 0;
    for (size_t i = 0; i < from->slots.count; i++) {
        ARRAY_PUSH(&to->slots, from->slots.items[i]);
    }
    for (size_t i = 0; i < from->places.count; i++) {
        ARRAY_PUSH(&to->places, from->places.items[i]);
    }
    to->at = from->at;
    to->swaps = from->swaps;
}

void heap_go(struct heap *heap, struct heap *earlier, struct snapshot now) {
    if (now.at < heap->at) {
        if (now.at < earlier->at) {
            heap_free(earlier);
        }
        go_forward(earlier,
                   (struct snapshot){now.run, now.at > EVENTS_BEHIND ? now.at - EVENTS_BEHIND : 0});
        copy(heap, earlier);
    }
    go_forward(heap, now);
}

void heap_free(struct heap *heap) {
    ARRAY_FREE(&heap->slots);
    ARRAY_FREE(&heap->places);
    *heap = (struct heap){0};
}

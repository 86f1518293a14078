/* The open set at a past moment, and its head in order. */
#include "base/minmax.h"
#include "runs/log.h"
#include "runs/snapshot.h"

struct candidate {
    struct astar_priority priority;
    astar_node node;
};

struct candidates {
    ARRAY_OF(struct candidate);
};

/* The index of the first stay from `index` on that is open now, or the count of stays. */
static size_t next_open_stay(struct snapshot now, size_t index) {
    const struct run *run = now.run;
    while (index < run->stays.count) {
        const struct stay_block *block = &run->blocks.items[index / STAYS_IN_BLOCK];
        if (block->unended == 0 && block->last_end <= now.at) {
            index += STAYS_IN_BLOCK - index % STAYS_IN_BLOCK;
        } else if (run->stays.items[index].began > now.at) {
            break;
        } else if (run->stays.items[index].ended > now.at) {
            return index;
        } else {
            index++;
        }
    }
    return run->stays.count;
}

void snapshot_open_unsorted(struct snapshot now, struct nodes *nodes) {
    const struct run *run = now.run;
    for (size_t i = next_open_stay(now, 0); i < run->stays.count; i = next_open_stay(now, i + 1)) {
        ARRAY_PUSH(nodes, run->stays.items[i].node);
    }
}

size_t snapshot_count_open(struct snapshot now, astar_cost f) {
    const struct run *run = now.run;
    size_t count = 0;
    for (size_t i = next_open_stay(now, 0); i < run->stays.count; i = next_open_stay(now, i + 1)) {
        const struct stay *stay = &run->stays.items[i];
        count += astar_priority_of(run->search, stay->node, stay->g, i).f == f;
    }
    return count;
}

static int compare_candidates(const void *a, const void *b) {
    const struct candidate *first = a;
    const struct candidate *second = b;
    return astar_precedes(&second->priority, &first->priority) -
           astar_precedes(&first->priority, &second->priority);
}

static void keep_best(struct candidates *best, size_t limit) {
    if (best->count > 1) {
        qsort(best->items, best->count, sizeof *best->items, compare_candidates);
    }
    best->count = min_size(best->count, limit);
}

/* Gathers up to twice the limit, then drops the worse half. What is left sets the bar to clear. */
void snapshot_open(struct snapshot now, size_t limit, struct nodes *nodes) {
    const struct run *run = now.run;
    struct candidates best = {0};
    bool has_bar = false;
    size_t i = limit == 0 ? run->stays.count : next_open_stay(now, 0);
    for (; i < run->stays.count; i = next_open_stay(now, i + 1)) {
        const struct stay *stay = &run->stays.items[i];
        struct astar_priority priority = astar_priority_of(run->search, stay->node, stay->g, i);
        if (has_bar && !astar_precedes(&priority, &best.items[limit - 1].priority)) {
            continue;
        }
        ARRAY_PUSH(&best, (struct candidate){priority, stay->node});
        if (best.count / 2 >= limit) {
            keep_best(&best, limit);
            has_bar = true;
        }
    }
    keep_best(&best, limit);
    for (size_t rank = 0; rank < best.count; rank++) {
        ARRAY_PUSH(nodes, best.items[rank].node);
    }
    ARRAY_FREE(&best);
}

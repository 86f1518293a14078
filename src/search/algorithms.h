/* An algorithm is a row in a table: what orders the open set, what it does with repeats, and what
 * cuts an entry off. */
#ifndef SEARCH_ALGORITHMS_H
#define SEARCH_ALGORITHMS_H

#include "search/cost.h"
#include "search/spaces/space.h"

#define DEPTH_MASK ((1U << 29) - 1)

enum {
    ASTAR_ALGORITHM_COUNT = ASTAR_JPS + 1
};

extern const struct astar_rules astar_algorithms[ASTAR_ALGORITHM_COUNT];

struct astar_priority astar_rank_by_depth(const astar_space *space, struct astar_values entry,
                                          uint64_t arrival);

/* In search.c. It has every formula but that of two sides. */
astar_cost astar_f_of(const astar_space *space, astar_cost g, astar_cost h, uint32_t depth);

/* Among equal f, the lowest of these goes first. */
static inline int64_t tie_of(const astar_space *space, astar_node node, astar_cost h,
                             uint64_t arrival) {
    switch (space->options.ties) {
    case ASTAR_TIES_LOW_H:
        return h;
    case ASTAR_TIES_HIGH_H:
        return -h;
    case ASTAR_TIES_LIFO:
        return -(int64_t)arrival;
    case ASTAR_TIES_NAME:
        return astar_name_rank(space, node);
    default:
        return 0;
    }
}

/* Twice f, plus the side, so that forward wins a tie. It is lowered so that every f fits. */
static inline astar_cost f_then_side(const struct astar_values *entry) {
    return entry->f - (ASTAR_INFINITY - entry->f) +
           (entry->f < ASTAR_INFINITY ? (int)entry->side : 0);
}

/* An entry's place in the open set, if it is the arrival-th to be added. */
static inline struct astar_priority
priority_of(const astar_space *space, const struct astar_values *entry, uint64_t arrival) {
    if (space->rules->order != ASTAR_LOWEST_F) {
        return astar_rank_by_depth(space, *entry, arrival);
    }
    return (struct astar_priority){space->rules->has_two_sides ? f_then_side(entry) : entry->f,
                                   tie_of(space, entry->node, entry->h, arrival), arrival};
}

/* The h and f that follow from a node, a g and a depth. */
static inline struct astar_values values_of(const astar_space *space, astar_node node, astar_cost g,
                                            uint32_t depth) {
    astar_cost h = space_h(space, node);
    astar_cost f = space->rules->f == ASTAR_F_HALFWAY ? cost_add(g, h > g ? h : g)
                                                      : astar_f_of(space, g, h, depth);
    return (struct astar_values){node, depth, g, h, f, space->side};
}

#endif

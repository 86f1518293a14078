/* An algorithm is a row in a table: what orders the open set, what it does with repeats, and what
 * cuts an entry off. */
#ifndef SEARCH_ALGORITHMS_H
#define SEARCH_ALGORITHMS_H

#include "search/cost.h"
#include "search/space.h"

#define DEPTH_MASK ((1U << 29) - 1)

/* usual.c sets these, to let the compiler take the usual options for granted. */
#ifndef IS_USUAL
#define IS_USUAL false
#define MAY_JUMP true
#endif

extern const struct astar_rules astar_algorithms[];

struct astar_priority astar_rank_by_depth(const astar_space *space, struct astar_values entry,
                                          uint64_t arrival);

static inline astar_cost f_of(const astar_space *space, astar_cost g, astar_cost h,
                              uint32_t depth) {
    if (IS_USUAL) {
        return cost_add(g, h);
    }
    switch (space->rules->f) {
    case ASTAR_F_SUM:
        return cost_add(g, cost_weighted(h, space->options.weight));
    case ASTAR_F_G:
        return g;
    case ASTAR_F_H:
        return h;
    case ASTAR_F_HALFWAY:
        return cost_add(g, h > g ? h : g);
    default:
        return depth * ASTAR_UNIT;
    }
}

/* Among equal f, the lowest of these goes first. */
static inline int64_t tie_of(const astar_space *space, astar_node node, astar_cost h,
                             uint64_t arrival) {
    switch (IS_USUAL ? ASTAR_TIES_LOW_H : space->options.ties) {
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
    if (!IS_USUAL && space->rules->order != ASTAR_LOWEST_F) {
        return astar_rank_by_depth(space, *entry, arrival);
    }
    return (struct astar_priority){!IS_USUAL && space->rules->has_two_sides ? f_then_side(entry)
                                                                            : entry->f,
                                   tie_of(space, entry->node, entry->h, arrival), arrival};
}

/* The h and f that follow from a node, a g and a depth. */
static inline struct astar_values values_of(const astar_space *space, astar_node node, astar_cost g,
                                            uint32_t depth) {
    astar_cost h = astar_heuristic_at(&space->heuristic, node);
    return (struct astar_values){node, depth, g, h, f_of(space, g, h, depth), space->side};
}

#endif

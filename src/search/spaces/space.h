/*
 * A space answers three questions about a node: its neighbors, its h, and whether it is a goal. It
 * is a map, the options that say how to move and estimate on it, and a query. It holds nothing that
 * a search has learned, so it can be asked before, after or without one.
 */
#ifndef SEARCH_SPACES_SPACE_H
#define SEARCH_SPACES_SPACE_H

#include "search/heuristics/heuristic.h"
#include "search/spaces/moves.h"

struct astar_space {
    const astar_map *map;
    struct astar_options options;    /* as in force */
    const struct astar_rules *rules; /* of their algorithm */
    struct moves moves;
    struct heuristic heuristic; /* which lists the goals */
    astar_node start;           /* ASTAR_NO_NODE until there is a query */
    bool *is_goal;              /* by node; NULL if states are made on demand */
    astar_node only_goal;       /* ASTAR_NO_NODE unless one node is the only goal */
    uint32_t *name_rank;        /* a graph node's place in name order, if the options need it */
    enum astar_side side;
    astar_space *backward; /* the same map for the other side, if the algorithm has two */
    struct jumps *jumps;   /* if it jumps */
};

enum astar_error astar_space_create(const astar_map *map, const struct astar_options *options,
                                    enum travel travel, astar_space **space);
enum astar_error astar_check_options(const struct astar_options *options);
enum astar_error astar_check_nodes(const astar_map *map, const astar_node *nodes, size_t count);
bool astar_is_among_goals(const astar_space *space, astar_node node);

static inline struct neighbors space_neighbors(const astar_space *space, astar_node node) {
    return neighbors_of(&space->moves, node);
}

static inline astar_cost space_h(const astar_space *space, astar_node node) {
    return astar_heuristic_at(&space->heuristic, node);
}

static inline bool space_has_goal(const astar_space *space) {
    return space->heuristic.goal_count > 0 || space->map->domain.is_goal != NULL;
}

static inline bool space_is_goal(const astar_space *space, astar_node node) {
    return space->only_goal != ASTAR_NO_NODE ? node == space->only_goal
                                             : astar_is_among_goals(space, node);
}

/* An infinite h from a table marks a dead end. From a formula, it has overflowed. */
static inline bool space_is_dead_end(const astar_space *space, astar_cost h) {
    return h == ASTAR_INFINITY && space->options.heuristic == ASTAR_H_TABLE;
}

#endif

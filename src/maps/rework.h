/*
 * Changes to a graph's shape. The library's graphs only grow, so each change makes a new graph, and
 * the old one is kept for undoing it.
 */
#ifndef MAPS_REWORK_H
#define MAPS_REWORK_H

#include "maps/problem.h"

/* The parts of a problem that depend on how its nodes and edges are numbered. */
struct version {
    astar_map *map;
    astar_node start;
    astar_node goals[ASTAR_MAX_GOALS];
    size_t goal_count;
    struct anchors anchors;
};

enum rework_kind {
    REWORK_MERGE, /* add the nodes, edges, h and positions of `part`, in place of any like them */
    REWORK_RENAME,
    REWORK_DROP_NODE,
    REWORK_DROP_EDGE
};

struct rework {
    enum rework_kind kind;
    size_t index; /* of the node or the edge */
    const char *name;
    const astar_map *part;
};

/* The problem's graph with the change made. NULL on failure. */
struct version *rework_graph(const struct problem *problem, struct rework rework,
                             struct diagnostic *error);
/* Trades the problem's parts for the version's. */
void version_exchange(struct version *version, struct problem *problem);
/* Accepts NULL. */
void version_free(struct version *version);

/* A graph of a start and a goal, and no edges yet. On failure the problem is empty. */
bool rework_new_graph(const char *start, const char *goal, struct problem *problem,
                      struct diagnostic *error);

#endif

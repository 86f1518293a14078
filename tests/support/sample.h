/* Seeded random problems, and their true costs worked out with no help from the library. */
#ifndef TESTS_SUPPORT_SAMPLE_H
#define TESTS_SUPPORT_SAMPLE_H

#include "base/random.h"
#include "maps/problem.h"

enum {
    SAMPLE_NODES = 64 /* at most */
};

/* A small grid or graph, with random moves and default search options. A graph's h is arbitrary. */
struct problem sample_problem(struct random *random);
/* Any algorithm, heuristic, weight, tie rule and mistake. */
void sample_options(struct random *random, struct problem *problem);

/* The cheapest single move between two nodes, or ASTAR_INFINITY. */
astar_cost sample_move_cost(const struct problem *problem, astar_node from, astar_node to);
/* Bellman-Ford: each node's cheapest cost to a goal. */
void sample_true_costs(const struct problem *problem, astar_cost *costs);

#endif

/* A search run to its end with no log, for when only the result matters. */
#ifndef RUNS_SOLUTION_H
#define RUNS_SOLUTION_H

#include "maps/node_name.h"
#include "maps/options.h"

struct solution {
    enum astar_algorithm algorithm;
    enum astar_status status;
    astar_cost cost; /* ASTAR_INFINITY if no path was found */
    struct astar_counters counters;
    struct nodes path;
    struct nodes order; /* the expanded nodes */
};

/* An overflow is a failure. Free the solution either way. */
bool solution_find(const astar_map *map, const struct setup *setup, struct solution *solution,
                   struct diagnostic *error);
/* Runs a search on to its end. The algorithm and the order are left unset. */
struct solution solution_of(astar_search *search);
void solution_free(struct solution *solution);

#endif

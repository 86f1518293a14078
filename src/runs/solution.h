/* Searches run with no log, for when only the result matters. */
#ifndef RUNS_SOLUTION_H
#define RUNS_SOLUTION_H

#include "maps/node_name.h"
#include "maps/options.h"
#include "runs/labels.h"

/* A search that can go on far longer than its map is large lists no more steps than this. */
enum {
    STEPS_LISTED = 1000000,
    CYCLE_NODES = 8
};

/* A part of a path that ends where it began. */
struct cycle {
    size_t length;                 /* in nodes, with both ends; 0 if there is none */
    astar_node nodes[CYCLE_NODES]; /* the first few */
};

/* The cycle since a path last made the move that it ends with. */
struct cycle cycle_find(const astar_node *path, size_t length);

/* Numbers that tell something only about some searches, or on some maps. */
enum measure {
    MEASURE_BRANCHING,
    MEASURE_SCANNED, /* cells, by jump point search */
    MEASURE_MOST_ENTRIES,
    MEASURE_COUNT
};

struct solution {
    struct astar_options options; /* as in force */
    enum astar_status status;
    astar_cost cost; /* ASTAR_INFINITY if no path was found */
    struct astar_counters counters;
    struct nodes path;
    struct nodes order; /* the expanded nodes */
    struct nodes taken; /* the node of every step but the stale ones */
    bool is_unlisted;   /* there were too many steps to keep those two, so they are empty */
    struct {
        ARRAY_OF(astar_cost);
    } bounds; /* one an iteration */
    size_t most_entries;
    astar_cost measures[MEASURE_COUNT]; /* in millionths; ASTAR_INFINITY if there is no value */
    bool has_measure[MEASURE_COUNT];
    bool is_surely_cheapest; /* by the kind of map and the options alone */
    struct cycle cycle;      /* that a search was in when it gave up */
    bool has_no_goal;
    struct labels labels; /* empty unless it is ASTAR_DONE */
};

/* Whether it did what was asked: found a path or, with no goal, reached all that it could. */
static inline bool solution_is_answer(const struct solution *solution) {
    return solution->status == ASTAR_FOUND || solution->status == ASTAR_DONE;
}

/* An overflow is a failure. Free the solution either way. */
bool solution_find(const astar_map *map, const struct setup *setup, struct solution *solution,
                   struct diagnostic *error);
/* The same, but faster: the lists of steps and bounds are left empty. */
bool solution_count(const astar_map *map, const struct setup *setup, struct solution *solution,
                    struct diagnostic *error);
/* Runs a search on to its end. The lists of steps and bounds are left empty. */
struct solution solution_of(const astar_map *map, const struct setup *setup, astar_search *search);
void solution_free(struct solution *solution);
/* The b for which a tree as deep as the path, with b children a node, has as many nodes below its
 * root as the search expanded. ASTAR_INFINITY if there is no path, or it has no moves. */
astar_cost branching_factor(uint64_t expanded, size_t moves);

/* The cheapest cost there is, to judge runs by. A plain Dijkstra finds it, whatever their options.
 * A puzzle has too many states for that, so there it is A* with linear conflicts, which soon gives
 * up. */

struct waypoint {
    astar_node node;
    astar_cost g;
};

struct optimum {
    astar_search *search; /* NULL once the work is over */
    bool is_known;        /* stays false if the costs overflow, or the work was given up */
    astar_cost cost;      /* ASTAR_INFINITY if there is no path */
    struct {
        ARRAY_OF(struct waypoint);
    } path;
};

struct optimum optimum_start(const astar_map *map, const struct setup *setup);
void optimum_advance(struct optimum *optimum, size_t steps);
void optimum_free(struct optimum *optimum);
/* Starts and finishes. Free the result. */
struct optimum optimum_find(const astar_map *map, const struct setup *setup);
/* Only its cost. */
astar_cost optimum_cost(const astar_map *map, const struct setup *setup);
/* Whether two sets of options allow the same moves at the same costs, and so share an optimum. */
bool optimum_is_shared(const struct astar_options *a, const struct astar_options *b);

#endif

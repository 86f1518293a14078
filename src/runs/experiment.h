/* Every run of a lineup on many generated maps. Only tallies are kept, and never a map or a path.
 */
#ifndef RUNS_EXPERIMENT_H
#define RUNS_EXPERIMENT_H

#include "maps/generator.h"
#include "runs/lineup.h"
#include "runs/solution.h"

/* One run on one map. */
struct attempt {
    size_t run;
    const struct solution *solution;
    astar_cost best;  /* with this run's moves; ASTAR_INFINITY if there is no path */
    astar_cost ratio; /* of its cost to that, in millionths; ASTAR_INFINITY if it has none */
};

/* Adds up numbers in millionths. It is exact for totals far past any one cost. */
struct mean {
    __extension__ unsigned __int128 total;
    uint64_t count;
};

/* In millionths. ASTAR_INFINITY if it is of nothing. */
astar_cost mean_value(struct mean mean);

/* How many maps took so many expansions. */
struct frequency {
    uint64_t expanded;
    uint64_t maps;
};

/* One run on all the maps. */
struct experiment_tally {
    struct setup setup;   /* on the latest map */
    struct mean expanded; /* over every map, solved or not */
    struct mean ratio;
    astar_cost worst_ratio;
    uint64_t solved;
    uint64_t cheapest; /* maps on which it found a cheapest path */
    /* In rising order. This gives an exact median, and grows only with the different counts. */
    ARRAY_OF(struct frequency);
};

/* The expansions at quarter 0 (the least), 1, 2 (the median), 3 or 4 (the most), in millionths.
 * Between two maps' counts it is in proportion, as in a spreadsheet. */
astar_cost tally_quartile(const struct experiment_tally *tally, unsigned quarter);

/* The maps of one depth: for puzzles, the length of their solution. Grids are all one group. */
struct group {
    uint32_t depth;
    struct mean expanded[LINEUP_TABLE_MAX];
    struct mean branching[LINEUP_TABLE_MAX]; /* over the puzzles that it solved in fewest moves */
};

/* Fill in all above `tallies`. Each group has `count` maps, with the seeds from `seed` up. */
struct experiment {
    struct generator generator;
    struct lineup lineup;
    uint64_t seed;
    uint64_t count;
    struct {
        ARRAY_OF(struct group);
    } groups;
    /* Is told of each attempt, while the generator has its map. False stops the experiment. */
    bool (*observe)(void *context, const struct attempt *attempt);
    void *context;
    struct experiment_tally tallies[LINEUP_TABLE_MAX];
    uint64_t maps; /* that are done */
};

/* Has the generator make a map of the experiment, counted from 0. An error names that map. */
bool experiment_make_map(struct experiment *experiment, uint64_t index, struct diagnostic *error);
/* Map 0 must have been made. */
bool experiment_run(struct experiment *experiment, struct diagnostic *error);
void experiment_free(struct experiment *experiment);

#endif

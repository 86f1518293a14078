/* Several runs on one map in lockstep. A run that has ended holds still while the others go on. */
#ifndef RUNS_RACE_H
#define RUNS_RACE_H

#include "runs/lineup.h"
#include "runs/snapshot.h"
#include "runs/solution.h"

struct race {
    struct run *runs[LINEUP_MAX];
    struct optimum optima[LINEUP_MAX]; /* only the first of those that are shared is used */
    size_t count;
};

/* Nothing is recorded yet. On failure the race is empty. */
bool race_start(struct race *race, const astar_map *map, const struct setup *base,
                const struct lineup *lineup, struct diagnostic *error);
void race_free(struct race *race);

/* Does a few milliseconds of the work that is left, steps up to `wanted` before all else. */
void race_work(struct race *race, size_t wanted);
/* Does all of it. */
void race_finish(struct race *race);
bool race_is_finished(const struct race *race);
/* The last step that can be shown yet. Once every run has ended, it is the race's length. */
size_t race_reach(const struct race *race);
bool race_length_is_known(const struct race *race);
const struct optimum *race_optimum(const struct race *race, size_t index);

/* Two runs that did different things in a step. */
struct difference {
    size_t step;
    size_t first;
    size_t second;
};

/* Whether two runs took different nodes in a step, or one had just ended and the other had not.
 * Recordings differ in their numbers too. */
bool race_differs(const struct race *race, struct difference difference);
/* The first difference within reach that comes after step `after`. */
bool race_next_difference(const struct race *race, size_t after, struct difference *difference);

#endif

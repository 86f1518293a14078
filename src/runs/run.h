/*
 * A search, recorded so that it can be seen as it was at any moment.
 *
 * Nothing is ever undone or replayed. Recording only appends, and a snapshot is no more than a
 * moment to read the log at. So going back, going forward and jumping all cost nothing, and the
 * state at a moment is the same however it was reached.
 */
#ifndef RUNS_RUN_H
#define RUNS_RUN_H

#include "maps/node_name.h"
#include "maps/options.h"

/* Recording stops once a run's log holds this much. */
enum {
    RUN_CAP_MIB = 256
};

/* The number of events that have happened. Step 0 is moment 0. */
typedef uint32_t moment;

enum run_status {
    RUN_SEARCHING,
    RUN_FOUND,
    RUN_NO_PATH,
    RUN_STEP_LIMIT,
    RUN_OVERFLOW,
    RUN_LOG_FULL
};

struct run;

/* At step 0, with nothing recorded yet. The map must outlive the run. NULL on failure. */
struct run *run_new(const astar_map *map, const struct setup *setup, struct diagnostic *error);
void run_free(struct run *run);
/* Lowers the cap on the log. */
void run_set_cap(struct run *run, size_t bytes);
/* Records until step `until` is in the log, or the run has ended. SIZE_MAX records it all. */
void run_record(struct run *run, size_t until);

const astar_map *run_map(const struct run *run);
/* With the options as in force. */
const struct setup *run_setup(const struct run *run);
/* For its rules: neighbors, goals and h. Its state is that of the last step recorded. */
const astar_search *run_search(const struct run *run);
size_t run_recorded_steps(const struct run *run);
/* RUN_SEARCHING until the end is recorded. */
enum run_status run_result(const struct run *run);
/* The cost of the path found, or ASTAR_INFINITY. */
astar_cost run_cost(const struct run *run);
/* The node that a recorded step took. Steps count from 1. */
astar_node run_taken_at(const struct run *run, size_t step);

/* One event of the log. */
struct run_event {
    enum astar_event_kind kind;
    astar_node current; /* the node that the step took */
    astar_node node;    /* the neighbor, or `current` again */
    enum astar_outcome outcome;
    astar_cost move_cost;
    astar_cost offer;
};

/* The event that brought about moment `at`, which is 1 or more. */
struct run_event run_event_at(const struct run *run, moment at);
/* The moment that a step ends. Past the last step recorded, it is that step's. */
moment run_end_of_step(const struct run *run, size_t step);
/* The step that a moment is in, or ends. */
size_t run_step_at(const struct run *run, moment at);

enum milestone_kind {
    MILESTONE_ADDED,
    MILESTONE_UPDATED,
    MILESTONE_REOPENED,
    MILESTONE_CLOSED,
    MILESTONE_REACHED /* taken as the goal */
};

struct milestone {
    enum milestone_kind kind;
    size_t step;
    astar_cost g;
    astar_node parent;
};

struct milestones {
    ARRAY_OF(struct milestone);
};

/* Appends all that the log holds about a node, oldest first. */
void run_history(const struct run *run, astar_node node, struct milestones *history);

#endif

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

/* A run numbers its entries from 0, in the order added. An update or a reopening adds one. */
typedef uint32_t entry_id;
#define NO_ENTRY UINT32_MAX

struct entry_ids {
    ARRAY_OF(entry_id);
};

/* The library's statuses, in their order, and two more. */
enum run_status {
    RUN_SEARCHING,
    RUN_FOUND,
    RUN_NO_PATH,
    RUN_STEP_LIMIT,
    RUN_OVERFLOW,
    RUN_CUTOFF,
    RUN_MEMORY_LIMIT,
    RUN_DONE,
    RUN_LOG_FULL,
    RUN_UNFINISHED /* a recording that stops short */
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
const astar_space *run_space(const struct run *run);
bool run_is_goal(const struct run *run, astar_node node);
size_t run_recorded_steps(const struct run *run);
/* RUN_SEARCHING until the end is recorded. */
enum run_status run_result(const struct run *run);
/* Of the move that made an entry, which must have a parent. */
astar_cost run_move_cost(const struct run *run, entry_id id);
/* The cost of the path found, or ASTAR_INFINITY. */
astar_cost run_cost(const struct run *run);
/* What a recorded step took. Steps count from 1. */
entry_id run_entry_taken_at(const struct run *run, size_t step);
astar_node run_taken_at(const struct run *run, size_t step);
struct astar_values run_values(const struct run *run, entry_id id);

astar_node run_node(const struct run *run, entry_id id);
/* NO_ENTRY for the start. */
entry_id run_parent(const struct run *run, entry_id id);
astar_node run_parent_node(const struct run *run, entry_id id);
bool run_has_two_sides(const struct run *run);
enum astar_side run_side(const struct run *run, entry_id id);

/* Entries that are numbered one after another. */
struct entry_span {
    entry_id first;
    size_t count;
};

/* All that the log holds of the entries that extend this one, in the order that they were added. */
struct entry_span run_children(const struct run *run, entry_id id);
/* Whether it keeps one entry a node. If not, several of a node's entries can be open at once. */
bool run_merges(const struct run *run);

static inline bool event_adds_entry(const struct astar_event *event) {
    return event->kind == ASTAR_DEEPEN ||
           (event->kind == ASTAR_NEIGHBOR && astar_opens(event->outcome));
}

struct run_event {
    enum astar_event_kind kind;
    entry_id taken;             /* by the event's step */
    struct astar_values values; /* that entry's, or those that an offer would give its neighbor */
    enum astar_result result;   /* of a goal test */
    enum astar_outcome outcome; /* of an offer */
    astar_cost move_cost;
    astar_cost bound; /* the new one, of ASTAR_DEEPEN, whose values are the start's */
};

/* What an offer added its move's cost to: the taken entry's g, unless the run has a mistake. */
astar_cost run_offer_base(const struct run *run, const struct run_event *offer);

/* A run with no search of its own. Write its events, whose numbers may be wrong, and then end it.
 */
struct run *run_new_written(const astar_map *map, const struct setup *setup,
                            struct diagnostic *error);
void run_write(struct run *run, struct run_event event);
/* A goal that was found is the entry last taken, or else the entry last added. */
void run_end(struct run *run, enum run_status result);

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
    MILESTONE_REACHED,  /* taken as the goal */
    MILESTONE_EXPANDED, /* by a tree search, which closes nothing */
    MILESTONE_STALE,
    MILESTONE_CUT_OFF
};

struct milestone {
    enum milestone_kind kind;
    moment at;
    size_t step;
    astar_cost g;
    astar_node parent;
    enum astar_side side;
};

struct milestones {
    ARRAY_OF(struct milestone);
};

/* Appends all that the log holds about a node, oldest first. */
void run_history(const struct run *run, astar_node node, struct milestones *history);

#endif

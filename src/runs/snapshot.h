/* A run as it was at one moment. These answer as the library did when it was paused there. */
#ifndef RUNS_SNAPSHOT_H
#define RUNS_SNAPSHOT_H

#include "runs/run.h"

/* To move by one event, add or take 1 from `at`, up to run_end_of_step(run, SIZE_MAX). */
struct snapshot {
    const struct run *run;
    moment at;
};

/* The end of a step. Past the last step recorded, a run holds still. */
struct snapshot snapshot_of_step(const struct run *run, size_t step);
size_t snapshot_step(struct snapshot now);
enum run_status snapshot_status(struct snapshot now);
struct astar_counters snapshot_counters(struct snapshot now);
/* The most entries that the search has held at once. */
size_t snapshot_most_entries(struct snapshot now);
/* The bound of the step's own iteration, or ASTAR_INFINITY; and that iteration's number, from 1. */
astar_cost snapshot_bound(struct snapshot now);
size_t snapshot_iteration(struct snapshot now);

/* ---- Entries ---- */

enum entry_state {
    ENTRY_REPLACED, /* by a cheaper one, while it was open */
    ENTRY_EXPANDED,
    ENTRY_GOAL,
    ENTRY_STALE,
    ENTRY_CUT_OFF,
    ENTRY_TAKEN, /* and not yet tested */
    ENTRY_OPEN,
    ENTRY_TO_COME
};

enum entry_state snapshot_entry_state(struct snapshot now, entry_id id);
/* The step that took it, or 0 if none has by now. */
size_t snapshot_entry_step(struct snapshot now, entry_id id);
/* Whether the current step has added it. */
bool snapshot_entry_is_new(struct snapshot now, entry_id id);
/* The start's entry in the step's own iteration. */
entry_id snapshot_root(struct snapshot now);
/* That iteration's entries that have no parent. */
struct entry_span snapshot_roots(struct snapshot now);
/* Whether that iteration has added it by now. Any number may be asked about. */
bool snapshot_has_entry(struct snapshot now, entry_id id);
/* How many entries have been added by now. */
size_t snapshot_entry_count(struct snapshot now);
/* The goal once found, else the entry last taken, else NO_ENTRY. */
entry_id snapshot_current_entry(struct snapshot now);
/* Appends the first `limit` open entries, next first. */
void snapshot_open_entries(struct snapshot now, size_t limit, struct entry_ids *ids);
/* Appends the last `limit` closed entries, latest first. */
void snapshot_closed_entries(struct snapshot now, size_t limit, struct entry_ids *ids);
/* Appends the open entries, in the order they were added. */
void snapshot_all_open(struct snapshot now, struct entry_ids *ids);
/* Appends the nodes from an entry's root to it, by parents, with every cell of a jump. */
void snapshot_entry_path(struct snapshot now, entry_id id, struct nodes *nodes);
/* Appends the last `limit` nodes of an entry's own path, in order. */
void run_entry_path(const struct run *run, entry_id id, size_t limit, struct nodes *nodes);

/*
 * ---- Nodes ----
 *
 * If a node has several entries in this iteration, one stands for it: its closed one, else the
 * current one, else its first open one, else its last expanded.
 * A node that tree search has expanded counts as ASTAR_CLOSED, and one cut off as ASTAR_TAKEN.
 */

/* NO_ENTRY for a node that is unseen. */
entry_id snapshot_entry_for(struct snapshot now, astar_node node);
struct astar_info snapshot_inspect(struct snapshot now, astar_node node);
astar_node snapshot_current(struct snapshot now);

/* These append to `nodes`. */
/* From the start to `node`, by parents. Nothing for an unseen node or for ASTAR_NO_NODE. */
void snapshot_path(struct snapshot now, astar_node node, struct nodes *nodes);
/* The first `limit` open nodes, next first. The rest are not sorted. */
void snapshot_open(struct snapshot now, size_t limit, struct nodes *nodes);
/* How many open nodes have this f. */
size_t snapshot_count_open(struct snapshot now, astar_cost f);
/* The last `limit` closed nodes, latest first. */
void snapshot_closed(struct snapshot now, size_t limit, struct nodes *nodes);

/* Of the `count` nodes numbered from `first`, one that has been expanded by now, or ASTAR_NO_NODE.
 */
astar_node snapshot_find_expanded(struct snapshot now, astar_node first, size_t count);
bool snapshot_any_expanded(struct snapshot now, astar_node first, size_t count);
/* The step that last expanded a node, or 0. */
size_t snapshot_expanded_at(struct snapshot now, astar_node node);
/* What the current step has done to a node so far. False if it has not put it in the open set. */
bool snapshot_change(struct snapshot now, astar_node node, enum astar_outcome *outcome);

/*
 * ---- Two sides ----
 *
 * Where both know a node, the entry that stands for it is that of snapshot_side.
 */

/* That of the step. It is forward at step 0, and once a path is found. */
enum astar_side snapshot_side(struct snapshot now);
/* Where that side is heading: the first goal, or else the start. */
astar_node snapshot_target(struct snapshot now);
/* NO_ENTRY if that side has not seen the node. */
entry_id snapshot_entry_on(struct snapshot now, enum astar_side side, astar_node node);
void snapshot_open_entries_on(struct snapshot now, enum astar_side side, size_t limit,
                              struct entry_ids *ids);
size_t snapshot_count_open_on(struct snapshot now, enum astar_side side);

/* The cheapest joined path so far. */
struct meeting {
    astar_node node; /* ASTAR_NO_NODE until the sides have met */
    astar_cost cost;
    astar_cost g[2]; /* by side */
    moment at;       /* when it was found */
};

struct meeting snapshot_meeting(struct snapshot now);
/* Appends that path, from the start to a goal. */
void snapshot_joined_path(struct snapshot now, struct nodes *nodes);

/* ---- Jumps ---- */

/* How many cells the scans have passed by now. */
uint64_t snapshot_scanned(struct snapshot now);
/* The step's scans, once it has expanded its node, as astar_space_scans gives them. */
size_t snapshot_scans(struct snapshot now, struct astar_scan *scans, uint8_t *scanned);

#endif

/*
 * The log behind a run.
 *
 * A *stay* is one spell of one node in the open set, with one g and one parent. Stays are in the
 * order they began, so a stay's index is also its arrival number. At moment t, a node's state is
 * that of its last stay that began by t, and the open set is the stays that began by t and had not
 * ended. Blocks of stays are summarized, so finding those skips the long-finished past.
 *
 * A node's stays are linked from the latest back. Reopening can make millions of them, so a long
 * log has *bookmarks*: copies of every node's latest link, from which a walk back is short.
 */
#ifndef RUNS_LOG_H
#define RUNS_LOG_H

#include "runs/run.h"

#define NEVER UINT32_MAX

enum {
    STAYS_IN_BLOCK = 128,
    STEPS_BETWEEN_TALLIES = 16,
    NODES_IN_GROUP = 16
};

struct stay {
    astar_cost g;
    astar_node node;
    uint32_t offered_by; /* 1 + the index of the parent's stay that made the offer, or 0 */
    moment began;
    moment ended;     /* when it was taken or replaced */
    moment replaced;  /* when the node's next stay began */
    uint32_t earlier; /* 1 + the index of the node's stay before this, or 0 */
};

struct stay_block {
    uint32_t unended;
    moment last_end;
};

/* The counters at a step's end. Those of the steps between tallies follow from the events. */
struct tally {
    uint32_t open;
    uint32_t largest_open;
    uint32_t reopened;
};

struct bookmark {
    moment at;
    uint32_t *latest_stay;
};

struct run {
    const astar_map *map;
    struct setup setup;
    astar_search *search;
    enum run_status result;
    astar_cost cost;
    size_t cap;

    struct {
        ARRAY_OF(struct stay);
    } stays;
    struct {
        ARRAY_OF(struct stay_block);
    } blocks;
    struct {
        ARRAY_OF(uint32_t); /* from step 0: the index of the stay that it took */
    } steps;
    struct {
        ARRAY_OF(struct tally);
    } tallies;
    struct {
        ARRAY_OF(uint8_t); /* an outcome an event; neighbors and offers are worked out again */
    } events;
    struct {
        ARRAY_OF(struct bookmark);
    } bookmarks;

    uint32_t *latest_stay;         /* by node: 1 + an index, or 0 */
    moment *first_closed;          /* by node; 0 if never */
    moment *first_closed_in_group; /* the earliest of those, for each group of nodes */
};

/* A node's last stay that began by `at`, or NULL. */
const struct stay *log_stay_at(const struct run *run, astar_node node, moment at);
/* ASTAR_NO_NODE for the start. */
astar_node log_parent(const struct run *run, const struct stay *stay);
/* Steps count from 1. */
const struct stay *log_stay_taken_at(const struct run *run, size_t step);
/* The moment of a step's select event. */
moment log_select_moment(const struct run *run, size_t step);

#endif

/*
 * The log behind a run.
 *
 * A *stay* is one spell of one node in the open set, with one g and one parent. Stays are in the
 * order they began, so a stay's index is also its arrival number. At moment t, a node's state is
 * that of its last stay that began by t, and the open set is the stays that began by t and had not
 * ended. Blocks of stays are summarized, so finding those skips the long-finished past.
 */
#ifndef RUNS_LOG_H
#define RUNS_LOG_H

#include "runs/run.h"

#define NEVER UINT32_MAX

enum {
    STAYS_IN_BLOCK = 128
};

struct stay {
    astar_cost g;
    astar_node node;
    astar_node parent;
    moment began;
    moment ended;     /* when it was taken or replaced */
    moment replaced;  /* when the node's next stay began */
    uint32_t earlier; /* 1 + the index of the node's stay before this, or 0 */
};

struct stay_block {
    uint32_t unended;
    moment last_end;
};

/* The stay that a step took, and the counters at the step's end. */
struct step_record {
    uint32_t stay;
    uint32_t open;
    uint32_t largest_open;
    uint32_t reopened;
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
        ARRAY_OF(struct step_record); /* from step 0 */
    } steps;
    struct {
        ARRAY_OF(uint8_t); /* an outcome an event; neighbors and offers are worked out again */
    } events;

    uint32_t *latest_stay; /* by node: 1 + an index, or 0 */
    moment *first_closed;  /* by node; 0 if never */
};

/* A node's last stay that began by `at`, or NULL. */
const struct stay *log_stay_at(const struct run *run, astar_node node, moment at);
/* The moment of a step's select event. */
moment log_select_moment(const struct run *run, size_t step);

#endif

/*
 * The state of a search.
 *
 * Invariants: a node is in the open set exactly when its state is ASTAR_OPEN, and in the closed set
 * exactly when it is ASTAR_CLOSED. A record counts only if it carries the search's generation, so
 * raising the generation forgets every node at once.
 */
#ifndef SEARCH_SEARCH_H
#define SEARCH_SEARCH_H

#include "search/closed_set.h"
#include "search/heuristic.h"
#include "search/moves.h"
#include "search/open_set.h"

/* Sixteen bytes a node. h and f are not kept: they are cheaper to compute than to fetch. */
struct record {
    astar_cost g;
    astar_node parent;
    uint16_t generation;
    uint8_t state; /* an enum astar_state */
    bool is_goal;  /* holds whatever the generation */
};

struct astar_search {
    const astar_map *map;
    struct astar_options options; /* as in force */
    struct moves moves;
    struct heuristic heuristic;
    uint32_t *name_rank; /* a graph node's place in name order, when ties go by name */

    struct record *records;
    uint16_t generation;
    uint32_t *depth; /* moves from the start, for breadth-first search */
    struct open_set open;
    struct closed_set closed;

    /* Where the loop is paused. */
    enum astar_status status;
    enum astar_event_kind next_event;
    astar_node current;
    struct move_cursor neighbors; /* those of the current node that have had no offer yet */

    uint64_t steps;
    uint64_t expanded;
    uint64_t reopened;
    uint64_t arrivals;
    size_t largest_open;
};

static inline enum astar_state search_state(const astar_search *search, astar_node node) {
    const struct record *record = &search->records[node];
    return record->generation == search->generation ? (enum astar_state)record->state
                                                    : ASTAR_UNSEEN;
}

enum astar_error astar_check_options(const struct astar_options *options);
enum astar_error astar_check_nodes(const astar_map *map, const astar_node *nodes, size_t count);
enum astar_error astar_search_create(const astar_map *map, const struct astar_options *options,
                                     enum travel travel, astar_search **search);
/* Only for speed: it changes nothing. */
void astar_prefetch_next_step(const astar_search *search);
/* Step 0 of a search that has forgotten its nodes: opens the sources, with g = 0. */
void astar_search_begin(astar_search *search, const astar_node *sources, size_t source_count);

#endif

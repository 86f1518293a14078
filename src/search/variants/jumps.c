/*
 * The step of jump point search (Harabor and Grastien, 2011 and 2014). It is A*, except that a
 * node's neighbors are the jump points that its scans find. scans.c has the rule for those.
 */
#include "search/search.h"
#include "search/variants/scans.h"

#include <stdlib.h>
#include <string.h>

/* Whether a cell is new is a coin toss, so this has no branch to mispredict. */
static astar_entry give_entry(struct jump_points *points, astar_node cell) {
    astar_entry entry = points->entry_of[cell];
    points->count += entry == 0;
    entry = entry == 0 ? points->count : entry;
    points->entry_of[cell] = entry;
    points->cells[entry] = cell;
    return entry;
}

static inline void open_point(astar_search *search, astar_node cell, astar_cost g,
                              astar_entry parent) {
    astar_cost h = space_h(search->space, cell);
    struct astar_values values = {cell, depth_below(search, parent), g, h, .f = cost_add(g, h)};
    astar_put_in_open(search, give_entry(&search->points, cell), parent, &values);
}

static enum astar_result test(astar_search *search, astar_entry n) {
    return space_is_goal(search->space, search->points.cells[n]) ? ASTAR_RESULT_GOAL
                                                                 : ASTAR_RESULT_EXPANDED;
}

static struct neighbors expand(astar_search *search, astar_entry n) {
    struct jump_points *points = &search->points;
    astar_entry parent = search->entries[n].parent;
    astar_node from = parent != ASTAR_NO_ENTRY ? points->cells[parent] : ASTAR_NO_NODE;
    astar_close(search, n);
    uint32_t count =
        astar_jump(search->space->jumps, points->cells[n], from, points->arcs, &points->scanned);
    return (struct neighbors){&points->moves, count, count};
}

static struct offer offer_to(astar_search *search, astar_entry n, astar_node m, astar_cost cost) {
    astar_cost offer = cost_add(search->entries[n].g, cost);
    enum astar_outcome outcome = astar_judge(search, search->points.entry_of[m], offer);
    if (astar_opens(outcome)) {
        open_point(search, m, offer, n);
    }
    return (struct offer){offer, outcome};
}

/* ---- Its entries ---- */

static astar_node cell_of(const astar_search *search, astar_entry entry) {
    return search->points.cells[entry];
}

static astar_entry entry_for(const astar_search *search, astar_node cell) {
    return search->points.entry_of[cell];
}

/* It is given its room once. */
static bool allocate(astar_search *search, size_t count) {
    struct jump_points *points = &search->points;
    /* A page from calloc that is read and then written would be asked of the system twice. */
    size_t size = count * sizeof *points->entry_of;
    points->entry_of = aligned_alloc(sizeof *points->entry_of, size);
    if (points->entry_of != NULL) {
        memset(points->entry_of, 0, size);
    }
    points->cells = calloc(count, sizeof *points->cells);
    points->moves.arcs = points->arcs;
    return points->entry_of != NULL && points->cells != NULL;
}

static void forget(astar_search *search) {
    struct jump_points *points = &search->points;
    for (; points->count > 0; points->count--) {
        points->entry_of[points->cells[points->count]] = 0;
    }
    points->scanned = 0;
}

const struct step astar_jumping = {
    .open = open_point,
    .check = astar_check_open,
    .take = astar_take,
    .test = test,
    .expand = expand,
    .offer = offer_to,
    .node_of = cell_of,
    .entry_for = entry_for,
    .resize = allocate,
    .forget = forget,
};

/* The entries of jump point search. search.h says why they are not numbered as cells are. */
#include "search/jumps.h"
#include "search/search.h"

#include <stdlib.h>
#include <string.h>

bool astar_points_allocate(struct jump_points *points, size_t cell_count) {
    /* A page from calloc that is read and then written would be asked of the system twice. */
    size_t size = cell_count * sizeof *points->entry_of;
    points->entry_of = aligned_alloc(sizeof *points->entry_of, size);
    if (points->entry_of != NULL) {
        memset(points->entry_of, 0, size);
    }
    points->cells = calloc(cell_count + 1, sizeof *points->cells);
    points->moves.arcs = points->arcs;
    return points->entry_of != NULL && points->cells != NULL;
}

/* Whether a cell is new is a coin toss, so this has no branch to mispredict. */
static void give_entry(struct jump_points *points, astar_node cell) {
    astar_entry entry = points->entry_of[cell];
    points->count += entry == 0;
    entry = entry == 0 ? points->count : entry;
    points->entry_of[cell] = entry;
    points->cells[entry] = cell;
}

void astar_points_restart(struct jump_points *points, astar_node start) {
    for (; points->count > 0; points->count--) {
        points->entry_of[points->cells[points->count]] = 0;
    }
    points->scanned = 0;
    if (start != ASTAR_NO_NODE) {
        give_entry(points, start);
    }
}

void astar_list_jumps(astar_search *search) {
    struct jump_points *points = &search->points;
    astar_entry parent = search->entries[search->taken].parent;
    astar_node from = parent != ASTAR_NO_ENTRY ? points->cells[parent] : ASTAR_NO_NODE;
    uint32_t count =
        astar_jump(search->space->jumps, search->node, from, points->arcs, &points->scanned);
    for (uint32_t i = 0; i < count; i++) {
        give_entry(points, points->arcs[i].to);
    }
    search->moves = &points->moves;
    search->neighbors = (struct move_cursor){count, count};
}

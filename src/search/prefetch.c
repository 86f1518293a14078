/*
 * Taking an entry from the open set, with a head start on the step after.
 *
 * On a large map, a step mostly waits for memory: consecutive steps are far apart. The entry at the
 * head of the open set is usually the next one taken, so what its step will read is asked for one
 * step early, and arrives while the current step runs.
 */
#include "search/search.h"

/* Where jump points are many, they are close: most are within two rows of the cell before. */
__attribute__((always_inline)) static inline void prefetch_short_jumps(const astar_search *search,
                                                                       astar_entry next) {
    size_t width = (size_t)search->space->map->grid.width;
    size_t middle = search->points.cells[next];
    __builtin_prefetch(&search->entries[next]);
    if (middle < 2 * width || middle + 2 * width >= search->space->map->node_count) {
        return;
    }
    const astar_entry *entry = &search->points.entry_of[middle];
    __builtin_prefetch(entry - 2 * width);
    __builtin_prefetch(entry - width);
    __builtin_prefetch(entry + width);
    __builtin_prefetch(entry + 2 * width);
    __builtin_prefetch(entry);
}

astar_entry astar_take_entry(astar_search *search) {
    astar_entry taken = astar_open_take(&search->open, search->chosen);
    if (search->open.count == 0 || search->grows || search_has_two_sides(search)) {
        return taken;
    }
    const struct moves *moves = &search->space->moves;
    astar_node next = astar_open_first(&search->open);
    if (search->space->jumps != NULL) {
        prefetch_short_jumps(search, next);
        return taken;
    }
    if (moves->arcs != NULL) {
        __builtin_prefetch(&search->entries[next]);
        __builtin_prefetch(&moves->arcs[moves->first_arc[next]]);
        return taken;
    }
    __builtin_prefetch(&moves->legal[next]);
    if (!grid_has_all_around(moves->map, next)) {
        return taken;
    }
    size_t width = (size_t)moves->map->grid.width;
    const struct entry *above = &search->entries[next - width];
    const struct entry *below = &search->entries[next + width];
    __builtin_prefetch(above - 1);
    __builtin_prefetch(above + 1);
    __builtin_prefetch(above + width - 1);
    __builtin_prefetch(above + width + 1);
    __builtin_prefetch(below - 1);
    __builtin_prefetch(below + 1);
    __builtin_prefetch(&moves->terrain[next - width]);
    __builtin_prefetch(&moves->terrain[next]);
    __builtin_prefetch(&moves->terrain[next + width]);
    return taken;
}

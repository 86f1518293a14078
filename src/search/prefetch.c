/*
 * On a large map, a step mostly waits for memory: consecutive steps are far apart. The node at the
 * head of the open set is usually the next one taken, so what its step will read is asked for one
 * step early, and arrives while the current step runs.
 */
#include "search/search.h"

void astar_prefetch_next_step(const astar_search *search) {
    if (search->open.count == 0) {
        return;
    }
    const struct moves *moves = &search->moves;
    astar_node next = astar_open_first(&search->open);
    __builtin_prefetch(&search->records[next]);
    if (!search->map->is_grid) {
        __builtin_prefetch(&moves->arcs[moves->first_arc[next]]);
        return;
    }
    __builtin_prefetch(&moves->legal[next]);
    size_t width = (size_t)search->map->grid.width;
    if (next <= width || next + width + 1 >= search->map->node_count) {
        return;
    }
    for (size_t cell = next - width; cell <= next + width; cell += width) {
        __builtin_prefetch(&search->records[cell - 1]);
        __builtin_prefetch(&search->records[cell + 1]);
        __builtin_prefetch(&moves->terrain[cell]);
    }
}

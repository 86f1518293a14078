/* Tricks that make a search faster and change nothing else. None of them is part of A*. */
#include "search/machine/machine.h"

/*
 * On a large map, a step mostly waits for memory: consecutive steps are far apart. The entry at the
 * head of the open set is usually the next one taken, so what its step will read is asked for one
 * step early, and arrives while the current step runs.
 */
static void look_ahead_on_grid(const astar_search *search, astar_entry next) {
    const struct moves *moves = &search->space->moves;
    __builtin_prefetch(&moves->legal[next]);
    if (!grid_has_all_around(moves->map, next)) {
        return;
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
}

static void look_ahead_on_graph(const astar_search *search, astar_entry next) {
    const struct moves *moves = &search->space->moves;
    __builtin_prefetch(&search->entries[next]);
    __builtin_prefetch(&moves->arcs[moves->first_arc[next]]);
}

/* Where jump points are many, they are close: most are within two rows of the cell before. */
static void look_ahead_to_jumps(const astar_search *search, astar_entry next) {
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

void astar_tune(astar_search *search) {
    const astar_space *space = search->given;
    const struct grid *grid = &space->map->grid;
    bool is_grid = space->map->kind == ASTAR_GRID;
    /* Many siblings would be slow to sort on a stack. */
    search->open.is_stack =
        astar_frees_entries(&space->options) && space->moves.most <= ASTAR_DIRECTION_COUNT;
    if (search->step == &astar_jumping) {
        search->look_ahead = look_ahead_to_jumps; /* they are too few to gain from buckets */
        return;
    }
    if (is_grid && !search->grows) {
        /* A frontier is about as long as the map is wide, and is spread over many buckets. */
        astar_open_use_buckets(&search->open, space->options.straight_cost,
                               (size_t)(grid->width + grid->height) / 4);
    }
    if (search->step == &astar_best_first && !search->grows) {
        search->look_ahead = is_grid ? look_ahead_on_grid : look_ahead_on_graph;
    }
}

/*
 * On a grid, most offers are no better than what the neighbor has, and the processor cannot guess
 * which. With nobody watching the events, all eight are compared first, without a branch. An unseen
 * entry's g is 0, which less 1 is the largest number.
 */
void astar_pass_over_kept(astar_search *search) {
    const struct moves *moves = &search->space->moves;
    astar_node cell = search->taken;
    const struct entry *entry = &search->entries[cell];
    if (moves->legal == NULL || !grid_has_all_around(moves->map, cell) ||
        entry->g > ASTAR_INFINITY / 2) {
        return;
    }
    const uint8_t *terrain = &moves->terrain[cell];
    uint32_t are_better = 0;
#pragma GCC unroll 8
    for (int i = ASTAR_DIRECTION_COUNT - 1; i >= 0; i--) {
        const struct grid_step *step = &moves->steps[i];
        astar_cost offer = entry->g + step->cost[terrain[step->paid_offset]];
        are_better = 2 * are_better + ((uint64_t)offer <= (uint64_t)entry[step->offset].g - 1);
    }
    search->neighbors.left &= are_better;
}

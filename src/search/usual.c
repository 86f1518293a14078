/*
 * The loop of search.c, compiled a second time for A* with its usual options. Every test for
 * another order, tie rule or way with repeats then drops out. It is the same loop, only faster.
 */
#define IS_USUAL true
#define MAY_JUMP false
#define LOOP_ALONE
#include "search/search.c" /* NOLINT(bugprone-suspicious-include) */

/*
 * On a grid, most offers are no better than what the neighbor has, and the processor cannot guess
 * which. With nobody watching the events, all eight are compared first, without a branch. An unseen
 * entry's g is 0, which less 1 is the largest number.
 */
void astar_pass_over_kept(astar_search *search) {
    const struct moves *moves = search->moves;
    astar_node cell = search->node;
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

INLINING_ALL void astar_run_if_usual(astar_search *search) {
    const struct astar_options *options = &search->space->options;
    const struct astar_rules *rules = search->space->rules;
    if (rules->f == ASTAR_F_SUM && rules->order == ASTAR_LOWEST_F &&
        options->repeats == ASTAR_MERGE && options->weight == ASTAR_UNIT &&
        options->ties == ASTAR_TIES_LOW_H && options->goal_test == ASTAR_TEST_ON_EXPAND &&
        options->mistake == ASTAR_NO_MISTAKE) {
        if (rules->jumps) {
            astar_run_usual_jumps(search);
        } else {
            search_loop(search, TO_THE_END);
        }
    }
}

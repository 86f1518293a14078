/*
 * The loop of search.c, compiled a second time for A* with its usual options. Every test for
 * another order, tie rule or way with repeats then drops out. It is the same loop, only faster.
 */
#define IS_USUAL true
#define MAY_JUMP false
#define LOOP_ALONE
#include "search/search.c" /* NOLINT(bugprone-suspicious-include) */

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

/* As usual.c, for jump point search. */
#define IS_USUAL true
#define MAY_JUMP true
#define LOOP_ALONE
#include "search/search.c" /* NOLINT(bugprone-suspicious-include) */

INLINING_ALL void astar_run_usual_jumps(astar_search *search) {
    search_loop(search, TO_THE_END);
}

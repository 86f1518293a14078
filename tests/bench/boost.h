/* Boost Graph's astar_search on a grid with 8 moves, with the library's costs and its octile h. */
#ifndef TESTS_BENCH_BOOST_H
#define TESTS_BENCH_BOOST_H

#include "search/astar.h"

#ifdef __cplusplus
extern "C" {
#endif

struct answer {
    astar_cost cost; /* ASTAR_INFINITY if there is no path */
    uint64_t expanded;
};

struct boost_grid;

/* Copies the moves that the search allows. All that can be done before a query is done here. */
struct boost_grid *boost_grid_new(const astar_map *map, const astar_search *search,
                                  const struct astar_options *options);
void boost_grid_free(struct boost_grid *grid);
struct answer boost_grid_solve(struct boost_grid *grid, astar_node start, astar_node goal);

#ifdef __cplusplus
}
#endif

#endif

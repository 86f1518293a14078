/* Lists of searches with known optimal costs: Moving AI .scen files, and lists of puzzles. */
#ifndef FORMATS_BENCHMARKS_H
#define FORMATS_BENCHMARKS_H

#include "formats/load.h"

struct query {
    size_t map; /* an index into the scenario's maps */
    uint64_t width;
    uint64_t height;
    uint64_t start[2];
    uint64_t goal[2];
    astar_cost optimal;
    size_t line;
};

struct scenario {
    const char *name; /* borrowed */
    struct {
        ARRAY_OF(struct query);
    } queries;
    struct texts maps;
};

/* Free the scenario whether or not this succeeds. */
bool scenario_read(const struct source *source, struct scenario *scenario,
                   struct diagnostic *error);
void scenario_free(struct scenario *scenario);
/* Follows the map's path from the scenario's folder or one above it, or looks beside the file. */
bool scenario_load_map(const struct scenario *scenario, const struct query *query,
                       const struct load_options *options, struct problem *problem,
                       struct diagnostic *error);
/* The query's cells, if it fits the map. */
bool scenario_endpoints(const struct scenario *scenario, const struct query *query,
                        const astar_map *map, astar_node *start, astar_node *goal,
                        struct diagnostic *error);
/* Published costs are rounded, so a match is within 0.01. */
bool scenario_matches(const struct query *query, astar_cost cost);

/* A list of puzzles of one size: options, then a board and its least number of moves a line. */
struct listed_puzzle {
    astar_node start;
    astar_cost optimal;
    size_t line;
};

struct puzzle_list {
    struct problem problem; /* the first; it has no step limit unless one is given */
    ARRAY_OF(struct listed_puzzle);
};

bool puzzle_list_recognizes(const struct source *source);
/* Free the list whether or not this succeeds. `overrides` may be NULL. */
bool puzzle_list_read(const struct source *source, const struct settings *overrides,
                      struct puzzle_list *list, struct diagnostic *error);
void puzzle_list_free(struct puzzle_list *list);

#endif

/* Map files for the program to open. Each function returns the path, which the caller frees. */
#ifndef TESTS_BENCH_FILES_H
#define TESTS_BENCH_FILES_H

#include "bench.h"
#include "maps/generate.h"

struct grid_plan {
    const char *name;
    enum grid_kind kind;
    int moves;
    void (*alter)(astar_map *map); /* may be NULL */
};

/* One corridor that winds through every other row: as long as a path can be. */
void grid_make_winding(astar_map *map);
/* Walls the goal in, so that every run takes every cell. */
void grid_shut_goal(astar_map *map);

char *file_of_grid(const struct bench *bench, const struct grid_plan *plan, int side);
/* Connected, with four edges to a node. An edge joins nodes up to `reach` apart in the file. */
char *file_of_graph(const struct bench *bench, int edges, int reach);
/* Every leaf is a neighbor of the start, so one step is as large as the map. */
char *file_of_star(const struct bench *bench, int leaves);
/* A binary tree, in which all the nodes of a level are tied. */
char *file_of_tree(const struct bench *bench, int nodes);
/* Pages that make no claim, about a map in the scratch folder. */
char *file_of_lesson(const struct bench *bench, const char *map, int pages);

#endif

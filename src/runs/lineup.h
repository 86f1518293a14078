/* Which runs to compare: each is the problem's setup, with some options of its own on top. */
#ifndef RUNS_LINEUP_H
#define RUNS_LINEUP_H

#include "maps/settings.h"

enum {
    LINEUP_MAX = 4,       /* side by side */
    LINEUP_TABLE_MAX = 12 /* as the rows of a table */
};

struct lineup {
    struct settings runs[LINEUP_TABLE_MAX];
    bool is_capped[LINEUP_TABLE_MAX]; /* at a million steps, unless max-steps is given */
    const struct recording *recordings[LINEUP_MAX]; /* borrowed; one takes the place of a search */
    size_t count;
    bool is_table;
};

/* A*, Dijkstra and greedy. */
struct lineup lineup_default(void);
/* The first run that uses an algorithm. If none does, one is added, for which there must be room.
 */
size_t lineup_include(struct lineup *lineup, enum astar_algorithm algorithm);
/* With no goal, BFS and DFS stand in for the runs that need one. The base's own algorithm stays. */
void lineup_fit(struct lineup *lineup, const astar_map *map, const struct setup *base);
struct lineup lineup_copy(const struct lineup *lineup);
void lineup_free(struct lineup *lineup);
/* Adds a run written as "astar weight=2". */
bool lineup_add(struct lineup *lineup, const char *text, struct place place,
                struct diagnostic *error);
/* The same, but "all" in place of an algorithm adds a capped run of each that suits the problem. */
bool lineup_add_all(struct lineup *lineup, const char *text, const astar_map *map,
                    const struct setup *base, struct diagnostic *error);
void lineup_remove(struct lineup *lineup, size_t index);
bool lineup_setup(const struct lineup *lineup, size_t index, const astar_map *map,
                  const struct setup *base, struct setup *setup, struct diagnostic *error);

#endif

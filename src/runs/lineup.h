/* Which runs to compare: each is the problem's setup, with some options of its own on top. */
#ifndef RUNS_LINEUP_H
#define RUNS_LINEUP_H

#include "maps/settings.h"

enum {
    LINEUP_MAX = 4
};

struct lineup {
    struct settings runs[LINEUP_MAX];
    size_t count;
};

/* A*, Dijkstra and greedy. */
struct lineup lineup_default(void);
/* The first run that uses an algorithm. If none does, one is added, for which there must be room.
 */
size_t lineup_include(struct lineup *lineup, enum astar_algorithm algorithm);
struct lineup lineup_copy(const struct lineup *lineup);
void lineup_free(struct lineup *lineup);
/* Adds a run written as "astar weight=2". */
bool lineup_add(struct lineup *lineup, const char *text, struct place place,
                struct diagnostic *error);
void lineup_remove(struct lineup *lineup, size_t index);
bool lineup_setup(const struct lineup *lineup, size_t index, const astar_map *map,
                  const struct setup *base, struct setup *setup, struct diagnostic *error);

#endif

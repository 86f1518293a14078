/* Labels keep their size through a search, so the room for their numbers is settled first. */
#ifndef DRAW_GRAPH_ROOM_H
#define DRAW_GRAPH_ROOM_H

#include "maps/options.h"

/* In columns. */
struct room {
    int value; /* any one of g, h and f */
    int sum;   /* g+h=f */
};

/* An estimate, from the first steps of each algorithm. */
struct room room_needed(const astar_map *map, const struct setup *setup);

#endif

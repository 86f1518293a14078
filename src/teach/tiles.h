/* A puzzle's moves and its h, told tile by tile. */
#ifndef TEACH_TILES_H
#define TEACH_TILES_H

#include "maps/board.h"
#include "runs/snapshot.h"

enum {
    MOST_SLIDES = 4
};

struct slide {
    enum astar_direction way; /* that the blank goes */
    int tile;                 /* that goes the other way */
    enum message effect;      /* on that tile: a message with {tile} and {reason} */
};

struct slide slide_between(const astar_map *map, astar_node from, astar_node to, astar_node goal);
/* "up" */
const char *slide_word(enum language language, enum astar_direction way);

/* The boards that the current step has made an offer to so far. Returns how many. */
size_t offers_of_step(struct snapshot now, struct run_event offers[MOST_SLIDES]);

/* Whether a student can work this h out from the board and the goal. */
bool tiles_can_be_counted(enum astar_heuristic heuristic);
/* What the tile in a cell adds to h, before any conflicts or patterns: 0 if it is home. */
int tile_share_of_h(const struct board *board, const struct board *goal, int cell,
                    enum astar_heuristic heuristic);
/* How a board's h comes about. Empty if there is nothing to tell. */
struct sentence explain_tiles(enum language language, const struct run *run, astar_node node);

#endif

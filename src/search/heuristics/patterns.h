/*
 * Additive pattern databases (Korf and Felner, 2002).
 *
 * The tiles are split into three groups. For each way to place a group's tiles, its table holds the
 * fewest moves of those tiles that bring them all home, if the other tiles move for free. No move
 * is counted in two groups, so the three costs can be added and still never overestimate.
 *
 * A table names a tile by its home cell, so it serves every goal with the blank in the same cell.
 * It keeps the least cost over every place of the blank, so h can drop by more than 1 in a move:
 * it is admissible, but not consistent.
 */
#ifndef SEARCH_HEURISTICS_PATTERNS_H
#define SEARCH_HEURISTICS_PATTERNS_H

#include "search/spaces/map.h"

enum {
    PATTERN_GROUPS = 3,
    PATTERN_VIEWS = 2 /* the board as it is, and mirrored in a diagonal */
};

struct pattern_lookup {
    const struct patterns *patterns;
    int cells;
    /* By cell and tile: what that tile, there, adds to the three indexes, which share one word. */
    uint64_t keys[ASTAR_MAX_PATTERN_CELLS][ASTAR_MAX_PATTERN_CELLS][PATTERN_VIEWS];
};

/* `home` is by tile. Builds the tables, unless the puzzle has them already. */
enum astar_error astar_patterns_prepare(struct pattern_lookup *lookup, const struct puzzle *puzzle,
                                        const uint8_t *home, const struct astar_options *options);
int astar_patterns_sum(const struct pattern_lookup *lookup, const uint8_t *board);
void astar_patterns_free(struct patterns *patterns);

#endif

/*
 * Sliding puzzles. A state is a board: the tile in each cell, row by row, with 0 for the blank. It
 * is padded with zeros to whole words, which hash faster than bytes.
 */
#ifndef SEARCH_SPACES_PUZZLE_H
#define SEARCH_SPACES_PUZZLE_H

#include "search/heuristics/heuristic.h"
#include "search/heuristics/patterns.h"
#include "search/spaces/moves.h"

#define BLANK 0

enum {
    LARGEST_BOARD = 32 /* in bytes, with its padding */
};

bool astar_puzzle_moves(struct moves *moves, const struct astar_options *options);
/* A number that sorts boards as their names do. Past 20 cells, only the first 14 count. */
int64_t astar_board_rank(const struct puzzle *puzzle, const uint8_t *board);

/* heuristics/tiles.c */

/* What the heuristics know about one goal. */
struct puzzle_goal {
    uint8_t home[ASTAR_MAX_CELLS];                      /* by tile: its cell in the goal */
    uint8_t distance[ASTAR_MAX_CELLS][ASTAR_MAX_CELLS]; /* by cell and tile: to that tile's home */
    struct pattern_lookup patterns;
    /* For ASTAR_H_PERFECT: every board that can reach the goal, nearest first, and its moves. */
    struct states solvable;
    uint8_t *moves_left;
};

enum astar_error astar_puzzle_aim(struct heuristic *heuristic, astar_node goal);
void astar_puzzle_goal_free(struct puzzle_goal *goal);
state_estimator astar_misplaced_tiles;
state_estimator astar_tile_distances;
state_estimator astar_linear_conflicts;
state_estimator astar_pattern_costs;
state_estimator astar_moves_left;

#endif

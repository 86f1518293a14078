/*
 * Heuristics for sliding puzzles. Each is the exact cost of an easier puzzle, so none can be too
 * high. None counts the blank, since every move of the blank is already a move of a tile.
 */
#include "search/spaces/puzzle.h"

#include <stdlib.h>
#include <string.h>

/* If a tile could jump to any cell. */
astar_cost astar_misplaced_tiles(const struct heuristic *heuristic, const uint8_t *board) {
    int count = 0;
    for (int cell = 0; cell < heuristic->map->puzzle.cells; cell++) {
        count += heuristic->puzzle->distance[cell][board[cell]] > 0;
    }
    return count * ASTAR_UNIT;
}

/* If a tile could slide over the others: Manhattan distance. */
astar_cost astar_tile_distances(const struct heuristic *heuristic, const uint8_t *board) {
    int sum = 0;
    for (int cell = 0; cell < heuristic->map->puzzle.cells; cell++) {
        sum += heuristic->puzzle->distance[cell][board[cell]];
    }
    return sum * ASTAR_UNIT;
}

/* The fewest tiles to take out of a line so that the rest are in the order of their homes. */
static int must_leave(const int *homes, int count) {
    int ending_at[ASTAR_MAX_PUZZLE_SIDE]; /* the most tiles in order that end with this one */
    int most = 0;
    for (int i = 0; i < count; i++) {
        ending_at[i] = 1;
        for (int before = 0; before < i; before++) {
            if (homes[before] < homes[i] && ending_at[before] >= ending_at[i]) {
                ending_at[i] = ending_at[before] + 1;
            }
        }
        most = ending_at[i] > most ? ending_at[i] : most;
    }
    return count - most;
}

/* The line's cells are `length` in number, and `stride` apart. */
static int conflicts_in_line(const struct puzzle_goal *goal, const uint8_t *board, int first,
                             int stride, int length) {
    int homes[ASTAR_MAX_PUZZLE_SIDE];
    int count = 0;
    uint32_t line = 0;
    for (int i = 0; i < length; i++) {
        line |= 1U << (first + i * stride);
    }
    for (int i = 0; i < length; i++) {
        uint8_t tile = board[first + i * stride];
        if (tile != BLANK && (line >> goal->home[tile] & 1) != 0) {
            homes[count++] = goal->home[tile];
        }
    }
    return must_leave(homes, count);
}

/* Two tiles in their home line cannot pass. One must step out and back, which is two more moves. */
astar_cost astar_linear_conflicts(const struct heuristic *heuristic, const uint8_t *board) {
    const struct puzzle *puzzle = &heuristic->map->puzzle;
    int leaving = 0;
    for (int row = 0; row < puzzle->height; row++) {
        leaving +=
            conflicts_in_line(heuristic->puzzle, board, row * puzzle->width, 1, puzzle->width);
    }
    for (int column = 0; column < puzzle->width; column++) {
        leaving +=
            conflicts_in_line(heuristic->puzzle, board, column, puzzle->width, puzzle->height);
    }
    return astar_tile_distances(heuristic, board) + 2 * ASTAR_UNIT * leaving;
}

/* If only one group of tiles had to get home, and the others moved for free; summed over groups. */
astar_cost astar_pattern_costs(const struct heuristic *heuristic, const uint8_t *board) {
    return astar_patterns_sum(&heuristic->puzzle->patterns, board) * ASTAR_UNIT;
}

/* A board that cannot reach the goal gets the largest true cost, as on other maps. */
astar_cost astar_moves_left(const struct heuristic *heuristic, const uint8_t *board) {
    const struct puzzle_goal *goal = heuristic->puzzle;
    astar_node node = astar_states_find(&goal->solvable, board);
    return goal->moves_left[node != ASTAR_NO_NODE ? node : goal->solvable.count - 1] * ASTAR_UNIT;
}

/* ---- Preparing for a goal ---- */

/* Breadth-first from the goal. Every move can be undone, so that is also the way there. */
static enum astar_error list_solvable(struct puzzle_goal *goal, const astar_map *map,
                                      const uint8_t *board) {
    size_t count = 1;
    for (int factor = 3; factor <= map->puzzle.cells; factor++) {
        count *= (size_t)factor;
    }
    struct astar_options options = astar_default_options();
    struct moves moves = {.map = map};
    goal->solvable = astar_states_empty(map->states->size);
    goal->moves_left = calloc(count, sizeof *goal->moves_left);
    bool has_room = astar_puzzle_moves(&moves, &options) && goal->moves_left != NULL &&
                    astar_states_resize(&goal->solvable, count);
    moves.numberer = moves.states = &goal->solvable;
    if (has_room) {
        astar_states_add(&goal->solvable, board);
    }
    for (astar_node node = 0; node < goal->solvable.count; node++) {
        size_t known = goal->solvable.count;
        astar_make_moves(&moves, node);
        memset(goal->moves_left + known, goal->moves_left[node] + 1, goal->solvable.count - known);
    }
    astar_moves_free(&moves);
    return has_room ? ASTAR_OK : ASTAR_ERROR_MEMORY;
}

enum astar_error astar_puzzle_aim(struct heuristic *heuristic, astar_node goal) {
    const struct puzzle *puzzle = &heuristic->map->puzzle;
    const uint8_t *board = astar_puzzle_tiles(heuristic->map, goal);
    astar_puzzle_goal_free(heuristic->puzzle);
    struct puzzle_goal *made = heuristic->puzzle = calloc(1, sizeof *made);
    if (made == NULL) {
        return ASTAR_ERROR_MEMORY;
    }
    for (int home = 0; home < puzzle->cells; home++) {
        made->home[board[home]] = (uint8_t)home;
        for (int cell = 0; board[home] != BLANK && cell < puzzle->cells; cell++) {
            made->distance[cell][board[home]] =
                (uint8_t)(abs(cell % puzzle->width - home % puzzle->width) +
                          abs(cell / puzzle->width - home / puzzle->width));
        }
    }
    if (heuristic->options->heuristic == ASTAR_H_PATTERNS) {
        return astar_patterns_prepare(&made->patterns, puzzle, made->home, heuristic->options);
    }
    return heuristic->options->heuristic == ASTAR_H_PERFECT
               ? list_solvable(made, heuristic->map, board)
               : ASTAR_OK;
}

void astar_puzzle_goal_free(struct puzzle_goal *goal) {
    if (goal != NULL) {
        astar_states_free(&goal->solvable);
        free(goal->moves_left);
        free(goal);
    }
}

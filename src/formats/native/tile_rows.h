/* Rows of tiles as a file has them, before it is known which of them make a board. */
#ifndef FORMATS_NATIVE_TILE_ROWS_H
#define FORMATS_NATIVE_TILE_ROWS_H

#include "formats/reader.h"
#include "maps/board.h"

enum {
    MOST_TILE_ROWS = 1 + 2 * ASTAR_MAX_PUZZLE_SIDE /* a size, a start and a goal */
};

struct tile_row {
    uint8_t tiles[ASTAR_MAX_CELLS];
    int count;
    struct place place;
};

struct tile_rows {
    struct tile_row items[MOST_TILE_ROWS];
    int count;
};

/* What the words of a line are. */
struct tile_tally {
    size_t tiles;
    size_t strays; /* words that are no tiles */
    size_t blanks;
    size_t underscores; /* among those */
    size_t dots;
    size_t highest;
    uint8_t times[ASTAR_MAX_CELLS]; /* that each tile comes */
};

void tile_rows_count(struct tile_tally *tally, const char *line);
struct tile_tally tile_rows_tally(const char *line);
/* A line is a row, several with slashes between them, or a square board of 9, 16 or 25 tiles. */
bool tile_rows_add(struct tile_rows *rows, const char *line, struct place place,
                   struct diagnostic *error);
/* The board that the rows from `first` up to `end` make. There must be at least one. */
bool tile_rows_board(const struct tile_rows *rows, int first, int end, struct board *board,
                     struct diagnostic *error);
bool tile_rows_are_board(const struct tile_rows *rows, int first, int end);
/* If the rows are two boards side by side, moves the right one below the left. */
void tile_rows_stack_halves(struct tile_rows *rows);

/* These give the reading its map and its start, and then its goal. */
void tile_rows_set_start(struct reading *reading, const struct board *board);
bool tile_rows_set_goal(struct reading *reading, const struct board *board, struct place place);

#endif

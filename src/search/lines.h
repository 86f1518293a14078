/*
 * A grid as bits, so that a straight scan passes 64 cells at a time.
 *
 * A line is a row or a column, with a wall added at each end; the lines outside the grid are all
 * wall. Columns are the rows of the transposed grid, so one piece of code scans both.
 *
 * Invariant: a cell's bit in stops[way] is set exactly if a scan that goes that way stops there. It
 * is a wall, or a goal, or a wall in a line beside it has just ended.
 */
#ifndef SEARCH_LINES_H
#define SEARCH_LINES_H

#include "search/map.h"

enum {
    CELLS_IN_WORD = 64
};

struct line_word {
    uint64_t stops[2]; /* going up the line, and down it */
    uint64_t walls;
    uint64_t goals;
};

/* Lines and the places on them count from 1, since 0 is the added wall. The first words of all the
 * lines come first, then the second: a diagonal scan crosses many lines, and few words of each. */
struct bit_lines {
    struct line_word *words;
    size_t count;
    size_t words_in_line;
};

/* Of the grid's rows, or its columns. False when memory runs out. Free `words` either way. */
bool astar_lines_init(struct bit_lines *lines, const struct grid *grid, bool of_columns);
void astar_lines_mark_goal(struct bit_lines *lines, unsigned line, unsigned place, bool is_goal);

static inline struct line_word *lines_word(const struct bit_lines *lines, unsigned line,
                                           unsigned place) {
    return &lines->words[place / CELLS_IN_WORD * lines->count + line];
}

static inline bool lines_has_wall(const struct bit_lines *lines, unsigned line, unsigned place) {
    return lines_word(lines, line, place)->walls >> place % CELLS_IN_WORD & 1;
}

static inline bool lines_has_goal(const struct bit_lines *lines, unsigned line, unsigned place) {
    return lines_word(lines, line, place)->goals >> place % CELLS_IN_WORD & 1;
}

struct line_scan {
    unsigned moves; /* to the last cell that is no wall */
    bool has_found; /* it stopped on a cell, and not before a wall */
};

/* Scans from the cell after `place`, going by `way`, which is 1 or -1. */
static inline struct line_scan lines_scan(const struct bit_lines *lines, unsigned line,
                                          unsigned place, int way) {
    const struct line_word *word = lines_word(lines, line, place);
    unsigned first = place % CELLS_IN_WORD;
    unsigned passed = 0; /* in whole words */
    unsigned bit = 0;
    if (way > 0) {
        uint64_t stops = word->stops[0] & ~UINT64_C(1) << first;
        for (; stops == 0; passed += CELLS_IN_WORD) {
            word += lines->count;
            stops = word->stops[0];
        }
        bit = (unsigned)__builtin_ctzll(stops);
        passed += bit - first;
    } else {
        uint64_t stops = word->stops[1] & ((UINT64_C(1) << first) - 1);
        for (; stops == 0; passed += CELLS_IN_WORD) {
            word -= lines->count;
            stops = word->stops[1];
        }
        bit = CELLS_IN_WORD - 1 - (unsigned)__builtin_clzll(stops);
        passed += first - bit;
    }
    bool is_wall = word->walls >> bit & 1;
    return (struct line_scan){passed - is_wall, !is_wall};
}

#endif

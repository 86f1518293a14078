#include "search/lines.h"

#include <stdlib.h>

/* The cells of a line that are open, and come just after a wall when going up it or down it. */
static uint64_t wall_ends(const struct bit_lines *lines, size_t index, bool is_down) {
    const struct line_word *word = &lines->words[index];
    size_t along = index / lines->count;
    uint64_t before = is_down ? word->walls >> 1 : word->walls << 1;
    if (is_down && along + 1 < lines->words_in_line) {
        before |= (word + lines->count)->walls << (CELLS_IN_WORD - 1);
    } else if (!is_down && along > 0) {
        before |= (word - lines->count)->walls >> (CELLS_IN_WORD - 1);
    }
    return before & ~word->walls;
}

static void set_stops(struct bit_lines *lines, size_t index) {
    struct line_word *word = &lines->words[index];
    for (int is_down = 0; is_down <= 1; is_down++) {
        word->stops[is_down] = word->walls | word->goals | wall_ends(lines, index - 1, is_down) |
                               wall_ends(lines, index + 1, is_down);
    }
}

bool astar_lines_init(struct bit_lines *lines, const struct grid *grid, bool of_columns) {
    lines->count = (size_t)(of_columns ? grid->width : grid->height) + 2;
    size_t length = (size_t)(of_columns ? grid->height : grid->width);
    lines->words_in_line = (length + 1) / CELLS_IN_WORD + 1;
    size_t word_count = lines->count * lines->words_in_line;
    lines->words = aligned_alloc(sizeof *lines->words, word_count * sizeof *lines->words);
    if (lines->words == NULL) {
        return false;
    }
    for (size_t i = 0; i < word_count; i++) {
        lines->words[i] = (struct line_word){.walls = UINT64_MAX};
    }
    const uint8_t *terrain = grid->terrain;
    for (unsigned y = 1; y <= (unsigned)grid->height; y++) {
        for (unsigned x = 1; x <= (unsigned)grid->width; x++) {
            unsigned place = of_columns ? y : x;
            uint64_t is_open = *terrain++ != ASTAR_WALL;
            lines_word(lines, of_columns ? x : y, place)->walls ^= is_open << place % CELLS_IN_WORD;
        }
    }
    for (size_t first = 0; first < word_count; first += lines->count) {
        for (size_t line = 1; line + 1 < lines->count; line++) {
            set_stops(lines, first + line);
        }
    }
    return true;
}

void astar_lines_mark_goal(struct bit_lines *lines, unsigned line, unsigned place, bool is_goal) {
    struct line_word *word = lines_word(lines, line, place);
    uint64_t bit = UINT64_C(1) << place % CELLS_IN_WORD;
    word->goals = is_goal ? word->goals | bit : word->goals & ~bit;
    set_stops(lines, (size_t)(word - lines->words));
}

/* A list of puzzles of one size: options, then a board and its least number of moves a line. */
#ifndef FORMATS_NATIVE_PUZZLE_LIST_H
#define FORMATS_NATIVE_PUZZLE_LIST_H

#include "formats/load.h"

struct listed_puzzle {
    astar_node start;
    astar_cost optimal;
    size_t line;
};

struct puzzle_list {
    struct problem problem; /* the first; it has no step limit unless one is given */
    ARRAY_OF(struct listed_puzzle);
};

bool puzzle_list_recognizes(const struct source *source);
/* Free the list whether or not this succeeds. `overrides` may be NULL. */
bool puzzle_list_read(const struct source *source, const struct settings *overrides,
                      struct puzzle_list *list, struct diagnostic *error);
void puzzle_list_free(struct puzzle_list *list);

#endif

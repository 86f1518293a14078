/*
 * A formula for h, such as `max(dx, dy) / 2`. formula_text.c turns its text into a list of
 * instructions in postfix order, and formula.c carries those out on a stack.
 */
#ifndef SEARCH_HEURISTICS_FORMULA_H
#define SEARCH_HEURISTICS_FORMULA_H

#include "search/heuristics/heuristic.h"

enum operation {
    /* These push a value. */
    PUSH_NUMBER,
    PUSH_PLACE,
    PUSH_HEURISTIC,
    /* These replace the top value. */
    NEGATE,
    ABSOLUTE,
    SQUARE_ROOT,
    /* These replace the top two. */
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    RAISE,
    LEAST,
    GREATEST
};

/* Where the node, the goal and the start are. */
enum place_name {
    PLACE_X,
    PLACE_Y,
    PLACE_GX,
    PLACE_GY,
    PLACE_SX,
    PLACE_SY,
    PLACE_DX,
    PLACE_DY,
    PLACE_COUNT
};

struct instruction {
    enum operation operation;
    int64_t operand; /* a cost, an enum place_name or an enum astar_heuristic */
    size_t at;       /* where the text has it */
    size_t length;
};

/* Each instruction comes from a character of its own, so there is room for all. */
struct program {
    struct instruction instructions[ASTAR_MAX_FORMULA];
    size_t count;
};

struct astar_fault astar_formula_compile(const astar_map *map, const char *text,
                                         struct program *program);

/* These make, aim and free a heuristic's `formula`. */
enum astar_error astar_formula_init(struct heuristic *heuristic);
enum astar_error astar_formula_aim(struct heuristic *heuristic, astar_node start,
                                   const astar_node *goals, size_t goal_count);
void astar_formula_free(struct formula *formula);
state_estimator astar_formula_of_state;

#endif

/* The statements about one search, put together: its steps, what holds at each, and how it ends. */
#ifndef EXERCISES_MARKING_ANSWER_H
#define EXERCISES_MARKING_ANSWER_H

#include "exercises/answers/statement.h"
#include "maps/options.h"

/* What an answer can be marked on, in the order of enum ask. */
enum aspect {
    ASPECT_ORDER,
    ASPECT_VALUES,
    ASPECT_OPEN,
    ASPECT_CLOSED,
    ASPECT_PATH,
    ASPECT_COST,
    ASPECT_COUNT
};

/* A statement of a set, of nodes reached, or of a count. */
struct step_fact {
    struct statement says;
    size_t step; /* that it stands beside, from 1; 0 before the first */
};

struct answer {
    struct mentions steps;
    struct {
        ARRAY_OF(struct step_fact); /* by step */
    } facts;
    struct mentions path; /* given and empty for "no path" */
    struct written_value cost;
    struct mentions finals; /* with no goal: distances, as g, and parents */
    bool has_no_goal;
    bool needs[ASPECT_COUNT]; /* it was asked, or has a column that is mostly blank */
    bool has_row_first;       /* a cell is row,column and not x,y */
    bool is_only_a_path;      /* which then stands for the steps too */
    bool leaves_order_open;   /* none was asked or given, so any that the rules allow will do */
    bool may_be_workings;     /* its steps are lines of values, with no word to say so */
    bool is_from_sheet;       /* so nothing in it can have been misread */
    /* Lines, or 0. */
    size_t lines[ASPECT_COUNT];   /* that the path and the cost are on */
    size_t guesses[ASPECT_COUNT]; /* where the order, the path or the cost may have been misread */
    size_t excess;                /* from which too much is said of one step for it to be marked */
    size_t rivals[2];             /* that give two answers to one question */
};

struct answer_request {
    size_t part;
    const astar_map *map;
    const struct setup *setup;
    const astar_space *space;
    const bool *asks; /* by aspect */
    bool has_row_first;
};

struct answer answer_assemble(const struct statements *statements, struct answer_request request);
void answer_free(struct answer *answer);
/* Of the cheapest moves between them. ASTAR_INFINITY if one is missing. */
astar_cost mentions_cost(const astar_space *space, const struct mention *first, size_t count);

#endif

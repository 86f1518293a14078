/* A map, with its words and everything needed to search it. */
#ifndef MAPS_PROBLEM_H
#define MAPS_PROBLEM_H

#include "base/buffer.h"
#include "maps/tasks.h"

/* The kinds of line in a .grid or a .graph. A comment tells what numbers the lines of a kind. */
enum line_kind {
    LINE_TOP,   /* no line: comments that open the file, and have an empty line under them */
    LINE_TITLE, /* the language */
    LINE_ABOUT, /* the language */
    LINE_START,
    LINE_GOAL,   /* its place among the goals */
    LINE_OPTION, /* the option */
    LINE_RUN,    /* its place among the runs */
    LINE_ASK,
    LINE_ROW,
    LINE_EDGE,
    LINE_NODE,
    LINE_KIND_COUNT
};

/* Ties a span of a problem's comments to the line that they stand over. */
struct anchor {
    enum line_kind kind;
    size_t index;
    size_t start;
    size_t end;
};

struct anchors {
    ARRAY_OF(struct anchor);
};

struct problem {
    char *source; /* the file or the built-in name it came from; NULL if it was made here */
    bool is_builtin;
    bool is_own_format; /* a .grid or a .graph, so saving over its file keeps the file's kind */
    char *title[LANGUAGE_COUNT]; /* NULL where the file gives none */
    char *about[LANGUAGE_COUNT];
    struct buffer comments; /* the file's comment lines, kept for saving */
    struct anchors anchors; /* in the file's order; comments past the last one end the file */
    astar_map *map;
    struct setup setup;
    struct tasks tasks;
    struct notes notes; /* what was assumed or looked wrong in reading it */
};

/* With no map yet, and the default options. */
struct problem problem_empty(void);
void problem_free(struct problem *problem);
/* How much of the comments has an anchor. */
size_t problem_anchored_length(const struct problem *problem);
/* In the language if the file has it so, else as the file has it, else the file's name. */
const char *problem_title(const struct problem *problem, enum language language);
const char *problem_about(const struct problem *problem, enum language language);
/* Chooses a start or a goal if it names none, with a note. Fails on a grid that is all wall. */
bool endpoints_choose(struct problem *problem, struct diagnostic *error);

/* Passes on the library's error, unless memory ran out: that ends the program. */
enum astar_error library_checked(enum astar_error error);
/* Whether the algorithm can run on this map with these options; if not, the cause and the mend. */
bool setup_suits(const struct setup *setup, const astar_map *map, struct diagnostic *error);
/* Whether someone else's steps can be set, marked or replayed for this algorithm; if not, why. */
bool setup_can_be_marked(const struct setup *setup, struct diagnostic *error);
/* A space with the setup's query. NULL on failure. */
astar_space *setup_make_space(const struct setup *setup, const astar_map *map,
                              struct diagnostic *error);
/* A search with the setup's query, at step 0. NULL on failure. */
astar_search *setup_start_search(const struct setup *setup, const astar_map *map,
                                 struct diagnostic *error);
/* The cost of the cheapest move from one node to another, or ASTAR_INFINITY. */
astar_cost cheapest_move(const astar_space *space, astar_node from, astar_node to);
/* Call it after each step. Now and then it asks keep_going, with the steps and a total of 0. */
static inline bool search_may_go_on(const struct astar_options *options, uint64_t steps) {
    const uint64_t steps_between_polls = 1 << 16;
    return steps % steps_between_polls != 0 || options->keep_going == NULL ||
           options->keep_going(options->context, (size_t)steps, 0);
}

/* Words a failure of the library to precompute distances. Returns false, like FAIL. */
bool library_failed(enum astar_error failure, struct diagnostic *error);
/* The same, but a fault of the setup's formula is told with its node. `space` may be NULL. */
bool search_failed(const struct setup *setup, const astar_map *map, const astar_space *space,
                   enum astar_error failure, struct diagnostic *error);
/* For a search that ended with ASTAR_OVERFLOW, as one on a puzzle also does at such a fault. */
bool search_overflowed(const struct setup *setup, const astar_map *map, const astar_space *space,
                       struct diagnostic *error);

#endif

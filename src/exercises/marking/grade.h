/* Marks an answer, and names the mistake that explains all of it. */
#ifndef EXERCISES_MARKING_GRADE_H
#define EXERCISES_MARKING_GRADE_H

#include "exercises/marking/replay.h"
#include "maps/options.h"

/* In the order that they are tried. */
enum mistake {
    MISTAKE_NONE, /* the answer is right, or no one mistake explains it */
    MISTAKE_WRONG_VALUE,
    MISTAKE_WRONG_TIE,
    MISTAKE_STOPPED_EARLY,
    MISTAKE_EARLY_GOAL_TEST,
    MISTAKE_NO_REOPEN,
    MISTAKE_NO_UPDATE,
    MISTAKE_DIJKSTRA,
    MISTAKE_GREEDY,
    MISTAKE_PATH_ONLY,
    MISTAKE_COUNT
};

struct grade {
    struct fault fault; /* the first; FAULT_NONE for a right answer */
    enum mistake mistake;
    enum mistake stops_there; /* after MISTAKE_STOPPED_EARLY: one that ends where the answer does */
};

/* Marks any number of answers to one problem. The map and the setup must outlive it. */
struct grader {
    const astar_map *map;
    const struct setup *setup;
    astar_cost path_cost;                  /* of the path that the search returns */
    astar_search *searches[MISTAKE_COUNT]; /* each made when it is first needed */
};

/* Close the grader whether or not this succeeds. */
bool grader_open(struct grader *grader, const astar_map *map, const struct setup *setup,
                 struct diagnostic *error);
void grader_close(struct grader *grader);
struct grade grader_mark(struct grader *grader, const struct answer *answer);

/* Whether any order of tied nodes is right: so it is unless a flag or the map sets `ties`. */
bool grade_ties_are_free(const struct setup *setup);
/* BFS finds the same path if it stops on seeing a goal, so there that is no mistake. */
bool grade_early_test_is_sound(const struct setup *setup);
/* Where it is sound, either goal test is right, unless the exercise sets one. */
bool grade_goal_test_is_free(const struct setup *setup);
/* The options of a search that makes the mistake. */
struct astar_options mistake_options(enum mistake mistake, struct astar_options options);
/* The word that scripts read, such as "no-reopen". NULL for MISTAKE_NONE. */
const char *mistake_word(enum mistake mistake);

#endif

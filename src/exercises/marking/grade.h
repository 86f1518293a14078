/* Marks an answer, and names each mistake that explains all of it. */
#ifndef EXERCISES_MARKING_GRADE_H
#define EXERCISES_MARKING_GRADE_H

#include "exercises/marking/replay.h"
#include "runs/solution.h"

/* In the order that they are named. */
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
    MISTAKE_LAST_EDGE_G,
    MISTAKE_G_FROM_F,
    MISTAKE_OLD_PRIORITY,
    MISTAKE_COUNT
};

struct mistake_info {
    const char *word; /* that scripts read, such as "no-reopen"; NULL for MISTAKE_NONE */
    enum message summary;
    enum message advice;
    enum message in_code; /* what to look for in a program; MSG_NONE if no search can make it */
};

const struct mistake_info *mistake_info(enum mistake mistake);
/* The options of a search that makes the mistake. */
struct astar_options mistake_options(enum mistake mistake, struct astar_options options);
/* Whether a search can make it, and would then follow other rules than these. */
bool mistake_applies(enum mistake mistake, const astar_map *map, struct astar_options options);

/* One trace, marked as it was read. */
struct grade {
    struct answer answer;
    struct replay replay;
    bool stops_on_sight; /* as BFS may */
    bool fits[MISTAKE_COUNT];
    enum mistake mistake; /* the first of those */
    double score;
};

/* Marks any number of answers to one problem. The map must outlive it. */
struct grader {
    const astar_map *map;
    struct setup setup;
    struct solution key;
    /* Each is made when it is first needed: by mistake, and then with reopening as set or the other
     * way. */
    astar_search *searches[MISTAKE_COUNT][2];
};

/* Close the grader whether or not this succeeds. */
bool grader_open(struct grader *grader, const astar_map *map, const struct setup *setup,
                 struct diagnostic *error);
void grader_close(struct grader *grader);
/* Marks the statements about one part of a sheet. `asks` is by aspect. Free the grade. */
struct grade grader_mark(struct grader *grader, const struct statements *statements, size_t part,
                         const bool *asks);
/* The same for an answer that has been put together, which the grade takes over. */
struct grade grader_mark_answer(struct grader *grader, struct answer answer);
void grade_free(struct grade *grade);
/* Whether all that was read of it is right. */
bool grade_is_correct(const struct grade *grade);

/* Their search is NULL if the map cannot be searched with this mistake. */
struct rules grader_rules(struct grader *grader, enum mistake mistake, bool flips_reopening);
/* Whether a search with the mistake would have given all of the answer, as far as that goes. */
bool grader_explains(struct grader *grader, const struct answer *answer, enum mistake mistake,
                     bool flips_reopening, bool must_finish);

/* Whether any order of tied nodes is right: so it is unless a flag or the map sets a rule. */
bool grade_ties_are_free(const struct setup *setup);
/* BFS finds the same path if it stops on seeing a goal, so there that is no mistake. */
bool grade_early_test_is_sound(const struct setup *setup);
/* Where it is sound, either goal test is right, unless the exercise sets one. */
bool grade_goal_test_is_free(const struct setup *setup);

#endif

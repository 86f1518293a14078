/* One run of a program on one problem, and whether its reply is right. */
#ifndef EXERCISES_PROGRAMS_TRIAL_H
#define EXERCISES_PROGRAMS_TRIAL_H

#include "exercises/marking/grade.h"
#include "exercises/programs/protocol.h"
#include "process/process.h"

/* The first of these that is wrong with a trial. */
enum trial_finding {
    FINDING_NONE,
    FINDING_CRASH,
    FINDING_TIMEOUT,
    FINDING_NO_ANSWER,
    FINDING_ILLEGAL_PATH,
    FINDING_CUTS_CORNERS,
    FINDING_WRONG_PATH, /* it can be walked, but the algorithm would not return it */
    FINDING_WRONG_COST, /* the cost line is not what the path costs */
    FINDING_WRONG_STEPS,
    FINDING_COUNT
};

/* Why a path cannot be walked. */
enum path_flaw {
    FLAW_NONE,
    FLAW_UNKNOWN_NODE,
    FLAW_BACKWARD,
    FLAW_WRONG_START,
    FLAW_WRONG_END,
    FLAW_NO_SUCH_MOVE,
    FLAW_CORNER
};

/* What makes a path right for an algorithm. */
enum path_promise {
    PROMISE_CHEAPEST,
    PROMISE_FEWEST_MOVES,
    PROMISE_FOLLOWS_H,
    PROMISE_ANY_PATH
};

/* What became of the h, or of the costs, that a Python file's search was sent. */
enum usage {
    USAGE_SEEN,
    USAGE_IGNORED, /* it reached the search, and changed nothing */
    USAGE_UNSEEN   /* it may never have got there */
};

/* What the helper saw of a Python file's search. It is zeroed for any other program. */
struct manner {
    bool is_observed; /* so the take lines are the nodes that it was seen to expand */
    bool gives_only_cost;
    bool overestimates;
    bool keeps_last_edge; /* for its g */
    bool overwrites_g;
    bool hides_h; /* its h was not seen being added to g, so its size is unknown */
    enum usage h;
    enum usage costs;
};

struct trial {
    struct manner manner;
    struct problem problem;
    struct process process;
    struct program_reply reply;
    struct solution key;
    enum trial_finding finding;
    enum path_flaw flaw;
    size_t flaw_index;    /* in the path */
    astar_cost path_cost; /* of a path with no flaw; ASTAR_INFINITY for "none" */
};

enum path_promise path_promise_of(enum astar_algorithm algorithm);

/* Takes over the problem and the process. */
struct trial trial_judge(struct problem problem, struct process process, struct manner manner);
void trial_free(struct trial *trial);
/* How many different nodes its take lines name. */
size_t trial_nodes_taken(const struct trial *trial);
/* Whether the program ended well with a path that can be walked, or with "none". */
bool trial_is_answered(const struct trial *trial);
/* Whether the cost line fits this cost. It does if there is none, or no path. */
bool trial_states_cost(const struct trial *trial, astar_cost cost);

#endif

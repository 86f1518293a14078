/*
 * Would a search with a known mistake have given a program's path? The library's loop makes the
 * mistake, once for each of the habits in which programs differ, and with its ties broken in many
 * ways.
 */
#ifndef EXERCISES_PROGRAMS_IMITATION_H
#define EXERCISES_PROGRAMS_IMITATION_H

#include "exercises/programs/trial.h"

/* The mistakes that only a program can make. A hand trace has those of `enum mistake`. */
enum bug {
    BUG_NONE,
    BUG_NO_PRIORITY,
    BUG_OVERWRITES_G,
    BUG_OVERESTIMATES,
    BUG_ALWAYS_REOPENS, /* which is seen in the steps of a run that hangs, and never imitated */
    BUG_COUNT
};

enum likeness {
    LIKENESS_NONE,
    LIKENESS_LUCK,  /* the path is right, and a program with the mistake may be right by luck */
    LIKENESS_PATH,  /* a path of the same cost */
    LIKENESS_WHOLE, /* and the cost line too, which may be a mistaken g */
    LIKENESS_ORDER  /* and the order in which it was seen to expand the nodes */
};

/* A program that never ended is wholly like a search whose parents lead round in a circle. */
enum likeness imitation_likeness(const struct trial *trial, enum mistake mistake);
enum likeness imitation_of_bug(const struct trial *trial, enum bug bug);
/* Whether a right search may take every node of the path. It may, for all we know, after a tie. */
bool imitation_may_take(const struct problem *problem, const struct mentions *path);

#endif

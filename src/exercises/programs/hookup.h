/* The search in a student's Python file, as the helper found it and proved that it can be run. */
#ifndef EXERCISES_PROGRAMS_HOOKUP_H
#define EXERCISES_PROGRAMS_HOOKUP_H

#include "exercises/programs/suite.h"
#include "exercises/programs/trial.h"
#include "process/python.h"

struct hookup {
    struct python python;
    struct manner manner;
    struct problem example; /* the file's own, with the rules that the program plays by */
};

/* `function` is a name, or NULL. Close the hookup whether or not this succeeds. */
bool hookup_open(struct hookup *hookup, const char *path, const char *function, double seconds,
                 struct diagnostic *error);
void hookup_close(struct hookup *hookup);
/* Runs the search on its example, which the trial takes over. */
struct trial hookup_run_example(struct hookup *hookup, double seconds);
/* Narrows an assignment to the problems that the program was written for. */
void hookup_fit(const struct hookup *hookup, struct assignment *assignment);

#endif

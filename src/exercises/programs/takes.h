/* A program's take lines, marked as a hand trace is. */
#ifndef EXERCISES_PROGRAMS_TAKES_H
#define EXERCISES_PROGRAMS_TAKES_H

#include "exercises/programs/trial.h"

/* Not on a grid, where a program chooses its own h, and so its own order. */
bool takes_are_marked(const struct trial *trial);
/* These two are true of a trial whose take lines are not marked. */
bool takes_are_right(const struct trial *trial);
bool takes_fit(const struct trial *trial, enum mistake mistake);
/* Appends what is wrong with the first wrong one. */
void takes_write_fault(enum language language, const struct trial *trial, struct buffer *out);

#endif

/*
 * A Python file's search on its own map, as two runs to show side by side. Only the order in which
 * it expanded the nodes was observed, so the library's loop takes them in that order, and the
 * numbers on show are the library's.
 */
#ifndef EXERCISES_PROGRAMS_WATCH_H
#define EXERCISES_PROGRAMS_WATCH_H

#include "exercises/marking/reenact.h"

/* `function` is a name, or NULL. Free the problem and the runs either way. */
bool watch_python(const char *path, const char *function, enum language language,
                  struct problem *problem, struct reenactment *runs, struct diagnostic *error);

#endif

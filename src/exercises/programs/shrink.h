/*
 * The problems that are one cut simpler than a given one. A cut in a graph takes away a node or an
 * edge, which leaves h admissible, and consistent if it was. One in a grid takes away a row, a
 * column, or a cell that is not floor.
 */
#ifndef EXERCISES_PROGRAMS_SHRINK_H
#define EXERCISES_PROGRAMS_SHRINK_H

#include "maps/problem.h"

/* Cuts are numbered from 0, the larger ones first. Their count is also a measure of size. */
size_t shrink_cut_count(const struct problem *problem);
/* False if the cut would take away the start or the goal. */
bool shrink_cut(const struct problem *problem, size_t cut, struct problem *smaller);

#endif

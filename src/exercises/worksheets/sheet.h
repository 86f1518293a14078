/* A problem set out as a worksheet, and as its key. */
#ifndef EXERCISES_WORKSHEETS_SHEET_H
#define EXERCISES_WORKSHEETS_SHEET_H

#include "exercises/worksheets/document.h"
#include "exercises/worksheets/traits.h"
#include "maps/problem.h"

struct sheet_request {
    const struct problem *problem;
    enum language language;
    size_t number;           /* in its set, from 1 */
    const char *answer_file; /* the name that a filled-in page offers to save */
    const char *student;     /* whom it is for, or NULL */
    /* For each search, its longest trace in the set, so that no table gives its own away. */
    size_t longest_traces[TASKS_MOST_RUNS];
};

/*
 * Makes the tasks name all that a sheet will have boxes for: if they name no part of a trace, the
 * usual five. A table always has the order. With no goal they may name none, and then either the
 * table of distances or its last row is a whole answer.
 */
void sheet_complete_asks(struct problem *problem);
/*
 * Raises `longest_traces` to the problem's own. Fails if it is too large to draw in full or to
 * trace by hand.
 */
bool sheet_measure(const struct problem *problem, size_t *longest_traces, struct diagnostic *error);
/* For a problem that has been completed and measured. Free both documents either way. */
bool sheet_build(const struct sheet_request *request, struct document *sheet, struct document *key,
                 struct diagnostic *error);

#endif

/* A problem set out as a worksheet, and as its key. */
#ifndef EXERCISES_WORKSHEETS_SHEET_H
#define EXERCISES_WORKSHEETS_SHEET_H

#include "exercises/worksheets/document.h"
#include "exercises/worksheets/traits.h"
#include "maps/problem.h"

enum {
    SHEET_MOST_STEPS = 200
};

struct sheet_request {
    const struct problem *problem;
    enum language language;
    size_t
        steps_allowed_for; /* the longest trace in the set, so that no table gives its own away */
};

/* Surveys a problem, and fails if it is too large to draw in full or to trace by hand. */
bool sheet_can_hold(const struct problem *problem, struct survey *survey, struct diagnostic *error);
/* Free both documents either way. */
bool sheet_build(const struct sheet_request *request, struct document *sheet, struct document *key,
                 struct diagnostic *error);

#endif

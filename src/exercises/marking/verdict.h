/* Whether a grade can be trusted. An answer with any doubt about it needs a look. */
#ifndef EXERCISES_MARKING_VERDICT_H
#define EXERCISES_MARKING_VERDICT_H

#include "exercises/marking/grade.h"
#include "formats/detect/source.h"

/* A line that someone should look at. */
struct doubt {
    size_t line; /* 0 if it is about no one line */
    enum message why;
    char text[160];
};

struct doubts {
    ARRAY_OF(struct doubt);
    size_t more; /* that were not kept */
};

/* Adds each reason to doubt the grade of one part. */
void verdict_weigh(struct grader *grader, const struct statements *statements, size_t part,
                   const struct grade *grade, struct doubts *doubts);

/* Of a statement from STATES_HELD on. */
bool aside_is_true(struct grader *grader, const struct grade *grade, const struct statement *aside);

void doubts_add(struct doubts *doubts, size_t line, enum message why);
/* Gives each its line's text. */
void doubts_quote(struct doubts *doubts, const struct source *source);
void doubts_write(enum language language, const struct doubts *doubts, struct buffer *out);

#endif

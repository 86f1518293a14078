/* A grade in words, written to the student. */
#ifndef EXERCISES_MARKING_FEEDBACK_H
#define EXERCISES_MARKING_FEEDBACK_H

#include "exercises/marking/grade.h"

/* Appends one paragraph: the first wrong step, what was expected and why, and the mistake. */
void feedback_write(enum language language, const struct grader *grader,
                    const struct answer *answer, const struct grade *grade, struct buffer *out);
/* A mistake in a few words, for the teacher's count. */
const char *mistake_summary(enum language language, enum mistake mistake);

#endif

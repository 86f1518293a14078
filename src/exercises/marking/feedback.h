/* A grade in words, written to the student. */
#ifndef EXERCISES_MARKING_FEEDBACK_H
#define EXERCISES_MARKING_FEEDBACK_H

#include "exercises/marking/grade.h"

/* Appends one paragraph: the first wrong step and why, each mistake that fits, and what was marked.
 */
void feedback_write(enum language language, const struct grader *grader, const struct grade *grade,
                    struct buffer *out);
/* The same without what was marked. */
void feedback_write_reasons(enum language language, const struct grader *grader,
                            const struct grade *grade, struct buffer *out);
/* Appends what went wrong in one step, and what was expected. For FAULT_NONE, what the step took.
 */
void feedback_write_fault(enum language language, const struct grader *grader,
                          const struct grade *grade, const struct fault *fault, struct buffer *out);

#endif

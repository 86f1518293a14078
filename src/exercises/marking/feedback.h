/* A grade in words, written to the student. */
#ifndef EXERCISES_MARKING_FEEDBACK_H
#define EXERCISES_MARKING_FEEDBACK_H

#include "exercises/marking/grade.h"

/* Appends what was marked; and before that, if it is decided, the first wrong step and why, and
 * each mistake that fits. */
void feedback_write(enum language language, const struct grader *grader, const struct grade *grade,
                    bool is_decided, struct buffer *out);
/* Only the step and the mistakes. */
void feedback_write_reasons(enum language language, const struct grader *grader,
                            const struct grade *grade, struct buffer *out);
/* Appends what went wrong in one step, and what was expected. For FAULT_NONE, what the step took.
 */
void feedback_write_fault(enum language language, const struct grader *grader,
                          const struct grade *grade, const struct fault *fault, struct buffer *out);

#endif

/* A failed test in words, written to the student. Each function appends one paragraph. */
#ifndef EXERCISES_PROGRAMS_ADVICE_H
#define EXERCISES_PROGRAMS_ADVICE_H

#include "exercises/programs/diagnosis.h"

/* What is wrong with a trial that shows this diagnosis. */
void advice_write_fault(enum language language, struct diagnosis diagnosis,
                        const struct trial *trial, struct buffer *out);
/* The likely cause, and what to look for in the code. */
void advice_write_cause(enum language language, const struct diagnoses *diagnoses, size_t index,
                        const struct trial *trial, struct buffer *out);

#endif

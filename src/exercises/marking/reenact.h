/* An answer as two runs to show side by side: the student's, and the right one. */
#ifndef EXERCISES_MARKING_REENACT_H
#define EXERCISES_MARKING_REENACT_H

#include "formats/detect/source.h"
#include "maps/problem.h"
#include "runs/recording.h"

struct reenactment {
    struct recording students;
    struct recording right; /* which breaks ties as the student did, where that is allowed */
};

/* Of a sheet with several searches, it takes the first whose trace is wrong. Fails if the answer
 * needs a look. Free the reenactment either way. */
bool reenact(const struct problem *problem, const struct source *answer, enum language language,
             struct reenactment *reenactment, struct diagnostic *error);
void reenactment_free(struct reenactment *reenactment);

#endif

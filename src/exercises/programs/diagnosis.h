/* What is wrong with a program, judged from all its trials together. */
#ifndef EXERCISES_PROGRAMS_DIAGNOSIS_H
#define EXERCISES_PROGRAMS_DIAGNOSIS_H

#include "exercises/programs/imitation.h"

struct trials {
    ARRAY_OF(struct trial);
};

/* A finding that speaks for itself, such as a crash; or a known mistake, and where it shows. */
struct diagnosis {
    enum trial_finding finding;
    enum mistake mistake;
    enum bug bug;
};

struct diagnoses {
    ARRAY_OF(struct diagnosis);
};

/* The one to mend first comes first. There are none only if every trial was right. */
struct diagnoses diagnoses_find(const struct trials *trials);
/* The words for its mistake or its bug, which are those of MISTAKE_NONE if it has neither. */
const struct mistake_info *diagnosis_cause(struct diagnosis diagnosis);
/* As scripts read it. NULL for a wrong path or wrong steps that no known mistake explains. */
const char *diagnosis_word(struct diagnosis diagnosis);
/* Whether a trial fails in just this way. */
bool diagnosis_shows_in(struct diagnosis diagnosis, const struct trial *trial);

#endif

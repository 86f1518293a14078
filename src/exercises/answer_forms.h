/* The two forms that an answer takes. Each appends the steps that it reads. */
#ifndef EXERCISES_ANSWER_FORMS_H
#define EXERCISES_ANSWER_FORMS_H

#include "exercises/answer.h"
#include "exercises/roster.h"

/* Whether a line or a row's first cell is no step: a code fence, or a "Path:" under the steps. */
bool answer_is_aside(const struct roster *roster, const struct answer *answer, const char *text);
bool answer_read_list(const struct source *source, const struct roster *roster,
                      struct answer *answer, struct diagnostic *error);
/* Succeeds, with `is_table` false, on a source that has no `node` column. */
bool answer_read_table(const struct source *source, const struct roster *roster, bool *is_table,
                       struct answer *answer, struct diagnostic *error);

#endif

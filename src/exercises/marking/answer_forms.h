/* The two forms that an answer takes. Each appends the steps that it reads. */
#ifndef EXERCISES_MARKING_ANSWER_FORMS_H
#define EXERCISES_MARKING_ANSWER_FORMS_H

#include "exercises/marking/answer.h"
#include "exercises/marking/roster.h"

bool answer_read_list(const struct source *source, const struct roster *roster,
                      struct answer *answer, struct diagnostic *error);
/* Succeeds, with `is_table` false, on a source that has no `node` column. */
bool answer_read_table(const struct source *source, const struct roster *roster, bool *is_table,
                       struct answer *answer, struct diagnostic *error);

#endif

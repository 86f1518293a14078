/* The two forms that an answer takes. Each adds what it reads to the answer. */
#ifndef EXERCISES_MARKING_ANSWER_FORMS_H
#define EXERCISES_MARKING_ANSWER_FORMS_H

#include "exercises/marking/words.h"

/*
 * Succeeds, with `rest` left empty, on a source that has no `node` column. Otherwise `rest` gets
 * the lines among the table's rows that are none, such as the path.
 */
bool answer_read_table(const struct source *source, const struct names *names,
                       struct answer *answer, struct buffer *rest, struct diagnostic *error);
/* A list, or a program's log. Without `reads_steps`, it reads only the path and the cost. */
bool answer_read_lines(const struct source *source, const struct names *names, bool reads_steps,
                       struct answer *answer, struct diagnostic *error);

#endif

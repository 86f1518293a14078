/* Marks an answer to a problem with no goal, against the table of distances. */
#ifndef EXERCISES_MARKING_DISTANCES_H
#define EXERCISES_MARKING_DISTANCES_H

#include "exercises/answers/distances.h"
#include "exercises/marking/verdict.h"

/*
 * The steps' cells are ASPECT_VALUES, the final distances ASPECT_COST and the final parents
 * ASPECT_PATH. `asks` is by aspect. The map must suit distance_table_open. Free the grade.
 */
struct grade distances_mark(struct grader *grader, const struct distance_answer *answer,
                            const bool *asks, struct doubts *doubts);
/* Appends the first fault if the grade is decided, and then what was marked. */
void distances_write_feedback(enum language language, const struct grader *grader,
                              const struct grade *grade, bool is_decided, struct buffer *out);

#endif

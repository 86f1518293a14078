/* An answer to a whole sheet, cut up: who wrote it, a trace for each search, and each yes or no. */
#ifndef EXERCISES_MARKING_SECTIONS_H
#define EXERCISES_MARKING_SECTIONS_H

#include "exercises/answers/cover.h"
#include "maps/tasks.h"

enum yes_or_no {
    SAYS_NOTHING,
    SAYS_YES,
    SAYS_NO
};

struct sections {
    /* Each has an empty line for every line of the answer that is not its own, so errors name the
     * right one. */
    struct buffer traces[TASKS_MOST_RUNS];
    enum yes_or_no says[ASKS_ABOUT_H];
};

/*
 * Of several searches, each trace is under a line that begins "Part 2", or with the algorithm's
 * name. Fails if a trace is missing, and there is work above the first such line or under a
 * heading that names no part. Free the sections either way.
 */
bool sections_cut(const struct source *source, const astar_map *map, const struct task_list *tasks,
                  const bool *asks, struct sections *sections, struct diagnostic *error);
void sections_free(struct sections *sections);

#endif

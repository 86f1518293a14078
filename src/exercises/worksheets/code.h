/*
 * A worksheet's code, such as 3f9a-1c22, by which a saved answer says what it is an answer to. It
 * is a hash of the map and of each search that is set on it. Saved answers hold it, so the way that
 * it is worked out must never change.
 */
#ifndef EXERCISES_WORKSHEETS_CODE_H
#define EXERCISES_WORKSHEETS_CODE_H

#include "exercises/answers/cover.h"
#include "maps/problem.h"

struct sheet_code {
    char text[sizeof "3f9a-1c22"];
};

struct sheet_code sheet_code_of(const astar_map *map, const struct task_list *tasks);
/* Fails if the cover says that the answer is to another worksheet, by its code or by its title. */
bool sheet_code_check(const struct problem *problem, const struct task_list *tasks,
                      const struct cover *cover, const char *file, struct diagnostic *error);

#endif

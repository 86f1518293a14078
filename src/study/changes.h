/*
 * Changes to a study's map, options and runs. Each starts the runs again at the same step, and is
 * taken back if they cannot start.
 */
#ifndef STUDY_CHANGES_H
#define STUDY_CHANGES_H

#include "study/request.h"

/* In place of a run's index. */
#define ALL_RUNS SIZE_MAX

/* The part of study_request that edits the map. */
struct reply study_edit(struct study *study, struct request request, enum language language);
/* To the node or the edge at the cursor. */
struct reply study_change(struct study *study, enum change_kind kind, astar_cost value,
                          enum language language);
/* The same, but undone together with the edit that has begun, as the rest of a drag. */
struct reply study_change_on(struct study *study, enum change_kind kind, astar_cost value,
                             enum language language);
/* To a graph's shape. The cursor then goes to the node that is named `selected`, if there is one.
 */
bool study_rework(struct study *study, struct rework rework, const char *selected,
                  struct diagnostic *error);
/* The text of the file to save. */
bool study_write(struct study *study, struct buffer *contents, struct diagnostic *error);
/* From now on, the problem comes from this file. */
void study_note_saved(struct study *study, const char *path);
/* Its file lacks what it was opened with, so no undoing makes it saved. */
void study_note_unsaved(struct study *study);

bool study_set_option(struct study *study, size_t run, enum option option, const char *text,
                      struct diagnostic *error);
/* Adds an A* run at the end. */
bool study_add_run(struct study *study, struct diagnostic *error);
bool study_remove_run(struct study *study, size_t run, struct diagnostic *error);

#endif

/* A folder of worksheets, and which of them an answer is to. */
#ifndef EXERCISES_CLASS_HOMEWORK_H
#define EXERCISES_CLASS_HOMEWORK_H

#include "base/file.h"
#include "exercises/marking/sections.h"

struct numbered_sheet {
    uint64_t number;
    char *map; /* its path */
};

/* In the order of their numbers. */
struct homework {
    ARRAY_OF(struct numbered_sheet);
};

/* Finds the maps that `astar worksheet` wrote. Free the homework either way. */
bool homework_open(const char *folder, struct homework *homework, struct diagnostic *error);
void homework_free(struct homework *homework);
/* The sheet that the cover names, else the one that the file's name does, else the only one. */
bool homework_find(const struct homework *homework, const char *file, const struct cover *cover,
                   size_t *index, struct diagnostic *error);

/* Appends a file; or a folder's files, with those of the folders in it, as course sites export
 * them. */
bool answers_gather(const char *path, struct paths *files, struct diagnostic *error);

#endif

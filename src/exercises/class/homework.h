/* What a class was set: a folder that `astar worksheet` wrote, or one map; and who is in it. */
#ifndef EXERCISES_CLASS_HOMEWORK_H
#define EXERCISES_CLASS_HOMEWORK_H

#include "exercises/class/roster.h"

/* In a folder of worksheets. */
#define HOMEWORK_ROSTER "roster.csv"
#define HOMEWORK_PAGES "students"

struct numbered_sheet {
    uint64_t number;
    char *map; /* its path */
};

/* A zeroed one has no sheets and no roster: all answers are to one problem, whoever sent them. */
struct homework {
    ARRAY_OF(struct numbered_sheet); /* in the order of their numbers */
    struct roster roster;
};

/*
 * Finds the maps in the folder, and gives each student a sheet. If the homework has no roster yet,
 * it gets the one that is kept there, if any is. Free the homework either way.
 */
bool homework_open(const char *folder, struct homework *homework, struct diagnostic *error);
void homework_free(struct homework *homework);
/* NULL if there is none with that number. */
const struct numbered_sheet *homework_sheet(const struct homework *homework, uint64_t number);

/* The 7 of a file that is named as sheet-07.html is, such as sheet-07-answer.txt; or else 0. */
uint64_t sheet_number_in_name(const char *path);
/* The sheet that "7", "no. 7", "7 of 40" or the title "5.7" means; 0 if none, or if in doubt. */
uint64_t sheet_number_in_line(const char *text);

#endif

/*
 * Whose each file is, and which sheet it answers. The evidence is a name or an ID from the roster,
 * in the file's path or on its cover, and a sheet's number, on the cover or in a file that is named
 * as the sheet is. All of it must agree.
 */
#ifndef EXERCISES_CLASS_PAIRING_H
#define EXERCISES_CLASS_PAIRING_H

#include "exercises/class/homework.h"
#include "exercises/class/pile.h"

/* One row of a table of marks. */
struct pairing {
    const struct student *student; /* NULL with no roster, or if the file is nobody's */
    uint64_t sheet;                /* 0 with no sheets, or if none was found */
    const struct handed_in *file;  /* NULL if nothing was handed in */
    bool is_doubtful;              /* then the file needs a look, and must not be marked */
    struct diagnostic doubt;
};

struct pairings {
    ARRAY_OF(struct pairing);
};

/*
 * With a roster, a row a student. With only sheets, a row for each file, by sheet, and for each
 * sheet that has none. After those, a row for each other file. The rows point into both arguments;
 * free them with ARRAY_FREE.
 */
struct pairings pair_up(const struct homework *homework, const struct pile *pile);

#endif

/*
 * Finds a roster's students in a piece of text. Only whole words count, in any letter case and with
 * or without accents. A name may start at any of its words, and they may be run together, so "Doe,
 * Jane", "Jane Doe" and "doejane" are one name.
 */
#ifndef EXERCISES_CLASS_DIRECTORY_H
#define EXERCISES_CLASS_DIRECTORY_H

#include "exercises/class/roster.h"

/* Every way to spell every student, sorted. */
struct directory {
    ARRAY_OF(struct spelling);
};

/* One name or ID in a text, as the run of spellings that it matches: namesakes share one. */
struct sighting {
    const struct spelling *first;
    size_t count;
};

struct spelling {
    char *text;
    const struct student *student;
};

struct sightings {
    ARRAY_OF(struct sighting);
};

/* The roster must outlive the directory. */
struct directory directory_new(const struct roster *roster);
void directory_free(struct directory *directory);
/*
 * Appends each name and ID in the text. An ID of under four digits counts only if it is the whole
 * text, since it might as well be a week's number.
 */
void directory_search(const struct directory *directory, const char *text, struct sightings *found);
bool sighting_has(struct sighting sighting, const struct student *student);

/* Whether every word of one name is in the other, as with "Ann" and "Ann Lee". */
bool names_agree(const char *first, const char *second);
/* The letters and digits of a text, as they are compared. The caller frees them. */
char *directory_letters(const char *text);

#endif

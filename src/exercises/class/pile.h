/* The files that a class has handed in. */
#ifndef EXERCISES_CLASS_PILE_H
#define EXERCISES_CLASS_PILE_H

#include "exercises/answers/cover.h"

struct handed_in {
    char *path;
    /* The end of the path, without the lecturer's own folders: it may tell who sent the file. */
    const char *own_path;
    struct cover cover; /* empty until the caller reads the file, which it need not */
};

struct pile {
    ARRAY_OF(struct handed_in);
};

/* Appends a file, or all the files at any depth in a folder, but for hidden ones. */
bool pile_gather(struct pile *pile, const char *path, struct diagnostic *error);
void pile_free(struct pile *pile);

#endif

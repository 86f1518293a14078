/* The folder of the students' pages. It goes to the whole class, so it must hold nothing else. */
#ifndef EXERCISES_CLASS_HANDOUT_H
#define EXERCISES_CLASS_HANDOUT_H

#include "exercises/class/homework.h"

/* A student's name, with the ID only if another has the same name. The caller frees it. */
char *handout_addressee(const struct roster *roster, size_t index);
/* FOLDER/sheet-07-Ann-Lee.html, for the page sheet-07.html. The caller frees it. */
char *handout_path(const char *folder, const char *page, const struct roster *roster, size_t index);
/* Fails if the folder exists, and holds anything but some of these paths. */
bool handout_is_clean(const char *folder, char *const *paths, size_t count,
                      struct diagnostic *error);

#endif

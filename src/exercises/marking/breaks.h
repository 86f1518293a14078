/*
 * Where one node of a written list ends and the next begins. A name may itself hold spaces, commas
 * or arrows, so a line is not split first: the longest name that ends at a separator is taken.
 */
#ifndef EXERCISES_MARKING_BREAKS_H
#define EXERCISES_MARKING_BREAKS_H

#include "exercises/marking/roster.h"

/* Each of these is the size of what begins at `text`, or 0. A sign is a colon or an equals sign. */
size_t breaks_separator_size(const char *text);
size_t breaks_sign_size(const char *text);
size_t breaks_name_length(const struct roster *roster, const char *text);

/* Whether a separator, or the end of the line, is here. */
bool breaks_at(const char *text);

#endif

/*
 * The lines around a map in an exercise's input file: counts above it, and the start and the goal
 * below. A line is taken for one of these only if the lines between them bear it out.
 */
#ifndef FORMATS_DETECT_MARGINS_H
#define FORMATS_DETECT_MARGINS_H

#include "formats/reader.h"
#include "formats/scripts/script.h"

struct margins {
    struct source body; /* the map itself, which the caller frees */
    enum format format; /* as it was asked, unless the counts show that the rows are edges */
    size_t count_line;  /* 0 if there are no counts */
    struct source ends; /* the text below the map; borrowed */
};

/* PURPOSE_START or PURPOSE_GOAL for words such as "Initial state". */
enum purpose margins_label(const char *text);
/* False if the reading's source is all map. */
bool margins_find(const struct reading *reading, struct margins *margins);
/* Once the map is read, takes its start and its goal, and says what was assumed. */
bool margins_apply(struct reading *reading, const struct margins *margins);

#endif

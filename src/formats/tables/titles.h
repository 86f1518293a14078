/* The rows above a map that are no part of it, which are skipped with a note. */
#ifndef FORMATS_TABLES_TITLES_H
#define FORMATS_TABLES_TITLES_H

#include "formats/reader.h"
#include "formats/tables/splitter.h"

struct titles {
    size_t count;
    struct place place; /* of the first */
    char text[64];      /* how the first begins */
};

/* The table's current row is a title. */
void titles_add(struct titles *titles, const struct splitter *table);
/* Those above the reading's drawing. */
struct titles titles_of_drawing(const struct reading *reading);
/* Says nothing if there are none. */
void titles_note(const struct titles *titles, struct reading *reading);

#endif

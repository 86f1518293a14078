/* The students of a class, as a course site exports them or a lecturer types them. */
#ifndef EXERCISES_CLASS_ROSTER_H
#define EXERCISES_CLASS_ROSTER_H

#include "formats/detect/source.h"

#include <stdint.h>

enum {
    ROSTER_MOST_STUDENTS = 2000
};

/* A text is empty if the roster does not give it. A student has a name or an ID, at least. */
struct student {
    char *name;
    char *id;
    char *site_id;  /* the course site's own number, which it puts in the names of files */
    uint64_t sheet; /* 0 if the roster does not say */
};

/* In the order of its rows. A zeroed one stands for no roster. */
struct roster {
    ARRAY_OF(struct student);
};

/* `encoding` is as for source_read. Free the roster either way. */
bool roster_load(const char *path, const char *encoding, struct roster *roster,
                 struct diagnostic *error);
bool roster_read(const struct source *source, struct roster *roster, struct diagnostic *error);
/* As CSV that roster_read takes back. */
void roster_write(const struct roster *roster, struct buffer *out);
void roster_free(struct roster *roster);

/* The name, or the ID of a student who has none. */
const char *student_label(const struct student *student);

#endif

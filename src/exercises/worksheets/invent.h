/* Makes different problems of like difficulty that have the wanted teaching properties. */
#ifndef EXERCISES_WORKSHEETS_INVENT_H
#define EXERCISES_WORKSHEETS_INVENT_H

#include "exercises/worksheets/draft.h"
#include "exercises/worksheets/traits.h"
#include "maps/problem.h"
#include "maps/settings.h"

struct commission {
    const struct draft_kind *kind;
    size_t nodes; /* within the kind's range */
    uint64_t seed;
    size_t count;
    struct traits wanted;
    const struct settings *options; /* search options, which go into each map; may be empty */
    const struct tasks *tasks;      /* likewise; may be NULL */
};

struct problems {
    ARRAY_OF(struct problem);
};

/* A problem does not depend on how many follow it. Free the problems either way. */
bool invent_problems(const struct commission *commission, struct problems *problems,
                     struct diagnostic *error);
void problems_free(struct problems *problems);

#endif

/* The head of the open set or of the closed set as a table of text, for a figure or a web page. */
#ifndef FIGURES_LISTING_H
#define FIGURES_LISTING_H

#include "teach/set_table.h"

enum {
    LISTING_ROWS = 12 /* at most, under the head */
};

/* Free its cells. */
struct listing {
    struct sentence title; /* with the size of the set, and its order */
    size_t columns;        /* a name, and then numbers */
    struct texts cells;    /* row by row, from the head */
    struct sentence rest;  /* how many are left out; empty if none is */
};

struct listing listing_of(struct snapshot now, enum set_name name, enum language language);

#endif

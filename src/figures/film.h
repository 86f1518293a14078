/*
 * Frames of one size as a single SVG picture, which holds a shape once for as long as it lasts. So
 * a film grows with what changes, and not with the size of a frame. It knows nothing of what the
 * shapes mean.
 */
#ifndef FIGURES_FILM_H
#define FIGURES_FILM_H

#include "figures/shapes.h"

/* The rule that shows the frame whose number, from 0, is in the CSS property --frame. The product
 * is at least 1 from a group's first frame to its last, and at most 0 at any other. */
#define FILM_STYLE \
    "g { opacity: calc((var(--frame) - var(--a) + 1) * (var(--z) - var(--frame) + 1)); }\n"

/* A shape, and the frames that show it. */
struct cel {
    char *svg;
    size_t first;
    size_t last;
    size_t place;     /* in the last of those frames, counting from the back */
    struct cel *next; /* toward the front */
};

struct cels {
    ARRAY_OF(struct cel *);
};

/* A zeroed one has no frames. Following `next` from `back` gives every frame in its own order. */
struct film {
    struct cel *back;
    struct cels showing; /* in the latest frame, sorted by their SVG and then by their place */
    size_t frames;
    size_t bytes; /* about how long it will be when written */
};

void film_add(struct film *film, const struct figure *frame);
/* Appends what goes between svg_begin and the end of the svg element. */
void film_write(const struct film *film, struct buffer *out);
void film_free(struct film *film);

#endif

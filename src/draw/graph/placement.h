/* Where every label, line and cost goes in a picture of one size, with as much detail as fits. */
#ifndef DRAW_GRAPH_PLACEMENT_H
#define DRAW_GRAPH_PLACEMENT_H

#include "draw/graph/label.h"
#include "draw/graph/route.h"

struct frame {
    int width;
    int height;
    enum glyph_set glyphs;
};

struct placement {
    struct frame frame;
    struct style style;
    struct excerpt excerpt;
    struct label *labels; /* by member */
    /* By bond. If the style has no costs, those that would fit still have a place. */
    struct route *routes;
    struct stitch *stitches;    /* holds the routes' */
    int cells_for_every_detail; /* an estimate; 0 if this has every detail already */
};

enum effort {
    EFFORT_QUICK, /* for a picture that changes with each step */
    EFFORT_THOROUGH
};

/*
 * Takes over the excerpt. NULL if it cannot be drawn without a fault, such as a line through a
 * label. One node alone is always placed, though it may be cut off.
 */
struct placement *placement_new(const struct subject *subject, struct excerpt excerpt,
                                struct frame frame, enum effort effort);
/* Accepts NULL. */
void placement_free(struct placement *placement);

#endif

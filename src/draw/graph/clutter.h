/*
 * What lies in each cell of a placement, and the penalty for adding a label or a line to that.
 *
 * Invariant: a thing is charged while it is taken out, against all that is in. So the penalties
 * paid in adding things count each clash once, in whatever order they are added.
 */
#ifndef DRAW_GRAPH_CLUTTER_H
#define DRAW_GRAPH_CLUTTER_H

#include "draw/graph/placement.h"

enum {
    /* What could mislead, such as a line through a label, counts as this many blemishes. */
    FAULT = 1000
};

enum strictness {
    CLUTTER_LENIENT, /* faults are cheap enough that a label can pass through them to a better place
                      */
    CLUTTER_STRICT,  /* several crossings are better than a fault */
    CLUTTER_FINAL    /* for judging a finished picture, in blemishes */
};

enum clutter_change {
    TAKE_OUT = -1,
    PUT_IN = 1
};

struct clutter {
    struct placement *placement;
    const struct penalties *penalties;
    struct clutter_cell *cells; /* with a border of one all round */
    struct box *extents;        /* around each line, in dots; empty while it is out */
};

/* With everything in. A line that has not been traced takes no room. */
struct clutter clutter_new(struct placement *placement, enum strictness strictness);
void clutter_free(struct clutter *clutter);
void clutter_change_label(struct clutter *clutter, int member, enum clutter_change change);
/* The line's cost goes with it, in a style that has costs. */
void clutter_change_line(struct clutter *clutter, int index, enum clutter_change change);

int clutter_label_penalty(const struct clutter *clutter, int member);
/* For a line's cells and crossings. Its labels must be in. Stops counting once past `enough`. */
int clutter_line_penalty(const struct clutter *clutter, int index, int enough);
/* For a line's cost where it is, which is 0 in a style without costs. */
int clutter_cost_penalty(const struct clutter *clutter, int index);
/* Moves the cost of a line that is out to its best spot, and returns the penalty there. */
int clutter_place_cost(const struct clutter *clutter, int index);

/* Counts crossings, and lines and labels that brush against each other, and faults. */
int clutter_blemishes(struct placement *placement);
/* How many are to be expected of a graph that is laid out like this. */
int clutter_tolerance(const struct point_graph *graph);

/*
 * anneal.c. Starts each label where `layout` has it, and anneals briefly. While that comes close
 * but leaves more blemishes than are tolerated, anneals again for twice as long, up to
 * `most_rounds`. A few faults that are left get up to `tries` in all. Returns the blemishes left.
 * Every label must fit in the frame.
 */
int anneal(struct placement *placement, const struct point_graph *layout, int most_rounds,
           int tries);

#endif

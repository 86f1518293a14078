/* Where the layout would have each label, and the price of departing from that. */
#ifndef DRAW_GRAPH_HOMES_H
#define DRAW_GRAPH_HOMES_H

#include "draw/graph/placement.h"

struct homes {
    struct rect *boxes; /* by member; the caller frees them */
    double per_column;  /* these make distances shares of the frame */
    double per_row;
    double firmness; /* less where the positions are not the file's */
};

struct homes homes_new(const struct placement *placement, const struct sketch *sketch);
int homes_stray_price(const struct homes *homes, int member, struct rect box);
/* For a bond whose labels are at a and b, and so may point another way than in the layout. */
int homes_turn_price(const struct homes *homes, const struct bond *bond, struct rect a,
                     struct rect b);

#endif

/* What a picture of a puzzle holds, on the screen or in a figure: one board and its successors. */
#ifndef DRAW_FAMILY_H
#define DRAW_FAMILY_H

#include "draw/scene.h"
#include "teach/tiles.h"

struct relative {
    astar_node node;
    struct board board;
    struct slide slide; /* that made it; its tile is 0 if there is none to show */
    char words[64];     /* its values, or why it got no entry */
    bool is_new;        /* this step has opened it */
};

struct family {
    struct board goal;
    struct relative parent; /* the board at the cursor, else the current one, else the start */
    enum message title;     /* which of those it is */
    bool shows_shares;      /* of h, by tile */
    struct relative children[MOST_SLIDES];
    size_t count;
};

/* Sums have spaces in them if `is_roomy`. */
struct family family_of(const struct scene *scene, enum language language, bool is_roomy);
/* ROLE_TILE or one of its like, or ROLE_TEXT for the blank. */
enum role family_tile_role(const struct family *family, const struct relative *member, int cell);
/* The board that tiles are at home on: the goal, or the start during a backward step. */
astar_node family_target(const struct scene *scene);

#endif

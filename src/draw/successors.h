/* What a picture of a puzzle holds, on the screen or in a figure: one board and its successors. */
#ifndef DRAW_SUCCESSORS_H
#define DRAW_SUCCESSORS_H

#include "draw/scene.h"
#include "teach/tiles.h"

struct shown_board {
    astar_node node;
    struct board board;
    struct slide slide; /* that made it; its tile is 0 if there is none to show */
    char words[64];     /* its values, or why it got no entry */
    bool is_new;        /* this step has opened it */
};

struct successor_view {
    struct board goal;
    struct shown_board parent; /* the board at the cursor, else the current one, else the start */
    enum message title;        /* which of those it is */
    bool shows_shares;         /* of h, by tile */
    struct shown_board children[MOST_SLIDES];
    size_t count;
};

/* Sums have spaces in them if `is_roomy`. */
struct successor_view successors_of(const struct scene *scene, enum language language,
                                    bool is_roomy);
/* ROLE_TILE or one of its like, or ROLE_TEXT for the blank. */
enum role tile_role(const struct successor_view *view, const struct shown_board *shown, int cell);
/* The board that tiles are at home on: the goal, or the start during a backward step. */
astar_node family_target(const struct scene *scene);
enum message family_target_name(const struct scene *scene);

#endif

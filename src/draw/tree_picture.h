/* The search tree on a canvas: a box for each entry, with its values and the step that took it. */
#ifndef DRAW_TREE_PICTURE_H
#define DRAW_TREE_PICTURE_H

#include "draw/scene.h"
#include "layout/tree_layout.h"

/* What is kept between frames of one run. A zeroed one is ready. */
struct tree_picture {
    struct tree_layout layout; /* as last drawn */
    struct descendants descendants;
};

void tree_picture_free(struct tree_picture *picture);
/* Zooming in gives the boxes more room, and folds more. */
struct framing tree_picture_draw(struct tree_picture *picture, struct canvas *canvas,
                                 struct rect area, const struct scene *scene, int zoom);
/* The entry that lies that way from another, or that one if there is none. */
entry_id tree_picture_toward(const struct tree_picture *picture, struct snapshot now, entry_id id,
                             enum astar_direction way);

/* For figures too. */

/* "140+253" and "393"; or no sum, and a value such as "g=140". Either may be empty. */
struct entry_values {
    char sum[80];
    char value[40];
    const char *name; /* to go before the value, where the sum is left out */
};

struct entry_values tree_entry_values(const struct scene *scene, entry_id id);
/* The entry that a tree follows: the cursor's, else the current one, else the root. */
entry_id tree_focus(const struct scene *scene);
/* By spot: whether it is on the current entry's path. The caller frees them. */
bool *tree_path_spots(const struct tree_layout *layout, const struct scene *scene);
/* "+12", or nothing. */
struct number tree_folded_text(const struct tree_spot *spot);
/* Whether a spot has anything to show yet. */
bool tree_spot_exists(const struct tree_spot *spot, struct snapshot now);

#endif

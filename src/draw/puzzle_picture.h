/* A puzzle on a canvas: the current board with its successors, the goal, and h tile by tile. */
#ifndef DRAW_PUZZLE_PICTURE_H
#define DRAW_PUZZLE_PICTURE_H

#include "draw/map_picture.h"

/* These are its row of map_style. */
struct framing puzzle_draw(const struct map_picture *picture, struct canvas *canvas,
                           struct rect area, const struct scene *scene, struct camera camera);
int puzzle_rows(const astar_map *map, int width, int height);
astar_node puzzle_toward(const struct map_picture *picture, const struct framing *framing,
                         astar_node node, int dx, int dy, int stride);

/* The last moves that lead to an entry, as in "URRD". It tells boards apart where a name does not
 * fit.
 */
struct node_name puzzle_name(const struct canvas *canvas, const struct run *run, entry_id id,
                             int width);
/* A path's cost is its depth, which gives the effective branching factor. */
struct number puzzle_branching(struct snapshot now, astar_cost best);

#endif

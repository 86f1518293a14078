/* A map of any kind on a canvas. Views need not know which. */
#ifndef DRAW_MAP_PICTURE_H
#define DRAW_MAP_PICTURE_H

#include "draw/graph_picture.h"

/* All that drawing does differently for a kind of map. */
struct map_style {
    enum message part;    /* says that only part of the map shows */
    enum message sums;    /* says that nodes show g + h */
    int rows_for_heading; /* a pane with fewer gives them all to the map */
    bool has_rulers;      /* which may stand in the gutter to the left of its pane */
    /* How to read the picture, for the help. It may name the glyphs of a graph. */
    enum message guide;
    /* The columns to keep for names in a table. May be NULL, if they are short. */
    int (*name_width)(const astar_map *map);
    /* The h that the map itself gives a node. May be NULL. */
    astar_cost (*written_h)(const astar_map *map, astar_node node);

    struct framing (*draw)(struct canvas *canvas, struct rect area, const struct scene *scene,
                           struct camera camera);
    /* The rows worth giving the whole map, of at most `height`. */
    int (*rows)(const astar_map *map, int width, int height);
    astar_node (*toward)(struct hop hop);

    /* The colors that its legend always has, so that it holds still. It ends with ROLE_TEXT. */
    const enum role *standing_roles;
    /* An entry's name: its node's in full if that fits `width`, and else its one short name. */
    struct node_name (*entry_name)(const struct canvas *canvas, const struct run *run, entry_id id,
                                   int width);
    int short_name_width; /* the `width` that gives the name for a list */

    /* The rest may be left out. */
    enum message short_names; /* the head of a column of them, if they are not names cut short */
    /* One more column of the scoreboard, given the cheapest cost. */
    enum message score_name;
    struct number (*score)(struct snapshot now, astar_cost best);
};

/* Those of any picture that shows the sets, such as a tree. */
extern const enum role set_roles[];

const struct map_style *map_style(const astar_map *map);
struct node_name entry_name(const struct canvas *canvas, const struct run *run, entry_id id,
                            int width);
struct node_name entry_short_name(const struct canvas *canvas, const struct run *run, entry_id id);

/* puzzle_picture.c: its row of map_style. */
struct framing puzzle_draw(struct canvas *canvas, struct rect area, const struct scene *scene,
                           struct camera camera);
int puzzle_rows(const astar_map *map, int width, int height);
astar_node puzzle_toward(struct hop hop);

/* The last moves that lead to an entry, as in "URRD". They stand in where a name does not fit. */
struct node_name puzzle_name(const struct canvas *canvas, const struct run *run, entry_id id,
                             int width);
/* A path's cost is its depth, which gives the effective branching factor. */
struct number puzzle_branching(struct snapshot now, astar_cost best);

#endif

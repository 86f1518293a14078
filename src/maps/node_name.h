/* Nodes as people write them: a graph node's name, a cell's "x,y", or a puzzle's board. */
#ifndef MAPS_NODE_NAME_H
#define MAPS_NODE_NAME_H

#include "base/array.h"
#include "search/astar.h"
#include "text/diagnostic.h"

/* Returned by value, like a sentence. */
struct node_name {
    char text[ASTAR_MAX_NAME + 1];
};

struct nodes {
    ARRAY_OF(astar_node);
};

/* How each kind of map looks to people. */
struct map_kind {
    const char *word; /* as scripts read it */
    struct node_name (*name)(const astar_map *map, astar_node node);
    bool (*parse)(const astar_map *map, const char *text, struct place place, astar_node *node,
                  struct diagnostic *error);
    /* NULL unless a name is a block of rows. */
    int (*label_rows)(const astar_map *map);
    struct node_name (*label_row)(const astar_map *map, astar_node node, int row);
    /* NULL unless that can be told with no search. */
    bool (*can_reach)(const astar_map *map, astar_node from, astar_node to);
    bool lists_names;      /* its file names every node, so a name can be mistyped or shortened */
    bool names_are_pairs;  /* "x,y", so commas cannot split a list of them */
    bool has_directions;   /* moves go by the compass, and not by a list of edges */
    bool has_cells;        /* so moves may be diagonal, and have costs to set */
    enum message one_goal; /* why a problem cannot have several; MSG_NONE if it can */
};

const struct map_kind *map_kind(const astar_map *map);
struct node_name node_name(const astar_map *map, astar_node node);
/* The same, but a cell is "(x,y)", so that commas can split a list. */
struct node_name node_name_in_list(const astar_map *map, astar_node node);
/* A name as a block of rows, for a box in a tree. */
int node_label_rows(const astar_map *map);
struct node_name node_label_row(const astar_map *map, astar_node node, int row);
/* Finds a node that a search can stand on. A name that is nearly right is suggested in the error.
 */
bool node_parse(const astar_map *map, const char *text, struct place place, astar_node *node,
                struct diagnostic *error);
/* The graph node whose name is nearest to `text`, or NULL if none is near. */
const char *node_nearest_name(const astar_map *map, const char *text);
/* The one graph node whose name starts with `text`, in any letter case, or else ASTAR_NO_NODE. */
astar_node node_starting_with(const astar_map *map, const char *text);

#endif

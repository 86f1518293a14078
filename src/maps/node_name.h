/* Nodes as people write them: a graph node's name, or a cell's "x,y". */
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

struct node_name node_name(const astar_map *map, astar_node node);
/* Finds a node that a search can stand on. A name that is nearly right is suggested in the error.
 */
bool node_parse(const astar_map *map, const char *text, struct place place, astar_node *node,
                struct diagnostic *error);
/* The graph node whose name is nearest to `text`, or NULL if none is near. */
const char *node_nearest_name(const astar_map *map, const char *text);
/* The one graph node whose name starts with `text`, in any letter case, or else ASTAR_NO_NODE. */
astar_node node_starting_with(const astar_map *map, const char *text);

#endif

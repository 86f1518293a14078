/*
 * A map is plain data: a grid's terrain, or a graph's nodes and its edges in the order given. Or it
 * is a rule that makes states on demand, with those that have been given numbers.
 */
#ifndef SEARCH_SPACES_MAP_H
#define SEARCH_SPACES_MAP_H

#include "search/spaces/states.h"

enum {
    ASTAR_KIND_COUNT = ASTAR_DOMAIN + 1
};

struct grid {
    int width;
    int height;
    uint8_t *terrain;
};

struct graph_node {
    char *name;
    astar_cost h;
    struct astar_point at;
    bool has_h;
    bool has_position;
};

/*
 * A slot of the table that finds nodes by name. In a large graph, fetching a name to compare it is
 * two more cache misses. The hash saves that for a wrong name, and the head for a short one.
 */
struct name_slot {
    uint32_t hash;
    astar_node node;
    char head[8]; /* the name's first bytes, padded with zeros */
};

struct graph {
    struct graph_node *nodes;
    size_t node_capacity;
    struct astar_edge *edges;
    size_t edge_count;
    size_t edge_capacity;
    /* Open addressing. The size is a power of two, and at least half the slots are empty. */
    struct name_slot *slots;
    size_t slot_count;
};

struct puzzle {
    int width;
    int height;
    int cells;
    struct patterns **patterns; /* by the blank's home; NULL until they are needed */
};

struct astar_map {
    enum astar_kind kind;
    size_t node_count; /* of a grid or a graph */
    struct grid grid;
    struct graph graph;
    struct puzzle puzzle;
    struct astar_domain domain; /* of which a puzzle has only the sizes */
    struct states *states;      /* NULL unless they are made on demand */
};

/* Whether a step in any direction gives the number of some cell, though it may wrap round a row. */
static inline bool grid_has_all_around(const astar_map *map, astar_node cell) {
    size_t width = (size_t)map->grid.width;
    return cell > width && cell + width + 1 < map->node_count;
}

/* NULL when memory runs out. */
astar_map *astar_map_on_demand(enum astar_kind kind, const struct astar_domain *domain);

#endif

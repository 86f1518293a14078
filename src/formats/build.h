/* Building a map while reading it, with every limit checked as it is crossed. */
#ifndef FORMATS_BUILD_H
#define FORMATS_BUILD_H

#include "formats/reader.h"

/* The error for a limit that is passed. Returns false, like FAIL. */
bool build_past_limit(struct reading *reading, enum message message, uint64_t limit,
                      struct place place);
/* Checks one side of a grid against the limit. */
bool build_check_side(struct reading *reading, size_t side, struct place place);
bool build_grid(struct reading *reading, size_t width, size_t height, struct place place);
/* Makes a cell the start, which only one may be, or a goal. */
bool build_mark(struct reading *reading, enum option which, astar_node cell, struct place place);

void build_graph(struct reading *reading);
/* Finds or adds a node. Names compare after Unicode normalization. */
bool build_node(struct reading *reading, const char *name, struct place place, astar_node *node);
/* ASTAR_NO_NODE if the graph has no such node. */
astar_node build_find(const struct reading *reading, const char *name);
bool build_edge(struct reading *reading, struct astar_edge edge, struct place place);

/* These word the error. An h may be infinite. */
bool build_parse_cost(struct reading *reading, const char *text, struct place place,
                      astar_cost *cost);
bool build_parse_h(struct reading *reading, const char *text, struct place place, astar_cost *h);
/* Whether `text` was rounded to make `cost`. The first such gets a note, as does the first 0. */
bool build_warn_if_rounded(struct reading *reading, const char *text, astar_cost cost,
                           struct place place);
/* Makes the cell that a program would call [row][column] the start or a goal. */
bool build_end_cell(struct reading *reading, enum option which, const char *row, const char *column,
                    struct place place);

/* A graph with no edges serves as a set of names, each with its place. */
astar_map *names_new(void);
/* Finds or adds the name. ASTAR_NO_NODE if there is no room for it. */
astar_node names_add(astar_map *names, const char *name);
/* The index first given with these ends and this key. SIZE_MAX if there is no room for them. */
size_t names_add_edge(astar_map *names, struct astar_edge edge, const char *key, size_t index);

/* One-way edges, gathered before it is known whether each has its reverse. */
struct arc {
    astar_node from;
    astar_node to;
    astar_cost cost;
    uint32_t line;
    bool is_mirrored; /* there is an arc back, at the same cost */
    bool is_echo;     /* and that one came first */
};

struct arcs {
    ARRAY_OF(struct arc);
};

bool arcs_add(struct reading *reading, struct arcs *arcs, struct astar_edge edge,
              struct place place);
/* Pairs each arc with its reverse. True if every one has one. */
bool arcs_pair(struct arcs *arcs);
/* Adds them to the graph in order. Both ways, a pair makes one edge. */
bool arcs_build(struct reading *reading, const struct arcs *arcs, bool both_ways);

#endif

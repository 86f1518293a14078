/*
 * A graph whose nodes and edges are literals. The edges are gathered first, because which key is
 * the cost depends on all of them.
 */
#ifndef FORMATS_SCRIPTS_LINKS_H
#define FORMATS_SCRIPTS_LINKS_H

#include "formats/scripts/literal.h"
#include "formats/tables/columns.h"

struct script_link {
    struct astar_edge edge;
    size_t cost; /* the index of a number or of a dictionary of attributes, or NO_VALUE */
    size_t line;
    size_t updated; /* the earlier link that this one gives its cost to, or its own index */
};

struct links {
    ARRAY_OF(struct script_link);
    struct reading *reading;
    struct literals *document;
    struct columns edge_keys;
    struct columns node_keys; /* that hold numbers and are not used */
    struct heading weight;    /* the key of the cost, where the format names one */
    astar_map
        *known; /* a graph with no edges: its nodes are the keys of links that may be merged */
    struct {
        ARRAY_OF(size_t);
    } firsts;             /* the link of each */
    bool joins_twins;     /* A to B and B to A, both ways at one cost, are one edge */
    bool has_met_label;   /* of a node, so that no more is to be said of those */
    bool needs_all_costs; /* if any edge has one */
};

/* Makes the reading's graph. */
void links_open(struct links *links, struct reading *reading, struct literals *document);
/* `cost` is a number, a dictionary of the edge's attributes, or NULL. */
bool links_add(struct links *links, struct astar_edge edge, const struct literal *cost,
               size_t line);
/* Makes the last link update an earlier one with its ends and its key, and returns the first. */
size_t links_merge(struct links *links, bool has_keys, const struct literal *key);
/* A list of from, to and an optional cost. */
bool links_add_row(struct links *links, const struct literal *row, bool both_ways);
bool links_set_h(struct links *links, astar_node node, const struct literal *h);
/* Takes the h and the position from a dictionary of the node's attributes. */
bool links_describe_node(struct links *links, astar_node node, const struct literal *attributes);
/* Frees the links. If `is_read`, first adds them to the graph, and returns whether that worked. */
bool links_close(struct links *links, bool is_read);

#endif

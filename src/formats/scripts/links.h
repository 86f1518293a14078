/*
 * A graph whose nodes and edges are literals. The edges are gathered first, because which key is
 * the cost depends on all of them. After the first error, nothing more is done.
 */
#ifndef FORMATS_SCRIPTS_LINKS_H
#define FORMATS_SCRIPTS_LINKS_H

#include "formats/scripts/literal.h"
#include "formats/tables/columns.h"

/* An edge, or more attributes for an earlier one. */
struct script_link {
    struct astar_edge edge;
    size_t cost; /* the index of a number or of a dictionary of attributes, or NO_VALUE */
    size_t line;
    size_t first; /* the link that made the edge */
};

struct links {
    ARRAY_OF(struct script_link);
    struct reading *reading;
    struct literals *document;
    struct columns edge_keys;
    struct columns node_keys; /* that hold numbers and are not used */
    struct heading weight;    /* the key of the cost, where the format names one */
    astar_map *known;         /* the edges that may come again */
    bool is_read;
    bool joins_twins;     /* A to B and B to A, both ways at one cost, are one edge */
    bool has_met_label;   /* of a node, so that no more is to be said of those */
    bool needs_all_costs; /* if any edge has one */
};

/* Makes the reading's graph. */
void links_open(struct links *links, struct reading *reading, struct literals *document);
/* An error about the value. The message may quote its {text}, and a node's {name}. */
void links_refuse(struct links *links, const struct literal *value, enum message message,
                  astar_node node);
/* Finds or adds the node that a string or a number names. */
astar_node links_node(struct links *links, const struct literal *name);
/* `cost` is a number, a dictionary of the edge's attributes, or NULL. */
void links_add(struct links *links, struct astar_edge edge, const struct literal *cost,
               size_t line);
/* Makes the last link update an earlier one with its ends and its key, and returns the first. */
size_t links_merge(struct links *links, bool has_keys, const struct literal *key);
/* Takes a node's h, or its h and its position from a dictionary of attributes. */
void links_describe(struct links *links, astar_node node, const struct literal *value);
/* Adds the links to the graph, unless there has been an error, and frees them. */
bool links_close(struct links *links);

#endif

/*
 * Graphs whose nodes are numbers. A number does not show whether it is a node or a cost, so the
 * evidence is that a neighbor is one of the listed nodes, and seldom the node itself.
 */
#ifndef FORMATS_SCRIPTS_NUMBERED_H
#define FORMATS_SCRIPTS_NUMBERED_H

#include "formats/reader.h"
#include "formats/scripts/literal.h"

enum index_fit {
    INDEX_UNFIT,
    INDEX_POSSIBLE, /* its rows are numbers and all one length, so it is a table too */
    INDEX_SURE
};

/* Whether item i of the list could hold the neighbors of node i, alone or paired with costs. */
enum index_fit numbered_fit_index(struct literals *document, const struct literal *list);
/*
 * Whether the pairs of numbers in a dictionary or a list of nodes are (cost, neighbor). Gives a
 * note unless they are plainly (neighbor, cost), or --cost-column says.
 */
bool numbered_is_cost_first(struct reading *reading, struct literals *document,
                            const struct literal *nodes);

#endif

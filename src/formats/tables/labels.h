/* The labels that a drawing shows in place of its nodes' ids, which become their names. */
#ifndef FORMATS_TABLES_LABELS_H
#define FORMATS_TABLES_LABELS_H

#include "formats/reader.h"

struct label {
    char *text; /* NULL if the node has none */
    size_t line;
};

/* By node. A zeroed one is empty. */
struct labels {
    ARRAY_OF(struct label);
};

void labels_set(struct labels *labels, astar_node node, const char *text, size_t line);
/* Renames the nodes of the reading's graph, unless two would share a name. A note says which. */
void labels_apply(const struct labels *labels, struct reading *reading);
void labels_free(struct labels *labels);

#endif

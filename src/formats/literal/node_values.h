/* An h table or positions, as a dictionary among a script's variables. */
#ifndef FORMATS_LITERAL_NODE_VALUES_H
#define FORMATS_LITERAL_NODE_VALUES_H

#include "formats/literal/script.h"
#include "formats/node_table.h"

/* Lays the dictionary that best fits the graph on it, if the script has one. */
bool node_values_read(struct reading *reading, struct script *script, enum node_column column);
/* The same from a file of its own, which must have one. */
bool node_values_read_file(struct reading *reading, const struct source *source,
                           enum node_column column);

#endif

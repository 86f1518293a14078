/*
 * A column or key, such as one_way, that says which way each edge goes. It can make an edge one
 * way, but adds no way back to a directed graph, whose file often lists that as an edge of its own.
 */
#ifndef FORMATS_DIRECTION_H
#define FORMATS_DIRECTION_H

#include "formats/reader.h"

/* Whether a column or key of this name holds a yes or a no about direction. */
bool direction_is_switch(const char *name);
/* Whether a number can be such a yes or no. Under the same name, 120 would be a cost. */
bool direction_is_bit(const char *number);
/* The same as a switch, or one such as "direction" that holds words. */
bool direction_is_field(const char *name);
/* Applies the field's value to the edge. The first value that cannot be followed gets a note. */
void direction_apply(struct reading *reading, const char *name, const char *value,
                     struct place place, struct astar_edge *edge);
/* Says that the edges go both ways, unless a field has said otherwise of some. */
void direction_note_both_ways(struct reading *reading);

#endif

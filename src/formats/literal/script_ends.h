/* The start and the goals that a script's variables give. */
#ifndef FORMATS_LITERAL_SCRIPT_ENDS_H
#define FORMATS_LITERAL_SCRIPT_ENDS_H

#include "formats/literal/script.h"
#include "formats/reader.h"

/* Whether the start or a goal is a pair of numbers. */
bool script_ends_are_cells(const struct script *script);
/* Adds them to the reading's settings, once its map is built. */
bool script_ends_read(struct reading *reading, struct script *script);

#endif

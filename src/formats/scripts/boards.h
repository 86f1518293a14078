/* A sliding puzzle in a program or in JSON: its start and goal as nested lists, flat lists or text.
 */
#ifndef FORMATS_SCRIPTS_BOARDS_H
#define FORMATS_SCRIPTS_BOARDS_H

#include "formats/reader.h"
#include "formats/scripts/script.h"

/* Whether the source is a script in which some value is a whole board. */
bool boards_are_in_script(const struct source *source);
bool boards_read_script(struct reading *reading);

#endif

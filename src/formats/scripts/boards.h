/* A sliding puzzle in a program or in JSON: its start and goal as nested lists, flat lists or text.
 */
#ifndef FORMATS_SCRIPTS_BOARDS_H
#define FORMATS_SCRIPTS_BOARDS_H

#include "formats/reader.h"
#include "formats/scripts/script.h"

/* FITS_NOT unless the source is a script in which some value is a whole board. */
enum text_fit boards_fit(const struct reading *reading);
bool boards_read_script(struct reading *reading);

#endif

/* Kinds of file that hold maps, and that no reader here reads. */
#ifndef FORMATS_FOREIGN_H
#define FORMATS_FOREIGN_H

#include "formats/source.h"

/* False if the source is of such a kind, with an error that names it and says what to do. */
bool foreign_rule_out(const struct source *source, struct diagnostic *error);

#endif

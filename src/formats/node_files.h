/* The files that --h-table and --positions name: tables, or Python or JSON dictionaries. */
#ifndef FORMATS_NODE_FILES_H
#define FORMATS_NODE_FILES_H

#include "formats/reader.h"

/* Reads those that were given onto the graph. */
bool node_files_read(struct reading *reading);

#endif

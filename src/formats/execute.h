/* --exec: runs a Python file, and takes the problem from it. */
#ifndef FORMATS_EXECUTE_H
#define FORMATS_EXECUTE_H

#include "formats/load.h"
#include "process/python.h"

bool execute_load(const char *path, const struct load_options *options, struct problem *problem,
                  struct diagnostic *error);
/* The problem in the helper's reply. On failure it is empty. */
bool execute_read_reply(const struct python *python, struct load_options options,
                        struct problem *problem, struct diagnostic *error);

#endif

/* The flags that say how to read a map, and reading one by them. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "cli/command.h"
#include "formats/load.h"

extern const struct flag input_flags[];

/* Borrows from the invocation. */
struct load_options input_options(const struct invocation *invocation);
/* Loads the first operand and prints its notes, or prints the error and returns false. */
bool input_load(const struct invocation *invocation, struct problem *problem);

#endif

/* astar compare --generate: reads the flags of an experiment, runs it, and writes its plot. */
#ifndef CLI_MANY_MAPS_H
#define CLI_MANY_MAPS_H

#include "cli/command.h"

enum exit_status compare_on_many_maps(const struct invocation *invocation);

#endif

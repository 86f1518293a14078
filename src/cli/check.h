/* The two things that `astar check` checks. */
#ifndef CLI_CHECK_H
#define CLI_CHECK_H

#include "cli/command.h"
#include "maps/problem.h"

enum exit_status check_map(const struct invocation *invocation, const struct problem *problem);

#endif

/* --run, for the commands that compare. */
#ifndef CLI_RUNS_H
#define CLI_RUNS_H

#include "cli/command.h"
#include "runs/lineup.h"

extern const struct flag run_flags[];

/* The runs that --run gave, or the default three. Free the lineup either way. */
bool lineup_from_flags(const struct invocation *invocation, struct lineup *lineup,
                       struct diagnostic *error);

#endif

/* --run, for the commands that compare. */
#ifndef CLI_RUNS_H
#define CLI_RUNS_H

#include "cli/command.h"
#include "maps/problem.h"
#include "runs/lineup.h"

extern const struct flag run_flags[];

/* The runs that --run gave, or the default three. Free the lineup either way. */
bool lineup_from_flags(const struct invocation *invocation, struct lineup *lineup,
                       struct diagnostic *error);
/* The same for a table, which has room for more runs, and so for "all". */
bool table_from_flags(const struct invocation *invocation, const struct problem *problem,
                      struct lineup *lineup, struct diagnostic *error);
/* Notes each option among the flags that no run can use. With no lineup, the run is the problem's.
 */
void note_idle_options(const struct invocation *invocation, const struct problem *problem,
                       const struct lineup *lineup);
/* How many runs have a say in the exit status: one that --algorithm adds to the usual has none. */
size_t runs_judged(const struct invocation *invocation, const struct lineup *lineup);

#endif

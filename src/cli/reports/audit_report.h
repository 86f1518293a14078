/* astar check MAP: what the audit found, what that means, and what A* then does. */
#ifndef CLI_REPORTS_AUDIT_REPORT_H
#define CLI_REPORTS_AUDIT_REPORT_H

#include "cli/command.h"
#include "maps/problem.h"

enum exit_status check_map(const struct invocation *invocation, const struct problem *problem);

#endif

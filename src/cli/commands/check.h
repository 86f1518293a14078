/* The two things that `astar check` checks. */
#ifndef CLI_COMMANDS_CHECK_H
#define CLI_COMMANDS_CHECK_H

#include "cli/command.h"
#include "teach/lesson.h"

enum exit_status check_map(const struct invocation *invocation, const struct problem *problem);
enum exit_status check_lesson(const struct invocation *invocation, const struct lesson *lesson);

#endif

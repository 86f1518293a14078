/* The one table of commands, in the order that help lists them. */
#include "cli/command.h"

extern const struct command screen_command;
extern const struct command lesson_command;
extern const struct command list_command;
extern const struct command solve_command;
extern const struct command trace_command;
extern const struct command compare_command;
extern const struct command check_command;
extern const struct command generate_command;
extern const struct command convert_command;
extern const struct command export_command;
extern const struct command worksheet_command;
extern const struct command grade_command;
extern const struct command bench_command;
extern const struct command completion_command;

const struct command *const commands[] = {
    &screen_command,    &lesson_command, &list_command,     &solve_command,      &trace_command,
    &compare_command,   &check_command,  &generate_command, &convert_command,    &export_command,
    &worksheet_command, &grade_command,  &bench_command,    &completion_command, NULL,
};

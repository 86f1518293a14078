#include "cli/command.h"

#define COMMAND(name) extern const struct command name;
#include "commands.inc"
#undef COMMAND

static const struct command no_command = {
    .name = "", .operands = "COMMAND", .fewest_operands = 1, .examples = "astar solve trap"};

#define COMMAND(name) &(name),
const struct command *const commands[] = {
    &no_command,
#include "commands.inc"
    NULL,
};

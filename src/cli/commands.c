#include "cli/command.h"

#define COMMAND(name) extern const struct command name;
#include "commands.inc"
#undef COMMAND

#define COMMAND(name) &(name),
const struct command *const commands[] = {
    &screen_command,
#include "commands.inc"
    NULL,
};

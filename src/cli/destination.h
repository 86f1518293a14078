/* Where a command that makes a file puts it: standard output, or --out. */
#ifndef CLI_DESTINATION_H
#define CLI_DESTINATION_H

#include "base/buffer.h"
#include "cli/command.h"
#include "maps/problem.h"

/* --out FILE and --force. */
extern const struct flag destination_flags[];

/* Fails if the file is there and --force was not given. */
bool destination_is_free(const struct invocation *invocation, const char *path,
                         struct diagnostic *error);
/* Each prints its own error. */
enum exit_status destination_write(const struct invocation *invocation, struct buffer *contents);
enum exit_status destination_write_problem(const struct invocation *invocation,
                                           const struct problem *problem);

#endif

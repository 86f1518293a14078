/*
 * Runs a command once, with no shell, and leaves nothing of it running. This guards against
 * accidents, such as an endless loop. It is no sandbox: the command has all the user's rights.
 */
#ifndef PROCESS_PROCESS_H
#define PROCESS_PROCESS_H

#include "base/buffer.h"

enum {
    PROCESS_INPUT_LIMIT = 4096, /* bytes, which any pipe holds with no one reading it yet */
    PROCESS_OUTPUT_LIMIT_MIB = 4,
    PROCESS_ERRORS_KEPT = 4096 /* bytes, at the least */
};

enum process_end {
    PROCESS_EXITED,
    PROCESS_SIGNALED,
    PROCESS_TIMED_OUT,
    PROCESS_FLOODED
};

struct process {
    enum process_end end;
    int code; /* the exit status, or the signal */
    double seconds;
    struct buffer output;
    struct buffer errors; /* the end of its standard error */
};

/*
 * `command` ends with NULL. Returns 0, or the errno value for which it could not be started. A
 * signal that would end the caller, such as Ctrl-C, does so once the command has been stopped. Free
 * the process either way.
 */
int process_run(char *const *command, const char *input, double timeout, struct process *process);
void process_free(struct process *process);

#endif

/*
 * Runs a command, with no shell, and leaves nothing of it running. This guards against
 * accidents, such as an endless loop. It is no sandbox: the command has all the user's rights.
 */
#ifndef PROCESS_PROCESS_H
#define PROCESS_PROCESS_H

#include "base/buffer.h"
#include "process/keeper.h"

#include <sys/types.h>

enum {
    PROCESS_OUTPUT_LIMIT_MIB = 4,
    PROCESS_REPLY_LIMIT_MIB = 256,
    PROCESS_ERRORS_KEPT = 4096 /* bytes, at the least */
};

enum process_end {
    PROCESS_EXITED,
    PROCESS_SIGNALED,
    PROCESS_TIMED_OUT,
    PROCESS_FLOODED,
    PROCESS_REPLIED /* and it waits for the next request */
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

/* A command that stays, and answers requests. Each request and each reply ends with a zero byte. */
struct conversation {
    pid_t keeper;            /* 0 once the command has ended */
    int failure;             /* the errno value for which it could not be started, else 0 */
    int ends[CHANNEL_COUNT]; /* ours, of the pipes; -1 if closed */
    int spare_input;         /* held open, so that writing to a command that has gone is harmless */
};

void conversation_open(char *const *command, struct conversation *conversation);
/* Any end but PROCESS_REPLIED also ends the conversation. Free the process. */
struct process conversation_ask(struct conversation *conversation, const char *request,
                                double timeout);
/* A zeroed one may be closed too. */
void conversation_close(struct conversation *conversation);

#endif

#include "process/process.h"

#include "base/clock.h"
#include "process/keeper.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    TICK_MILLISECONDS = 20 /* between looks at the clock and at the signals */
};

/* ---- Signals that must wait until the command has been stopped ---- */

static const int fatal_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};

static void hold_signals(sigset_t *usual) {
    sigset_t held;
    sigemptyset(&held);
    for (size_t i = 0; i < COUNT_OF(fatal_signals); i++) {
        sigaddset(&held, fatal_signals[i]);
    }
    sigprocmask(SIG_BLOCK, &held, usual);
}

static bool is_interrupted(const sigset_t *usual) {
    sigset_t pending;
    sigpending(&pending);
    for (size_t i = 0; i < COUNT_OF(fatal_signals); i++) {
        struct sigaction action;
        sigaction(fatal_signals[i], NULL, &action);
        if (sigismember(&pending, fatal_signals[i]) && !sigismember(usual, fatal_signals[i]) &&
            action.sa_handler == SIG_DFL) {
            return true;
        }
    }
    return false;
}

/* ---- Pipes ---- */

static void close_end(int *end) {
    if (*end >= 0) {
        close(*end);
    }
    *end = -1;
}

static void close_ends(int *ends) {
    for (enum channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        close_end(&ends[channel]);
    }
}

/* The command inherits no end but those that it is given as 0, 1 and 2. */
static int make_private(int end) {
    int copy = fcntl(end, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    close(end);
    return copy;
}

static bool open_pipes(int *ours, int *theirs) {
    for (enum channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        int ends[2];
        if (pipe(ends) != 0) {
            return false;
        }
        bool is_read_by_us = channel != CHANNEL_INPUT;
        ours[channel] = make_private(ends[!is_read_by_us]);
        theirs[channel] = make_private(ends[is_read_by_us]);
        if (theirs[channel] < 0 || fcntl(ours[channel], F_SETFL, O_NONBLOCK) != 0) {
            return false;
        }
    }
    return true;
}

/* False if there was nothing to read. */
static bool read_some(int *end, struct buffer *into) {
    char bytes[16384];
    ssize_t count = *end >= 0 ? read(*end, bytes, sizeof bytes) : 0;
    if (count > 0) {
        buffer_add_span(into, bytes, (size_t)count);
    } else if (count == 0) {
        close_end(end);
    }
    return count > 0;
}

static bool read_streams(int *ends, struct process *process) {
    struct buffer *errors = &process->errors;
    bool has_output = read_some(&ends[CHANNEL_OUTPUT], &process->output);
    bool has_errors = read_some(&ends[CHANNEL_ERRORS], errors);
    if (errors->count > (size_t)2 * PROCESS_ERRORS_KEPT) {
        memcpy(errors->items, errors->items + errors->count - PROCESS_ERRORS_KEPT,
               PROCESS_ERRORS_KEPT);
        buffer_truncate(errors, PROCESS_ERRORS_KEPT);
    }
    return has_output || has_errors;
}

/* ---- Running ---- */

/* What is still to be sent. After a request the input stays open, and a reply is awaited. */
struct sending {
    const char *bytes;
    size_t left;
    bool is_request;
};

static void send_some(int *end, struct sending *sending) {
    ssize_t count = sending->left > 0 ? write(*end, sending->bytes, sending->left) : 0;
    if (count > 0) {
        sending->bytes += count;
        sending->left -= (size_t)count;
    }
    if (sending->left == 0 && !sending->is_request) {
        close_end(end);
    }
}

/* Reads until a reply is whole, or the keeper has reported, or the command must be stopped. */
static enum process_end watch(int *ends, struct sending sending, double deadline,
                              const sigset_t *usual, struct process *process) {
    struct buffer *output = &process->output;
    size_t limit = sending.is_request ? PROCESS_REPLY_LIMIT_MIB : PROCESS_OUTPUT_LIMIT_MIB;
    while (output->count <= limit << 20) {
        send_some(&ends[CHANNEL_INPUT], &sending);
        struct pollfd watched[CHANNEL_COUNT];
        for (enum channel channel = 0; channel < CHANNEL_COUNT; channel++) {
            watched[channel] = (struct pollfd){.fd = ends[channel], .events = POLLIN};
        }
        watched[CHANNEL_INPUT].events = sending.left > 0 ? POLLOUT : 0;
        poll(watched, CHANNEL_COUNT, TICK_MILLISECONDS);
        bool has_ended = watched[CHANNEL_REPORT].revents != 0;
        if (!read_streams(ends, process) && has_ended) {
            return PROCESS_EXITED;
        }
        if (sending.is_request && output->count > 0 && output->items[output->count - 1] == '\0') {
            buffer_truncate(output, output->count - 1);
            return PROCESS_REPLIED;
        }
        if ((!has_ended && clock_now() > deadline) || is_interrupted(usual)) {
            return PROCESS_TIMED_OUT;
        }
    }
    return PROCESS_FLOODED;
}

static void collect(struct conversation *conversation, struct process *process) {
    if (process->end != PROCESS_EXITED) {
        kill(conversation->keeper, SIGTERM);
    }
    /* If the keeper was itself killed there is no report, and its own status stands in. */
    struct keeper_report report = {0};
    while (waitpid(conversation->keeper, &report.status, 0) < 0 && errno == EINTR) {
    }
    bool is_read = read(conversation->ends[CHANNEL_REPORT], &report, sizeof report) >= 0;
    conversation->failure = is_read ? report.failure : errno;
    if (process->end == PROCESS_EXITED) {
        bool is_signaled = WIFSIGNALED(report.status);
        process->end = is_signaled ? PROCESS_SIGNALED : PROCESS_EXITED;
        process->code = is_signaled ? WTERMSIG(report.status) : WEXITSTATUS(report.status);
    }
    conversation->keeper = 0;
    close_ends(conversation->ends);
    close_end(&conversation->spare_input);
}

void conversation_open(char *const *command, struct conversation *conversation) {
    *conversation = (struct conversation){.ends = {-1, -1, -1, -1}, .spare_input = -1};
    int theirs[CHANNEL_COUNT] = {-1, -1, -1, -1};
    sigset_t usual;
    hold_signals(&usual);
    pid_t keeper = open_pipes(conversation->ends, theirs) ? fork() : -1;
    if (keeper == 0) {
        close_ends(conversation->ends);
        keeper_run(command, theirs);
    }
    if (keeper > 0) {
        conversation->keeper = keeper;
        conversation->spare_input = theirs[CHANNEL_INPUT];
        theirs[CHANNEL_INPUT] = -1;
    } else {
        conversation->failure = errno;
        close_ends(conversation->ends);
    }
    close_ends(theirs);
    sigprocmask(SIG_SETMASK, &usual, NULL);
}

static struct process exchange(struct conversation *conversation, struct sending sending,
                               double timeout) {
    struct process process = {.end = PROCESS_EXITED, .code = conversation->keeper == 0};
    double start = clock_now();
    sigset_t usual;
    hold_signals(&usual);
    if (conversation->keeper != 0) {
        process.end = watch(conversation->ends, sending, start + timeout, &usual, &process);
        if (process.end != PROCESS_REPLIED) {
            collect(conversation, &process);
        }
    }
    sigprocmask(SIG_SETMASK, &usual, NULL);
    process.seconds = clock_now() - start;
    return process;
}

struct process conversation_ask(struct conversation *conversation, const char *request,
                                double timeout) {
    return exchange(conversation, (struct sending){request, strlen(request) + 1, true}, timeout);
}

void conversation_close(struct conversation *conversation) {
    if (conversation->keeper != 0) {
        collect(conversation, &(struct process){.end = PROCESS_REPLIED});
    }
}

int process_run(char *const *command, const char *input, double timeout, struct process *process) {
    struct conversation conversation;
    conversation_open(command, &conversation);
    *process = exchange(&conversation, (struct sending){input, strlen(input), false}, timeout);
    return conversation.failure;
}

void process_free(struct process *process) {
    ARRAY_FREE(&process->output);
    ARRAY_FREE(&process->errors);
}

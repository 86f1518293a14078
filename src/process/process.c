#include "process/process.h"

#include "base/clock.h"
#include "process/keeper.h"

#include <assert.h>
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

/* An end that is closed is -1. */
struct pipes {
    int ours[CHANNEL_COUNT];
    int theirs[CHANNEL_COUNT];
};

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

/* The input is written at once, so a command that never reads it cannot hold us up. */
static bool open_pipes(struct pipes *pipes, const char *input) {
    assert(strlen(input) <= PROCESS_INPUT_LIMIT);
    for (enum channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        int ends[2];
        if (pipe(ends) != 0) {
            return false;
        }
        bool is_read_by_us = channel != CHANNEL_INPUT;
        pipes->ours[channel] = make_private(ends[!is_read_by_us]);
        pipes->theirs[channel] = make_private(ends[is_read_by_us]);
        if (pipes->theirs[channel] < 0 || fcntl(pipes->ours[channel], F_SETFL, O_NONBLOCK) != 0) {
            return false;
        }
    }
    bool is_written = write(pipes->ours[CHANNEL_INPUT], input, strlen(input)) >= 0;
    close_end(&pipes->ours[CHANNEL_INPUT]);
    return is_written;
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

/* Reads until the keeper has reported and the pipes are empty, or the command must be stopped. */
static enum process_end watch(int *ends, double deadline, const sigset_t *usual,
                              struct process *process) {
    while (process->output.count <= (size_t)PROCESS_OUTPUT_LIMIT_MIB << 20) {
        struct pollfd watched[CHANNEL_COUNT];
        for (enum channel channel = 0; channel < CHANNEL_COUNT; channel++) {
            watched[channel] = (struct pollfd){.fd = ends[channel], .events = POLLIN};
        }
        poll(watched, CHANNEL_COUNT, TICK_MILLISECONDS);
        bool has_ended = watched[CHANNEL_REPORT].revents != 0;
        if (!read_streams(ends, process) && has_ended) {
            return PROCESS_EXITED;
        }
        if ((!has_ended && clock_now() > deadline) || is_interrupted(usual)) {
            return PROCESS_TIMED_OUT;
        }
    }
    return PROCESS_FLOODED;
}

static int collect(pid_t keeper, int report_end, struct process *process) {
    if (process->end != PROCESS_EXITED) {
        kill(keeper, SIGTERM);
    }
    /* If the keeper was itself killed there is no report, and its own status stands in. */
    struct keeper_report report = {0};
    while (waitpid(keeper, &report.status, 0) < 0 && errno == EINTR) {
    }
    if (read(report_end, &report, sizeof report) < 0) {
        return errno;
    }
    if (process->end == PROCESS_EXITED) {
        bool is_signaled = WIFSIGNALED(report.status);
        process->end = is_signaled ? PROCESS_SIGNALED : PROCESS_EXITED;
        process->code = is_signaled ? WTERMSIG(report.status) : WEXITSTATUS(report.status);
    }
    return report.failure;
}

int process_run(char *const *command, const char *input, double timeout, struct process *process) {
    *process = (struct process){.end = PROCESS_EXITED};
    struct pipes pipes = {{-1, -1, -1, -1}, {-1, -1, -1, -1}};
    double start = clock_now();
    sigset_t usual;
    hold_signals(&usual);

    pid_t keeper = open_pipes(&pipes, input) ? fork() : -1;
    int failure = errno;
    if (keeper == 0) {
        keeper_run(command, pipes.theirs);
    }
    close_ends(pipes.theirs);
    if (keeper > 0) {
        process->end = watch(pipes.ours, start + timeout, &usual, process);
        failure = collect(keeper, pipes.ours[CHANNEL_REPORT], process);
    }
    close_ends(pipes.ours);

    sigprocmask(SIG_SETMASK, &usual, NULL);
    process->seconds = clock_now() - start;
    return failure;
}

void process_free(struct process *process) {
    ARRAY_FREE(&process->output);
    ARRAY_FREE(&process->errors);
}

#define _DEFAULT_SOURCE /* for wait4 */

#include "child.h"

#include "base/clock.h"
#include "bench.h"

#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* Curses writes a frame in one burst, so a silence this long is its end. */
static const double silence_after_frame = 0.008;
static const double longest_wait = 30;

static _Noreturn void become_program(const char *const *arguments, const char *terminal_name,
                                     struct size size) {
    setsid();
    int terminal = open(terminal_name, O_RDWR);
    ioctl(terminal, TIOCSWINSZ, &(struct winsize){.ws_row = size.rows, .ws_col = size.columns});
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        dup2(terminal, stream);
    }
    /* This type has no code for repeating a character, so the text of a frame can be read as is. */
    setenv("TERM", "screen-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    setenv("XDG_STATE_HOME", "/dev/null", 1); /* so that no finished lesson is noted */
    unsetenv("LANGUAGE");
    unsetenv("NO_COLOR");
    execv(arguments[0], (char *const *)arguments);
    _exit(127);
}

struct child child_start(const char *const *arguments, struct size size) {
    struct child child = {.terminal = posix_openpt(O_RDWR | O_NOCTTY)};
    if (child.terminal < 0 || grantpt(child.terminal) != 0 || unlockpt(child.terminal) != 0) {
        give_up("there is no pseudo-terminal to be had");
    }
    fcntl(child.terminal, F_SETFD, FD_CLOEXEC);
    child.started = clock_now();
    child.id = fork();
    if (child.id < 0) {
        give_up("%s could not be started", arguments[0]);
    }
    if (child.id == 0) {
        become_program(arguments, ptsname(child.terminal), size);
    }
    return child;
}

/* False if nothing came in time, or the program has ended. */
static bool read_more(struct child *child, double seconds) {
    struct pollfd terminal = {.fd = child->terminal, .events = POLLIN};
    char bytes[1 << 16];
    ssize_t count = poll(&terminal, 1, (int)(seconds * 1000)) > 0
                        ? read(child->terminal, bytes, sizeof bytes)
                        : 0;
    if (count > 0) {
        buffer_add_span(&child->output, bytes, (size_t)count);
    }
    return count > 0;
}

/* Returns the time of the last byte of the first frame that holds `text`. */
static double await_frame(struct child *child, const char *text) {
    do {
        if (!read_more(child, longest_wait)) {
            give_up("the program drew no frame; it wrote: %s", buffer_text(&child->output));
        }
    } while (strstr(buffer_text(&child->output), text) == NULL);
    double finished = clock_now();
    while (read_more(child, silence_after_frame)) {
        finished = clock_now();
    }
    return finished;
}

static void send_keys(struct child *child, const char *keys) {
    buffer_truncate(&child->output, 0);
    if (write(child->terminal, keys, strlen(keys)) < 0) {
        give_up("the program has closed its terminal");
    }
}

double child_first_frame(struct child *child) {
    return await_frame(child, "step 0 of ") - child->started;
}

double child_press(struct child *child, const char *key) {
    double pressed = clock_now();
    send_keys(child, key);
    return await_frame(child, "") - pressed;
}

void child_settle(struct child *child, double seconds) {
    while (read_more(child, seconds)) {
        buffer_truncate(&child->output, 0);
    }
}

/* Curses sends only what has changed, so this asks for the whole screen, with Ctrl-L. */
struct timeline child_timeline(struct child *child) {
    send_keys(child, "\f");
    await_frame(child, "quit");
    struct timeline timeline = {0, 0};
    const char *text = buffer_text(&child->output);
    while ((text = strstr(text, "step ")) != NULL) {
        char *rest = NULL;
        size_t step = strtoul(text + strlen("step "), &rest, 10);
        if (strncmp(rest, " of ", strlen(" of ")) == 0) {
            timeline = (struct timeline){step, strtoul(rest + strlen(" of "), NULL, 10)};
        }
        text = rest;
    }
    return timeline;
}

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

struct usage child_finish(struct child *child, const char *keys) {
#ifdef __APPLE__
    const double bytes_in_unit = 1;
#else
    const double bytes_in_unit = 1024;
#endif
    send_keys(child, keys);
    child_settle(child, longest_wait);
    int status = 0;
    struct rusage used;
    if (wait4(child->id, &status, 0, &used) < 0 || status != 0) {
        give_up("the program failed, with wait status %d", status);
    }
    close(child->terminal);
    ARRAY_FREE(&child->output);
    return (struct usage){seconds_of(used.ru_utime) + seconds_of(used.ru_stime),
                          (double)used.ru_maxrss * bytes_in_unit / 1e6};
}

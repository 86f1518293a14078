#include "tui/terminal/signals.h"

#include "base/array.h"

#include <signal.h>
#include <sys/select.h>

/* The most urgent first. */
static const int caught[] = {SIGHUP, SIGTERM, SIGQUIT, SIGINT, SIGTSTP, SIGCONT, SIGWINCH};

static volatile sig_atomic_t has_come[COUNT_OF(caught)];

static void note(int number) {
    for (size_t i = 0; i < COUNT_OF(caught); i++) {
        if (caught[i] == number) {
            has_come[i] = 1;
        }
    }
}

static void set_handler(int number, void (*handler)(int)) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

void signals_catch(bool is_on) {
    for (size_t i = 0; i < COUNT_OF(caught); i++) {
        set_handler(caught[i], is_on ? note : SIG_DFL);
    }
}

int signals_take(void) {
    for (size_t i = 0; i < COUNT_OF(caught); i++) {
        if (has_come[i]) {
            has_come[i] = 0;
            return caught[i];
        }
    }
    return 0;
}

/* Signals are blocked from the look at their flags until the wait begins, so that none is missed.
 */
bool signals_wait(int descriptor, double seconds) {
    sigset_t blocked;
    sigset_t usual;
    sigfillset(&blocked);
    sigprocmask(SIG_BLOCK, &blocked, &usual);
    for (size_t i = 0; i < COUNT_OF(caught); i++) {
        seconds = has_come[i] ? 0 : seconds;
    }
    struct timespec limit = {(time_t)seconds, (long)((seconds - (double)(time_t)seconds) * 1e9)};
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(descriptor, &readable);
    int ready = pselect(descriptor + 1, &readable, NULL, NULL, seconds < 0 ? NULL : &limit, &usual);
    sigprocmask(SIG_SETMASK, &usual, NULL);
    return ready > 0;
}

void signals_stop(void) {
    set_handler(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    set_handler(SIGTSTP, note);
}

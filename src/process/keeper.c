#include "process/keeper.h"

#include <dirent.h>
#include <signal.h>
#include <spawn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

extern char **environ;

/* The command leads a process group of its own, so that one signal reaches its children too. */
static int spawn(char *const *command, const int *ends, pid_t *child) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int channel = CHANNEL_INPUT; channel <= CHANNEL_ERRORS; channel++) {
        posix_spawn_file_actions_adddup2(&actions, ends[channel], channel);
    }
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    return posix_spawnp(child, command[0], &actions, &attributes, command, environ);
}

/* This leaves the child unreaped, so that no other process can get the number of its group. */
static bool has_ended(pid_t child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

/* 0 if it cannot be told. The file reads "PID (NAME) STATE PARENT ...", and NAME may hold ")". */
static long parent_of(long process) {
    char text[256];
    snprintf(text, sizeof text, "/proc/%ld/stat", process);
    FILE *file = fopen(text, "r");
    if (file == NULL) {
        return 0;
    }
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    const char *rest = strrchr(text, ')');
    return rest != NULL && strlen(rest) > strlen(") S ") ? strtol(rest + strlen(") S "), NULL, 10)
                                                         : 0;
}

/* False if there were none to be found. Their own children are then ours, for the next round. */
static bool kill_children(void) {
    DIR *processes = opendir("/proc");
    if (processes == NULL) {
        return false;
    }
    bool has_killed = false;
    for (const struct dirent *entry = NULL; (entry = readdir(processes)) != NULL;) {
        pid_t process = (pid_t)strtol(entry->d_name, NULL, 10);
        if (process > 0 && parent_of(process) == getpid() && kill(process, SIGKILL) == 0) {
            waitpid(process, NULL, 0);
            has_killed = true;
        }
    }
    closedir(processes);
    return has_killed;
}

static void wake(int number) {
    (void)number;
}

_Noreturn void keeper_run(char *const *command, const int ends[CHANNEL_COUNT]) {
    setpgid(0, 0);
#ifdef __linux__
    /* Orphans come to us, even those that have left the command's group. */
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
    /* A program that crashes on every problem would otherwise dump its core each time. */
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    sigset_t awaited;
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGCHLD);
    sigaddset(&awaited, SIGTERM);
    sigprocmask(SIG_BLOCK, &awaited, NULL);
    /* Some systems drop a signal that is ignored, even while it is blocked. */
    signal(SIGCHLD, wake);
    signal(SIGTERM, wake);

    pid_t child = 0;
    struct keeper_report report = {.failure = spawn(command, ends, &child)};
    if (report.failure == 0) {
        for (int number = 0; number != SIGTERM && !has_ended(child);) {
            sigwait(&awaited, &number);
        }
        kill(-child, SIGKILL);
        kill(child, SIGKILL);
        waitpid(child, &report.status, 0);
        for (pid_t reaped = 1; reaped > 0 || (reaped == 0 && kill_children());) {
            reaped = waitpid(-1, NULL, WNOHANG);
        }
    }
    _exit(write(ends[CHANNEL_REPORT], &report, sizeof report) < 0);
}

/*
 * The keeper is a process that stands between us and a command. It starts the command, and when
 * that ends, or SIGTERM comes, it kills all that the command started. Since it has no other
 * children, it cannot kill a bystander, and it still cleans up if we are killed.
 */
#ifndef PROCESS_KEEPER_H
#define PROCESS_KEEPER_H

/* The first three have the numbers of the command's own descriptors. */
enum channel {
    CHANNEL_INPUT,
    CHANNEL_OUTPUT,
    CHANNEL_ERRORS,
    CHANNEL_REPORT,
    CHANNEL_COUNT
};

/* Written to CHANNEL_REPORT once nothing is left running. */
struct keeper_report {
    int failure; /* the errno value if the command could not be started, else 0 */
    int status;  /* as waitpid gives it */
};

/* Call this in a new child, with SIGTERM blocked. */
_Noreturn void keeper_run(char *const *command, const int ends[CHANNEL_COUNT]);

#endif

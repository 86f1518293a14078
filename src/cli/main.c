#include "base/memory.h"
#include "cli/input.h"
#include "cli/output.h"
#include "tui/tui.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

/* ---- The one table of commands, in the order that help lists them ---- */

extern const struct command screen_command;
extern const struct command lesson_command;
extern const struct command list_command;
extern const struct command solve_command;
extern const struct command trace_command;
extern const struct command compare_command;
extern const struct command check_command;
extern const struct command generate_command;
extern const struct command convert_command;
extern const struct command export_command;
extern const struct command worksheet_command;
extern const struct command grade_command;
extern const struct command test_command;
extern const struct command watch_command;
extern const struct command starter_command;
extern const struct command bench_command;
extern const struct command completion_command;

const struct command *const commands[] = {
    &screen_command, &lesson_command,     &list_command,
    &solve_command,  &trace_command,      &compare_command,
    &check_command,  &generate_command,   &convert_command,
    &export_command, &worksheet_command,  &grade_command,
    &test_command,   &watch_command,      &starter_command,
    &bench_command,  &completion_command, NULL,
};

_Noreturn void memory_exhausted(void) {
    tui_abandon();
    fprintf(stderr, "astar: %s\n", message_text(language_from_environment(), MSG_OUT_OF_MEMORY));
    exit(EXIT_TROUBLE);
}

static enum exit_status dispatch(const struct invocation *invocation) {
    if (flag_given(invocation, "version")) {
        puts("astar " ASTAR_VERSION);
        return EXIT_YES;
    }
    if (wants_help(invocation)) {
        help_print(invocation);
        return EXIT_YES;
    }
    if (invocation->command->run != NULL) {
        return invocation->command->run(invocation);
    }
    struct problem problem;
    if (!input_load(invocation, &problem)) {
        return EXIT_TROUBLE;
    }
    enum exit_status status = invocation->command->run_on_map(invocation, &problem);
    problem_free(&problem);
    return status;
}

int main(int count, char **words) {
    /* A file size limit then fails a write, which is reported, instead of killing the program. */
    signal(SIGXFSZ, SIG_IGN);

    struct invocation invocation;
    struct diagnostic error;
    enum exit_status status = invocation_parse(count, words, &invocation, &error)
                                  ? dispatch(&invocation)
                                  : output_error(&invocation, &error);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        /* A reader that has had enough, such as head, is no news to anyone. */
        if (errno != EPIPE) {
            output_say(SAY(invocation.language, MSG_OUTPUT_FAILED, {"reason", strerror(errno)}));
        }
        status = EXIT_TROUBLE;
    }
    invocation_free(&invocation);
    return (int)status;
}

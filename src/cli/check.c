/* astar check: audits a map's heuristic, or verifies a lesson. */
#include "cli/check.h"

#include "cli/input.h"
#include "cli/output.h"

static enum exit_status run_check(const struct invocation *invocation) {
    struct problem problem;
    if (!input_load(invocation, &problem)) {
        return EXIT_TROUBLE;
    }
    enum exit_status status = check_map(invocation, &problem);
    problem_free(&problem);
    return status;
}

static const struct flag flags[] = {
    {"format", "FORMAT", MSG_FLAG_FORMAT, formats_text_json},
    {0},
};

const struct command check_command = {
    .name = "check",
    .operands = "MAP-OR-LESSON",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = MSG_COMMAND_CHECK,
    .examples = "astar check four-nodes\n"
                "astar check trap --moves 8 --heuristic manhattan\n"
                "astar check my-lesson.md",
    .flags = {flags, input_flags},
    .takes_search_options = true,
    .run = run_check,
};

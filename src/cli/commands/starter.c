/* astar starter: a program for astar test, with all but the search written. */
#include "cli/destination.h"
#include "cli/output.h"
#include "formats/builtin.h"
#include "text/choice.h"

/* Each has a folder of its name, which holds its one file. */
static const char *const languages[] = {"python", "c", "java", NULL};

static enum exit_status run_starter(const struct invocation *invocation) {
    struct diagnostic error;
    size_t index = 0;
    if (!choice_parse(languages, "LANGUAGE", invocation->operands.items[0], NOWHERE, &index,
                      &error)) {
        return output_error(invocation, &error);
    }
    struct buffer folder = {0};
    struct buffer contents = {0};
    buffer_format(&folder, "src/exercises/programs/starters/%s", languages[index]);
    buffer_add(&contents, builtin_next(buffer_text(&folder), NULL)->text);
    ARRAY_FREE(&folder);
    return destination_write(invocation, &contents);
}

const struct command starter_command = {
    .name = "starter",
    .operands = "python|c|java",
    .summary = MSG_COMMAND_STARTER,
    .examples = "astar starter python --out search.py\n"
                "astar starter java --out Search.java",
    .flags = {destination_flags},
    .run = run_starter,
};

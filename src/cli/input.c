#include "cli/input.h"

#include "cli/output.h"

#include <stdio.h>
#include <unistd.h>

const struct flag input_flags[] = {
    {"input-format", "KIND", MSG_FLAG_INPUT_FORMAT, load_format_names},
    {"encoding", "NAME", MSG_FLAG_ENCODING, NULL},
    {"directed", NULL, MSG_IMPORT_FLAG_DIRECTED, NULL},
    {"wall", "VALUE", MSG_IMPORT_FLAG_WALL, NULL},
    {"h-table", "FILE", MSG_IMPORT_FLAG_H_TABLE, NULL},
    {"positions", "FILE", MSG_IMPORT_FLAG_POSITIONS, NULL},
    {"variable", "NAME", MSG_IMPORT_FLAG_VARIABLE, NULL},
    {"cost-column", "NAME", MSG_IMPORT_FLAG_COST_COLUMN, NULL},
    {"as-written", NULL, MSG_IMPORT_FLAG_AS_WRITTEN, NULL},
    {"exec", NULL, MSG_PYTHON_FLAG_EXEC, NULL},
    {0},
};

static void show_states(const void *context, uint64_t states) {
    const struct invocation *invocation = context;
    struct sentence line =
        SAY(invocation->language, MSG_PYTHON_STATES, {"count", number_count(states).text});
    fprintf(stderr, "\r%s\033[K", states > 0 ? line.text : "");
}

struct load_options input_options(const struct invocation *invocation) {
    bool executes = flag_given(invocation, "exec") && invocation->operands.count > 0;
    return (struct load_options){
        .format = flag_value(invocation, "input-format"),
        .encoding = flag_value(invocation, "encoding"),
        .overrides = &invocation->settings,
        .is_directed = flag_given(invocation, "directed"),
        .wall = flag_value(invocation, "wall"),
        .h_table = flag_value(invocation, "h-table"),
        .positions = flag_value(invocation, "positions"),
        .variable = flag_value(invocation, "variable"),
        .cost_column = flag_value(invocation, "cost-column"),
        .is_as_written = flag_given(invocation, "as-written"),
        .executed = executes ? invocation->operands.items[0] : NULL,
        .tell_states = isatty(STDERR_FILENO) ? show_states : NULL,
        .context = invocation,
    };
}

bool input_load(const struct invocation *invocation, struct problem *problem) {
    struct load_options options = input_options(invocation);
    struct diagnostic error;
    if (!problem_load(invocation->operands.items[0], &options, problem, &error)) {
        output_error(invocation, &error);
        return false;
    }
    output_notes(invocation, &problem->notes);
    return true;
}

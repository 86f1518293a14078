/* astar generate: a seeded grid. */
#include "maps/generate.h"
#include "cli/destination.h"
#include "cli/output.h"

static enum exit_status run_generate(const struct invocation *invocation) {
    struct recipe recipe = recipe_default();
    struct diagnostic error;
    size_t kind = 0;
    const char *size = flag_value(invocation, "size");
    if (!choice_parse(grid_kind_names, "KIND", invocation->operands.items[0], NOWHERE, &kind,
                      &error) ||
        (size != NULL && !recipe_parse_size(&recipe, size, &error)) ||
        !flag_count(invocation, "seed", 0, UINT64_MAX, &recipe.seed, &error)) {
        return output_error(invocation, &error);
    }
    recipe.kind = (enum grid_kind)kind;
    struct problem problem = generate_problem(&recipe);
    enum exit_status status =
        settings_apply(&invocation->settings, problem.map, &problem.setup, &error)
            ? destination_write_problem(invocation, &problem)
            : output_error(invocation, &error);
    problem_free(&problem);
    return status;
}

static const struct flag flags[] = {
    {"size", "WxH", MSG_FLAG_SIZE, NULL},
    {"seed", "N", MSG_FLAG_GRID_SEED, NULL},
    {0},
};

const struct command generate_command = {
    .name = "generate",
    .operands = "KIND",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = MSG_COMMAND_GENERATE,
    .examples = "astar generate maze --size 41x21 --seed 7\n"
                "astar generate terrain --moves 8 --out hills.grid",
    .flags = {flags, destination_flags},
    .takes_search_options = true,
    .run = run_generate,
};

/* astar generate: a seeded grid or puzzle. */
#include "cli/destination.h"
#include "cli/generating.h"
#include "cli/output.h"
#include "text/choice.h"

const struct flag generating_flags[] = {
    {"size", "WxH", MSG_FLAG_SIZE, NULL},
    {"seed", "N", MSG_FLAG_GRID_SEED, NULL},
    {0},
};

bool generator_from_flags(const struct invocation *invocation, const char *kind,
                          struct progress *progress, struct generator *generator,
                          struct diagnostic *error) {
    size_t index = 0;
    *generator = (struct generator){.problem = problem_empty()};
    if (!choice_parse(generated_kind_names, "KIND", kind, NOWHERE, &index, error) ||
        !generator_open(generator, index, flag_value(invocation, "size"), &invocation->settings,
                        error) ||
        !flag_count(invocation, "seed", 0, UINT64_MAX, &generator->recipe.seed, error)) {
        return false;
    }
    if (!generator->is_puzzle && flag_given(invocation, "depth")) {
        output_idle_flag(invocation, "depth", MSG_IDLE_FOR_GRIDS);
    }
    struct astar_options watched = astar_default_options();
    progress_watch(progress, &watched);
    generator->keep_going = watched.keep_going;
    generator->context = watched.context;
    return true;
}

static enum exit_status run_generate(const struct invocation *invocation) {
    struct progress progress = progress_start(invocation->language);
    struct generator generator;
    struct diagnostic error;
    bool is_made = generator_from_flags(invocation, invocation->operands.items[0], &progress,
                                        &generator, &error);
    uint64_t depth = generator.depth;
    is_made = is_made && (!generator.is_puzzle ||
                          flag_count(invocation, "depth", 0, DEEPEST_PUZZLE, &depth, &error));
    generator.depth = (uint32_t)depth;
    is_made = is_made && generator_make(&generator, &error);
    progress_end(&progress);
    enum exit_status status = is_made ? destination_write_problem(invocation, &generator.problem)
                                      : output_error(invocation, &error);
    generator_free(&generator);
    return status;
}

static const struct flag flags[] = {
    {"depth", "N", MSG_FLAG_PUZZLE_DEPTH, NULL},
    {0},
};

const struct command generate_command = {
    .name = "generate",
    .operands = "KIND",
    .summary = MSG_COMMAND_GENERATE,
    .examples = "astar generate maze --size 41x21 --seed 7\n"
                "astar generate terrain --moves 8 --out hills.grid\n"
                "astar generate puzzle --size 3x3 --depth 20",
    .flags = {generating_flags, flags, destination_flags},
    .takes_search_options = true,
    .run = run_generate,
};

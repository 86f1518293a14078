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

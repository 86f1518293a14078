#include "cli/runs.h"

#include "cli/output.h"

const struct flag run_flags[] = {
    {"run", "RUN", MSG_FLAG_RUN, NULL},
    {0},
};

static void note_overridden(const struct invocation *invocation, const struct lineup *lineup) {
    for (enum option option = 0; option < OPTION_COUNT; option++) {
        bool is_overridden = settings_find(&invocation->settings, option) != NULL;
        for (size_t i = 0; i < lineup->count; i++) {
            is_overridden = is_overridden && settings_find(&lineup->runs[i], option) != NULL;
        }
        if (is_overridden) {
            output_idle_flag(invocation, option_info(option)->name, MSG_IDLE_IN_RUNS);
        }
    }
}

bool lineup_from_flags(const struct invocation *invocation, struct lineup *lineup,
                       struct diagnostic *error) {
    *lineup = (struct lineup){0};
    for (size_t i = 0; i < invocation->flags.count; i++) {
        const struct given_flag *given = &invocation->flags.items[i];
        if (given->flag == run_flags && !lineup_add(lineup, given->value, NOWHERE, error)) {
            return false;
        }
    }
    if (lineup->count > 0) {
        note_overridden(invocation, lineup);
        return true;
    }
    *lineup = lineup_default();
    const struct setting *algorithm = settings_find(&invocation->settings, OPTION_ALGORITHM);
    struct setup setup = setup_default();
    if (algorithm != NULL &&
        !option_set(&setup, NULL, OPTION_ALGORITHM, algorithm->value, NOWHERE, error)) {
        return false;
    }
    lineup_include(lineup, setup.options.algorithm);
    return true;
}

void note_idle_options(const struct invocation *invocation, const struct problem *problem,
                       const struct lineup *lineup) {
    /* Loading a graph has noted the options that are only for grids. */
    bool acts[OPTION_COUNT] = {false};
    for (size_t i = 0; i < (lineup != NULL ? lineup->count : 1); i++) {
        struct setup setup = problem->setup;
        struct diagnostic unused;
        if (lineup != NULL) {
            lineup_setup(lineup, i, problem->map, &problem->setup, &setup, &unused);
        }
        for (enum option option = 0; option < OPTION_COUNT; option++) {
            acts[option] |=
                option_info(option)->grid_only || option_acts(option, problem->map, &setup.options);
        }
    }
    for (enum option option = 0; option < OPTION_COUNT; option++) {
        if (!acts[option] && settings_find(&invocation->settings, option) != NULL) {
            output_idle_flag(invocation, option_info(option)->name, MSG_IDLE_FOR_ALGORITHM);
        }
    }
}

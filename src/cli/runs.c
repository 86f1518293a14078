#include "cli/runs.h"

#include "cli/output.h"

#include <string.h>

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
    return table_from_flags(invocation, NULL, lineup, error);
}

bool table_from_flags(const struct invocation *invocation, const struct problem *problem,
                      struct lineup *lineup, struct diagnostic *error) {
    *lineup = (struct lineup){.is_table = problem != NULL};
    for (size_t i = 0; i < invocation->flags.count; i++) {
        const struct given_flag *given = &invocation->flags.items[i];
        if (strcmp(given->name, "run") == 0 &&
            !(problem != NULL
                  ? lineup_add_all(lineup, given->value, problem->map, &problem->setup, error)
                  : lineup_add(lineup, given->value, NOWHERE, error))) {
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
    if (problem != NULL) {
        lineup_fit(lineup, problem->map, &problem->setup);
    }
    return true;
}

/* Why an option does nothing for one run, or MSG_NONE if it acts. */
static enum message why_idle(enum option option, const astar_map *map,
                             const struct astar_options *options) {
    struct astar_options in_force = astar_options_in_force(map, *options);
    /* Loading a graph has noted the options that are only for grids. */
    if (!option_info(option)->grid_only && !option_acts(option, map, options)) {
        return option == OPTION_TIES && options->ties == ASTAR_TIES_NAME ? MSG_IDLE_TIES_BFS
                                                                         : MSG_IDLE_FOR_ALGORITHM;
    }
    if (option == OPTION_TIES && in_force.ties != options->ties) {
        return MSG_IDLE_VALUE;
    }
    bool is_overruled =
        options->repeats != ASTAR_REPEATS_DEFAULT && in_force.repeats != options->repeats;
    return option == OPTION_REPEATS && is_overruled ? MSG_IDLE_REPEATS : MSG_NONE;
}

void note_idle_options(const struct invocation *invocation, const struct problem *problem,
                       const struct lineup *lineup) {
    bool acts[OPTION_COUNT] = {false};
    enum message reasons[OPTION_COUNT] = {MSG_NONE};
    for (size_t i = 0; i < (lineup != NULL ? lineup->count : 1); i++) {
        struct setup setup = problem->setup;
        struct diagnostic unused;
        if (lineup != NULL) {
            lineup_setup(lineup, i, problem->map, &problem->setup, &setup, &unused);
        }
        for (enum option option = 0; option < OPTION_COUNT; option++) {
            enum message why = why_idle(option, problem->map, &setup.options);
            acts[option] |= why == MSG_NONE;
            if (settings_find(&invocation->settings, option) != NULL ||
                (lineup != NULL && settings_find(&lineup->runs[i], option) != NULL)) {
                reasons[option] = why;
            }
        }
    }
    for (enum option option = 0; option < OPTION_COUNT; option++) {
        if (!acts[option] && reasons[option] != MSG_NONE) {
            output_idle_flag(invocation, option_info(option)->name, reasons[option]);
        }
    }
}

size_t runs_judged(const struct invocation *invocation, const struct lineup *lineup) {
    struct lineup usual = lineup_default();
    size_t judged = flag_given(invocation, "run") ? lineup->count : usual.count;
    lineup_free(&usual);
    return judged;
}

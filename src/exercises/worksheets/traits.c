#include "exercises/worksheets/traits.h"

#include "base/minmax.h"
#include "exercises/marking/grade.h"
#include "maps/problem.h"
#include "runs/solution.h"
#include "teach/audit.h"
#include "text/choice.h"

const char *const trait_words[] = {
    "no-ties", "update", "reopen", "greedy-wrong", "early-goal-wrong", "inadmissible", NULL,
};

static const struct {
    enum message present;
    enum message absent;
} messages[TRAIT_COUNT] = {
    {MSG_TRAIT_NO_TIES, MSG_TRAIT_LACKS_NO_TIES},
    {MSG_TRAIT_UPDATE, MSG_TRAIT_LACKS_UPDATE},
    {MSG_TRAIT_REOPEN, MSG_TRAIT_LACKS_REOPEN},
    {MSG_TRAIT_GREEDY_WRONG, MSG_TRAIT_LACKS_GREEDY_WRONG},
    {MSG_TRAIT_EARLY_GOAL_WRONG, MSG_TRAIT_LACKS_EARLY_GOAL_WRONG},
    {MSG_TRAIT_INADMISSIBLE, MSG_TRAIT_LACKS_INADMISSIBLE},
};

const char *trait_description(enum language language, enum trait trait) {
    return message_text(language, messages[trait].present);
}

static astar_search *start_short_search(const astar_map *map, struct setup setup,
                                        struct diagnostic *error) {
    setup.options.max_steps = min_size(setup.options.max_steps, SHEET_MOST_STEPS + 1);
    return setup_start_search(&setup, map, error);
}

size_t steps_by_hand(const astar_map *map, const struct setup *setup) {
    struct diagnostic unused;
    astar_search *search = start_short_search(map, *setup, &unused);
    if (search == NULL) {
        return 0;
    }
    astar_run(search);
    size_t steps = (size_t)astar_get_counters(search).steps;
    astar_search_free(search);
    return steps;
}

/* Between steps: whether the next two entries tie. */
static bool has_tie(astar_search *search, enum astar_order order) {
    astar_entry next[2];
    if (astar_open_entries(search, next, 2) < 2) {
        return false;
    }
    struct astar_values first = astar_inspect_entry(search, next[0]).values;
    struct astar_values second = astar_inspect_entry(search, next[1]).values;
    return (order == ASTAR_DEEPEST || first.f == second.f) &&
           (order == ASTAR_LOWEST_F || first.depth == second.depth);
}

/* The latest update or reopening of a node, or else ASTAR_ADDED. */
static enum astar_outcome last_change(const struct astar_event *changes, size_t count,
                                      astar_node node) {
    while (count > 0 && changes[count - 1].node != node) {
        count--;
    }
    return count > 0 ? changes[count - 1].outcome : ASTAR_ADDED;
}

static void watch(astar_search *search, enum astar_order order, struct survey *survey) {
    struct {
        ARRAY_OF(struct astar_event);
    } changes = {0};
    for (struct astar_event event; astar_next_event(search, &event);) {
        if (event.kind == ASTAR_SELECT) {
            enum astar_outcome change = last_change(changes.items, changes.count, event.node);
            survey->telling.has[TRAIT_UPDATE] |= change == ASTAR_UPDATED;
            survey->telling.has[TRAIT_REOPEN] |= change == ASTAR_REOPENED;
        } else if (event.kind == ASTAR_NEIGHBOR &&
                   (event.outcome == ASTAR_UPDATED || event.outcome == ASTAR_REOPENED)) {
            ARRAY_PUSH(&changes, event);
            survey->traits.has[event.outcome == ASTAR_UPDATED ? TRAIT_UPDATE : TRAIT_REOPEN] = true;
        }
        survey->tied_steps +=
            event.ends_step && astar_get_status(search) == ASTAR_RUNNING && has_tie(search, order);
    }
    ARRAY_FREE(&changes);
    survey->is_found =
        astar_get_status(search) == ASTAR_FOUND || astar_get_status(search) == ASTAR_DONE;
    survey->telling.has[TRAIT_NO_TIES] = survey->traits.has[TRAIT_NO_TIES] =
        survey->tied_steps == 0;
    survey->steps = (size_t)astar_get_counters(search).steps;
    survey->path_length = astar_get_status(search) == ASTAR_FOUND ? astar_path(search, NULL, 0) : 0;
}

/* The cost of the path that a search with this mistake returns, or 0 if it returns none. */
static astar_cost cost_with(const astar_map *map, struct setup setup, enum mistake mistake) {
    struct diagnostic unused;
    setup.options = mistake_options(mistake, setup.options);
    bool may_never_end = astar_options_in_force(map, setup.options).repeats != ASTAR_MERGE ||
                         astar_map_is_on_demand(map);
    astar_search *search = may_never_end ? start_short_search(map, setup, &unused)
                                         : setup_start_search(&setup, map, &unused);
    bool is_found = search != NULL && astar_run(search) == ASTAR_FOUND;
    astar_cost cost = is_found ? astar_path_cost(search) : 0;
    astar_search_free(search);
    return cost;
}

static void judge_costs(const astar_map *map, const struct setup *setup, astar_cost best,
                        bool is_admissible, struct survey *survey) {
    struct setup patient = *setup;
    patient.options.goal_test = ASTAR_TEST_ON_EXPAND;

    astar_cost found = cost_with(map, patient, MISTAKE_NONE);
    bool *has = survey->traits.has;
    bool *telling = survey->telling.has;
    telling[TRAIT_GREEDY_WRONG] = has[TRAIT_GREEDY_WRONG] =
        cost_with(map, patient, MISTAKE_GREEDY) > best;
    telling[TRAIT_EARLY_GOAL_WRONG] = has[TRAIT_EARLY_GOAL_WRONG] =
        survey->is_found && cost_with(map, patient, MISTAKE_EARLY_GOAL_TEST) > found;
    has[TRAIT_INADMISSIBLE] = !is_admissible;
    telling[TRAIT_INADMISSIBLE] = !is_admissible && found > best;
}

bool survey_take(const astar_map *map, const struct setup *setup, struct survey *survey,
                 struct diagnostic *error) {
    *survey = (struct survey){0};
    astar_search *search = start_short_search(map, *setup, error);
    if (search == NULL) {
        return false;
    }
    watch(search, astar_rules_of(setup->options.algorithm)->order, survey);
    bool is_sound = astar_get_status(search) != ASTAR_OVERFLOW ||
                    search_overflowed(setup, map, astar_get_space(search), error);
    astar_search_free(search);
    if (!is_sound || setup->goal_count == 0) {
        return is_sound;
    }
    /* A puzzle is slow to list, and only a formula can overestimate on one. */
    bool is_audited =
        setup->options.heuristic == ASTAR_H_FORMULA && astar_heuristic_suits(map, ASTAR_H_PERFECT);
    if (astar_map_is_on_demand(map) && !is_audited) {
        judge_costs(map, setup, optimum_cost(map, setup), true, survey);
        return true;
    }
    struct audit audit;
    if (!audit_run(map, setup, &audit, error)) {
        return false;
    }
    judge_costs(map, setup, audit.true_costs[setup->start], audit.admissible, survey);
    audit_free(&audit);
    return true;
}

bool traits_parse(const char *list, struct traits *traits, struct diagnostic *error) {
    return choice_parse_list(trait_words, "--require", list, NOWHERE, traits->has, error);
}

bool traits_allowed(const struct traits *wanted, const astar_map *map, const struct setup *setup,
                    struct diagnostic *error) {
    struct astar_options options = astar_options_in_force(map, setup->options);
    if (!setup_can_be_marked(setup, error) ||
        (setup->goal_count == 0 && !setup_suits(setup, map, error))) {
        return false;
    }
    for (enum trait trait = TRAIT_GREEDY_WRONG; setup->goal_count == 0 && trait < TRAIT_COUNT;
         trait++) {
        if (wanted->has[trait]) {
            return FAIL(error, NOWHERE, MSG_COMMAND_NEEDS_GOAL, {"name", trait_words[trait]});
        }
    }
    if (wanted->has[TRAIT_UPDATE] && !options.update) {
        return FAIL(error, NOWHERE, MSG_TRAIT_NEVER_UPDATES, NO_FILLS);
    }
    if (wanted->has[TRAIT_REOPEN] &&
        (!options.reopen || !option_acts(OPTION_REOPEN, map, &options) || options.weight == 0)) {
        return FAIL(error, NOWHERE, MSG_TRAIT_NEVER_REOPENS, NO_FILLS);
    }
    return true;
}

bool traits_present(const struct traits *wanted, const struct survey *survey, struct place place,
                    struct diagnostic *error) {
    for (enum trait trait = 0; trait < TRAIT_COUNT; trait++) {
        if (wanted->has[trait] && !survey->traits.has[trait]) {
            return FAIL(error, place, messages[trait].absent, NO_FILLS);
        }
    }
    return true;
}

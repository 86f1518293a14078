/*
 * Few random problems have several properties at once, so a draft is tuned: one cost or one h is
 * changed at a time, and the change stays unless it takes the draft further from the aim.
 */
#include "exercises/worksheets/invent.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "exercises/worksheets/traits.h"
#include "formats/native/write.h"
#include "maps/settings.h"
#include "text/number.h"

#include <string.h>

/* Requests that no generated problem can meet, refused with the reason before any is tried. */

/* Whether the generator picks each h itself, as it does on graphs. On grids h is a formula. */
static bool picks_h(const astar_map *map) {
    return astar_heuristic_suits(map, ASTAR_H_TABLE);
}

/* `map` is one of the kind to be generated. */
static bool options_suit_generating(const struct settings *options, const astar_map *map,
                                    struct diagnostic *error) {
    for (size_t i = 0; i < options->count; i++) {
        enum option option = options->items[i].option;
        const struct option_info *info = option_info(option);
        bool names_goal = option == OPTION_GOAL && !goal_is_none(map, options->items[i].value);
        if (option == OPTION_START || names_goal || option == OPTION_MAX_STEPS) {
            return FAIL(error, NOWHERE, MSG_SHEET_NEEDS_MAP, {"flag", info->name});
        }
        if (picks_h(map) && (info->grid_only || option == OPTION_HEURISTIC)) {
            return FAIL(error, NOWHERE, MSG_SHEET_NEEDS_GRID, {"flag", info->name});
        }
    }
    return true;
}

/* A distance can overestimate only where a diagonal is cheaper than it allows for. */
static bool grid_h_is_consistent(const struct astar_options *options) {
    astar_cost straight = options->straight_cost;
    switch (options->heuristic) {
    case ASTAR_H_ZERO:
    case ASTAR_H_PERFECT:
    case ASTAR_H_LANDMARKS:
        return true;
    case ASTAR_H_FORMULA:
        return false; /* for all that is known */
    case ASTAR_H_MANHATTAN:
        return options->moves == 4 || options->diagonal_cost >= 2 * straight;
    case ASTAR_H_EUCLIDEAN:
        return options->moves == 4;
    default:
        return options->diagonal_cost >= straight && options->diagonal_cost <= 2 * straight;
    }
}

/* Why the first route to a generated goal is as cheap as its last, or MSG_NONE if it may not be. */
static enum message why_early_goal_is_safe(const astar_map *map, struct astar_options options) {
    options = astar_options_in_force(map, options);
    if (!options.update ||
        (astar_formula_of(options.algorithm) == ASTAR_F_H && options.heuristic != ASTAR_H_ZERO)) {
        return MSG_TRAIT_EARLY_GOAL_SAME;
    }
    if (picks_h(map) || !grid_h_is_consistent(&options) || options.weight > ASTAR_UNIT) {
        return MSG_NONE;
    }
    bool orders_by_last_move =
        options.moves == 4 ? options.heuristic != ASTAR_H_LANDMARKS
                           : options.heuristic == ASTAR_H_OCTILE && options.weight == ASTAR_UNIT;
    return orders_by_last_move ? MSG_TRAIT_GRID_EARLY_GOAL : MSG_NONE;
}

static bool traits_can_be_generated(const struct traits *wanted, const astar_map *map,
                                    const struct setup *setup, struct diagnostic *error) {
    enum message why_safe = why_early_goal_is_safe(map, setup->options);
    if (wanted->has[TRAIT_EARLY_GOAL_WRONG] && why_safe != MSG_NONE) {
        return FAIL(error, NOWHERE, why_safe, NO_FILLS);
    }
    if (wanted->has[TRAIT_NO_TIES] && astar_formula_of(setup->options.algorithm) == ASTAR_F_DEPTH &&
        picks_h(map)) {
        return FAIL(error, NOWHERE, MSG_TRAIT_BFS_TIES, NO_FILLS);
    }
    struct astar_options options = options_as_astar(map, setup->options);
    if (picks_h(map) || !grid_h_is_consistent(&options)) {
        return true;
    }
    if (wanted->has[TRAIT_INADMISSIBLE]) {
        return FAIL(error, NOWHERE, MSG_TRAIT_GRID_H, {"trait", trait_words[TRAIT_INADMISSIBLE]});
    }
    return !wanted->has[TRAIT_REOPEN] || options.weight > ASTAR_UNIT ||
           FAIL(error, NOWHERE, MSG_TRAIT_GRID_H, {"trait", trait_words[TRAIT_REOPEN]});
}

enum {
    PATIENCE = 12, /* changes a node, with no gain, before a draft is dropped */
    /* An ideal that takes more drafts than this to meet would make a large set slow. */
    DRAFTS_FOR_THE_IDEAL = 12,
    DRAFTS_FOR_THE_FIRST = 300,
    /* The first problem has shown that the aim can be met, so the others try harder. */
    DRAFTS_FOR_THE_REST = 1500,
    MISSING_TRAIT = 4, /* as far from the aim as this many steps too many or too few */
    MOST_STEPS_A_NODE = 3,
    NO_PATH = 1000
};

struct inventor {
    const struct commission *commission;
    struct setup setup;     /* for its options */
    struct task_list tasks; /* likewise */
    size_t fewest_steps;
    size_t most_steps;
    bool is_choosy; /* wants each trait to change the answer, and the order to be no mere path */
    struct buffer made; /* the maps so far as text, each between form feeds */
};

static struct problem problem_of(const struct inventor *inventor, const struct draft *draft) {
    struct problem problem = problem_empty();
    problem.map = inventor->commission->kind->build(draft);
    problem.setup = draft_setup(draft);
    problem.setup.options = inventor->setup.options;
    problem.setup.goal_count = inventor->setup.goal_count;
    problem.setup.course = inventor->setup.course;
    problem.setup.is_called_ucs = inventor->setup.is_called_ucs;
    memcpy(problem.setup.given, inventor->setup.given, sizeof problem.setup.given);
    return problem;
}

/* Without ties, what the key shows is what every right answer shows. Grids are too full of them. */
static bool avoids_ties(const struct inventor *inventor) {
    const struct commission *commission = inventor->commission;
    bool wants_any = false;
    for (enum trait trait = 0; trait < TRAIT_COUNT; trait++) {
        wants_any = wants_any || commission->wanted.has[trait];
    }
    return commission->wanted.has[TRAIT_NO_TIES] ||
           (wants_any && inventor->is_choosy && commission->kind == &graph_drafts &&
            !inventor->setup.given[OPTION_TIES]);
}

static size_t distance_of(const struct inventor *inventor, const struct survey *survey) {
    size_t distance = avoids_ties(inventor) ? survey->tied_steps : 0;
    for (enum trait trait = TRAIT_UPDATE; trait < TRAIT_COUNT; trait++) {
        if (inventor->commission->wanted.has[trait]) {
            distance += survey->traits.has[trait] ? 0 : MISSING_TRAIT;
            distance += inventor->is_choosy && !survey->telling.has[trait] ? MISSING_TRAIT / 2 : 0;
        }
    }
    distance += survey->steps < inventor->fewest_steps ? inventor->fewest_steps - survey->steps : 0;
    distance += survey->steps > inventor->most_steps ? survey->steps - inventor->most_steps : 0;
    return distance + (inventor->is_choosy && survey->steps <= survey->path_length);
}

/* Each search that is set must end soon, though it may take a node many times. */
static size_t steps_too_many(const struct inventor *inventor, const struct problem *problem) {
    size_t most = MOST_STEPS_A_NODE * inventor->commission->nodes;
    size_t excess = 0;
    struct setup setup = problem->setup;
    for (size_t i = 0; i < inventor->tasks.count; i++) {
        setup.options = inventor->tasks.items[i].setup.options;
        if (astar_options_in_force(problem->map, setup.options).repeats != ASTAR_MERGE) {
            excess += max_size(steps_by_hand(problem->map, &setup), most) - most;
        }
    }
    return excess;
}

/* How far a draft is from the aim: 0 if it meets it. */
static size_t measure(const struct inventor *inventor, const struct draft *draft, size_t *steps) {
    struct problem problem = problem_of(inventor, draft);
    struct survey survey;
    struct diagnostic unused;
    bool is_fit = survey_take(problem.map, &problem.setup, &survey, &unused) && survey.is_found;
    size_t distance =
        is_fit ? distance_of(inventor, &survey) + steps_too_many(inventor, &problem) : NO_PATH;
    problem_free(&problem);
    *steps = survey.steps;
    return distance;
}

static bool tune(const struct inventor *inventor, struct draft *draft, struct random *random,
                 size_t *steps) {
    size_t distance = measure(inventor, draft, steps);
    /* Costs and h have no effect on the order of a breadth-first search. */
    bool is_blind = astar_formula_of(inventor->setup.options.algorithm) == ASTAR_F_DEPTH;
    size_t patience = inventor->commission->nodes * (is_blind ? 1 : PATIENCE);
    for (size_t idle = 0; distance > 0 && idle < patience; idle++) {
        struct draft changed = *draft;
        inventor->commission->kind->change(&changed, random);
        size_t changed_distance = measure(inventor, &changed, steps);
        if (changed_distance <= distance) {
            idle = changed_distance < distance ? 0 : idle;
            *draft = changed;
            distance = changed_distance;
        }
    }
    return distance == 0;
}

static struct draft fresh_draft(const struct inventor *inventor, struct random *random) {
    const struct commission *commission = inventor->commission;
    enum honesty honesty = commission->wanted.has[TRAIT_REOPEN] ? H_ADMISSIBLE : H_CONSISTENT;
    /* A question about h must not have the same answer on every sheet. */
    if (commission->tasks != NULL && tasks_ask_about_h(commission->tasks) &&
        honesty == H_CONSISTENT) {
        const enum honesty kinds[] = {H_CONSISTENT, H_ADMISSIBLE, H_ANY};
        honesty = kinds[random_between(random, 0, COUNT_OF(kinds) - 1)];
    }
    for (;;) {
        struct draft draft = {.honesty =
                                  commission->wanted.has[TRAIT_INADMISSIBLE] ? H_ANY : honesty};
        if (commission->kind->begin(&draft, (int)commission->nodes, random)) {
            return draft;
        }
    }
}

/* Notes a problem as made, unless it was made before. */
static bool is_new(struct inventor *inventor, const struct problem *problem) {
    struct buffer text = {0};
    struct diagnostic unused;
    buffer_add(&text, "\f");
    problem_write(problem, &text, &unused);
    buffer_add(&text, "\f");
    bool is_unseen = strstr(buffer_text(&inventor->made), buffer_text(&text)) == NULL;
    buffer_add(&inventor->made, is_unseen ? buffer_text(&text) : "");
    ARRAY_FREE(&text);
    return is_unseen;
}

static bool invent_one(struct inventor *inventor, struct random *random, int drafts,
                       struct problems *problems, size_t *steps) {
    for (int i = 0; i < drafts; i++) {
        struct draft draft = fresh_draft(inventor, random);
        if (!tune(inventor, &draft, random, steps)) {
            continue;
        }
        struct problem problem = problem_of(inventor, &draft);
        if (is_new(inventor, &problem)) {
            ARRAY_PUSH(problems, problem);
            return true;
        }
        problem_free(&problem);
    }
    return false;
}

/* If the ideal cannot be met, the first problem is any with the traits, and sets the length. */
static bool invent_first(struct inventor *inventor, struct random *random,
                         struct problems *problems) {
    const struct commission *commission = inventor->commission;
    size_t steps = 0;
    inventor->is_choosy = true;
    inventor->fewest_steps = commission->nodes * (size_t)commission->kind->percent_taken / 100 +
                             commission->wanted.has[TRAIT_REOPEN];
    inventor->fewest_steps *= astar_deepens(inventor->setup.options.algorithm) ? 2 : 1;
    inventor->most_steps = inventor->setup.goal_count > 0 ? inventor->fewest_steps + 1 : SIZE_MAX;
    if (invent_one(inventor, random, DRAFTS_FOR_THE_IDEAL, problems, &steps)) {
        return true;
    }
    inventor->is_choosy = false;
    inventor->fewest_steps = 0;
    inventor->most_steps = SIZE_MAX;
    bool is_made = invent_one(inventor, random, DRAFTS_FOR_THE_FIRST, problems, &steps);
    inventor->fewest_steps = steps;
    inventor->most_steps = steps + 1;
    return is_made;
}

/* Reads the search options against a map like those to come. */
static bool prepare(struct inventor *inventor, struct diagnostic *error) {
    const struct commission *commission = inventor->commission;
    struct random random = {0};
    struct draft draft = fresh_draft(inventor, &random);
    astar_map *map = commission->kind->build(&draft);
    struct setup *setup = &inventor->setup;
    *setup = draft_setup(&draft);
    bool is_ready = options_suit_generating(commission->options, map, error) &&
                    settings_apply(commission->options, map, setup, error) &&
                    traits_allowed(&commission->wanted, map, setup, error) &&
                    traits_can_be_generated(&commission->wanted, map, setup, error);
    /* The usual diagonal is no whole number. */
    if (setup->options.moves == 8 && !setup->given[OPTION_STEP_COSTS]) {
        option_set(setup, map, OPTION_STEP_COSTS, "10,14", NOWHERE, error);
    }
    is_ready =
        is_ready && tasks_list(commission->tasks != NULL ? commission->tasks : &(struct tasks){0},
                               map, setup, NULL, &inventor->tasks, error);
    for (size_t i = 0; is_ready && i < inventor->tasks.count; i++) {
        is_ready = options_suit_generating(&inventor->tasks.items[i].own, map, error);
    }
    astar_map_free(map);
    return is_ready;
}

static void name_problems(struct problems *problems, uint64_t seed) {
    for (size_t i = 0; i < problems->count; i++) {
        for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
            problems->items[i].title[language] =
                memory_copy_text(SAY(language, MSG_SHEET_TITLE, {"seed", number_count(seed).text},
                                     {"number", number_count(i + 1).text})
                                     .text);
        }
    }
}

bool invent_problems(const struct commission *commission, struct problems *problems,
                     struct diagnostic *error) {
    *problems = (struct problems){0};
    struct inventor inventor = {.commission = commission};
    if (!prepare(&inventor, error)) {
        task_list_free(&inventor.tasks);
        return false;
    }
    struct random random = {commission->seed};
    bool is_made = invent_first(&inventor, &random, problems);
    for (size_t steps = 0; is_made && problems->count < commission->count;) {
        is_made = invent_one(&inventor, &random, DRAFTS_FOR_THE_REST, problems, &steps);
    }
    ARRAY_FREE(&inventor.made);
    task_list_free(&inventor.tasks);
    name_problems(problems, commission->seed);
    for (size_t i = 0; commission->tasks != NULL && i < problems->count; i++) {
        tasks_override(&problems->items[i].tasks, commission->tasks);
    }
    return is_made ||
           FAIL(error, NOWHERE, problems->count == 0 ? MSG_SHEET_NONE : MSG_SHEET_TOO_FEW,
                {"nodes", number_count(commission->nodes).text},
                {"count", number_count(problems->count).text});
}

void problems_free(struct problems *problems) {
    for (size_t i = 0; i < problems->count; i++) {
        problem_free(&problems->items[i]);
    }
    ARRAY_FREE(problems);
}

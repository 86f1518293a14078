#include "maps/options.h"

#include "maps/node_name.h"
#include "text/suggest.h"

#include <strings.h>

/* Each list is in the order of the library's values. */
static const char *const algorithms[] = {"astar", "dijkstra", "greedy", "bfs", NULL};
static const char *const heuristics[] = {"default",   "manhattan", "octile", "euclidean",
                                         "chebyshev", "table",     "zero",   "perfect",
                                         "landmarks", NULL};
static const char *const ties[] = {"low-h", "high-h", "fifo", "lifo", "name", NULL};
static const char *const no_yes[] = {"no", "yes", NULL};
static const char *const goal_tests[] = {"expand", "generate", NULL};
static const char *const moves[] = {"4", "8", NULL};
static const char *const corners[] = {"never", "one", "always", NULL};

static const struct option_info table[OPTION_COUNT] = {
    [OPTION_ALGORITHM] = {"algorithm", "NAME", algorithms, MSG_LABEL_ALGORITHM,
                          MSG_OPTION_ALGORITHM, false},
    [OPTION_START] = {"start", "NODE", NULL, MSG_LABEL_START, MSG_OPTION_START, false},
    [OPTION_GOAL] = {"goal", "NODE", NULL, MSG_LABEL_GOAL, MSG_OPTION_GOAL, false},
    [OPTION_HEURISTIC] = {"heuristic", "NAME", heuristics, MSG_LABEL_HEURISTIC,
                          MSG_OPTION_HEURISTIC, false},
    [OPTION_WEIGHT] = {"weight", "W", NULL, MSG_LABEL_WEIGHT, MSG_OPTION_WEIGHT, false},
    [OPTION_TIES] = {"ties", "RULE", ties, MSG_LABEL_TIES, MSG_OPTION_TIES, false},
    [OPTION_REOPEN] = {"reopen", "yes|no", no_yes, MSG_LABEL_REOPEN, MSG_OPTION_REOPEN, false},
    [OPTION_UPDATE] = {"update", "yes|no", no_yes, MSG_LABEL_UPDATE, MSG_OPTION_UPDATE, false},
    [OPTION_GOAL_TEST] = {"goal-test", "WHEN", goal_tests, MSG_LABEL_GOAL_TEST,
                          MSG_OPTION_GOAL_TEST, false},
    [OPTION_MOVES] = {"moves", "4|8", moves, MSG_LABEL_MOVES, MSG_OPTION_MOVES, true},
    [OPTION_NEIGHBORS] = {"neighbors", "LIST", NULL, MSG_LABEL_NEIGHBORS, MSG_OPTION_NEIGHBORS,
                          true},
    [OPTION_CUT_CORNERS] = {"cut-corners", "RULE", corners, MSG_LABEL_CUT_CORNERS,
                            MSG_OPTION_CUT_CORNERS, true},
    [OPTION_STEP_COSTS] = {"step-costs", "S,D", NULL, MSG_LABEL_STEP_COSTS, MSG_OPTION_STEP_COSTS,
                           true},
    [OPTION_MAX_STEPS] = {"max-steps", "N", NULL, MSG_LABEL_MAX_STEPS, MSG_OPTION_MAX_STEPS, false},
};

const struct option_info *option_info(enum option option) {
    return &table[option];
}

const char *option_label(enum language language, enum option option) {
    return message_text(language, table[option].label);
}

const char *option_word(enum option option, unsigned value) {
    return table[option].choices[value];
}

bool option_acts(enum option option, const astar_map *map, const struct astar_options *options) {
    const struct astar_rules *rules = astar_rules_of(options->algorithm);
    switch (option) {
    case OPTION_HEURISTIC:
        return astar_uses_h(options->algorithm);
    case OPTION_WEIGHT:
        return rules->f == ASTAR_F_SUM;
    case OPTION_TIES:
        return rules->breaks_ties;
    case OPTION_UPDATE:
        return rules->updates;
    case OPTION_REOPEN:
        /* Without h, no cheaper route can come to a closed node. */
        return rules->reopens && astar_uses_h(options->algorithm);
    default:
        return !table[option].grid_only || map_kind(map)->has_directions;
    }
}

bool option_find(const char *name, enum option *option) {
    for (*option = 0; *option < OPTION_COUNT; (*option)++) {
        if (strcasecmp(name, table[*option].name) == 0) {
            return true;
        }
    }
    return false;
}

bool option_parse_name(const char *name, const char *const *others, struct place place,
                       enum option *option, struct diagnostic *error) {
    if (option_find(name, option)) {
        return true;
    }
    struct suggestion suggestion = {.typed = name};
    const char *names[OPTION_COUNT + 1] = {0};
    for (size_t i = 0; i < OPTION_COUNT; i++) {
        names[i] = table[i].name;
        suggestion_consider(&suggestion, names[i]);
    }
    for (; others != NULL && *others != NULL; others++) {
        suggestion_consider(&suggestion, *others);
    }
    if (suggestion.best != NULL) {
        return FAIL(error, place, MSG_OPTION_MISTYPED, {"name", name},
                    {"nearest", suggestion.best});
    }
    return FAIL(error, place, MSG_OPTION_UNKNOWN, {"name", name},
                {"choices", choice_list(names, ", ").text});
}

struct sentence choice_list(const char *const *choices, const char *separator) {
    struct sentence list = {""};
    for (size_t i = 0; choices[i] != NULL; i++) {
        sentence_add(&list, i > 0 ? separator : "");
        sentence_add(&list, choices[i]);
    }
    return list;
}

bool choice_parse(const char *const *choices, const char *what, const char *word,
                  struct place place, size_t *index, struct diagnostic *error) {
    struct suggestion suggestion = {.typed = word};
    for (*index = 0; choices[*index] != NULL; (*index)++) {
        if (strcasecmp(word, choices[*index]) == 0) {
            return true;
        }
        suggestion_consider(&suggestion, choices[*index]);
    }
    if (suggestion.best != NULL) {
        return FAIL(error, place, MSG_CHOICE_MISTYPED, {"what", what}, {"value", word},
                    {"nearest", suggestion.best});
    }
    return FAIL(error, place, MSG_CHOICE_UNKNOWN, {"what", what}, {"value", word},
                {"choices", choice_list(choices, ", ").text});
}

struct setup setup_default(void) {
    return (struct setup){.options = astar_default_options(), .start = ASTAR_NO_NODE};
}

struct astar_options options_as_astar(const astar_map *map, struct astar_options options) {
    options.algorithm = ASTAR_ASTAR;
    return astar_options_in_force(map, options);
}

bool setup_is_goal(const struct setup *setup, astar_node node) {
    for (size_t i = 0; i < setup->goal_count; i++) {
        if (setup->goals[i] == node) {
            return true;
        }
    }
    return false;
}

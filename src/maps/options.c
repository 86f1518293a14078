#include "maps/options.h"

#include "maps/node_name.h"
#include "text/choice.h"
#include "text/suggest.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

/* Each list is in the order of the library's values. */
static const char *const algorithms[] = {"astar", "dijkstra",      "greedy", "bfs",
                                         "dfs",   "hill-climbing", "ids",    "idastar",
                                         "beam",  "bidirectional", "jps",    NULL};
static const char *const ties[] = {"low-h", "high-h", "fifo", "lifo", "name", NULL};
static const char *const repeats[] = {"default",     "merge", "skip-closed", "skip-path",
                                      "skip-parent", "allow", NULL};
static const char *const courses[] = {"none", "cs188", "cs50", "mit", "aima3", "aima4", NULL};
static const char *const mistakes[] = {"none", "last-edge-g", "g-from-f", "old-priority", NULL};
static const char *const no_yes[] = {"no", "yes", NULL};
static const char *const goal_tests[] = {"expand", "generate", NULL};
static const char *const moves[] = {"4", "8", NULL};
static const char *const corners[] = {"never", "one", "always", NULL};

static const struct option_info table[OPTION_COUNT] = {
#define WORDS(id) .label = MSG_LABEL_##id, .help = MSG_OPTION_##id
    [OPTION_ALGORITHM] = {"algorithm", "NAME", algorithms, WORDS(ALGORITHM),
                          .shown = MSG_SHOWN_ALGORITHM},
    [OPTION_START] = {"start", "NODE", WORDS(START)},
    [OPTION_GOAL] = {"goal", "NODE", WORDS(GOAL)},
    [OPTION_COURSE] = {"course", "NAME", courses, WORDS(COURSE), .is_fixed_in_speedups = true,
                       .shown = MSG_SHOWN_COURSE},
    [OPTION_HEURISTIC] = {"heuristic", "NAME", astar_heuristic_names, WORDS(HEURISTIC),
                          .shown = MSG_SHOWN_HEURISTIC},
    [OPTION_WEIGHT] = {"weight", "W", WORDS(WEIGHT), .is_fixed_in_speedups = true},
    [OPTION_DEPTH_LIMIT] = {"depth-limit", "N", WORDS(DEPTH_LIMIT)},
    [OPTION_BEAM_WIDTH] = {"beam-width", "N", WORDS(BEAM_WIDTH)},
    [OPTION_TIES] = {"ties", "RULE", ties, WORDS(TIES), .shown = MSG_SHOWN_TIES},
    [OPTION_REPEATS] = {"repeats", "RULE", repeats, WORDS(REPEATS), .is_fixed_in_speedups = true,
                        .shown = MSG_SHOWN_REPEATS},
    [OPTION_REOPEN] = {"reopen", "yes|no", no_yes, WORDS(REOPEN), .is_fixed_in_speedups = true,
                       .shown = MSG_SHOWN_NO_YES},
    [OPTION_UPDATE] = {"update", "yes|no", no_yes, WORDS(UPDATE), .is_fixed_in_speedups = true,
                       .shown = MSG_SHOWN_NO_YES},
    [OPTION_GOAL_TEST] = {"goal-test", "WHEN", goal_tests, WORDS(GOAL_TEST),
                          .is_fixed_in_speedups = true, .shown = MSG_SHOWN_GOAL_TEST},
    [OPTION_MOVES] = {"moves", "4|8", moves, WORDS(MOVES), .grid_only = true},
    [OPTION_NEIGHBORS] = {"neighbors", "LIST", WORDS(NEIGHBORS)},
    [OPTION_CUT_CORNERS] = {"cut-corners", "RULE", corners, WORDS(CUT_CORNERS), .grid_only = true,
                            .shown = MSG_SHOWN_CUT_CORNERS},
    [OPTION_STEP_COSTS] = {"step-costs", "S,D", WORDS(STEP_COSTS), .grid_only = true},
    [OPTION_MAX_STEPS] = {"max-steps", "N", WORDS(MAX_STEPS)},
    [OPTION_MISTAKE] = {"mistake", "NAME", mistakes, WORDS(MISTAKE), .is_fixed_in_speedups = true,
                        .shown = MSG_SHOWN_MISTAKE},
#undef WORDS
};

const struct option_info *option_info(enum option option) {
    return &table[option];
}

const char *option_label(enum language language, enum option option) {
    return message_text(language, table[option].label);
}

const char *option_word(enum option option, unsigned value) {
    assert(table[option].choices != NULL);
    return table[option].choices[value];
}

struct sentence option_word_shown(enum language language, enum option option, unsigned value) {
    struct sentence word = {""};
    const char *list = message_text(language, table[option].shown);
    for (unsigned i = 0; i < value && *list != '\0'; i++) {
        list += strcspn(list, ",") + 1;
    }
    sentence_add(&word, *list != '\0' ? list : option_word(option, value));
    word.text[strcspn(word.text, ",")] = '\0';
    return word;
}

bool option_acts(enum option option, const astar_map *map, const struct astar_options *options) {
    const struct astar_rules *rules = astar_rules_of(options->algorithm);
    struct astar_options in_force = astar_options_in_force(map, *options);
    bool merges = in_force.repeats == ASTAR_MERGE;
    if (table[option].is_fixed_in_speedups && astar_is_speedup(options->algorithm)) {
        return false;
    }
    switch (option) {
    case OPTION_HEURISTIC:
        return astar_uses_h(options->algorithm);
    case OPTION_WEIGHT:
        return rules->f == ASTAR_F_SUM;
    case OPTION_DEPTH_LIMIT:
        return rules->cutoff == ASTAR_DEPTH_LIMIT;
    case OPTION_BEAM_WIDTH:
        return rules->cutoff == ASTAR_BEAM_WIDTH;
    case OPTION_TIES:
        return rules->breaks_ties;
    case OPTION_UPDATE:
        return rules->updates && merges;
    case OPTION_REOPEN:
        /* Without h, no cheaper route can come to a closed node. */
        return (rules->reopens || (rules->updates && options->greedy_reopens)) && merges &&
               astar_uses_h(options->algorithm);
    case OPTION_MISTAKE:
        return rules->f == ASTAR_F_SUM && merges;
    default:
        return !table[option].grid_only || map_kind(map)->has_cells;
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
    return FAIL_AS(ERROR_UNKNOWN_NAME, error, place, MSG_OPTION_UNKNOWN, {"name", name},
                   {"choices", choice_list(names, ", ").text});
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

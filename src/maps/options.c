#include "maps/options.h"

#include "base/memory.h"
#include "maps/cost_input.h"
#include "maps/node_name.h"
#include "text/choice.h"
#include "text/number.h"
#include "text/suggest.h"
#include "text/unicode.h"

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

/* ---- Each option's value, from text and back to it ---- */

static const char *const directions[] = {"N", "E", "S", "W", "NE", "SE", "SW", "NW", NULL};

int usual_moves(enum astar_algorithm algorithm) {
    return astar_rules_of(algorithm)->jumps ? 8 : 4;
}

static void store_choice(struct setup *setup, enum option option, size_t index) {
    struct astar_options *options = &setup->options;
    switch (option) {
    case OPTION_COURSE:
        setup->course = (enum astar_course)index;
        break;
    case OPTION_REPEATS:
        options->repeats = (enum astar_repeats)index;
        break;
    case OPTION_MISTAKE:
        options->mistake = (enum astar_mistake)index;
        break;
    case OPTION_ALGORITHM:
        if (!setup->given[OPTION_MOVES] && options->moves == usual_moves(options->algorithm)) {
            options->moves = usual_moves((enum astar_algorithm)index);
        }
        options->algorithm = (enum astar_algorithm)index;
        break;
    case OPTION_HEURISTIC:
        options->heuristic = (enum astar_heuristic)index;
        break;
    case OPTION_TIES:
        options->ties = (enum astar_ties)index;
        break;
    case OPTION_REOPEN:
        options->reopen = index == 1;
        break;
    case OPTION_UPDATE:
        options->update = index == 1;
        break;
    case OPTION_GOAL_TEST:
        options->goal_test = (enum astar_goal_test)index;
        break;
    case OPTION_MOVES:
        options->moves = index == 1 ? 8 : 4;
        break;
    default:
        options->cut_corners = (enum astar_corners)index;
    }
}

static unsigned load_choice(const struct setup *setup, enum option option) {
    const struct astar_options *options = &setup->options;
    const unsigned choices[OPTION_COUNT] = {
        [OPTION_ALGORITHM] = options->algorithm,
        [OPTION_HEURISTIC] = options->heuristic,
        [OPTION_TIES] = options->ties,
        [OPTION_REOPEN] = options->reopen,
        [OPTION_UPDATE] = options->update,
        [OPTION_GOAL_TEST] = options->goal_test,
        [OPTION_COURSE] = setup->course,
        [OPTION_REPEATS] = options->repeats,
        [OPTION_MISTAKE] = options->mistake,
        [OPTION_MOVES] = options->moves == 8,
        [OPTION_CUT_CORNERS] = options->cut_corners,
    };
    return choices[option];
}

static const char *resolve_alias(enum option option, const char *value) {
    static const char *const aliases[][2] = {
        {"ucs", "dijkstra"}, {"a*", "astar"}, {"iddfs", "ids"}, {"ida*", "idastar"}};
    for (size_t i = 0; option == OPTION_ALGORITHM && i < COUNT_OF(aliases); i++) {
        value = strcasecmp(value, aliases[i][0]) == 0 ? aliases[i][1] : value;
    }
    return value;
}

bool algorithm_find(const char *name, enum astar_algorithm *algorithm) {
    size_t index = 0;
    struct diagnostic unused;
    bool is_found = choice_parse(algorithms, "", resolve_alias(OPTION_ALGORITHM, name), NOWHERE,
                                 &index, &unused);
    *algorithm = (enum astar_algorithm)index;
    return is_found;
}

/* Says why a map cannot give a heuristic. */
static bool refuse_heuristic(const astar_map *map, enum astar_heuristic heuristic,
                             struct place place, struct diagnostic *error) {
    static const struct {
        enum message needs;
        uint64_t most_cells; /* of a puzzle, if it suits a small one */
    } rows[ASTAR_H_FORMULA] = {
        [ASTAR_H_MANHATTAN] = {MSG_HEURISTIC_NEEDS_GRID, 0},
        [ASTAR_H_OCTILE] = {MSG_HEURISTIC_NEEDS_GRID, 0},
        [ASTAR_H_EUCLIDEAN] = {MSG_HEURISTIC_NEEDS_POSITIONS, 0},
        [ASTAR_H_CHEBYSHEV] = {MSG_HEURISTIC_NEEDS_GRID, 0},
        [ASTAR_H_TABLE] = {MSG_HEURISTIC_NEEDS_GRAPH, 0},
        [ASTAR_H_PERFECT] = {MSG_NONE, ASTAR_MAX_LISTED_CELLS},
        [ASTAR_H_MISPLACED] = {MSG_HEURISTIC_NEEDS_PUZZLE, 0},
        [ASTAR_H_CONFLICTS] = {MSG_HEURISTIC_NEEDS_PUZZLE, 0},
        [ASTAR_H_PATTERNS] = {MSG_HEURISTIC_NEEDS_PUZZLE, ASTAR_MAX_PATTERN_CELLS},
    };
    uint64_t most = rows[heuristic].most_cells;
    const enum message by_kind[] = {
        [ASTAR_GRID] = rows[heuristic].needs,
        [ASTAR_GRAPH] = rows[heuristic].needs,
        [ASTAR_PUZZLE] = most > 0 ? MSG_HEURISTIC_NEEDS_FEWER_CELLS : MSG_HEURISTIC_NOT_FOR_PUZZLE,
    };
    return FAIL(error, place, by_kind[astar_map_kind(map)],
                {"value", astar_heuristic_names[heuristic]}, {"limit", number_count(most).text});
}

static bool set_choice(struct setup *setup, const astar_map *map, enum option option,
                       const char *value, struct place place, struct diagnostic *error) {
    const struct option_info *info = option_info(option);
    size_t index = 0;
    if (!choice_parse(info->choices, info->name, resolve_alias(option, value), place, &index,
                      error)) {
        return false;
    }
    if (option == OPTION_HEURISTIC && !astar_heuristic_suits(map, (enum astar_heuristic)index)) {
        return refuse_heuristic(map, (enum astar_heuristic)index, place, error);
    }
    store_choice(setup, option, index);
    setup->is_called_ucs |= option == OPTION_ALGORITHM && strcasecmp(value, "ucs") == 0;
    return true;
}

static bool add_goal(struct setup *setup, const astar_map *map, const char *value,
                     struct place place, struct diagnostic *error) {
    astar_node goal = 0;
    if (!node_parse(map, value, place, &goal, error)) {
        return false;
    }
    if (setup_is_goal(setup, goal)) {
        return true;
    }
    if (setup->goal_count == 1 && map_kind(map)->has_boards) {
        return FAIL(error, place, MSG_PUZZLE_ONE_GOAL, NO_FILLS);
    }
    if (setup->goal_count == ASTAR_MAX_GOALS) {
        return FAIL(error, place, MSG_LIMIT_GOALS, {"limit", number_count(ASTAR_MAX_GOALS).text});
    }
    setup->goals[setup->goal_count++] = goal;
    return true;
}

static bool set_weight(struct astar_options *options, const char *value, struct place place,
                       struct diagnostic *error) {
    astar_cost weight = 0;
    if (number_parse_cost(value, &weight) != NUMBER_OK || weight > ASTAR_MAX_WEIGHT) {
        return FAIL(error, place, MSG_BAD_WEIGHT, {"value", value});
    }
    options->weight = weight;
    return true;
}

static bool set_max_steps(struct astar_options *options, const char *value, struct place place,
                          struct diagnostic *error) {
    uint64_t steps = 0;
    if (!number_parse_count(value, &steps) || steps == 0) {
        return FAIL(error, place, MSG_BAD_COUNT, {"what", "max-steps"}, {"value", value});
    }
    options->max_steps = steps;
    return true;
}

static bool set_count(uint32_t *count, enum option option, uint64_t least, const char *value,
                      struct place place, struct diagnostic *error) {
    const uint64_t most = 100000000;
    uint64_t number = 0;
    if (!number_parse_count(value, &number) || number < least || number > most) {
        return FAIL(error, place, MSG_OPTION_RANGE, {"what", table[option].name}, {"value", value},
                    {"low", number_count(least).text}, {"high", number_count(most).text});
    }
    *count = (uint32_t)number;
    return true;
}

static bool set_neighbors(struct astar_options *options, char *list, struct place place,
                          struct diagnostic *error) {
    enum astar_direction order[ASTAR_DIRECTION_COUNT];
    bool listed[ASTAR_DIRECTION_COUNT] = {false};
    size_t count = 0;
    char *rest = NULL;
    if (strcasecmp(list, "name") == 0) {
        options->neighbors_by_name = true;
        return true;
    }
    for (char *word =
             strtok_r(strcasecmp(list, "file") == 0 ? list + strlen(list) : list, ", ", &rest);
         word; word = strtok_r(NULL, ", ", &rest)) {
        size_t direction = 0;
        if (!choice_parse(directions, "neighbors", word, place, &direction, error)) {
            return false;
        }
        if (listed[direction]) {
            return FAIL(error, place, MSG_DIRECTION_TWICE, {"value", word});
        }
        listed[direction] = true;
        order[count++] = (enum astar_direction)direction;
    }
    for (enum astar_direction direction = 0; direction < ASTAR_DIRECTION_COUNT; direction++) {
        if (!listed[direction]) {
            order[count++] = direction;
        }
    }
    memcpy(options->neighbors, order, sizeof order);
    options->neighbors_by_name = false;
    return true;
}

static bool set_step_costs(struct astar_options *options, char *pair, struct place place,
                           struct diagnostic *error) {
    char *comma = strchr(pair, ',');
    if (comma == NULL || strchr(comma + 1, ',') != NULL) {
        return FAIL(error, place, MSG_BAD_STEP_COSTS, {"value", pair});
    }
    *comma = '\0';
    astar_cost straight = 0;
    astar_cost diagonal = 0;
    if (!cost_parse(unicode_trim(pair), place, &straight, error) ||
        !cost_parse(unicode_trim(comma + 1), place, &diagonal, error)) {
        return false;
    }
    options->straight_cost = straight;
    options->diagonal_cost = diagonal;
    return true;
}

static bool set_value(struct setup *setup, const astar_map *map, enum option option, char *value,
                      struct place place, struct diagnostic *error) {
    astar_node start = 0;
    switch (option) {
    case OPTION_START:
        if (!node_parse(map, value, place, &start, error)) {
            return false;
        }
        setup->start = start;
        return true;
    case OPTION_GOAL:
        return add_goal(setup, map, value, place, error);
    case OPTION_WEIGHT:
        return set_weight(&setup->options, value, place, error);
    case OPTION_NEIGHBORS:
        return set_neighbors(&setup->options, value, place, error);
    case OPTION_STEP_COSTS:
        return set_step_costs(&setup->options, value, place, error);
    case OPTION_DEPTH_LIMIT:
        if (strcasecmp(value, "none") == 0) {
            setup->options.depth_limit = ASTAR_NO_DEPTH_LIMIT;
            return true;
        }
        return set_count(&setup->options.depth_limit, option, 0, value, place, error);
    case OPTION_BEAM_WIDTH:
        return set_count(&setup->options.beam_width, option, 1, value, place, error);
    case OPTION_MAX_STEPS:
        return set_max_steps(&setup->options, value, place, error);
    default:
        return set_choice(setup, map, option, value, place, error);
    }
}

/* A course's conventions depend on the algorithm, and give way to any option that is given. */
static void follow_course(struct setup *setup) {
    struct astar_options *options = &setup->options;
    /* That edition's depth-limited search is one round of its iterative deepening. */
    bool is_one_round =
        setup->course == ASTAR_AIMA3 && options->algorithm == ASTAR_DFS && astar_cuts_off(options);
    struct astar_options usual =
        astar_course_options(setup->course, is_one_round ? ASTAR_IDS : options->algorithm);
    options->reopen = setup->given[OPTION_REOPEN] ? options->reopen : usual.reopen;
    options->greedy_reopens = usual.greedy_reopens;
    options->goal_test = setup->given[OPTION_GOAL_TEST] ? options->goal_test : usual.goal_test;
    options->repeats = setup->given[OPTION_REPEATS] ? options->repeats : usual.repeats;
    options->ties = setup->given[OPTION_TIES] ? options->ties : usual.ties;
    if (!setup->given[OPTION_NEIGHBORS]) {
        memcpy(options->neighbors, usual.neighbors, sizeof usual.neighbors);
        options->neighbors_by_name = usual.neighbors_by_name;
    }
}

bool option_set(struct setup *setup, const astar_map *map, enum option option, const char *value,
                struct place place, struct diagnostic *error) {
    if (value[0] == '\0') {
        return FAIL(error, place, MSG_OPTION_EMPTY, {"name", option_info(option)->name});
    }
    char *scratch = memory_copy_text(value);
    bool is_set = set_value(setup, map, option, scratch, place, error);
    free(scratch);
    setup->given[option] |= is_set;
    if (setup->course != ASTAR_NO_COURSE || option == OPTION_COURSE) {
        follow_course(setup);
    }
    return is_set;
}

static void write_neighbors(const astar_map *map, const struct astar_options *options,
                            struct buffer *out) {
    if (options->neighbors_by_name || !map_kind(map)->has_directions) {
        buffer_add(out, options->neighbors_by_name ? "name" : "file");
        return;
    }
    for (size_t i = 0; i < ASTAR_DIRECTION_COUNT; i++) {
        buffer_format(out, "%s%s", i > 0 ? "," : "", directions[options->neighbors[i]]);
    }
}

void option_write(const struct setup *setup, const astar_map *map, enum option option,
                  struct buffer *out) {
    const struct astar_options *options = &setup->options;
    switch (option) {
    case OPTION_START:
        buffer_add(out, node_name(map, setup->start).text);
        break;
    case OPTION_GOAL:
        for (size_t i = 0; i < setup->goal_count; i++) {
            buffer_format(out, "%s%s", i > 0 ? "; " : "", node_name(map, setup->goals[i]).text);
        }
        break;
    case OPTION_WEIGHT:
        buffer_add(out, number_exact(options->weight).text);
        break;
    case OPTION_DEPTH_LIMIT:
        buffer_add(out, options->depth_limit == ASTAR_NO_DEPTH_LIMIT
                            ? "none"
                            : number_count(options->depth_limit).text);
        break;
    case OPTION_BEAM_WIDTH:
        buffer_add(out, number_count(options->beam_width).text);
        break;
    case OPTION_NEIGHBORS:
        write_neighbors(map, options, out);
        break;
    case OPTION_STEP_COSTS:
        buffer_format(out, "%s,%s", number_exact(options->straight_cost).text,
                      number_exact(options->diagonal_cost).text);
        break;
    case OPTION_MAX_STEPS:
        buffer_add(out, number_count(options->max_steps).text);
        break;
    default:
        buffer_add(out, option_word(option, load_choice(setup, option)));
    }
}

struct sentence option_value(const struct setup *setup, const astar_map *map, enum option option) {
    struct buffer whole = {0};
    struct sentence value = {""};
    option_write(setup, map, option, &whole);
    sentence_add(&value, buffer_text(&whole));
    ARRAY_FREE(&whole);
    return value;
}

struct sentence option_value_shown(enum language language, const struct setup *setup,
                                   const astar_map *map, enum option option) {
    if (table[option].choices != NULL) {
        return option_word_shown(language, option, load_choice(setup, option));
    }
    static const struct {
        enum option option;
        const char *word;
        enum message shown;
    } words[] = {{OPTION_DEPTH_LIMIT, "none", MSG_SHOWN_NONE},
                 {OPTION_NEIGHBORS, "name", MSG_SHOWN_BY_NAME},
                 {OPTION_NEIGHBORS, "file", MSG_SHOWN_BY_FILE}};
    struct sentence value = option_value(setup, map, option);
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (words[i].option == option && strcmp(words[i].word, value.text) == 0) {
            return SAY(language, words[i].shown, NO_FILLS);
        }
    }
    return value;
}

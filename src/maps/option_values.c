/* Each option's value, from text and back to it. */
#include "base/memory.h"
#include "maps/node_name.h"
#include "maps/options.h"
#include "text/choice.h"
#include "text/number.h"
#include "text/unicode.h"

#include <string.h>
#include <strings.h>

static const char *const directions[] = {"N", "E", "S", "W", "NE", "SE", "SW", "NW", NULL};

int usual_moves(enum astar_algorithm algorithm) {
    return astar_rules_of(algorithm)->jumps ? 8 : 4;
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

static void store_choice(struct setup *setup, enum option option, size_t index) {
    struct astar_options *options = &setup->options;
    unsigned choices[OPTION_COUNT];
    for (enum option each = 0; each < OPTION_COUNT; each++) {
        choices[each] = each == option ? (unsigned)index : load_choice(setup, each);
    }
    bool follows_algorithm = option == OPTION_ALGORITHM && !setup->given[OPTION_MOVES] &&
                             options->moves == usual_moves(options->algorithm);
    setup->course = choices[OPTION_COURSE];
    options->algorithm = choices[OPTION_ALGORITHM];
    options->ties = choices[OPTION_TIES];
    options->reopen = choices[OPTION_REOPEN];
    options->update = choices[OPTION_UPDATE];
    options->goal_test = choices[OPTION_GOAL_TEST];
    options->repeats = choices[OPTION_REPEATS];
    options->mistake = choices[OPTION_MISTAKE];
    options->moves =
        follows_algorithm ? usual_moves(options->algorithm) : (choices[OPTION_MOVES] ? 8 : 4);
    options->cut_corners = choices[OPTION_CUT_CORNERS];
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
    const char *const *names = option_info(OPTION_ALGORITHM)->choices;
    *algorithm = (enum astar_algorithm)choice_find(names, resolve_alias(OPTION_ALGORITHM, name));
    return names[*algorithm] != NULL;
}

static bool set_choice(struct setup *setup, enum option option, const char *value,
                       struct place place, struct diagnostic *error) {
    const struct option_info *info = option_info(option);
    size_t index = 0;
    if (!choice_parse(info->choices, info->name, resolve_alias(option, value), place, &index,
                      error)) {
        return false;
    }
    store_choice(setup, option, index);
    setup->is_called_ucs |= option == OPTION_ALGORITHM && strcasecmp(value, "ucs") == 0;
    return true;
}

bool goal_is_none(const astar_map *map, const char *value) {
    return strcasecmp(value, "none") == 0 &&
           (!map_kind(map)->lists_names || astar_graph_find(map, value) == ASTAR_NO_NODE);
}

/* In other letter cases, if a node has the word for its name. */
static void write_no_goal(const astar_map *map, struct buffer *out) {
    char word[] = "none";
    for (unsigned capitals = 1; capitals < 16 && !goal_is_none(map, word); capitals++) {
        for (unsigned i = 0; i < 4; i++) {
            word[i] = (capitals >> i & 1 ? "NONE" : "none")[i];
        }
    }
    buffer_add(out, word);
}

void setup_drop_goals(struct setup *setup) {
    setup->goal_count = 0;
    if (!setup->given[OPTION_ALGORITHM] && astar_uses_h(setup->options.algorithm)) {
        store_choice(setup, OPTION_ALGORITHM, ASTAR_DIJKSTRA);
    }
}

static bool add_goal(struct setup *setup, const astar_map *map, const char *value,
                     struct place place, struct diagnostic *error) {
    astar_node goal = 0;
    if (goal_is_none(map, value)) {
        setup_drop_goals(setup);
        return true;
    }
    if (!node_parse(map, value, place, &goal, error)) {
        return false;
    }
    if (setup_is_goal(setup, goal)) {
        return true;
    }
    enum message one_goal = map_kind(map)->one_goal;
    if (setup->goal_count == (one_goal != MSG_NONE ? 1 : ASTAR_MAX_GOALS)) {
        return FAIL(error, place, one_goal != MSG_NONE ? one_goal : MSG_LIMIT_GOALS,
                    {"limit", number_count(ASTAR_MAX_GOALS).text});
    }
    setup->goals[setup->goal_count++] = goal;
    return true;
}

static bool set_count(uint32_t *count, enum option option, uint64_t least, const char *value,
                      struct place place, struct diagnostic *error) {
    const uint64_t most = 100000000;
    uint64_t number = 0;
    if (!number_parse_count(value, &number) || number < least || number > most) {
        return FAIL(error, place, MSG_OPTION_RANGE, {"what", option_info(option)->name},
                    {"value", value}, {"low", number_count(least).text},
                    {"high", number_count(most).text});
    }
    *count = (uint32_t)number;
    return true;
}

static bool set_neighbors(struct astar_options *options, char *list, struct place place,
                          struct diagnostic *error) {
    bool listed[ASTAR_DIRECTION_COUNT] = {false};
    size_t count = 0;
    char *rest = NULL;
    options->neighbors_by_name = strcasecmp(list, "name") == 0;
    if (options->neighbors_by_name) {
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
        options->neighbors[count++] = (enum astar_direction)direction;
    }
    for (enum astar_direction direction = 0; direction < ASTAR_DIRECTION_COUNT; direction++) {
        if (!listed[direction]) {
            options->neighbors[count++] = direction;
        }
    }
    return true;
}

static bool set_step_costs(struct astar_options *options, char *pair, struct place place,
                           struct diagnostic *error) {
    char *comma = strchr(pair, ',');
    if (comma == NULL || strchr(comma + 1, ',') != NULL) {
        return FAIL(error, place, MSG_BAD_STEP_COSTS, {"value", pair});
    }
    *comma = '\0';
    return cost_parse(unicode_trim(pair), place, &options->straight_cost, error) &&
           cost_parse(unicode_trim(comma + 1), place, &options->diagonal_cost, error);
}

static bool set_value(struct setup *setup, const astar_map *map, enum option option, char *value,
                      struct place place, struct diagnostic *error) {
    struct astar_options *options = &setup->options;
    switch (option) {
    case OPTION_START:
        return node_parse(map, value, place, &setup->start, error);
    case OPTION_GOAL:
        return add_goal(setup, map, value, place, error);
    case OPTION_HEURISTIC:
        return heuristic_parse(map, value, place, &setup->options, error);
    case OPTION_WEIGHT:
        return (number_parse_cost(value, &options->weight) == NUMBER_OK &&
                options->weight <= ASTAR_MAX_WEIGHT) ||
               FAIL(error, place, MSG_BAD_WEIGHT, {"value", value});
    case OPTION_NEIGHBORS:
        return set_neighbors(&setup->options, value, place, error);
    case OPTION_STEP_COSTS:
        return set_step_costs(&setup->options, value, place, error);
    case OPTION_DEPTH_LIMIT:
        options->depth_limit = ASTAR_NO_DEPTH_LIMIT;
        return strcasecmp(value, "none") == 0 ||
               set_count(&setup->options.depth_limit, option, 0, value, place, error);
    case OPTION_BEAM_WIDTH:
        return set_count(&setup->options.beam_width, option, 1, value, place, error);
    case OPTION_MAX_STEPS:
        return (number_parse_count(value, &options->max_steps) && options->max_steps > 0) ||
               FAIL(error, place, MSG_BAD_COUNT, {"what", "max-steps"}, {"value", value});
    default:
        return set_choice(setup, option, value, place, error);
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
    struct setup changed = *setup;
    bool is_set = set_value(&changed, map, option, scratch, place, error);
    free(scratch);
    changed.given[option] = true;
    *setup = is_set ? changed : *setup;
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
        if (setup->goal_count == 0) {
            write_no_goal(map, out);
        }
        break;
    case OPTION_HEURISTIC:
        buffer_add(out, heuristic_text(options));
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
    bool is_formula = option == OPTION_HEURISTIC && setup->options.heuristic == ASTAR_H_FORMULA;
    if (option_info(option)->choices != NULL && !is_formula) {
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

struct sentence heuristic_shown(enum language language, const struct astar_options *options) {
    return options->heuristic == ASTAR_H_FORMULA
               ? SAY(language, MSG_FORMULA_QUOTED, {"formula", options->formula})
               : option_word_shown(language, OPTION_HEURISTIC, options->heuristic);
}

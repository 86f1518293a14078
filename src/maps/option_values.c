/* Each option's value, from text and back to it. */
#include "base/memory.h"
#include "maps/cost_input.h"
#include "maps/node_name.h"
#include "maps/options.h"
#include "text/number.h"
#include "text/unicode.h"

#include <string.h>
#include <strings.h>

static const char *const directions[] = {"N", "E", "S", "W", "NE", "SE", "SW", "NW", NULL};

static void store_choice(struct astar_options *options, enum option option, size_t index) {
    switch (option) {
    case OPTION_ALGORITHM:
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

static unsigned load_choice(const struct astar_options *options, enum option option) {
    const unsigned choices[OPTION_COUNT] = {
        [OPTION_ALGORITHM] = options->algorithm, [OPTION_HEURISTIC] = options->heuristic,
        [OPTION_TIES] = options->ties,           [OPTION_REOPEN] = options->reopen,
        [OPTION_UPDATE] = options->update,       [OPTION_GOAL_TEST] = options->goal_test,
        [OPTION_MOVES] = options->moves == 8,    [OPTION_CUT_CORNERS] = options->cut_corners,
    };
    return choices[option];
}

static const char *resolve_alias(enum option option, const char *value) {
    if (option == OPTION_ALGORITHM && strcasecmp(value, "ucs") == 0) {
        return "dijkstra";
    }
    return option == OPTION_ALGORITHM && strcasecmp(value, "a*") == 0 ? "astar" : value;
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
        static const enum message needs[] = {
            [ASTAR_H_MANHATTAN] = MSG_HEURISTIC_NEEDS_GRID,
            [ASTAR_H_OCTILE] = MSG_HEURISTIC_NEEDS_GRID,
            [ASTAR_H_EUCLIDEAN] = MSG_HEURISTIC_NEEDS_POSITIONS,
            [ASTAR_H_CHEBYSHEV] = MSG_HEURISTIC_NEEDS_GRID,
            [ASTAR_H_TABLE] = MSG_HEURISTIC_NEEDS_GRAPH,
        };
        return FAIL(error, place, needs[index], {"value", value});
    }
    store_choice(&setup->options, option, index);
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

static bool set_neighbors(struct astar_options *options, char *list, struct place place,
                          struct diagnostic *error) {
    enum astar_direction order[ASTAR_DIRECTION_COUNT];
    bool listed[ASTAR_DIRECTION_COUNT] = {false};
    size_t count = 0;
    char *rest = NULL;
    for (char *word = strtok_r(list, ", ", &rest); word; word = strtok_r(NULL, ", ", &rest)) {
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
    case OPTION_MAX_STEPS:
        return set_max_steps(&setup->options, value, place, error);
    default:
        return set_choice(setup, map, option, value, place, error);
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
    return is_set;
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
    case OPTION_NEIGHBORS:
        for (size_t i = 0; i < ASTAR_DIRECTION_COUNT; i++) {
            buffer_format(out, "%s%s", i > 0 ? "," : "", directions[options->neighbors[i]]);
        }
        break;
    case OPTION_STEP_COSTS:
        buffer_format(out, "%s,%s", number_exact(options->straight_cost).text,
                      number_exact(options->diagonal_cost).text);
        break;
    case OPTION_MAX_STEPS:
        buffer_add(out, number_count(options->max_steps).text);
        break;
    default:
        buffer_add(out, option_word(option, load_choice(options, option)));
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

#include "maps/problem.h"

#include "base/file.h"
#include "base/memory.h"
#include "text/number.h"

struct problem problem_empty(void) {
    return (struct problem){.setup = setup_default()};
}

void problem_free(struct problem *problem) {
    free(problem->source);
    for (size_t i = 0; i < LANGUAGE_COUNT; i++) {
        free(problem->title[i]);
        free(problem->about[i]);
    }
    ARRAY_FREE(&problem->comments);
    ARRAY_FREE(&problem->anchors);
    ARRAY_FREE(&problem->notes);
    tasks_free(&problem->tasks);
    astar_map_free(problem->map);
    *problem = problem_empty();
}

size_t problem_anchored_length(const struct problem *problem) {
    const struct anchors *anchors = &problem->anchors;
    return anchors->count > 0 ? anchors->items[anchors->count - 1].end : 0;
}

static const char *in_language(char *const *versions, enum language language,
                               const char *fallback) {
    if (versions[language] != NULL) {
        return versions[language];
    }
    return versions[LANGUAGE_EN] != NULL ? versions[LANGUAGE_EN] : fallback;
}

const char *problem_title(const struct problem *problem, enum language language) {
    const char *fallback = problem->source != NULL ? file_base_name(problem->source)
                                                   : message_text(language, MSG_UNTITLED);
    return in_language(problem->title, language, fallback);
}

const char *problem_about(const struct problem *problem, enum language language) {
    return in_language(problem->about, language, "");
}

enum astar_error library_checked(enum astar_error error) {
    if (error == ASTAR_ERROR_MEMORY) {
        memory_exhausted();
    }
    return error;
}

bool library_failed(enum astar_error failure, struct diagnostic *error) {
    if (library_checked(failure) == ASTAR_ERROR_CANCELED) {
        return FAIL_AS(ERROR_CANCELED, error, NOWHERE, MSG_CANCELED, NO_FILLS);
    }
    return FAIL(error, NOWHERE, failure == ASTAR_ERROR_OVERFLOW ? MSG_OVERFLOW : MSG_SETUP_UNFIT,
                NO_FILLS);
}

bool search_failed(const struct setup *setup, const astar_map *map, const astar_space *space,
                   enum astar_error failure, struct diagnostic *error) {
    const char *formula = setup->options.formula;
    struct astar_fault fault = {.kind = ASTAR_NO_FAULT};
    if (space != NULL) {
        fault = astar_space_fault(space);
    } else if (failure == ASTAR_ERROR_FORMULA) {
        fault = astar_check_formula(map, formula); /* the map has changed since it was read */
    }
    return fault.kind != ASTAR_NO_FAULT ? formula_failed(map, formula, fault, NOWHERE, error)
                                        : library_failed(failure, error);
}

bool search_overflowed(const struct setup *setup, const astar_map *map, const astar_space *space,
                       struct diagnostic *error) {
    return search_failed(setup, map, space, ASTAR_ERROR_OVERFLOW, error);
}

static bool can_do_without_goal(const struct setup *setup, const astar_map *map,
                                struct diagnostic *error) {
    struct astar_options in_force = astar_options_in_force(map, setup->options);
    if (astar_needs_goal(&in_force)) {
        bool is_inherent = astar_uses_h(in_force.algorithm) || astar_deepens(in_force.algorithm);
        return FAIL(error, NOWHERE, is_inherent ? MSG_ALGORITHM_NEEDS_GOAL : MSG_TREE_NEEDS_GOAL,
                    {"name", option_word(OPTION_ALGORITHM, in_force.algorithm)});
    }
    /* The true costs need every state listed too. */
    return astar_heuristic_suits(map, ASTAR_H_PERFECT) ||
           FAIL(error, NOWHERE, MSG_TOO_MANY_BOARDS_TO_LIST,
                {"limit", number_count(ASTAR_MAX_LISTED_CELLS).text});
}

bool setup_suits(const struct setup *setup, const astar_map *map, struct diagnostic *error) {
    static const enum message needs[] = {
        [ASTAR_NEEDS_WAY_BACK] = MSG_SETUP_UNFIT,
        [ASTAR_NEEDS_GRID] = MSG_JUMPS_NEED_GRID,
        [ASTAR_NEEDS_NO_TERRAIN] = MSG_JUMPS_NEED_NO_TERRAIN,
        [ASTAR_NEEDS_DIAGONALS] = MSG_JUMPS_NEED_DIAGONALS,
        [ASTAR_NEEDS_WHOLE_CORNERS] = MSG_JUMPS_NEED_WHOLE_CORNERS,
        [ASTAR_NEEDS_FAIR_DIAGONAL] = MSG_JUMPS_NEED_FAIR_DIAGONAL,
    };
    if (setup->goal_count == 0) {
        return can_do_without_goal(setup, map, error);
    }
    enum astar_obstacle obstacle = astar_obstacle_to(map, &setup->options);
    return obstacle == ASTAR_NO_OBSTACLE || FAIL(error, NOWHERE, needs[obstacle], NO_FILLS);
}

bool setup_can_be_marked(const struct setup *setup, struct diagnostic *error) {
    return !astar_is_speedup(setup->options.algorithm) ||
           FAIL(error, NOWHERE, MSG_SPEEDUP_UNMARKED,
                {"name", option_word(OPTION_ALGORITHM, setup->options.algorithm)});
}

astar_space *setup_make_space(const struct setup *setup, const astar_map *map,
                              struct diagnostic *error) {
    if (!setup_suits(setup, map, error)) {
        return NULL;
    }
    astar_space *space = NULL;
    enum astar_error failure = astar_space_new(map, &setup->options, &space);
    if (failure == ASTAR_OK) {
        failure = astar_space_aim(space, setup->start, setup->goals, setup->goal_count);
    }
    if (failure != ASTAR_OK) {
        search_failed(setup, map, space, failure, error);
        astar_space_free(space);
        return NULL;
    }
    return space;
}

astar_search *setup_start_search(const struct setup *setup, const astar_map *map,
                                 struct diagnostic *error) {
    if (!setup_suits(setup, map, error)) {
        return NULL;
    }
    astar_search *search = NULL;
    enum astar_error failure = astar_search_new(map, &setup->options, &search);
    if (failure == ASTAR_OK) {
        failure = astar_reset(search, setup->start, setup->goals, setup->goal_count);
    }
    if (failure != ASTAR_OK) {
        search_failed(setup, map, search != NULL ? astar_get_space(search) : NULL, failure, error);
        astar_search_free(search);
        return NULL;
    }
    return search;
}

astar_cost cheapest_move(const astar_space *space, astar_node from, astar_node to) {
    struct astar_neighbors neighbors;
    astar_space_neighbors(space, from, &neighbors);
    astar_cost cheapest = ASTAR_INFINITY;
    for (size_t i = 0; i < neighbors.count; i++) {
        struct astar_move move = neighbors.moves[i];
        cheapest = move.to == to && move.cost < cheapest ? move.cost : cheapest;
    }
    return cheapest;
}

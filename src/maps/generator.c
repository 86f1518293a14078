#include "maps/generator.h"

#include "base/memory.h"
#include "maps/board.h"
#include "text/number.h"

enum {
    USUAL_PUZZLE_SIDE = 3,
    USUAL_DEPTH = 12,
    DEEPEST_2X2 = 6,
    /* A puzzle's map is used again for the sake of its tables, until it has numbered this many
     * boards. A puzzle that can be listed has fewer. */
    MOST_BOARDS_KEPT = 200000
};

bool generator_open(struct generator *generator, size_t kind, const char *size,
                    const struct settings *settings, struct diagnostic *error) {
    *generator = (struct generator){recipe_default(), kind == GRID_KIND_COUNT, .settings = settings,
                                    .problem = problem_empty()};
    struct recipe *recipe = &generator->recipe;
    if (generator->is_puzzle) {
        recipe->width = recipe->height = USUAL_PUZZLE_SIDE;
    } else {
        recipe->kind = (enum grid_kind)kind;
    }
    bool is_read = size == NULL || recipe_parse_size(recipe, size, error);
    generator->depth = recipe->width == 2 && recipe->height == 2 ? DEEPEST_2X2 : USUAL_DEPTH;
    return is_read;
}

static bool apply_settings(struct generator *generator, struct diagnostic *error) {
    struct problem *problem = &generator->problem;
    problem->setup.options.keep_going = generator->keep_going;
    problem->setup.options.context = generator->context;
    return settings_apply(generator->settings, problem->map, &problem->setup, error);
}

static bool start_puzzle(struct generator *generator, struct diagnostic *error) {
    const struct recipe *recipe = &generator->recipe;
    struct problem *problem = &generator->problem;
    generator_free(generator);
    if (settings_find(generator->settings, OPTION_START) != NULL) {
        return FAIL(error, NOWHERE, MSG_SCRAMBLE_START, NO_FILLS);
    }
    if (library_checked(astar_puzzle_new(recipe->width, recipe->height, &problem->map)) !=
        ASTAR_OK) {
        return FAIL(error, NOWHERE, MSG_BOARD_SIZE, NO_FILLS);
    }
    if (!apply_settings(generator, error)) {
        return false;
    }
    if (problem->setup.goal_count == 0 && problem->setup.given[OPTION_GOAL]) {
        return FAIL(error, NOWHERE, MSG_SCRAMBLE_NEEDS_GOAL, NO_FILLS);
    }
    if (problem->setup.goal_count == 0) {
        struct board goal = board_usual_goal(recipe->width, recipe->height, GOAL_BLANK_LAST);
        problem->setup.goals[problem->setup.goal_count++] = board_node(problem->map, &goal);
    }
    return true;
}

bool generator_make(struct generator *generator, struct diagnostic *error) {
    const struct recipe *recipe = &generator->recipe;
    struct problem *problem = &generator->problem;
    if (!generator->is_puzzle) {
        problem_free(problem);
        *problem = generate_problem(recipe);
        return apply_settings(generator, error);
    }
    if ((problem->map == NULL || astar_map_node_count(problem->map) > MOST_BOARDS_KEPT) &&
        !start_puzzle(generator, error)) {
        return false;
    }
    free(problem->title[LANGUAGE_EN]);
    problem->title[LANGUAGE_EN] = memory_copy_text(
        SAY(LANGUAGE_EN, MSG_SCRAMBLE_TITLE, {"width", number_count((uint64_t)recipe->width).text},
            {"height", number_count((uint64_t)recipe->height).text},
            {"depth", number_count(generator->depth).text},
            {"seed", number_count(recipe->seed).text})
            .text);
    return scramble_puzzle(problem, generator->depth, recipe->seed, &generator->depths, error);
}

void generator_free(struct generator *generator) {
    problem_free(&generator->problem);
    ARRAY_FREE(&generator->depths);
}

/* astar generate: a seeded grid or puzzle. */
#include "maps/generate.h"
#include "base/memory.h"
#include "cli/destination.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "maps/board.h"
#include "maps/scramble.h"
#include "text/choice.h"

enum {
    USUAL_PUZZLE_SIDE = 3,
    USUAL_DEPTH = 12,
    DEEPEST_2X2 = 6,
    DEEPEST = 1000
};

static bool make_grid(const struct invocation *invocation, const struct recipe *recipe,
                      struct problem *problem, struct diagnostic *error) {
    if (flag_value(invocation, "depth") != NULL) {
        output_idle_flag(invocation, "depth", MSG_IDLE_FOR_GRIDS);
    }
    *problem = generate_problem(recipe);
    return settings_apply(&invocation->settings, problem->map, &problem->setup, error);
}

static bool make_puzzle(const struct invocation *invocation, const struct recipe *recipe,
                        struct problem *problem, struct diagnostic *error) {
    if (settings_find(&invocation->settings, OPTION_START) != NULL) {
        return FAIL(error, NOWHERE, MSG_SCRAMBLE_START, NO_FILLS);
    }
    if (library_checked(astar_puzzle_new(recipe->width, recipe->height, &problem->map)) !=
        ASTAR_OK) {
        return FAIL(error, NOWHERE, MSG_BOARD_SIZE, NO_FILLS);
    }
    struct setup *setup = &problem->setup;
    uint64_t depth = recipe->width == 2 && recipe->height == 2 ? DEEPEST_2X2 : USUAL_DEPTH;
    if (!flag_count(invocation, "depth", 0, DEEPEST, &depth, error) ||
        !settings_apply(&invocation->settings, problem->map, setup, error)) {
        return false;
    }
    if (setup->goal_count == 0) {
        struct board goal = board_usual_goal(recipe->width, recipe->height, GOAL_BLANK_LAST);
        setup->goals[setup->goal_count++] = board_node(problem->map, &goal);
    }
    problem->title[LANGUAGE_EN] = memory_copy_text(
        SAY(LANGUAGE_EN, MSG_SCRAMBLE_TITLE, {"width", number_count((uint64_t)recipe->width).text},
            {"height", number_count((uint64_t)recipe->height).text},
            {"depth", number_count(depth).text}, {"seed", number_count(recipe->seed).text})
            .text);
    struct progress progress = progress_start(invocation->language);
    progress_watch(&progress, &setup->options);
    bool is_made = scramble_puzzle(problem, (uint32_t)depth, recipe->seed, error);
    progress_end(&progress);
    setup->options.keep_going = NULL;
    setup->options.context = NULL;
    return is_made;
}

static enum exit_status run_generate(const struct invocation *invocation) {
    struct recipe recipe = recipe_default();
    struct problem problem = problem_empty();
    struct diagnostic error;
    size_t kind = 0;
    const char *size = flag_value(invocation, "size");
    if (!choice_parse(generated_kind_names, "KIND", invocation->operands.items[0], NOWHERE, &kind,
                      &error)) {
        return output_error(invocation, &error);
    }
    bool is_puzzle = kind == GRID_KIND_COUNT;
    if (is_puzzle) {
        recipe.width = recipe.height = USUAL_PUZZLE_SIDE;
    } else {
        recipe.kind = (enum grid_kind)kind;
    }
    bool is_made = (size == NULL || recipe_parse_size(&recipe, size, &error)) &&
                   flag_count(invocation, "seed", 0, UINT64_MAX, &recipe.seed, &error) &&
                   (is_puzzle ? make_puzzle : make_grid)(invocation, &recipe, &problem, &error);
    enum exit_status status = is_made ? destination_write_problem(invocation, &problem)
                                      : output_error(invocation, &error);
    problem_free(&problem);
    return status;
}

static const struct flag flags[] = {
    {"size", "WxH", MSG_FLAG_SIZE, NULL},
    {"seed", "N", MSG_FLAG_GRID_SEED, NULL},
    {"depth", "N", MSG_FLAG_PUZZLE_DEPTH, NULL},
    {0},
};

const struct command generate_command = {
    .name = "generate",
    .operands = "KIND",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = MSG_COMMAND_GENERATE,
    .examples = "astar generate maze --size 41x21 --seed 7\n"
                "astar generate terrain --moves 8 --out hills.grid\n"
                "astar generate puzzle --size 3x3 --depth 20",
    .flags = {flags, destination_flags},
    .takes_search_options = true,
    .run = run_generate,
};

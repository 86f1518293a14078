#include "exercises/worksheets/feasible.h"

/* Whether the generator picks each h itself, as it does on graphs. On grids h is a formula. */
static bool picks_h(const astar_map *map) {
    return astar_heuristic_suits(map, ASTAR_H_TABLE);
}

bool options_suit_generating(const struct settings *options, const astar_map *map,
                             struct diagnostic *error) {
    for (size_t i = 0; i < options->count; i++) {
        enum option option = options->items[i].option;
        const struct option_info *info = option_info(option);
        if (option == OPTION_START || option == OPTION_GOAL || option == OPTION_MAX_STEPS) {
            return FAIL(error, NOWHERE, MSG_SHEET_NEEDS_MAP, {"flag", info->name});
        }
        if (picks_h(map) && (info->grid_only || option == OPTION_HEURISTIC)) {
            return FAIL(error, NOWHERE, MSG_SHEET_NEEDS_GRID, {"flag", info->name});
        }
    }
    return true;
}

/* A formula can overestimate only where a diagonal is cheaper than it allows for. */
static bool grid_h_is_consistent(const struct astar_options *options) {
    astar_cost straight = options->straight_cost;
    switch (options->heuristic) {
    case ASTAR_H_ZERO:
    case ASTAR_H_PERFECT:
    case ASTAR_H_LANDMARKS:
        return true;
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

bool traits_can_be_generated(const struct traits *wanted, const astar_map *map,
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

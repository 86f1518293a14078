#include "runs/solution.h"

#include "base/minmax.h"
#include "maps/problem.h"

#include "search/cost.h"
#include <math.h>
#include <string.h>

/* Enough for every 8-puzzle, and for a 15-puzzle that a class can follow. */
enum {
    STEPS_FOR_A_PUZZLES_OPTIMUM = 100000
};

static const struct {
    bool has_measure[MEASURE_COUNT];
    bool may_outgrow_map; /* by taking far more steps than the map has nodes */
} by_step[ASTAR_STEP_KIND_COUNT] = {
    [ASTAR_STEP_TREE] = {{[MEASURE_MOST_ENTRIES] = true}, .may_outgrow_map = true},
    [ASTAR_STEP_JUMPING] = {.has_measure[MEASURE_SCANNED] = true},
};

static const struct {
    bool has_measure[MEASURE_COUNT];
    bool has_unit_costs; /* and each heuristic that has a name is admissible */
} by_map[ASTAR_DOMAIN + 1] = {
    [ASTAR_PUZZLE] = {{[MEASURE_BRANCHING] = true}, .has_unit_costs = true},
};

struct cycle cycle_find(const astar_node *path, size_t length) {
    struct cycle cycle = {.length = 0};
    for (size_t at = length - 1; length > 2 && at-- > 1;) {
        if (path[at] == path[length - 1] && path[at - 1] == path[length - 2]) {
            cycle.length = length - at;
            memcpy(cycle.nodes, path + at, min_size(cycle.length, CYCLE_NODES) * sizeof *path);
            break;
        }
    }
    return cycle;
}

static astar_cost first_move(const astar_space *space, astar_node from, astar_node to) {
    struct astar_neighbors neighbors;
    astar_space_neighbors(space, from, &neighbors);
    size_t i = 0;
    while (neighbors.moves[i].to != to) {
        i++;
    }
    return neighbors.moves[i].cost;
}

/* A search with a mistake in it has a wrong g, so its path's moves are added up. Of several between
 * two nodes, it took the cheapest if it updates, and otherwise the first. */
static astar_cost add_up(const astar_search *search, const struct nodes *path, bool updates) {
    astar_cost sum = 0;
    for (size_t i = 1; i < path->count; i++) {
        sum = cost_add(sum, (updates ? cheapest_move : first_move)(
                                astar_get_space(search), path->items[i - 1], path->items[i]));
    }
    return sum;
}

static bool is_cheapest_with_unit_costs(const struct astar_options *in_force) {
    const struct astar_rules *rules = astar_rules_of(in_force->algorithm);
    bool goes_by_cost = rules->f != ASTAR_F_H &&
                        (rules->order == ASTAR_LOWEST_F || astar_deepens(in_force->algorithm));
    bool keeps_best_routes = astar_is_tree_search(in_force) ||
                             (rules->order == ASTAR_LOWEST_F &&
                              (rules->f != ASTAR_F_SUM || (in_force->update && in_force->reopen)));
    return goes_by_cost && keeps_best_routes && in_force->heuristic != ASTAR_H_FORMULA &&
           (rules->f != ASTAR_F_SUM || in_force->weight <= ASTAR_UNIT) &&
           in_force->goal_test == ASTAR_TEST_ON_EXPAND && in_force->mistake == ASTAR_NO_MISTAKE;
}

static void measure(const astar_map *map, const astar_search *search, struct solution *solution) {
    enum astar_kind kind = astar_map_kind(map);
    for (enum measure i = 0; i < MEASURE_COUNT; i++) {
        solution->has_measure[i] = by_map[kind].has_measure[i] ||
                                   by_step[astar_step_kind_of(&solution->options)].has_measure[i];
    }
    size_t moves = solution->path.count > 0 ? solution->path.count - 1 : 0;
    solution->measures[MEASURE_BRANCHING] = branching_factor(
        solution->counters.expanded, solution->has_measure[MEASURE_BRANCHING] ? moves : 0);
    solution->measures[MEASURE_SCANNED] = (astar_cost)astar_scanned(search) * ASTAR_UNIT;
    solution->measures[MEASURE_MOST_ENTRIES] = (astar_cost)solution->most_entries * ASTAR_UNIT;
    solution->is_surely_cheapest = solution->status == ASTAR_FOUND && by_map[kind].has_unit_costs &&
                                   is_cheapest_with_unit_costs(&solution->options);
}

static void read_result(const astar_map *map, astar_search *search, struct solution *solution) {
    solution->status = astar_run(search);
    solution->counters = astar_get_counters(search);
    solution->most_entries = astar_most_entries(search);
    bool is_found = solution->status == ASTAR_FOUND;
    solution->cost = is_found ? astar_path_cost(search) : ASTAR_INFINITY;
    size_t length = astar_path(search, NULL, 0);
    ARRAY_RESERVE(&solution->path, length);
    astar_path(search, solution->path.items, length);
    solution->path.count = is_found ? length : 0;
    if (solution->path.count > 0 && solution->options.mistake != ASTAR_NO_MISTAKE) {
        solution->cost = add_up(search, &solution->path, solution->options.update);
    }
    solution->cycle = is_found ? (struct cycle){0} : cycle_find(solution->path.items, length);
    measure(map, search, solution);
    if (solution->status == ASTAR_DONE) {
        solution->labels = labels_of(map, search);
    }
}

struct solution solution_of(const astar_map *map, const struct setup *setup, astar_search *search) {
    struct solution solution = {.options = astar_options_in_force(map, setup->options),
                                .has_no_goal = setup->goal_count == 0};
    read_result(map, search, &solution);
    return solution;
}

static void list_step(astar_search *search, struct solution *solution) {
    struct astar_event select;
    astar_next_event(search, &select);
    astar_step(search);
    enum astar_result result = astar_last_result(search);
    if (result != ASTAR_RESULT_STALE) {
        ARRAY_PUSH(&solution->taken, select.node);
    }
    if (result == ASTAR_RESULT_EXPANDED) {
        ARRAY_PUSH(&solution->order, select.node);
    }
}

static bool solve(const astar_map *map, const struct setup *setup, bool lists,
                  struct solution *solution, struct diagnostic *error) {
    struct astar_options options = astar_options_in_force(map, setup->options);
    *solution =
        (struct solution){options, .cost = ASTAR_INFINITY, .has_no_goal = setup->goal_count == 0};
    solution->options.keep_going = NULL; /* its context may not last */
    solution->options.context = NULL;
    astar_search *search = setup_start_search(setup, map, error);
    bool lists_all =
        !astar_map_is_on_demand(map) && !by_step[astar_step_kind_of(&options)].may_outgrow_map;
    bool goes_on = search != NULL;
    for (uint64_t step = 1; goes_on && astar_get_status(search) == ASTAR_RUNNING; step++) {
        if (lists && solution->bounds.count < astar_iterations(search)) {
            ARRAY_PUSH(&solution->bounds, astar_bound(search));
        }
        solution->is_unlisted = !lists || (step > STEPS_LISTED && !lists_all);
        if (solution->is_unlisted) {
            astar_step(search);
        } else {
            list_step(search, solution);
        }
        goes_on = search_may_go_on(&options, step) || library_failed(ASTAR_ERROR_CANCELED, error);
    }
    if (solution->is_unlisted) {
        ARRAY_FREE(&solution->order);
        ARRAY_FREE(&solution->taken);
    }
    if (goes_on) {
        read_result(map, search, solution);
        goes_on = solution->status != ASTAR_OVERFLOW ||
                  search_overflowed(setup, map, astar_get_space(search), error);
    }
    astar_search_free(search);
    return goes_on;
}

bool solution_find(const astar_map *map, const struct setup *setup, struct solution *solution,
                   struct diagnostic *error) {
    return solve(map, setup, true, solution, error);
}

bool solution_count(const astar_map *map, const struct setup *setup, struct solution *solution,
                    struct diagnostic *error) {
    return solve(map, setup, false, solution, error);
}

void solution_free(struct solution *solution) {
    ARRAY_FREE(&solution->path);
    ARRAY_FREE(&solution->order);
    ARRAY_FREE(&solution->taken);
    ARRAY_FREE(&solution->bounds);
    ARRAY_FREE(&solution->labels);
}

astar_cost branching_factor(uint64_t expanded, size_t moves) {
    if (moves == 0) {
        return ASTAR_INFINITY;
    }
    /* Bisects b + b^2 + ... + b^moves = expanded. */
    double low = 0;
    double high = (double)expanded;
    while (high - low > 1e-7) {
        double middle = (low + high) / 2;
        double nodes = 0;
        for (size_t depth = 0; depth < moves && nodes <= (double)expanded; depth++) {
            nodes = (nodes + 1) * middle;
        }
        if (nodes > (double)expanded) {
            high = middle;
        } else {
            low = middle;
        }
    }
    return llround(high * ASTAR_UNIT);
}

struct optimum optimum_start(const astar_map *map, const struct setup *setup) {
    if (setup->goal_count == 0) {
        return (struct optimum){.cost = ASTAR_INFINITY};
    }
    struct setup plain = *setup;
    plain.options.algorithm = ASTAR_DIJKSTRA;
    plain.options.ties = ASTAR_TIES_FIFO;
    plain.options.repeats = ASTAR_MERGE;
    plain.options.update = true;
    plain.options.goal_test = ASTAR_TEST_ON_EXPAND;
    plain.options.max_steps = UINT64_MAX;
    if (astar_map_is_on_demand(map)) {
        plain.options = astar_default_options();
        plain.options.heuristic =
            astar_heuristic_suits(map, ASTAR_H_CONFLICTS) ? ASTAR_H_CONFLICTS : ASTAR_H_ZERO;
        plain.options.max_steps = STEPS_FOR_A_PUZZLES_OPTIMUM;
    }
    struct diagnostic unused;
    return (struct optimum){.search = setup_start_search(&plain, map, &unused),
                            .cost = ASTAR_INFINITY};
}

static void keep_path(struct optimum *optimum) {
    size_t length = astar_path(optimum->search, NULL, 0);
    ARRAY_RESERVE(&optimum->path, length);
    optimum->path.count = length;
    for (astar_node node = astar_current(optimum->search); length > 0;) {
        struct astar_info info = astar_inspect(optimum->search, node);
        optimum->path.items[--length] = (struct waypoint){node, info.g};
        node = info.parent;
    }
    optimum->cost = astar_path_cost(optimum->search);
}

void optimum_advance(struct optimum *optimum, size_t steps) {
    for (; optimum->search != NULL && steps > 0; steps--) {
        enum astar_status status = astar_step(optimum->search);
        if (status == ASTAR_FOUND) {
            keep_path(optimum);
        }
        if (status != ASTAR_RUNNING) {
            optimum->is_known = status == ASTAR_FOUND || status == ASTAR_NO_PATH;
            astar_search_free(optimum->search);
            optimum->search = NULL;
        }
    }
}

void optimum_free(struct optimum *optimum) {
    astar_search_free(optimum->search);
    optimum->search = NULL;
    ARRAY_FREE(&optimum->path);
}

struct optimum optimum_find(const astar_map *map, const struct setup *setup) {
    struct optimum optimum = optimum_start(map, setup);
    optimum_advance(&optimum, SIZE_MAX);
    return optimum;
}

astar_cost optimum_cost(const astar_map *map, const struct setup *setup) {
    struct optimum optimum = optimum_find(map, setup);
    optimum_free(&optimum);
    return optimum.cost;
}

bool optimum_is_shared(const struct astar_options *a, const struct astar_options *b) {
    return a->moves == b->moves && a->cut_corners == b->cut_corners &&
           a->straight_cost == b->straight_cost && a->diagonal_cost == b->diagonal_cost;
}

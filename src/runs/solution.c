#include "runs/solution.h"

#include "maps/problem.h"

struct solution solution_of(astar_search *search) {
    struct solution solution = {.status = astar_run(search), .cost = ASTAR_INFINITY};
    solution.counters = astar_get_counters(search);
    if (solution.status == ASTAR_FOUND) {
        size_t length = astar_path(search, NULL, 0);
        ARRAY_RESERVE(&solution.path, length);
        solution.path.count = astar_path(search, solution.path.items, length);
        solution.cost = astar_path_cost(search);
    }
    return solution;
}

bool solution_find(const astar_map *map, const struct setup *setup, struct solution *solution,
                   struct diagnostic *error) {
    *solution = (struct solution){.cost = ASTAR_INFINITY};
    astar_search *search = setup_start_search(setup, map, error);
    if (search == NULL) {
        return false;
    }
    struct nodes order = {0};
    for (struct astar_event event; astar_next_event(search, &event); astar_step(search)) {
        if (!astar_is_goal(search, event.node)) {
            ARRAY_PUSH(&order, event.node);
        }
    }
    *solution = solution_of(search);
    solution->algorithm = setup->options.algorithm;
    solution->order = order;
    astar_search_free(search);
    return solution->status != ASTAR_OVERFLOW || FAIL(error, NOWHERE, MSG_OVERFLOW, NO_FILLS);
}

void solution_free(struct solution *solution) {
    ARRAY_FREE(&solution->path);
    ARRAY_FREE(&solution->order);
}

struct optimum optimum_start(const astar_map *map, const struct setup *setup) {
    struct setup plain = *setup;
    plain.options.algorithm = ASTAR_DIJKSTRA;
    plain.options.ties = ASTAR_TIES_FIFO;
    plain.options.update = true;
    plain.options.goal_test = ASTAR_TEST_ON_EXPAND;
    plain.options.max_steps = UINT64_MAX;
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
            optimum->is_known = status != ASTAR_OVERFLOW;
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

bool optimum_is_shared(const struct astar_options *a, const struct astar_options *b) {
    return a->moves == b->moves && a->cut_corners == b->cut_corners &&
           a->straight_cost == b->straight_cost && a->diagonal_cost == b->diagonal_cost;
}

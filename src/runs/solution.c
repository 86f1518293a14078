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

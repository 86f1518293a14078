#include "runs/solution.h"

#include "maps/problem.h"

bool solution_find(const astar_map *map, const struct setup *setup, struct solution *solution,
                   struct diagnostic *error) {
    *solution = (struct solution){.algorithm = setup->options.algorithm, .cost = ASTAR_INFINITY};
    astar_search *search = setup_start_search(setup, map, error);
    if (search == NULL) {
        return false;
    }
    for (struct astar_event event; astar_next_event(search, &event); astar_step(search)) {
        if (!astar_is_goal(search, event.node)) {
            ARRAY_PUSH(&solution->order, event.node);
        }
    }
    solution->status = astar_get_status(search);
    solution->counters = astar_get_counters(search);
    if (solution->status == ASTAR_FOUND) {
        size_t length = astar_path(search, NULL, 0);
        ARRAY_RESERVE(&solution->path, length);
        solution->path.count = astar_path(search, solution->path.items, length);
        solution->cost = astar_path_cost(search);
    }
    astar_search_free(search);
    return solution->status != ASTAR_OVERFLOW || FAIL(error, NOWHERE, MSG_OVERFLOW, NO_FILLS);
}

void solution_free(struct solution *solution) {
    ARRAY_FREE(&solution->path);
    ARRAY_FREE(&solution->order);
}

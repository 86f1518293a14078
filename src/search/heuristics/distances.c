#include "search/heuristics/distances.h"

#include "search/machine/machine.h"

enum {
    STEPS_BETWEEN_POLLS = 1 << 14
};

static struct astar_options plain_dijkstra(struct astar_options options) {
    options.algorithm = ASTAR_DIJKSTRA;
    options.ties = ASTAR_TIES_FIFO;
    options.repeats = ASTAR_MERGE;
    options.neighbors_by_name = false;
    options.update = true;
    options.max_steps = UINT64_MAX;
    return options;
}

static enum astar_error run_dry(astar_search *search) {
    const struct astar_options *options = &search->space->options;
    while (astar_step(search) == ASTAR_RUNNING) {
        if (search->steps % STEPS_BETWEEN_POLLS == 0 && options->keep_going != NULL &&
            !options->keep_going(options->context, search->steps, search->space->map->node_count)) {
            return ASTAR_ERROR_CANCELED;
        }
    }
    return search->status == ASTAR_OVERFLOW ? ASTAR_ERROR_OVERFLOW : ASTAR_OK;
}

enum astar_error astar_distances(const astar_map *map, const struct astar_options *options,
                                 enum travel travel, const astar_node *sources, size_t source_count,
                                 astar_cost *distances) {
    struct astar_options dijkstra = plain_dijkstra(*options);
    astar_space *space = NULL;
    astar_search *search = NULL;
    enum astar_error error = astar_check_nodes(map, sources, source_count);
    if (error == ASTAR_OK) {
        error = astar_space_create(map, &dijkstra, travel, &space);
    }
    if (error == ASTAR_OK) {
        error = astar_search_in(space, &search);
    }
    if (error == ASTAR_OK) {
        search->status = ASTAR_RUNNING;
        for (size_t i = 0; i < source_count; i++) {
            search->step->open(search, sources[i], 0, ASTAR_NO_ENTRY);
        }
        astar_start_running(search);
        error = run_dry(search);
    }
    for (astar_node node = 0; error == ASTAR_OK && node < map->node_count; node++) {
        const struct entry *entry = &search->entries[node];
        distances[node] = entry->state != ASTAR_UNSEEN ? entry->g : ASTAR_INFINITY;
    }
    astar_search_free(search);
    astar_space_free(space);
    return error;
}

/* The perfect heuristic has them, except for the boards that cannot reach the goal. */
static enum astar_error true_costs_of_boards(const astar_map *map, const astar_node *goals,
                                             size_t goal_count, astar_cost *costs) {
    struct astar_options options = astar_default_options();
    options.heuristic = ASTAR_H_PERFECT;
    astar_space *space = NULL;
    enum astar_error error = astar_space_new(map, &options, &space);
    if (error == ASTAR_OK) {
        error = astar_space_aim(space, 0, goals, goal_count);
    }
    for (astar_node node = 0; error == ASTAR_OK && node < astar_map_node_count(map); node++) {
        costs[node] = astar_puzzle_can_reach(map, node, goals[0]) ? astar_space_h(space, node)
                                                                  : ASTAR_INFINITY;
    }
    astar_space_free(space);
    return error;
}

enum astar_error astar_true_costs(const astar_map *map, const struct astar_options *options,
                                  const astar_node *goals, size_t goal_count, astar_cost *costs) {
    if (map->states != NULL) {
        return true_costs_of_boards(map, goals, goal_count, costs);
    }
    return astar_distances(map, options, TRAVEL_BACKWARD, goals, goal_count, costs);
}

void astar_cap_distances(astar_cost *distances, size_t count) {
    astar_cost largest = 0;
    for (size_t i = 0; i < count; i++) {
        if (distances[i] != ASTAR_INFINITY && distances[i] > largest) {
            largest = distances[i];
        }
    }
    for (size_t i = 0; i < count; i++) {
        distances[i] = distances[i] < largest ? distances[i] : largest;
    }
}

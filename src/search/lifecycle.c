/* Making, resetting and freeing a search. */
#include "search/search.h"

#include <stdlib.h>
#include <string.h>

struct named_node {
    const char *name;
    astar_node node;
};

/* On UTF-8, strcmp's byte order is code point order. */
static int compare_names(const void *a, const void *b) {
    return strcmp(((const struct named_node *)a)->name, ((const struct named_node *)b)->name);
}

static bool rank_names(astar_search *search) {
    size_t count = search->map->node_count;
    search->name_rank = malloc(count * sizeof *search->name_rank);
    struct named_node *sorted = malloc(count * sizeof *sorted);
    if (search->name_rank == NULL || sorted == NULL) {
        free(sorted);
        return false;
    }
    for (astar_node node = 0; node < count; node++) {
        sorted[node] = (struct named_node){search->map->graph.nodes[node].name, node};
    }
    qsort(sorted, count, sizeof *sorted, compare_names);
    for (uint32_t rank = 0; rank < count; rank++) {
        search->name_rank[sorted[rank].node] = rank;
    }
    free(sorted);
    return true;
}

static bool allocate(astar_search *search, enum travel travel) {
    const astar_map *map = search->map;
    if (search->options.algorithm == ASTAR_BFS) {
        search->depth = calloc(map->node_count, sizeof *search->depth);
        if (search->depth == NULL) {
            return false;
        }
    }
    if (search->options.ties == ASTAR_TIES_NAME && !map->is_grid && !rank_names(search)) {
        return false;
    }
    search->records = calloc(map->node_count, sizeof *search->records);
    return search->records != NULL && astar_open_init(&search->open, map->node_count) &&
           astar_closed_init(&search->closed, map->node_count, search->open.place) &&
           astar_moves_init(&search->moves, map, &search->options, travel);
}

static void forget_query(astar_search *search) {
    for (size_t i = 0; i < search->heuristic.goal_count; i++) {
        search->records[search->heuristic.goals[i].node].is_goal = false;
    }
    search->heuristic.goal_count = 0;
    if (++search->generation == 0) {
        memset(search->records, 0, search->map->node_count * sizeof *search->records);
        search->generation = 1;
    }
    search->open.count = 0;
    search->closed.length = 0;
    search->closed.count = 0;
    search->status = ASTAR_NO_PATH;
    search->current = ASTAR_NO_NODE;
    search->steps = 0;
    search->expanded = 0;
    search->reopened = 0;
    search->arrivals = 0;
    search->largest_open = 0;
}

enum astar_error astar_search_create(const astar_map *map, const struct astar_options *options,
                                     enum travel travel, astar_search **search) {
    *search = NULL;
    enum astar_error error =
        map->node_count == 0 ? ASTAR_ERROR_ARGUMENT : astar_check_options(options);
    if (error != ASTAR_OK) {
        return error;
    }
    astar_search *made = calloc(1, sizeof *made);
    if (made == NULL) {
        return ASTAR_ERROR_MEMORY;
    }
    made->map = map;
    made->options = astar_options_in_force(map, *options);
    error = astar_heuristic_init(&made->heuristic, map, &made->options);
    if (error == ASTAR_OK && !allocate(made, travel)) {
        error = ASTAR_ERROR_MEMORY;
    }
    if (error != ASTAR_OK) {
        astar_search_free(made);
        return error;
    }
    forget_query(made);
    *search = made;
    return ASTAR_OK;
}

enum astar_error astar_search_new(const astar_map *map, const struct astar_options *options,
                                  astar_search **search) {
    return astar_search_create(map, options, TRAVEL_FORWARD, search);
}

void astar_search_free(astar_search *search) {
    if (search == NULL) {
        return;
    }
    astar_moves_free(&search->moves);
    astar_heuristic_free(&search->heuristic);
    astar_open_free(&search->open);
    astar_closed_free(&search->closed);
    free(search->name_rank);
    free(search->records);
    free(search->depth);
    free(search);
}

enum astar_error astar_check_nodes(const astar_map *map, const astar_node *nodes, size_t count) {
    if (count > ASTAR_MAX_GOALS) {
        return ASTAR_ERROR_LIMIT;
    }
    for (size_t i = 0; i < count; i++) {
        if (!astar_map_is_passable(map, nodes[i])) {
            return ASTAR_ERROR_ARGUMENT;
        }
    }
    return count == 0 ? ASTAR_ERROR_ARGUMENT : ASTAR_OK;
}

enum astar_error astar_reset(astar_search *search, astar_node start, const astar_node *goals,
                             size_t goal_count) {
    forget_query(search);
    enum astar_error error = astar_check_nodes(search->map, &start, 1);
    if (error == ASTAR_OK) {
        error = astar_check_nodes(search->map, goals, goal_count);
    }
    if (error == ASTAR_OK) {
        error = astar_heuristic_aim(&search->heuristic, start, goals, goal_count);
    }
    if (error != ASTAR_OK) {
        return error;
    }
    for (size_t i = 0; i < goal_count; i++) {
        search->records[goals[i]].is_goal = true;
    }
    astar_search_begin(search, &start, 1);
    return ASTAR_OK;
}

#include "search/spaces/space.h"

#include "search/spaces/puzzle.h"
#include "search/variants/scans.h"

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

static bool rank_names(astar_space *space) {
    size_t count = space->map->node_count;
    space->name_rank = malloc(count * sizeof *space->name_rank);
    struct named_node *sorted = malloc(count * sizeof *sorted);
    if (space->name_rank == NULL || sorted == NULL) {
        free(sorted);
        return false;
    }
    for (astar_node node = 0; node < count; node++) {
        sorted[node] = (struct named_node){space->map->graph.nodes[node].name, node};
    }
    qsort(sorted, count, sizeof *sorted, compare_names);
    for (uint32_t rank = 0; rank < count; rank++) {
        space->name_rank[sorted[rank].node] = rank;
    }
    free(sorted);
    return true;
}

static int64_t rank_of_cell(const astar_space *space, astar_node cell) {
    int64_t width = space->map->grid.width;
    return cell % width * ASTAR_MAX_SIDE + cell / width;
}

static int64_t rank_of_name(const astar_space *space, astar_node node) {
    return space->name_rank[node];
}

static int64_t rank_of_board(const astar_space *space, astar_node node) {
    return astar_board_rank(&space->map->puzzle, state_at(space->moves.states, node));
}

static int64_t no_rank(const astar_space *space, astar_node node) {
    (void)space;
    (void)node;
    return 0;
}

/* What differs from one kind of map to another, besides the table of heuristics. */
static const struct {
    bool (*make_moves)(struct moves *moves, const struct astar_options *options);
    bool (*sort_names)(astar_space *space); /* NULL if a rank needs no table */
    int64_t (*name_rank)(const astar_space *space, astar_node node);
    bool (*can_reach)(const astar_map *map, astar_node from, astar_node to); /* NULL if unknown */
} kinds[ASTAR_KIND_COUNT] = {
    [ASTAR_GRID] = {astar_grid_moves, NULL, rank_of_cell, NULL},
    [ASTAR_GRAPH] = {astar_graph_moves, rank_names, rank_of_name, NULL},
    [ASTAR_PUZZLE] = {astar_puzzle_moves, NULL, rank_of_board, astar_puzzle_can_reach},
    [ASTAR_DOMAIN] = {astar_domain_moves, NULL, no_rank, NULL},
};

int64_t astar_name_rank(const astar_space *space, astar_node node) {
    return kinds[space->map->kind].name_rank(space, node);
}

static bool allocate(astar_space *space) {
    enum astar_kind kind = space->map->kind;
    bool sorts_names =
        (space->options.ties == ASTAR_TIES_NAME || space->options.neighbors_by_name) &&
        kinds[kind].sort_names != NULL;
    if (space->map->states != NULL) {
        return kinds[kind].make_moves(&space->moves, &space->options);
    }
    if (space->rules->jumps) {
        space->jumps = astar_jumps_new(&space->map->grid, &space->options);
        if (space->jumps == NULL) {
            return false;
        }
    }
    space->is_goal = calloc(space->map->node_count, sizeof *space->is_goal);
    if (space->is_goal == NULL || (sorts_names && !kinds[kind].sort_names(space))) {
        return false;
    }
    space->moves.name_rank = space->options.neighbors_by_name ? space->name_rank : NULL;
    return kinds[kind].make_moves(&space->moves, &space->options);
}

enum astar_error astar_space_create(const astar_map *map, const struct astar_options *options,
                                    enum travel travel, astar_space **space) {
    *space = NULL;
    enum astar_error error = map->node_count == 0 && map->states == NULL
                                 ? ASTAR_ERROR_ARGUMENT
                                 : astar_check_options(options);
    if (error != ASTAR_OK || astar_obstacle_to(map, options) != ASTAR_NO_OBSTACLE) {
        return error != ASTAR_OK ? error : ASTAR_ERROR_ARGUMENT;
    }
    astar_space *made = calloc(1, sizeof *made);
    if (made == NULL) {
        return ASTAR_ERROR_MEMORY;
    }
    made->map = map;
    made->options = astar_options_in_force(map, *options);
    made->rules = astar_rules_of(options->algorithm);
    made->moves = (struct moves){.map = map, .travel = travel};
    made->start = ASTAR_NO_NODE;
    made->only_goal = ASTAR_NO_NODE;
    error = astar_heuristic_init(&made->heuristic, map, &made->options);
    if (error == ASTAR_OK && !allocate(made)) {
        error = ASTAR_ERROR_MEMORY;
    }
    if (error != ASTAR_OK) {
        astar_space_free(made);
        return error;
    }
    *space = made;
    return ASTAR_OK;
}

/* A table tells only how far the goals are, so the backward side has no h from it. */
static enum astar_error add_backward_side(astar_space *space) {
    struct astar_options options = space->options;
    if (astar_heuristic_uses(&space->heuristic, ASTAR_H_TABLE)) {
        options.heuristic = ASTAR_H_ZERO;
    }
    enum astar_error error =
        astar_space_create(space->map, &options, TRAVEL_BACKWARD, &space->backward);
    if (error == ASTAR_OK) {
        space->backward->side = ASTAR_BACKWARD;
        space->backward->heuristic.is_backward = true;
    }
    return error;
}

enum astar_error astar_space_new(const astar_map *map, const struct astar_options *options,
                                 astar_space **space) {
    enum astar_error error = astar_space_create(map, options, TRAVEL_FORWARD, space);
    if (error == ASTAR_OK && (*space)->rules->has_two_sides) {
        error = add_backward_side(*space);
    }
    if (error != ASTAR_OK) {
        astar_space_free(*space);
        *space = NULL;
    }
    return error;
}

const astar_space *astar_space_side(const astar_space *space, enum astar_side side) {
    return side == ASTAR_BACKWARD ? space->backward : space;
}

void astar_space_free(astar_space *space) {
    if (space == NULL) {
        return;
    }
    astar_space_free(space->backward);
    astar_jumps_free(space->jumps);
    astar_moves_free(&space->moves);
    astar_heuristic_free(&space->heuristic);
    free(space->is_goal);
    free(space->name_rank);
    free(space);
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
    return count == 0 && map->domain.is_goal == NULL ? ASTAR_ERROR_ARGUMENT : ASTAR_OK;
}

static void mark_goals(astar_space *space, bool is_goal) {
    for (size_t i = 0; space->is_goal != NULL && i < space->heuristic.goal_count; i++) {
        space->is_goal[space->heuristic.goals[i].node] = is_goal;
        if (space->jumps != NULL) {
            astar_jumps_mark_goal(space->jumps, space->heuristic.goals[i].node, is_goal);
        }
    }
}

enum astar_error astar_space_aim(astar_space *space, astar_node start, const astar_node *goals,
                                 size_t goal_count) {
    mark_goals(space, false);
    space->heuristic.goal_count = 0;
    enum astar_error error = astar_check_nodes(space->map, &start, 1);
    if (error == ASTAR_OK && (goal_count > 0 || astar_needs_goal(&space->options))) {
        error = astar_check_nodes(space->map, goals, goal_count);
    }
    if (error == ASTAR_OK) {
        error = astar_heuristic_aim(&space->heuristic, start, goals, goal_count);
    }
    if (error == ASTAR_OK && space->backward != NULL) {
        error = astar_space_aim(space->backward, goals[0], &start, 1);
    }
    mark_goals(space, true);
    space->start = error == ASTAR_OK ? start : ASTAR_NO_NODE;
    bool has_one = space->heuristic.goal_count == 1 && space->map->domain.is_goal == NULL;
    space->only_goal = has_one ? goals[0] : ASTAR_NO_NODE;
    return error;
}

bool astar_space_is_hopeless(const astar_space *space) {
    const astar_map *map = space->map;
    return kinds[map->kind].can_reach != NULL && space->only_goal != ASTAR_NO_NODE &&
           !kinds[map->kind].can_reach(map, space->start, space->only_goal);
}

bool astar_is_among_goals(const astar_space *space, astar_node node) {
    if (space->is_goal != NULL) {
        return space->is_goal[node];
    }
    for (size_t i = 0; i < space->heuristic.goal_count; i++) {
        if (space->heuristic.goals[i].node == node) {
            return true;
        }
    }
    const struct astar_domain *domain = &space->map->domain;
    return domain->is_goal != NULL &&
           domain->is_goal(domain->context, state_at(space->moves.states, node));
}

void astar_space_neighbors(const astar_space *space, astar_node node,
                           struct astar_neighbors *neighbors) {
    const struct moves *moves = &space->moves;
    bool is_made = moves->states != NULL;
    bool has_room = !is_made || astar_states_reserve(moves->states, moves->most);
    struct neighbors cursor =
        has_room ? neighbors_of(moves, node) : (struct neighbors){moves, 0, 0};
    if (moves->legal == NULL && cursor.left > (is_made ? ASTAR_DIRECTION_COUNT : 0)) {
        neighbors->moves = &moves->arcs[cursor.from - cursor.left];
        neighbors->count = cursor.left;
        return;
    }
    neighbors->moves = neighbors->room;
    for (neighbors->count = 0; cursor.left != 0; neighbors->count++) {
        neighbors->room[neighbors->count] = neighbors_next(&cursor);
    }
}

astar_cost astar_space_h(const astar_space *space, astar_node node) {
    return space_h(space, node);
}

bool astar_space_is_goal(const astar_space *space, astar_node node) {
    return space_is_goal(space, node);
}

const astar_node *astar_space_landmarks(const astar_space *space) {
    const struct landmarks *landmarks = &space->heuristic.landmarks;
    return landmarks->distances != NULL ? landmarks->nodes : NULL;
}

/* Maps whose states are made on demand, and the kind of them that a caller defines. */
#include "search/spaces/moves.h"

#include <stdlib.h>

enum astar_error astar_domain_new(const struct astar_domain *domain, astar_map **map) {
    *map = NULL;
    if (domain->state_size == 0 || domain->most_moves == 0 || domain->successors == NULL) {
        return ASTAR_ERROR_ARGUMENT;
    }
    if (domain->state_size > ASTAR_MAX_STATE_SIZE || domain->most_moves > ASTAR_MAX_MOVES) {
        return ASTAR_ERROR_LIMIT;
    }
    *map = astar_map_on_demand(ASTAR_DOMAIN, domain);
    return *map != NULL ? ASTAR_OK : ASTAR_ERROR_MEMORY;
}

astar_map *astar_map_on_demand(enum astar_kind kind, const struct astar_domain *domain) {
    astar_map *map = malloc(sizeof *map);
    struct states *states = malloc(sizeof *states);
    if (map == NULL || states == NULL) {
        free(map);
        free(states);
        return NULL;
    }
    *states = astar_states_empty(domain->state_size);
    *map = (astar_map){.kind = kind, .domain = *domain, .states = states};
    return map;
}

bool astar_map_is_on_demand(const astar_map *map) {
    return map->states != NULL;
}

enum astar_error astar_map_add_state(const astar_map *map, const void *state, astar_node *node) {
    *node = ASTAR_NO_NODE;
    if (map->states == NULL) {
        return ASTAR_ERROR_ARGUMENT;
    }
    *node = astar_states_find(map->states, state);
    if (*node == ASTAR_NO_NODE && astar_states_reserve(map->states, 1)) {
        *node = astar_states_add(map->states, state);
    }
    return *node != ASTAR_NO_NODE ? ASTAR_OK : ASTAR_ERROR_MEMORY;
}

const void *astar_map_state(const astar_map *map, astar_node node) {
    return state_at(map->states, node);
}

/* ---- Their moves ---- */

bool astar_successors_init(struct successors *successors, const astar_map *map) {
    size_t most = map->domain.most_moves;
    successors->states = calloc(most, map->domain.state_size);
    successors->costs = calloc(most, sizeof *successors->costs);
    successors->arcs = calloc(most, sizeof *successors->arcs);
    /* A puzzle's moves leave these as they are. */
    for (size_t i = 0; successors->costs != NULL && i < most; i++) {
        successors->costs[i] = ASTAR_UNIT;
    }
    return successors->states != NULL && successors->costs != NULL && successors->arcs != NULL;
}

void astar_successors_free(struct successors *successors) {
    free(successors->states);
    free(successors->costs);
    free(successors->arcs);
}

static astar_node number_in_map(void *states, const void *state) {
    return astar_states_add(states, state);
}

static size_t ask_the_domain(const struct moves *moves, const uint8_t *state) {
    const struct astar_domain *domain = &moves->map->domain;
    return (moves->travel == TRAVEL_FORWARD ? domain->successors : domain->predecessors)(
        domain->context, state, moves->successors.states, moves->successors.costs);
}

bool astar_domain_moves(struct moves *moves, const struct astar_options *options) {
    (void)options;
    moves->most = moves->map->domain.most_moves;
    moves->states = moves->map->states;
    moves->make_successors = ask_the_domain;
    moves->number = number_in_map;
    moves->numberer = moves->map->states;
    bool has_room = astar_successors_init(&moves->successors, moves->map);
    moves->arcs = moves->successors.arcs;
    return has_room;
}

uint32_t astar_make_moves(const struct moves *moves, astar_node node) {
    const struct successors *made = &moves->successors;
    size_t count = moves->make_successors(moves, state_at(moves->states, node));
    for (size_t i = 0; i < count; i++) {
        astar_node to = moves->number(moves->numberer, made->states + i * moves->states->size);
        made->arcs[i] = (struct astar_move){to, made->costs[i]};
    }
    return (uint32_t)count;
}

/* The table is its own queue: each state in it, in turn, adds its neighbors at the end. */
enum astar_error astar_map_list(const astar_map *map) {
    if (map->states == NULL) {
        return ASTAR_OK;
    }
    if (map->puzzle.cells > ASTAR_MAX_LISTED_CELLS) {
        return ASTAR_ERROR_LIMIT;
    }
    struct astar_options options = astar_default_options();
    options.heuristic = ASTAR_H_ZERO;
    astar_space *space = NULL;
    enum astar_error error = astar_space_new(map, &options, &space);
    for (astar_node node = 0; error == ASTAR_OK && node < map->states->count; node++) {
        struct astar_neighbors neighbors;
        if (map->states->count > ASTAR_MAX_NODES) {
            error = ASTAR_ERROR_LIMIT;
        } else if (!astar_states_reserve(map->states, map->domain.most_moves)) {
            error = ASTAR_ERROR_MEMORY;
        } else {
            astar_space_neighbors(space, node, &neighbors);
        }
    }
    astar_space_free(space);
    return error;
}

#include "search/machine/workspace.h"

#include <stdlib.h>

struct workspace *astar_workspace_new(const astar_space *space) {
    struct workspace *workspace = calloc(1, sizeof *workspace);
    if (workspace == NULL) {
        return NULL;
    }
    workspace->space = *space;
    workspace->states = astar_states_empty(space->map->states->size);
    if (!astar_successors_init(&workspace->successors, space->map)) {
        astar_workspace_free(workspace);
        return NULL;
    }
    return workspace;
}

void astar_workspace_free(struct workspace *workspace) {
    if (workspace != NULL) {
        astar_states_free(&workspace->states);
        astar_successors_free(&workspace->successors);
        free(workspace->h);
        free(workspace->uses);
        free(workspace);
    }
}

bool astar_workspace_resize(struct workspace *workspace, size_t capacity) {
    astar_cost *h = realloc(workspace->h, capacity * sizeof *h);
    workspace->h = h != NULL ? h : workspace->h;
    workspace->space.heuristic.by_node = workspace->h;
    uint32_t *uses = realloc(workspace->uses, capacity * sizeof *uses);
    workspace->uses = uses != NULL ? uses : workspace->uses;
    return h != NULL && uses != NULL && astar_states_resize(&workspace->states, capacity);
}

/* A state's h is worked out once, when the state is new. */
static astar_node number_state(void *context, const void *state) {
    struct workspace *workspace = context;
    const struct heuristic *heuristic = &workspace->space.heuristic;
    size_t known = workspace->states.count;
    astar_node node = astar_states_add(&workspace->states, state);
    if (workspace->states.count > known) {
        workspace->h[node] = heuristic->of_state(heuristic, state);
        workspace->uses[node] = 0;
    }
    return node;
}

static astar_node adopt(struct workspace *workspace, astar_node node) {
    node = number_state(workspace, state_at(workspace->space.map->states, node));
    workspace_hold(workspace, node);
    return node;
}

/* It shares the states and the room for moves. Its h is not kept, but worked out when asked for. */
static void begin_backward(struct workspace *workspace, const astar_space *backward) {
    astar_space *own = &workspace->backward;
    *own = *backward;
    own->moves = workspace->space.moves;
    own->moves.travel = TRAVEL_BACKWARD;
    own->heuristic.states = &workspace->states;
    workspace->space.backward = own;
}

void astar_workspace_begin(struct workspace *workspace, const astar_space *space) {
    astar_space *own = &workspace->space;
    astar_states_clear(&workspace->states);
    *own = *space;
    own->moves.states = &workspace->states;
    own->moves.successors = workspace->successors;
    own->moves.arcs = workspace->successors.arcs;
    own->moves.number = number_state;
    own->moves.numberer = workspace;
    own->heuristic.by_node = workspace->h;
    own->heuristic.to_goal = astar_h_by_node;
    if (space->backward != NULL) {
        begin_backward(workspace, space->backward);
    }
    if (space->start == ASTAR_NO_NODE) {
        return;
    }
    own->start = adopt(workspace, space->start);
    for (size_t i = 0; i < own->heuristic.goal_count; i++) {
        own->heuristic.goals[i].node = adopt(workspace, space->heuristic.goals[i].node);
    }
    own->only_goal =
        space->only_goal != ASTAR_NO_NODE ? own->heuristic.goals[0].node : ASTAR_NO_NODE;
}

astar_node astar_to_map(const struct workspace *workspace, astar_node node) {
    if (workspace != NULL && node != ASTAR_NO_NODE) {
        astar_map_add_state(workspace->space.map, state_at(&workspace->states, node), &node);
    }
    return node;
}

astar_node astar_from_map(const struct workspace *workspace, astar_node node) {
    return workspace == NULL ? node
                             : astar_states_find(&workspace->states,
                                                 state_at(workspace->space.map->states, node));
}

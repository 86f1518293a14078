/*
 * Where a search keeps the states that it makes on demand.
 *
 * A map remembers every state that it has numbered, and a search may meet billions. So the search
 * works in a copy of its space that numbers states in a table of its own. The table goes when the
 * search does, and a depth-first tree search forgets a state with the last entry that leads there.
 * A state gets a number of the map's only when the caller asks about it.
 *
 * On a grid or a graph there is no workspace, and the two numberings are one.
 */
#ifndef SEARCH_MACHINE_WORKSPACE_H
#define SEARCH_MACHINE_WORKSPACE_H

#include "search/spaces/space.h"

struct workspace {
    astar_space space;    /* borrows all that it points to, except what is below */
    astar_space backward; /* the same for the other side, if there are two */
    struct states states;
    struct successors successors;
    /* These two are by node. */
    astar_cost *h;
    uint32_t *uses; /* how many entries lead there, and one more for the start or a goal */
};

/* What a state takes besides its own bytes. */
#define WORKSPACE_OVERHEAD (STATE_OVERHEAD + sizeof(astar_cost) + sizeof(uint32_t))

/* It has no room yet. NULL when memory runs out. */
struct workspace *astar_workspace_new(const astar_space *space);
void astar_workspace_free(struct workspace *workspace);
bool astar_workspace_resize(struct workspace *workspace, size_t capacity);
/* Forgets all, and takes up the space's query. There must be room for the start and the goals. */
void astar_workspace_begin(struct workspace *workspace, const astar_space *space);

/* The map's number for a node of the search. ASTAR_NO_NODE if the map has no room for it. */
astar_node astar_to_map(const struct workspace *workspace, astar_node node);
/* The search's number for a node of the map. ASTAR_NO_NODE if it does not hold that state. */
astar_node astar_from_map(const struct workspace *workspace, astar_node node);

static inline void workspace_hold(struct workspace *workspace, astar_node node) {
    if (workspace != NULL) {
        workspace->uses[node]++;
    }
}

static inline void workspace_release(struct workspace *workspace, astar_node node) {
    if (workspace != NULL && --workspace->uses[node] == 0) {
        astar_states_remove(&workspace->states, node);
    }
}

#endif

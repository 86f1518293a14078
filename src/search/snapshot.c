/* Reading a paused search. */
#include "search/search.h"

enum astar_status astar_get_status(const astar_search *search) {
    return search->status;
}

struct astar_counters astar_get_counters(const astar_search *search) {
    return (struct astar_counters){
        .steps = search->steps,
        .expanded = search->expanded,
        .reopened = search->reopened,
        .open = search->open.count,
        .closed = search->closed.count,
        .largest_open = search->largest_open,
    };
}

struct astar_info astar_inspect(const astar_search *search, astar_node node) {
    struct astar_info info = {
        .state = search_state(search, node),
        .g = ASTAR_INFINITY,
        .h = astar_estimate(search, node),
        .f = ASTAR_INFINITY,
        .parent = ASTAR_NO_NODE,
    };
    if (info.state != ASTAR_UNSEEN) {
        info.g = search->records[node].g;
        info.f = astar_priority_of(search, node, info.g, 0).f;
        info.parent = search->records[node].parent;
    }
    return info;
}

astar_node astar_current(const astar_search *search) {
    return search->current;
}

size_t astar_open_set(astar_search *search, astar_node *nodes, size_t capacity) {
    return astar_open_peek(&search->open, nodes, capacity);
}

size_t astar_closed_set(const astar_search *search, astar_node *nodes, size_t capacity) {
    size_t count = 0;
    for (size_t i = 0; i < search->closed.length && count < capacity; i++) {
        if (search->closed.list[i] != ASTAR_NO_NODE) {
            nodes[count++] = search->closed.list[i];
        }
    }
    return count;
}

size_t astar_path(const astar_search *search, astar_node *nodes, size_t capacity) {
    size_t length = 0;
    for (astar_node at = search->current; at != ASTAR_NO_NODE; at = search->records[at].parent) {
        length++;
    }
    astar_node at = search->current;
    for (size_t i = length; length <= capacity && i > 0; i--) {
        nodes[i - 1] = at;
        at = search->records[at].parent;
    }
    return length;
}

astar_cost astar_path_cost(const astar_search *search) {
    return search->current == ASTAR_NO_NODE ? 0 : search->records[search->current].g;
}

void astar_get_neighbors(const astar_search *search, astar_node node,
                         struct astar_neighbors *neighbors) {
    astar_moves_from(&search->moves, node, neighbors);
}

astar_cost astar_estimate(const astar_search *search, astar_node node) {
    return astar_heuristic_at(&search->heuristic, node);
}

bool astar_is_goal(const astar_search *search, astar_node node) {
    return search->records[node].is_goal;
}

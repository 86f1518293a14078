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

struct astar_entry_info astar_inspect_entry(const astar_search *search, astar_entry entry) {
    const struct entry *kept = &search->entries[entry];
    return (struct astar_entry_info){
        .values = values_of(search->space, search_node_of(search, entry), kept->g, kept->depth),
        .state = kept->state,
        .parent = kept->parent,
    };
}

static astar_node node_or_none(const astar_search *search, astar_entry entry) {
    return entry == ASTAR_NO_ENTRY ? ASTAR_NO_NODE : search_node_of(search, entry);
}

struct astar_info astar_inspect(const astar_search *search, astar_node node) {
    struct astar_entry_info entry = astar_inspect_entry(search, node);
    if (entry.state == ASTAR_UNSEEN) {
        return (struct astar_info){ASTAR_UNSEEN, ASTAR_INFINITY, entry.values.h, ASTAR_INFINITY,
                                   ASTAR_NO_NODE};
    }
    return (struct astar_info){entry.state, entry.values.g, entry.values.h, entry.values.f,
                               node_or_none(search, entry.parent)};
}

astar_node astar_current(const astar_search *search) {
    return node_or_none(search, search->current);
}

size_t astar_open_entries(astar_search *search, astar_entry *entries, size_t capacity) {
    return astar_open_peek(&search->open, entries, capacity);
}

size_t astar_open_set(astar_search *search, astar_node *nodes, size_t capacity) {
    size_t count = astar_open_entries(search, nodes, capacity);
    for (size_t i = 0; i < count; i++) {
        nodes[i] = search_node_of(search, nodes[i]);
    }
    return count;
}

size_t astar_closed_set(const astar_search *search, astar_node *nodes, size_t capacity) {
    size_t count = 0;
    for (size_t i = 0; i < search->closed.length && count < capacity; i++) {
        if (search->closed.list[i] != ASTAR_NO_ENTRY) {
            nodes[count++] = search_node_of(search, search->closed.list[i]);
        }
    }
    return count;
}

size_t astar_path(const astar_search *search, astar_node *nodes, size_t capacity) {
    size_t length = 0;
    for (astar_entry at = search->current; at != ASTAR_NO_ENTRY; at = search->entries[at].parent) {
        length++;
    }
    astar_entry at = search->current;
    for (size_t i = length; length <= capacity && i > 0; i--) {
        nodes[i - 1] = search_node_of(search, at);
        at = search->entries[at].parent;
    }
    return length;
}

astar_cost astar_path_cost(const astar_search *search) {
    return search->current == ASTAR_NO_ENTRY ? 0 : search->entries[search->current].g;
}

void astar_get_neighbors(const astar_search *search, astar_node node,
                         struct astar_neighbors *neighbors) {
    astar_space_neighbors(search->space, node, neighbors);
}

astar_cost astar_estimate(const astar_search *search, astar_node node) {
    return astar_space_h(search->space, node);
}

bool astar_is_goal(const astar_search *search, astar_node node) {
    return space_is_goal(search->space, node);
}

struct astar_priority astar_priority_of(const astar_search *search, astar_node node, astar_cost g,
                                        uint64_t arrival) {
    struct astar_values values = values_of(search->space, node, g, search->entries[node].depth);
    return priority_of(search->space, &values, arrival);
}

/* Reading a paused search. Nodes come and go by the map's numbers, and not by a workspace's. */
#include "search/search.h"

enum astar_status astar_get_status(const astar_search *search) {
    return search->status;
}

struct astar_counters astar_get_counters(const astar_search *search) {
    return (struct astar_counters){
        .steps = search->steps,
        .expanded = search->expanded,
        .reopened = search->closed.reopened,
        .open = search->open.count,
        .closed = search->closed.count,
        .largest_open = search->open.largest,
    };
}

struct astar_entry_info astar_inspect_entry(const astar_search *search, astar_entry entry) {
    const struct entry *kept = &search->entries[entry];
    struct astar_values values =
        search->step->values_of != NULL
            ? search->step->values_of(search, entry)
            : values_of(search->space, node_of(search, entry), kept->g, kept->depth);
    values.node = astar_to_map(search->workspace, values.node);
    return (struct astar_entry_info){values, kept->state, kept->parent};
}

astar_entry astar_last_taken(const astar_search *search) {
    return search->taken;
}

enum astar_result astar_last_result(const astar_search *search) {
    return search->result;
}

astar_entry astar_last_added(const astar_search *search) {
    return search->added;
}

astar_cost astar_bound(const astar_search *search) {
    return search->limit.bound;
}

uint64_t astar_iterations(const astar_search *search) {
    return search->limit.iterations;
}

uint64_t astar_scanned(const astar_search *search) {
    return search->points.scanned;
}

size_t astar_most_entries(const astar_search *search) {
    if (search->step == &astar_tree) {
        return search->tree.most_held;
    }
    bool is_apart = search->steps > 0 && search->entries[search->taken].state == ASTAR_TAKEN;
    return search->open.count + search->closed.count + is_apart;
}

struct astar_meeting astar_best_meeting(const astar_search *search) {
    return (struct astar_meeting){astar_to_map(search->workspace, search->sides.meeting),
                                  search->sides.cost};
}

bool astar_would_drop(const astar_search *search, astar_entry entry) {
    enum astar_result result =
        search->step == &astar_tree ? astar_tree_result(search, entry) : ASTAR_RESULT_EXPANDED;
    return result == ASTAR_RESULT_STALE || result == ASTAR_RESULT_CUTOFF;
}

astar_entry astar_entry_for(const astar_search *search, astar_node node) {
    node = astar_from_map(search->workspace, node);
    astar_entry entry = node != ASTAR_NO_NODE && search->step->entry_for != NULL
                            ? search->step->entry_for(search, node)
                            : node;
    bool is_seen = entry != ASTAR_NO_ENTRY && search->entries[entry].state != ASTAR_UNSEEN;
    return is_seen ? entry : ASTAR_NO_ENTRY;
}

static astar_node node_or_none(const astar_search *search, astar_entry entry) {
    return entry == ASTAR_NO_ENTRY ? ASTAR_NO_NODE
                                   : astar_to_map(search->workspace, node_of(search, entry));
}

struct astar_info astar_inspect(const astar_search *search, astar_node node) {
    astar_entry found = astar_entry_for(search, node);
    if (found == ASTAR_NO_ENTRY) {
        return (struct astar_info){ASTAR_UNSEEN, ASTAR_INFINITY, space_h(search->given, node),
                                   ASTAR_INFINITY, ASTAR_NO_NODE};
    }
    struct astar_entry_info entry = astar_inspect_entry(search, found);
    return (struct astar_info){entry.state, entry.values.g, entry.values.h, entry.values.f,
                               node_or_none(search, entry.parent)};
}

astar_node astar_current(const astar_search *search) {
    return node_or_none(search, search->current);
}

size_t astar_open_entries(astar_search *search, astar_entry *entries, size_t capacity) {
    return astar_open_peek(&search->open, entries, capacity);
}

size_t astar_closed_entries(const astar_search *search, astar_entry *entries, size_t capacity) {
    size_t count = 0;
    for (size_t i = 0; i < search->closed.length && count < capacity; i++) {
        if (search->closed.list[i] != ASTAR_NO_ENTRY) {
            entries[count++] = search->closed.list[i];
        }
    }
    return count;
}

static size_t entries_to_nodes(const astar_search *search, uint32_t *list, size_t count) {
    for (size_t i = 0; i < count; i++) {
        list[i] = node_or_none(search, list[i]);
    }
    return count;
}

size_t astar_open_set(astar_search *search, astar_node *nodes, size_t capacity) {
    return entries_to_nodes(search, nodes, astar_open_entries(search, nodes, capacity));
}

size_t astar_closed_set(const astar_search *search, astar_node *nodes, size_t capacity) {
    return entries_to_nodes(search, nodes, astar_closed_entries(search, nodes, capacity));
}

/* The node before this one on the way back to an entry, which is nearer than that after a jump. */
static astar_node step_back(const astar_search *search, astar_node node, astar_entry to) {
    astar_node end = node_of(search, to);
    return search->step == &astar_jumping ? astar_grid_toward(search->space->map, node, end) : end;
}

/* Counts the nodes from an entry back to its root, and writes them `stride` apart unless `nodes` is
 * NULL. Returns 0 if there is no such list. */
static size_t walk_back(const astar_search *search, astar_entry at, astar_node *nodes,
                        ptrdiff_t stride) {
    astar_node node = node_of(search, at);
    for (size_t length = 0;; node = step_back(search, node, at)) {
        if (nodes != NULL) {
            astar_node *place = nodes + (ptrdiff_t)length * stride;
            *place = astar_to_map(search->workspace, node);
            if (*place == ASTAR_NO_NODE) {
                return 0;
            }
        }
        /* Only a mistake, or an imposed g, can make parents go round in a circle. */
        if (++length > search->capacity && search->step != &astar_jumping) {
            return 0;
        }
        at = node == node_of(search, at) ? search->entries[at].parent : at;
        if (at == ASTAR_NO_ENTRY) {
            return length;
        }
    }
}

static bool has_joined_path(const astar_search *search) {
    return search->step == &astar_two_sided && search->status == ASTAR_FOUND;
}

size_t astar_path(const astar_search *search, astar_node *nodes, size_t capacity) {
    bool is_joined = has_joined_path(search);
    astar_entry last =
        is_joined ? entry_on_side(search->sides.meeting, ASTAR_FORWARD) : search->current;
    size_t before = last != ASTAR_NO_ENTRY ? walk_back(search, last, NULL, 0) : 0;
    size_t length = is_joined ? before + walk_back(search, last ^ 1, NULL, 0) - 1 : before;
    if (length == 0 || length > capacity) {
        return length;
    }
    bool is_written = walk_back(search, last, nodes + before - 1, -1) > 0 &&
                      (!is_joined || walk_back(search, last ^ 1, nodes + before - 1, 1) > 0);
    return is_written ? length : 0;
}

astar_cost astar_path_cost(const astar_search *search) {
    if (has_joined_path(search)) {
        return search->sides.cost;
    }
    return search->current == ASTAR_NO_ENTRY ? 0 : search->entries[search->current].g;
}

const astar_space *astar_get_space(const astar_search *search) {
    return search->given;
}

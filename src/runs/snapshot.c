#include "runs/snapshot.h"

#include "base/minmax.h"
#include "runs/log.h"

enum {
    /* Looking at a node, and sorting it among the rest, takes as long as this many steps back. */
    STEPS_WORTH_A_NODE = 16,
    ENTRIES_FETCHED_AHEAD = 128
};

struct snapshot snapshot_of_step(const struct run *run, size_t step) {
    return (struct snapshot){run, run_end_of_step(run, step)};
}

size_t snapshot_step(struct snapshot now) {
    return run_step_at(now.run, now.at);
}

enum run_status snapshot_status(struct snapshot now) {
    return now.at == now.run->events.count ? now.run->result : RUN_SEARCHING;
}

struct astar_counters snapshot_counters(struct snapshot now) {
    struct tally tally = log_tally_at(now.run, now.at);
    return (struct astar_counters){
        .steps = tally.steps,
        .expanded = tally.expanded,
        .reopened = tally.reopened,
        .open = tally.open,
        .closed = tally.expanded - tally.reopened,
        .largest_open = tally.largest_open,
    };
}

/* ---- One node ---- */

static const struct log_entry *entry_of(struct snapshot now, entry_id id) {
    return &now.run->entries.items[id];
}

static enum astar_state state_of(struct snapshot now, entry_id id) {
    const struct log_entry *entry = entry_of(now, id);
    if (entry->removed > now.at) {
        return ASTAR_OPEN;
    }
    return entry->removed < now.at && entry->fate == FATE_EXPANDED ? ASTAR_CLOSED : ASTAR_TAKEN;
}

/* The entry that stands for the same node now: itself, unless the node has been reopened since. */
static entry_id latest_like(struct snapshot now, entry_id id) {
    bool may_differ = id != NO_ENTRY && entry_of(now, id)->has_later;
    return may_differ ? log_entry_at(now.run, entry_of(now, id)->node, now.at) : id;
}

struct astar_info snapshot_inspect(struct snapshot now, astar_node node) {
    entry_id id = log_entry_at(now.run, node, now.at);
    if (id == NO_ENTRY) {
        return (struct astar_info){ASTAR_UNSEEN, ASTAR_INFINITY,
                                   astar_space_h(now.run->space, node), ASTAR_INFINITY,
                                   ASTAR_NO_NODE};
    }
    struct astar_values values = run_values(now.run, id);
    entry_id parent = entry_of(now, id)->parent;
    return (struct astar_info){state_of(now, id), values.g, values.h, values.f,
                               parent == NO_ENTRY ? ASTAR_NO_NODE : entry_of(now, parent)->node};
}

astar_cost snapshot_parent_g(struct snapshot now, astar_node node) {
    return entry_of(now, entry_of(now, log_entry_at(now.run, node, now.at))->parent)->g;
}

astar_node snapshot_current(struct snapshot now) {
    if (snapshot_status(now) == RUN_FOUND) {
        return entry_of(now, now.run->found)->node;
    }
    return now.at == 0 ? ASTAR_NO_NODE : run_taken_at(now.run, snapshot_step(now));
}

void snapshot_path(struct snapshot now, astar_node node, struct nodes *nodes) {
    size_t first = nodes->count;
    entry_id id = node == ASTAR_NO_NODE ? NO_ENTRY : log_entry_at(now.run, node, now.at);
    for (; id != NO_ENTRY; id = latest_like(now, entry_of(now, id)->parent)) {
        /* A path may hold half a million nodes, and is found for every frame. */
        if (nodes->count == nodes->capacity) {
            ARRAY_RESERVE(nodes, nodes->count + 1);
        }
        nodes->items[nodes->count++] = entry_of(now, id)->node;
        /* On a long path, parents lie close together, so the walk's way is known. */
        if (id > ENTRIES_FETCHED_AHEAD) {
            __builtin_prefetch(entry_of(now, id - ENTRIES_FETCHED_AHEAD));
            __builtin_prefetch(entry_of(now, id - ENTRIES_FETCHED_AHEAD + 2));
        }
    }
    ARRAY_REVERSE_FROM(nodes, first);
}

/* Never is 0, which the subtraction turns into the largest moment. */
static bool has_come(moment closed, struct snapshot now) {
    return closed - 1 < now.at;
}

astar_node snapshot_find_expanded(struct snapshot now, astar_node first, size_t count) {
    for (size_t node = first; node < first + count;) {
        if (!has_come(now.run->first_closed_in_group[node / NODES_IN_GROUP], now)) {
            node += NODES_IN_GROUP - node % NODES_IN_GROUP;
        } else if (has_come(now.run->first_closed[node], now)) {
            return (astar_node)node;
        } else {
            node++;
        }
    }
    return ASTAR_NO_NODE;
}

bool snapshot_any_expanded(struct snapshot now, astar_node first, size_t count) {
    return snapshot_find_expanded(now, first, count) != ASTAR_NO_NODE;
}

size_t snapshot_expanded_at(struct snapshot now, astar_node node) {
    if (!has_come(now.run->first_closed[node], now)) {
        return 0;
    }
    entry_id id = log_entry_at(now.run, node, now.at);
    while (state_of(now, id) != ASTAR_CLOSED) {
        id = entry_of(now, id)->earlier - 1;
    }
    return run_step_at(now.run, entry_of(now, id)->removed);
}

bool snapshot_change(struct snapshot now, astar_node node, enum astar_outcome *outcome) {
    entry_id id = log_entry_at(now.run, node, now.at);
    if (id == NO_ENTRY || now.at == 0 ||
        entry_of(now, id)->added < log_select_moment(now.run, snapshot_step(now))) {
        return false;
    }
    *outcome = log_outcome_at(now.run, entry_of(now, id)->added);
    return true;
}

/* ---- The open set ---- */

/* The first entry from `id` on that is open now, or NO_ENTRY. */
static entry_id next_open(struct snapshot now, entry_id id) {
    while (id < now.run->entries.count) {
        const struct block_of_entries *block = &now.run->blocks.items[id / ENTRIES_IN_BLOCK];
        if (block->still_open == 0 && block->last_removed <= now.at) {
            id += ENTRIES_IN_BLOCK - id % ENTRIES_IN_BLOCK;
        } else if (entry_of(now, id)->added > now.at) {
            break;
        } else if (entry_of(now, id)->removed > now.at) {
            return id;
        } else {
            id++;
        }
    }
    return NO_ENTRY;
}

void snapshot_open_unsorted(struct snapshot now, struct nodes *nodes) {
    for (entry_id id = next_open(now, 0); id != NO_ENTRY; id = next_open(now, id + 1)) {
        ARRAY_PUSH(nodes, entry_of(now, id)->node);
    }
}

size_t snapshot_count_open(struct snapshot now, astar_cost f) {
    size_t count = 0;
    for (entry_id id = next_open(now, 0); id != NO_ENTRY; id = next_open(now, id + 1)) {
        count += run_values(now.run, id).f == f;
    }
    return count;
}

/* A priority's arrival is its entry's number. */
struct priorities {
    ARRAY_OF(struct astar_priority);
};

static int compare_priorities(const void *a, const void *b) {
    return astar_precedes(b, a) - astar_precedes(a, b);
}

static void keep_best(struct priorities *best, size_t limit) {
    ARRAY_SORT(best, compare_priorities);
    best->count = min_size(best->count, limit);
}

/* Gathers up to twice the limit, then drops the worse half. What is left sets the bar to clear. */
void snapshot_open(struct snapshot now, size_t limit, struct nodes *nodes) {
    struct priorities best = {0};
    bool has_bar = false;
    entry_id id = limit == 0 ? NO_ENTRY : next_open(now, 0);
    for (; id != NO_ENTRY; id = next_open(now, id + 1)) {
        struct astar_values values = run_values(now.run, id);
        struct astar_priority priority = astar_rank(now.run->space, &values, id);
        if (has_bar && !astar_precedes(&priority, &best.items[limit - 1])) {
            continue;
        }
        ARRAY_PUSH(&best, priority);
        if (best.count / 2 >= limit) {
            keep_best(&best, limit);
            has_bar = true;
        }
    }
    keep_best(&best, limit);
    for (size_t rank = 0; rank < best.count; rank++) {
        ARRAY_PUSH(nodes, entry_of(now, (entry_id)best.items[rank].arrival)->node);
    }
    ARRAY_FREE(&best);
}

/* ---- The closed set ---- */

static int compare_latest_first(const void *a, const void *b) {
    moment first = ((const struct log_entry *)a)->removed;
    moment second = ((const struct log_entry *)b)->removed;
    return (first < second) - (first > second);
}

static void find_closed_by_node(struct snapshot now, size_t limit, struct nodes *nodes) {
    struct {
        ARRAY_OF(struct log_entry);
    } closed = {0};
    for (astar_node node = 0; node < astar_map_node_count(now.run->map); node++) {
        entry_id id = log_entry_at(now.run, node, now.at);
        if (id != NO_ENTRY && state_of(now, id) == ASTAR_CLOSED) {
            ARRAY_PUSH(&closed, *entry_of(now, id));
        }
    }
    ARRAY_SORT(&closed, compare_latest_first);
    for (size_t i = 0; i < closed.count && i < limit; i++) {
        ARRAY_PUSH(nodes, closed.items[i].node);
    }
    ARRAY_FREE(&closed);
}

void snapshot_closed(struct snapshot now, size_t limit, struct nodes *nodes) {
    /* After much reopening, a node still closed may have been taken millions of steps ago. */
    if (snapshot_step(now) > STEPS_WORTH_A_NODE * astar_map_node_count(now.run->map)) {
        find_closed_by_node(now, limit, nodes);
        return;
    }
    limit = min_size(limit, snapshot_counters(now).closed);
    for (size_t step = snapshot_step(now); step > 0 && limit > 0; step--) {
        entry_id id = run_entry_taken_at(now.run, step);
        if (state_of(now, id) == ASTAR_CLOSED && latest_like(now, id) == id) {
            ARRAY_PUSH(nodes, entry_of(now, id)->node);
            limit--;
        }
    }
}

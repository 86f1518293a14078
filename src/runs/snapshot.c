#include "runs/snapshot.h"

#include "base/minmax.h"
#include "runs/log.h"

#include <string.h>

enum {
    /* Looking at a node, and sorting it among the rest, takes as long as this many steps back. */
    STEPS_WORTH_A_NODE = 16,
    BOTH_SIDES = 1 << ASTAR_FORWARD | 1 << ASTAR_BACKWARD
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
        .closed =
            astar_is_tree_search(&now.run->setup.options) ? 0 : tally.expanded - tally.reopened,
        .largest_open = tally.largest_open,
    };
}

size_t snapshot_most_entries(struct snapshot now) {
    return log_tally_at(now.run, now.at).most_held;
}

astar_cost snapshot_bound(struct snapshot now) {
    return log_iteration_at(now.run, now.at)->bound;
}

size_t snapshot_iteration(struct snapshot now) {
    return (size_t)(log_iteration_at(now.run, now.at) - now.run->iterations.items) + 1;
}

/* ---- One entry ---- */

static const struct log_entry *entry_of(struct snapshot now, entry_id id) {
    return &now.run->entries.items[id];
}

enum entry_state snapshot_entry_state(struct snapshot now, entry_id id) {
    const struct log_entry *entry = entry_of(now, id);
    if (entry->removed > now.at) {
        return entry->added > now.at ? ENTRY_TO_COME : ENTRY_OPEN;
    }
    return entry->removed == now.at && entry->fate != ENTRY_REPLACED ? ENTRY_TAKEN : entry->fate;
}

size_t snapshot_entry_step(struct snapshot now, entry_id id) {
    const struct log_entry *entry = entry_of(now, id);
    bool is_taken = entry->removed <= now.at && entry->fate != ENTRY_REPLACED;
    return is_taken ? run_step_at(now.run, entry->removed) : 0;
}

bool snapshot_entry_is_new(struct snapshot now, entry_id id) {
    moment added = entry_of(now, id)->added;
    return now.at > 0 && added <= now.at && added > log_select_moment(now.run, snapshot_step(now));
}

entry_id snapshot_root(struct snapshot now) {
    return log_iteration_at(now.run, now.at)->root;
}

struct entry_span snapshot_roots(struct snapshot now) {
    return (struct entry_span){snapshot_root(now), now.run->root_count};
}

bool snapshot_has_entry(struct snapshot now, entry_id id) {
    const struct iteration *iteration = log_iteration_at(now.run, now.at);
    bool is_last = iteration + 1 == now.run->iterations.items + now.run->iterations.count;
    return id >= iteration->root && id < (is_last ? now.run->entries.count : iteration[1].root) &&
           entry_of(now, id)->added <= now.at;
}

size_t snapshot_entry_count(struct snapshot now) {
    size_t count = 0;
    ARRAY_COUNT_WHILE(&now.run->entries, count, now.run->entries.items[count].added <= now.at);
    return count;
}

entry_id snapshot_current_entry(struct snapshot now) {
    if (snapshot_status(now) == RUN_FOUND) {
        return now.run->found;
    }
    return now.at == 0 ? NO_ENTRY : run_entry_taken_at(now.run, snapshot_step(now));
}

static struct astar_priority priority_of(struct snapshot now, entry_id id) {
    struct astar_values values = run_values(now.run, id);
    return astar_rank(now.run->space, &values, id);
}

/* ---- One node ---- */

static enum astar_state state_of(struct snapshot now, entry_id id) {
    enum entry_state state = snapshot_entry_state(now, id);
    if (state == ENTRY_OPEN) {
        return ASTAR_OPEN;
    }
    return state == ENTRY_EXPANDED ? ASTAR_CLOSED : ASTAR_TAKEN;
}

entry_id snapshot_entry_for(struct snapshot now, astar_node node) {
    return now.run->kind->entry_for(now, node);
}

struct astar_info snapshot_inspect(struct snapshot now, astar_node node) {
    entry_id id = snapshot_entry_for(now, node);
    if (id == NO_ENTRY) {
        return (struct astar_info){ASTAR_UNSEEN, ASTAR_INFINITY,
                                   astar_space_h(now.run->space, node), ASTAR_INFINITY,
                                   ASTAR_NO_NODE};
    }
    struct astar_values values = run_values(now.run, id);
    return (struct astar_info){state_of(now, id), values.g, values.h, values.f,
                               run_parent_node(now.run, id)};
}

astar_node snapshot_current(struct snapshot now) {
    entry_id id = snapshot_current_entry(now);
    return id == NO_ENTRY ? ASTAR_NO_NODE : entry_of(now, id)->node;
}

/* A search that merges knows only each node's latest parent, so its paths go by those. */
static void add_path(struct snapshot now, entry_id id, bool by_latest, size_t limit,
                     struct nodes *nodes) {
    size_t first = nodes->count;
    for (; id != NO_ENTRY && limit-- > 0; id = entry_of(now, id)->parent) {
        id = by_latest ? now.run->kind->in_place_of(now, id) : id;
        ARRAY_PUSH(nodes, entry_of(now, id)->node);
    }
    ARRAY_REVERSE_FROM(nodes, first);
}

/* A path may hold half a million nodes, and is found for every frame. It mostly begins as the last
 * one did, so only the rest is walked. Entries' numbers rise along a path. */
static void add_whole_path(const struct run *run, entry_id id, struct nodes *nodes) {
    struct last_read *last = run->last_read;
    struct entry_ids rest = {0};
    for (;; id = run_parent(run, id)) {
        while (last->path.count > 0 &&
               (id == NO_ENTRY || last->path.items[last->path.count - 1] > id)) {
            last->path.count--;
        }
        if (id == NO_ENTRY ||
            (last->path.count > 0 && last->path.items[last->path.count - 1] == id)) {
            break;
        }
        ARRAY_PUSH(&rest, id);
    }
    last->path_nodes.count = last->path.count;
    for (size_t i = rest.count; i-- > 0;) {
        ARRAY_PUSH(&last->path, rest.items[i]);
        ARRAY_PUSH(&last->path_nodes, run_node(run, rest.items[i]));
    }
    ARRAY_FREE(&rest);
    if (last->path_nodes.count > 0) {
        ARRAY_RESERVE(nodes, nodes->count + last->path_nodes.count);
        memcpy(nodes->items + nodes->count, last->path_nodes.items,
               last->path_nodes.count * sizeof(astar_node));
        nodes->count += last->path_nodes.count;
    }
}

void run_entry_path(const struct run *run, entry_id id, size_t limit, struct nodes *nodes) {
    add_path((struct snapshot){run, 0}, id, false, limit, nodes);
}

void snapshot_entry_path(struct snapshot now, entry_id id, struct nodes *nodes) {
    size_t first = nodes->count;
    /* With wrong numbers, the latest parents can go round in a circle. */
    bool by_latest = now.run->written.count == 0;
    if (by_latest && now.run->tally.reopened > 0) {
        add_path(now, id, true, SIZE_MAX, nodes);
    } else {
        bool has_place = by_latest && id != NO_ENTRY;
        add_whole_path(now.run, has_place ? now.run->kind->in_place_of(now, id) : id, nodes);
    }
    if (now.run->kind->fill_in_path != NULL) {
        now.run->kind->fill_in_path(now.run->map, nodes, first);
    }
}

void snapshot_path(struct snapshot now, astar_node node, struct nodes *nodes) {
    entry_id id = snapshot_current_entry(now);
    if (snapshot_status(now) == RUN_FOUND && now.run->meetings.count > 0 &&
        entry_of(now, id)->node == node) {
        snapshot_joined_path(now, nodes);
        return;
    }
    if (id == NO_ENTRY || entry_of(now, id)->node != node) {
        id = node == ASTAR_NO_NODE ? NO_ENTRY : snapshot_entry_for(now, node);
    }
    snapshot_entry_path(now, id, nodes);
}

/* Never is 0, which the subtraction turns into the largest moment. */
static bool has_come(moment closed, struct snapshot now) {
    return closed - 1 < now.at;
}

astar_node snapshot_find_expanded(struct snapshot now, astar_node first, size_t count) {
    for (size_t node = first; node < min_size(first + count, now.run->node_count);) {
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
    if (node >= now.run->node_count || !has_come(now.run->first_closed[node], now)) {
        return 0;
    }
    entry_id id = snapshot_entry_for(now, node);
    while (id != NO_ENTRY && state_of(now, id) != ASTAR_CLOSED) {
        id = astar_is_tree_search(&now.run->setup.options) ? NO_ENTRY
                                                           : entry_of(now, id)->earlier - 1;
    }
    return id == NO_ENTRY ? 0 : snapshot_entry_step(now, id);
}

bool snapshot_change(struct snapshot now, astar_node node, enum astar_outcome *outcome) {
    entry_id id = log_entry_at(now.run, node, now.at);
    if (id == NO_ENTRY || !snapshot_entry_is_new(now, id)) {
        return false;
    }
    bool is_root = entry_of(now, id)->parent == NO_ENTRY;
    *outcome = is_root ? ASTAR_ADDED : log_outcome_at(now.run, entry_of(now, id)->added);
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

void snapshot_all_open(struct snapshot now, struct entry_ids *ids) {
    for (entry_id id = next_open(now, 0); id != NO_ENTRY; id = next_open(now, id + 1)) {
        ARRAY_PUSH(ids, id);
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
static void gather_from(struct snapshot now, entry_id id, unsigned sides, size_t limit,
                        struct priorities *best) {
    bool has_bar = false;
    for (id = next_open(now, id); id != NO_ENTRY; id = next_open(now, id + 1)) {
        if ((sides >> entry_of(now, id)->side & 1U) == 0) {
            continue;
        }
        struct astar_priority priority = priority_of(now, id);
        if (has_bar && !astar_precedes(&priority, &best->items[limit - 1])) {
            continue;
        }
        ARRAY_PUSH(best, priority);
        if (best->count / 2 >= limit) {
            keep_best(best, limit);
            has_bar = true;
        }
    }
    keep_best(best, limit);
}

/* If the last head that was kept has `limit` entries still open, no older entry can beat those. */
static entry_id gather_from_head(struct snapshot now, size_t limit, struct priorities *best) {
    size_t past = 0;
    ARRAY_COUNT_WHILE(&now.run->heads, past, now.run->heads.items[past].at <= now.at);
    for (size_t i = 0; past > 0 && i < ENTRIES_IN_HEAD; i++) {
        const struct head *head = &now.run->heads.items[past - 1];
        if (entry_of(now, head->entries[i])->removed > now.at) {
            ARRAY_PUSH(best, priority_of(now, head->entries[i]));
        }
        if (best->count == limit) {
            return head->next_entry;
        }
    }
    best->count = 0;
    return 0;
}

size_t snapshot_count_open_on(struct snapshot now, enum astar_side side) {
    size_t count = 0;
    for (entry_id id = next_open(now, 0); id != NO_ENTRY; id = next_open(now, id + 1)) {
        count += entry_of(now, id)->side == side;
    }
    return count;
}

static void list_open(struct snapshot now, unsigned sides, size_t limit, struct entry_ids *ids) {
    struct priorities best = {0};
    if (limit > 0) {
        entry_id first = sides == BOTH_SIDES ? gather_from_head(now, limit, &best) : 0;
        gather_from(now, first, sides, limit, &best);
    }
    for (size_t rank = 0; rank < best.count; rank++) {
        ARRAY_PUSH(ids, (entry_id)best.items[rank].arrival);
    }
    ARRAY_FREE(&best);
}

void snapshot_open_entries(struct snapshot now, size_t limit, struct entry_ids *ids) {
    list_open(now, BOTH_SIDES, limit, ids);
}

void snapshot_open_entries_on(struct snapshot now, enum astar_side side, size_t limit,
                              struct entry_ids *ids) {
    list_open(now, 1U << side, limit, ids);
}

/* ---- The closed set ---- */

struct closing {
    moment at;
    entry_id id;
};

static int compare_latest_first(const void *a, const void *b) {
    moment first = ((const struct closing *)a)->at;
    moment second = ((const struct closing *)b)->at;
    return (first < second) - (first > second);
}

static void find_closed_by_node(struct snapshot now, size_t limit, struct entry_ids *ids) {
    struct {
        ARRAY_OF(struct closing);
    } closed = {0};
    for (astar_node node = 0; node < astar_map_node_count(now.run->map); node++) {
        for (enum astar_side side = ASTAR_FORWARD; side < now.run->kind->sides; side++) {
            entry_id id = snapshot_entry_on(now, side, node);
            if (id != NO_ENTRY && state_of(now, id) == ASTAR_CLOSED) {
                ARRAY_PUSH(&closed, (struct closing){entry_of(now, id)->removed, id});
            }
        }
    }
    ARRAY_SORT(&closed, compare_latest_first);
    for (size_t i = 0; i < closed.count && i < limit; i++) {
        ARRAY_PUSH(ids, closed.items[i].id);
    }
    ARRAY_FREE(&closed);
}

void snapshot_closed_entries(struct snapshot now, size_t limit, struct entry_ids *ids) {
    /* After much reopening, a node still closed may have been taken millions of steps ago. */
    if (now.run->tally.reopened > 0 &&
        snapshot_step(now) > STEPS_WORTH_A_NODE * astar_map_node_count(now.run->map)) {
        find_closed_by_node(now, limit, ids);
        return;
    }
    limit = min_size(limit, snapshot_counters(now).closed);
    for (size_t step = snapshot_step(now); step > 0 && limit > 0; step--) {
        entry_id id = run_entry_taken_at(now.run, step);
        if (state_of(now, id) == ASTAR_CLOSED && now.run->kind->in_place_of(now, id) == id) {
            ARRAY_PUSH(ids, id);
            limit--;
        }
    }
}

/* ---- Both sets, as nodes ---- */

static void add_nodes(struct snapshot now, size_t limit, struct nodes *nodes,
                      void (*list)(struct snapshot now, size_t limit, struct entry_ids *ids)) {
    struct entry_ids ids = {0};
    list(now, limit, &ids);
    for (size_t i = 0; i < ids.count; i++) {
        ARRAY_PUSH(nodes, entry_of(now, ids.items[i])->node);
    }
    ARRAY_FREE(&ids);
}

void snapshot_open(struct snapshot now, size_t limit, struct nodes *nodes) {
    add_nodes(now, limit, nodes, snapshot_open_entries);
}

void snapshot_closed(struct snapshot now, size_t limit, struct nodes *nodes) {
    add_nodes(now, limit, nodes, snapshot_closed_entries);
}

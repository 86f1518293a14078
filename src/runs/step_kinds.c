/* What differs in a log with the kind of step: best-first, tree, two-sided or jumping. */
#include "base/minmax.h"
#include "runs/log.h"
#include "search/cost.h"

enum {
    STEPS_WORTH_A_CHECK = 256 /* against looking at all of a node's entries again */
};

/* ---- Best-first: a node stands as its latest entry does ---- */

static entry_id latest_entry(struct snapshot now, astar_node node) {
    return log_entry_at(now.run, node, now.at);
}

static entry_id latest_like(struct snapshot now, entry_id id) {
    const struct log_entry *entry = &now.run->entries.items[id];
    return entry->has_later ? snapshot_entry_on(now, entry->side, entry->node) : id;
}

/* ---- Tree: a node may have millions of entries, and none replaces another ---- */

static entry_id itself(struct snapshot now, entry_id id) {
    (void)now;
    return id;
}

/* How well an entry stands for its node: the higher, the better. */
enum claim {
    CLAIM_DROPPED,
    CLAIM_EXPANDED,
    CLAIM_OPEN,
    CLAIM_CLOSED
};

static enum claim claim_of(struct snapshot now, entry_id id) {
    enum entry_state state = snapshot_entry_state(now, id);
    if (state == ENTRY_EXPANDED) {
        return astar_is_tree_search(&now.run->setup.options) ? CLAIM_EXPANDED : CLAIM_CLOSED;
    }
    return state == ENTRY_OPEN ? CLAIM_OPEN : CLAIM_DROPPED;
}

static entry_id better_of(struct snapshot now, entry_id id, entry_id other) {
    enum claim claim = claim_of(now, id);
    enum claim others = claim_of(now, other);
    if (claim != others) {
        return claim > others ? id : other;
    }
    if (claim != CLAIM_OPEN) {
        const struct log_entry *entries = now.run->entries.items;
        return entries[id].removed > entries[other].removed ? id : other;
    }
    struct astar_values values[] = {run_values(now.run, id), run_values(now.run, other)};
    struct astar_priority first = astar_rank(now.run->space, &values[0], id);
    struct astar_priority second = astar_rank(now.run->space, &values[1], other);
    return astar_precedes(&first, &second) ? id : other;
}

/* Of the entries that there were then, the best is the same now, unless one has been taken. */
static bool still_stands(struct snapshot now, size_t step, struct stand_in old, astar_node node) {
    size_t first = max_size(1, min_size(step, old.step));
    size_t last = max_size(step, old.step);
    if (old.at == 0 || old.node != node || last - first > STEPS_WORTH_A_CHECK ||
        !snapshot_has_entry(now, old.id)) {
        return false;
    }
    while (old.at != now.at && first <= last) {
        if (run_taken_at(now.run, first++) == node) {
            return false;
        }
    }
    return true;
}

static entry_id best_entry(struct snapshot now, astar_node node) {
    entry_id root = snapshot_root(now);
    entry_id best = log_entry_at(now.run, node, now.at);
    if (best == NO_ENTRY || best < root) {
        return NO_ENTRY;
    }
    size_t step = snapshot_step(now);
    struct stand_in *old = &now.run->last_read->stand_ins[node % NODES_REMEMBERED];
    bool is_known = still_stands(now, step, *old, node);
    const struct log_entry *entries = now.run->entries.items;
    for (uint32_t link = entries[best].earlier;
         link > root && (!is_known || entries[link - 1].added > old->at);
         link = entries[link - 1].earlier) {
        best = better_of(now, link - 1, best);
    }
    best = is_known ? better_of(now, old->id, best) : best;
    *old = (struct stand_in){node, best, now.at, (uint32_t)step};
    entry_id current = snapshot_current_entry(now);
    bool is_current = current != NO_ENTRY && entries[current].node == node;
    return is_current && claim_of(now, best) != CLAIM_CLOSED ? current : best;
}

/* ---- Two sides ---- */

static void note_meeting(struct run *run, entry_id id) {
    const struct log_entry *entry = &run->entries.items[id];
    entry_id other = log_entry_on(run, !entry->side, entry->node, entry->added);
    if (other == NO_ENTRY) {
        return;
    }
    struct log_meeting meeting = {
        entry->added, cost_add(entry->g, run->entries.items[other].g), {other, other}};
    meeting.entries[entry->side] = id;
    if (run->meetings.count == 0 ||
        meeting.cost < run->meetings.items[run->meetings.count - 1].cost) {
        ARRAY_PUSH(&run->meetings, meeting);
    }
}

static entry_id entry_of_this_side(struct snapshot now, astar_node node) {
    entry_id own = snapshot_entry_on(now, snapshot_side(now), node);
    return own != NO_ENTRY ? own : latest_entry(now, node);
}

enum astar_side snapshot_side(struct snapshot now) {
    bool has_side = now.at > 0 && snapshot_status(now) != RUN_FOUND;
    return has_side ? run_side(now.run, snapshot_current_entry(now)) : ASTAR_FORWARD;
}

astar_node snapshot_target(struct snapshot now) {
    const struct setup *setup = &now.run->setup;
    return snapshot_side(now) == ASTAR_FORWARD && setup->goal_count > 0 ? setup->goals[0]
                                                                        : setup->start;
}

entry_id snapshot_entry_on(struct snapshot now, enum astar_side side, astar_node node) {
    return log_entry_on(now.run, side, node, now.at);
}

static const struct log_meeting *best_meeting(struct snapshot now) {
    size_t count = 0;
    ARRAY_COUNT_WHILE(&now.run->meetings, count, now.run->meetings.items[count].at <= now.at);
    return count > 0 ? &now.run->meetings.items[count - 1] : NULL;
}

struct meeting snapshot_meeting(struct snapshot now) {
    const struct log_meeting *best = best_meeting(now);
    if (best == NULL) {
        return (struct meeting){.node = ASTAR_NO_NODE, .cost = ASTAR_INFINITY};
    }
    const struct log_entry *forward = &now.run->entries.items[best->entries[ASTAR_FORWARD]];
    return (struct meeting){
        forward->node, best->cost, {forward->g, best->cost - forward->g}, best->at};
}

void snapshot_joined_path(struct snapshot now, struct nodes *nodes) {
    const struct log_meeting *best = best_meeting(now);
    if (best != NULL) {
        snapshot_entry_path(now, best->entries[ASTAR_FORWARD], nodes);
        size_t middle = --nodes->count;
        snapshot_entry_path(now, best->entries[ASTAR_BACKWARD], nodes);
        ARRAY_REVERSE_FROM(nodes, middle);
    }
}

/* ---- Jumps ---- */

static void note_scanned(struct run *run, const astar_search *search) {
    ARRAY_PUSH(&run->scanned, astar_scanned(search));
}

/* Puts in the cells between the jump points that are listed from `first` on. */
static void fill_in_jumps(const astar_map *map, struct nodes *nodes, size_t first) {
    struct nodes cells = {0};
    for (size_t i = first + 1; i < nodes->count; i++) {
        for (astar_node cell = nodes->items[i - 1]; cell != nodes->items[i];) {
            cell = astar_grid_toward(map, cell, nodes->items[i]);
            ARRAY_PUSH(&cells, cell);
        }
    }
    nodes->count = min_size(nodes->count, first + 1);
    for (size_t i = 0; i < cells.count; i++) {
        ARRAY_PUSH(nodes, cells.items[i]);
    }
    ARRAY_FREE(&cells);
}

static bool has_expanded(struct snapshot now, size_t step) {
    return step > 0 &&
           snapshot_entry_state(now, run_entry_taken_at(now.run, step)) == ENTRY_EXPANDED;
}

uint64_t snapshot_scanned(struct snapshot now) {
    size_t step = snapshot_step(now);
    step -= step > 0 && !has_expanded(now, step);
    return step > 0 && step <= now.run->scanned.count ? now.run->scanned.items[step - 1] : 0;
}

size_t snapshot_scans(struct snapshot now, struct astar_scan *scans, uint8_t *scanned) {
    if (!has_expanded(now, snapshot_step(now))) {
        return 0;
    }
    entry_id taken = snapshot_current_entry(now);
    return astar_space_scans(now.run->space, run_node(now.run, taken),
                             run_parent_node(now.run, taken), scans, scanned);
}

/* A bookmark takes four bytes a node, so it costs a byte an entry at most. A tree has long chains
 * at every node, and spends eight times that. */
const struct log_kind *log_kind_of(const struct astar_options *in_force) {
    static const struct log_kind rows[ASTAR_STEP_KIND_COUNT] = {
        [ASTAR_STEP_BEST_FIRST] = {1, 8, latest_entry, .in_place_of = latest_like},
        [ASTAR_STEP_TREE] = {1, 1, best_entry, .in_place_of = itself},
        [ASTAR_STEP_TWO_SIDED] = {2, 8, entry_of_this_side, latest_like,
                                  .note_entry = note_meeting},
        [ASTAR_STEP_JUMPING] = {1, 8, latest_entry, latest_like, .note_step = note_scanned,
                                .fill_in_path = fill_in_jumps},
    };
    return &rows[astar_step_kind_of(in_force)];
}

/* What a snapshot tells of the faster searches: where two sides have met, and what jumps scanned.
 */
#include "runs/log.h"
#include "runs/snapshot.h"

enum astar_side snapshot_side(struct snapshot now) {
    bool has_side = now.at > 0 && snapshot_status(now) != RUN_FOUND;
    return has_side ? run_side(now.run, snapshot_current_entry(now)) : ASTAR_FORWARD;
}

astar_node snapshot_target(struct snapshot now) {
    return snapshot_side(now) == ASTAR_FORWARD ? now.run->setup.goals[0] : now.run->setup.start;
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

static bool has_expanded(struct snapshot now, size_t step) {
    return step > 0 &&
           snapshot_entry_state(now, run_entry_taken_at(now.run, step)) == ENTRY_EXPANDED;
}

uint64_t snapshot_scanned(struct snapshot now) {
    size_t step = snapshot_step(now);
    step -= step > 0 && !has_expanded(now, step);
    return step > 0 && run_jumps(now.run) ? now.run->scanned.items[step - 1] : 0;
}

size_t snapshot_scans(struct snapshot now, struct astar_scan *scans, uint8_t *scanned) {
    if (!run_jumps(now.run) || !has_expanded(now, snapshot_step(now))) {
        return 0;
    }
    entry_id taken = snapshot_current_entry(now);
    return astar_space_scans(now.run->space, run_node(now.run, taken),
                             run_parent_node(now.run, taken), scans, scanned);
}

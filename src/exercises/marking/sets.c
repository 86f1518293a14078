/* Marks a table's open or closed column against the search's own set. Their order is not marked. */
#include "exercises/marking/replay.h"

#include "base/memory.h"

struct members {
    astar_entry *entries;
    bool *is_listed;
    size_t count;
};

/* They may be left out, so a node that is listed once stands for its other entry. */
static void put_drops_last(const astar_search *search, struct members *members) {
    size_t kept = 0;
    for (size_t i = 0; i < members->count; i++) {
        astar_entry entry = members->entries[i];
        if (!astar_would_drop(search, entry)) {
            members->entries[i] = members->entries[kept];
            members->entries[kept++] = entry;
        }
    }
}

static struct members members_of(astar_search *search, enum answer_set set) {
    struct astar_counters counters = astar_get_counters(search);
    size_t count = set == SET_OPEN ? counters.open : counters.closed;
    struct members members = {memory_new(count, sizeof(astar_entry)),
                              memory_new(count, sizeof(bool)), count};
    if (set == SET_OPEN) {
        astar_open_entries(search, members.entries, count);
        put_drops_last(search, &members);
    } else {
        astar_closed_entries(search, members.entries, count);
    }
    return members;
}

static bool is_ghost(const struct rules *rules, const struct mention *mention, int form,
                     const struct ghosts *ghosts) {
    for (size_t i = 0; i < ghosts->count; i++) {
        struct standing ghost = ghosts->items[i].standing;
        if (ghost.node == mention->node &&
            compare_values(rules, mention, form, ghost).kind == FAULT_NONE) {
            return true;
        }
    }
    return false;
}

/* Ticks off the member that a mention stands for. One with the right numbers is preferred. */
static struct fault match(const struct rules *rules, const struct mention *mention, int form,
                          struct members *members) {
    struct fault fault = {FAULT_SET_EXTRA, .written.node = mention->node};
    size_t found = members->count;
    for (size_t i = 0; i < members->count && fault.kind != FAULT_NONE; i++) {
        struct standing member = standing_of(rules->search, members->entries[i]);
        if (!members->is_listed[i] && member.node == mention->node) {
            fault = compare_values(rules, mention, form, member);
            fault.kind = fault.kind != FAULT_NONE ? FAULT_SET_VALUE : FAULT_NONE;
            found = i;
        }
    }
    if (found < members->count) {
        members->is_listed[found] = true;
    }
    return fault;
}

/* A wrong number that stood in the row before has been counted there. */
static bool is_carried(const struct mentions *before, const struct mention *mention) {
    for (size_t i = 0; before != NULL && i < before->count; i++) {
        const struct mention *old = &before->items[i];
        if (old->node == mention->node && old->bare[0].value == mention->bare[0].value &&
            old->values[QUANTITY_F].value == mention->values[QUANTITY_F].value &&
            old->values[QUANTITY_G].value == mention->values[QUANTITY_G].value) {
            return true;
        }
    }
    return false;
}

static bool was_taken(const struct answer *answer, size_t step, astar_node node) {
    while (step > 0 && answer->steps.items[step - 1].node != node) {
        step--;
    }
    return step > 0;
}

/* The goal may stand in the last closed column. Tree search has no closed set, so any node taken
 * may. */
static bool may_be_extra(const struct rules *rules, const struct answer *answer, size_t step,
                         enum answer_set set, astar_node node) {
    bool is_last_goal = step == answer->steps.count && node == answer->steps.items[step - 1].node &&
                        astar_space_is_goal(astar_get_space(rules->search), node);
    return set == SET_CLOSED && (is_last_goal || (astar_is_tree_search(&rules->options) &&
                                                  was_taken(answer, step, node)));
}

void mark_set(const struct rules *rules, const struct answer *answer, size_t step,
              enum answer_set set, const struct ghosts *ghosts, struct replay *replay) {
    const struct mention *row = &answer->steps.items[step - 1];
    if (row->sets == NULL || !row->sets[set].is_given) {
        return;
    }
    const struct mentions *before = step > 1 && row[-1].sets != NULL ? &row[-1].sets[set] : NULL;
    struct members members = members_of(rules->search, set);
    int form = replay->habits.set_bare_form;
    struct fault first = {.kind = FAULT_NONE};
    bool has_new_fault = false;
    for (size_t i = 0; i < row->sets[set].count; i++) {
        const struct mention *mention = &row->sets[set].items[i];
        struct fault fault = match(rules, mention, form, &members);
        if (fault.kind == FAULT_SET_EXTRA &&
            (may_be_extra(rules, answer, step, set, mention->node) ||
             (set == SET_OPEN && mention->bare_count > 0 &&
              is_ghost(rules, mention, form, ghosts)))) {
            continue;
        }
        first = first.kind == FAULT_NONE ? fault : first;
        has_new_fault |= fault.kind != FAULT_NONE && !is_carried(before, mention);
    }
    for (size_t i = 0; i < members.count; i++) {
        struct standing member = standing_of(rules->search, members.entries[i]);
        /* A goal that ended the search on sight is still open, though its row has taken it. */
        bool is_optional =
            set == SET_OPEN &&
            (astar_would_drop(rules->search, members.entries[i]) ||
             (member.node == row->node && astar_get_status(rules->search) == ASTAR_FOUND) ||
             (member.parent == ASTAR_NO_NODE && astar_get_counters(rules->search).steps > 0));
        if (!members.is_listed[i] && !is_optional) {
            first = first.kind == FAULT_NONE ? (struct fault){FAULT_SET_LACKS, .written = member}
                                             : first;
            has_new_fault = true;
        }
    }
    first.aspect = set == SET_OPEN ? ASPECT_OPEN : ASPECT_CLOSED;
    first.step = step;
    first.expected_count = 0;
    replay->marks[first.aspect].given++;
    replay->marks[first.aspect].right += !has_new_fault;
    if (first.kind != FAULT_NONE) {
        mark_fault(replay, first);
    }
    free(members.entries);
    free(members.is_listed);
}

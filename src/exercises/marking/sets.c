/* Marks what an answer says beside a step: its sets, in any order, and the nodes that it reaches.
 */
#include "exercises/marking/walk.h"

#include "base/memory.h"
#include "base/minmax.h"

struct member {
    struct standing standing;
    bool is_optional;
    bool is_listed;
};

struct members {
    ARRAY_OF(struct member);
};

/* Those that may be left out go last, so a node that is listed once stands for its other entry. */
static struct members members_of(const struct answer_walk *walk, bool is_open, bool is_early) {
    astar_search *search = walk->search;
    struct astar_counters counters = astar_get_counters(search);
    size_t count = is_open ? counters.open : counters.closed;
    astar_entry *entries = memory_new(count, sizeof *entries);
    struct members members = {0};
    if (is_open) {
        astar_open_entries(search, entries, count);
    } else {
        astar_closed_entries(search, entries, count);
    }
    /* A search that stops on sight of a goal may not have looked at the goal's siblings. */
    bool has_seen_goal =
        astar_get_status(search) == ASTAR_FOUND && astar_last_result(search) != ASTAR_RESULT_GOAL;
    for (size_t i = 0; i < 2 * count; i++) {
        astar_entry entry = entries[i < count ? i : i - count];
        struct standing standing = standing_of(search, entry);
        bool is_optional =
            is_open && (astar_would_drop(search, entry) || (is_early && entry == walk->entry) ||
                        (has_seen_goal && standing.parent == walk->expanded.node) ||
                        (standing.parent == ASTAR_NO_NODE && counters.steps > 0));
        if (is_optional == (i >= count)) {
            ARRAY_PUSH(&members, (struct member){standing, is_optional, false});
        }
    }
    free(entries);
    return members;
}

/* Ticks off the member that a mention stands for. If `is_exact`, its numbers must be right. */
static struct fault match(const struct answer_walk *walk, const struct mention *mention,
                          bool is_exact, struct members *members) {
    for (size_t i = 0; i < members->count; i++) {
        struct member *member = &members->items[i];
        if (!member->is_listed && member->standing.node == mention->node) {
            struct fault fault = compare_values(
                walk->rules, mention, walk->replay.habits.set_bare_form, member->standing);
            member->is_listed = fault.kind == FAULT_NONE || !is_exact;
            fault.kind = fault.kind == FAULT_VALUE ? FAULT_SET_VALUE : fault.kind;
            if (member->is_listed) {
                return fault;
            }
        }
    }
    return (struct fault){FAULT_SET_EXTRA, .written.node = mention->node};
}

static bool is_ghost(const struct answer_walk *walk, const struct mention *mention) {
    for (size_t i = 0; i < walk->ghosts.count; i++) {
        const struct ghost *ghost = &walk->ghosts.items[i];
        if (ghost->standing.node == mention->node && !ghost->was_closed &&
            compare_values(walk->rules, mention, walk->replay.habits.set_bare_form, ghost->standing)
                    .kind == FAULT_NONE) {
            return true;
        }
    }
    return false;
}

static bool was_taken(const struct answer_walk *walk, astar_node node) {
    size_t step = walk->step;
    while (step > 0 && walk->answer->steps.items[step - 1].node != node) {
        step--;
    }
    return step > 0;
}

/*
 * A heap may still hold an entry that was replaced. The goal may stand in the last closed set. Tree
 * search has no closed set, so there any node taken may.
 */
static bool may_be_extra(const struct answer_walk *walk, const struct statement *set,
                         const struct mention *mention) {
    const astar_space *space = astar_get_space(walk->search);
    if (mention->node == ASTAR_NO_NODE) {
        return false;
    }
    enum astar_state state = astar_inspect(walk->search, mention->node).state;
    if (set->kind == STATES_CLOSED) {
        return (set->may_hold_open && state == ASTAR_OPEN) ||
               ((astar_is_tree_search(&walk->rules->options) ||
                 astar_space_is_goal(space, mention->node)) &&
                was_taken(walk, mention->node));
    }
    bool is_sibling = astar_get_status(walk->search) == ASTAR_FOUND &&
                      astar_last_result(walk->search) != ASTAR_RESULT_GOAL &&
                      state == ASTAR_UNSEEN &&
                      cheapest_move(space, walk->expanded.node, mention->node) != ASTAR_INFINITY;
    return is_sibling ||
           ((mention_has_number(mention) || state == ASTAR_OPEN) && is_ghost(walk, mention));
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

static void mark_set(struct answer_walk *walk, const struct statement *set, bool is_early) {
    const struct mentions *nodes = &set->nodes;
    enum aspect aspect = set->kind == STATES_OPEN ? ASPECT_OPEN : ASPECT_CLOSED;
    const struct mentions **before = &walk->sets_before[aspect - ASPECT_OPEN];
    /* What is left when the goal is taken no longer matters. */
    bool is_over = walk->entry != ASTAR_NO_ENTRY && walk->takes_goal;
    if (nodes->count == 0 && (is_over || (!nodes->is_given && !walk->answer->needs[aspect]))) {
        return;
    }
    struct members members = members_of(walk, aspect == ASPECT_OPEN, is_early);
    bool *is_right = memory_new(nodes->count, sizeof *is_right);
    struct fault first = {.kind = FAULT_NONE};
    bool has_new_fault = false;
    bool has_blank = false;
    for (size_t i = 0; i < 2 * nodes->count; i++) {
        const struct mention *mention = &nodes->items[i % nodes->count];
        if (i < nodes->count) {
            is_right[i] = match(walk, mention, true, &members).kind == FAULT_NONE;
            has_blank |= walk->answer->needs[aspect] && mention_has_blank(mention);
        } else if (!is_right[i - nodes->count]) {
            struct fault fault = match(walk, mention, false, &members);
            if (fault.kind != FAULT_SET_EXTRA || !may_be_extra(walk, set, mention)) {
                first = first.kind == FAULT_NONE ? fault : first;
                has_new_fault |= !is_carried(*before, mention);
            }
        }
    }
    for (size_t i = 0; i < members.count; i++) {
        if (!members.items[i].is_listed && !members.items[i].is_optional) {
            /* Some list only the entries that a beam will keep. */
            struct fault lack = {FAULT_SET_LACKS, .written = members.items[i].standing,
                                 .is_doubtful =
                                     astar_rules_of(walk->rules->options.algorithm)->cutoff ==
                                     ASTAR_BEAM_WIDTH};
            first = first.kind == FAULT_NONE && nodes->is_given ? lack : first;
            has_blank |= !nodes->is_given;
            has_new_fault = true;
        }
    }
    first.aspect = aspect;
    first.expected_count = first.kind == FAULT_PARENT;
    first.is_doubtful |= set->is_guess || walk->step == 0;
    if (nodes->is_given || has_blank) {
        note_mark(walk, first, set->line, !has_new_fault && !has_blank);
    }
    if (has_blank) {
        note_blank(walk, aspect, set->is_guess);
    }
    *before = nodes->count > 0 ? nodes : NULL;
    free(is_right);
    ARRAY_FREE(&members);
}

/* ---- Nodes that a step reaches ---- */

/* Each number with no label may be any of its quantities, or the cost of the move. */
static void try_standing(const struct answer_walk *walk, const struct mention *mention,
                         struct standing standing, struct fault *fault) {
    for (int form = 0;
         form < BARE_FORMS && standing.node == mention->node && fault->kind != FAULT_NONE; form++) {
        struct fault other = compare_values(walk->rules, mention, form, standing);
        *fault = other.kind == FAULT_NONE || fault->kind == FAULT_NOT_REACHED ? other : *fault;
    }
}

/* What is said of a node must be true of the step's offer to it, or of an entry that it has. */
static void mark_reached(struct answer_walk *walk, const struct statement *says,
                         const struct members *open) {
    const astar_space *space = astar_get_space(walk->search);
    for (size_t i = 0; i < says->nodes.count; i++) {
        const struct mention *mention = &says->nodes.items[i];
        struct fault fault = {FAULT_NOT_REACHED, .written.node = mention->node};
        bool is_known = mention->node != ASTAR_NO_NODE;
        astar_cost move = is_known && walk->taken.node != ASTAR_NO_NODE
                              ? cheapest_move(space, walk->taken.node, mention->node)
                              : ASTAR_INFINITY;
        if (move != ASTAR_INFINITY) {
            struct standing offer = offer_of(walk, (struct astar_move){mention->node, move});
            try_standing(walk, mention, offer, &fault);
            offer.values[QUANTITY_G] =
                mention->bare_count == 1 && !mention->values[QUANTITY_G].is_given
                    ? move
                    : offer.values[QUANTITY_G];
            try_standing(walk, mention, offer, &fault);
        }
        for (size_t j = 0; is_known && j < open->count; j++) {
            try_standing(walk, mention, open->items[j].standing, &fault);
        }
        if (is_known) {
            astar_entry entry = astar_entry_for(walk->search, mention->node);
            struct standing only_h = {
                mention->node,
                ASTAR_NO_NODE,
                {-ASTAR_UNIT, astar_space_h(space, mention->node), -ASTAR_UNIT, -ASTAR_UNIT}};
            try_standing(walk, mention, walk->taken, &fault);
            try_standing(walk, mention,
                         entry != ASTAR_NO_ENTRY ? standing_of(walk->search, entry) : walk->taken,
                         &fault);
            try_standing(walk, mention, mention->values[QUANTITY_H].is_given ? only_h : walk->taken,
                         &fault);
        }
        fault.aspect = ASPECT_VALUES;
        fault.is_doubtful |= says->is_guess ||
                             (move == ASTAR_INFINITY && mention->node != walk->taken.node) ||
                             fault.kind == FAULT_NOT_REACHED;
        if (fault.kind != FAULT_NONE || mention_has_number(mention)) {
            note_mark(walk, fault, says->line, fault.kind == FAULT_NONE);
        }
    }
}

/* A row with a column a node. Some go on to expand the goal in it. */
static void mark_labels(struct answer_walk *walk, const struct statement *row) {
    struct fault fault = {.kind = FAULT_NONE};
    for (size_t i = 0; i < row->nodes.count && fault.kind == FAULT_NONE; i++) {
        const struct mention *label = &row->nodes.items[i];
        astar_entry entry = astar_entry_for(walk->search, label->node);
        if (entry != ASTAR_NO_ENTRY) {
            fault = compare_values(walk->rules, label, walk->replay.habits.bare_form,
                                   standing_of(walk->search, entry));
        } else if (value_of(label, 1, QUANTITY_G).value != ASTAR_INFINITY || label->has_parent) {
            fault = (struct fault){FAULT_NOT_REACHED, .written.node = label->node};
        }
    }
    fault.aspect = ASPECT_VALUES;
    fault.is_doubtful |= row->is_guess || walk->step == 0 || walk->takes_goal;
    note_mark(walk, fault, row->line, fault.kind == FAULT_NONE);
}

void mark_facts(struct answer_walk *walk, enum timing timing) {
    const struct answer *answer = walk->answer;
    size_t seen[2] = {0, 0};
    size_t first = 0;
    ARRAY_COUNT_WHILE(&answer->facts, first, answer->facts.items[first].step < walk->step);
    for (size_t i = first; i < answer->facts.count && answer->facts.items[i].step == walk->step;
         i++) {
        const struct statement *says = &answer->facts.items[i].says;
        if (says->kind == STATES_REACHED && timing != TIMING_BEFORE) {
            struct members open = members_of(walk, true, false);
            mark_reached(walk, says, &open);
            ARRAY_FREE(&open);
        } else if (says->kind == STATES_LABELS &&
                   (timing == TIMING_NO_STEP ||
                    walk->replay.habits.labels_are_early == (timing == TIMING_BEFORE))) {
            mark_labels(walk, says);
        } else if (says->kind <= STATES_CLOSED) {
            /* Of two that stand beside one step, the second is after it. */
            size_t set = says->kind - STATES_OPEN;
            bool is_first = seen[set]++ == 0 && walk->step > 0;
            bool is_early = is_first && !walk->replay.habits.sets_are_late[set];
            if ((is_first || says->nodes.is_given) &&
                (timing == TIMING_NO_STEP || is_early == (timing == TIMING_BEFORE))) {
                mark_set(walk, says, is_early);
            }
        }
    }
    for (unsigned set = 0; timing == TIMING_AFTER && set < 2; set++) {
        if (seen[set] == 0 && answer->needs[ASPECT_OPEN + set]) {
            /* Some give only the sets that the search ends with. */
            mark_set(walk,
                     &(struct statement){STATES_OPEN + set, .is_guess = answer->facts.count > 0},
                     false);
        }
    }
}

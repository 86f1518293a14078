#include "exercises/marking/replay.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "search/cost.h"

enum {
    MOST_SLIPS = 50, /* of order, after which an answer is followed no further */
    STEPS_LOOKED_AHEAD = 200
};

struct walk {
    const struct rules *rules;
    astar_search *search;
    const struct answer *answer;
    struct replay replay;
    size_t step; /* of the answer, from 1 */
    size_t slips;
    astar_cost last_f;
    bool has_taken_goal; /* a search that ends on sight of a goal still lets it be written */
    struct ghosts ghosts;
    struct {
        ARRAY_OF(astar_entry);
    } open;
};

struct standing standing_of(const astar_search *search, astar_entry entry) {
    struct astar_entry_info info = astar_inspect_entry(search, entry);
    struct astar_values values = info.values;
    astar_node parent = info.parent == ASTAR_NO_ENTRY
                            ? ASTAR_NO_NODE
                            : astar_inspect_entry(search, info.parent).values.node;
    return (struct standing){
        values.node,
        parent,
        {values.g, values.h, values.f, values.depth * ASTAR_UNIT, astar_bound(search)}};
}

void mark_fault(struct replay *replay, struct fault fault) {
    struct mark *mark = &replay->marks[fault.aspect];
    mark->first = mark->first.kind == FAULT_NONE ? fault : mark->first;
}

const struct fault *replay_first_fault(const struct replay *replay) {
    const struct fault *first = &replay->marks[ASPECT_ORDER].first;
    for (enum aspect aspect = ASPECT_VALUES; aspect < ASPECT_COUNT; aspect++) {
        const struct fault *fault = &replay->marks[aspect].first;
        if (fault->kind != FAULT_NONE &&
            (first->kind == FAULT_NONE || (fault->step > 0 && fault->step < first->step))) {
            first = fault;
        }
    }
    return first;
}

/* ---- Numbers ---- */

enum quantity bare_quantity(int form, int count, int index) {
    static const enum quantity forms[MOST_BARE_NUMBERS][BARE_FORMS][MOST_BARE_NUMBERS] = {
        {{QUANTITY_F}, {QUANTITY_G}, {QUANTITY_H}},
        {{QUANTITY_G, QUANTITY_F}, {QUANTITY_G, QUANTITY_H}, {QUANTITY_F, QUANTITY_G}},
        {{QUANTITY_G, QUANTITY_H, QUANTITY_F},
         {QUANTITY_F, QUANTITY_G, QUANTITY_H},
         {QUANTITY_G, QUANTITY_H, QUANTITY_F}},
    };
    return forms[count - 1][form][index];
}

static struct written_value value_of(const struct mention *mention, int form,
                                     enum quantity quantity) {
    for (int i = 0; i < mention->bare_count && !mention->values[quantity].is_given; i++) {
        if (bare_quantity(form, mention->bare_count, i) == quantity) {
            return mention->bare[i];
        }
    }
    return mention->values[quantity];
}

struct fault compare_values(const struct rules *rules, const struct mention *mention, int form,
                            struct standing standing) {
    for (enum quantity quantity = 0; quantity < QUANTITY_COUNT; quantity++) {
        struct written_value written = value_of(mention, form, quantity);
        bool is_ignored =
            (rules->ignores_h_and_f && (quantity == QUANTITY_H || quantity == QUANTITY_F)) ||
            (quantity == QUANTITY_BOUND && standing.values[quantity] == ASTAR_INFINITY);
        if (!is_ignored && !written_value_agrees(written, standing.values[quantity])) {
            return (struct fault){FAULT_VALUE,          ASPECT_VALUES,     .written = standing,
                                  .quantity = quantity, .number = written, .expected = {standing},
                                  .expected_count = 1};
        }
    }
    if (mention->has_parent && mention->parent != standing.parent &&
        standing.parent != ASTAR_NO_NODE) {
        struct fault fault = {FAULT_PARENT, ASPECT_VALUES, .written = standing,
                              .expected = {standing}, .expected_count = 1};
        fault.written.parent = mention->parent;
        return fault;
    }
    return (struct fault){.kind = FAULT_NONE};
}

/* ---- Which entries may go next ---- */

/* Square roots are rounded, in h and in each diagonal, so equal sums may differ in the last place.
 */
static astar_cost rounding_in(const struct rules *rules, astar_cost f) {
    bool has_roots = rules->options.heuristic == ASTAR_H_EUCLIDEAN &&
                     astar_map_is_grid(rules->map) && rules->options.straight_cost == ASTAR_UNIT;
    return has_roots ? 1 + f / (2 * ASTAR_UNIT) : 0;
}

static bool are_tied(const struct walk *walk, astar_entry a, astar_entry b) {
    struct astar_values first = astar_inspect_entry(walk->search, a).values;
    struct astar_values second = astar_inspect_entry(walk->search, b).values;
    enum astar_order order = astar_rules_of(walk->rules->options.algorithm)->order;
    return (order == ASTAR_LOWEST_F || first.depth == second.depth) &&
           (order == ASTAR_DEEPEST ||
            llabs(first.f - second.f) <= rounding_in(walk->rules, first.f));
}

static void peek(struct walk *walk, size_t count) {
    ARRAY_RESERVE(&walk->open, count + 1);
    walk->open.count = astar_open_entries(walk->search, walk->open.items, count);
}

/* Leaves in `open` the entries that the rules allow next. */
static void list_allowed(struct walk *walk) {
    size_t wanted = 1;
    peek(walk, wanted);
    while (walk->rules->ties_are_free && walk->open.count == wanted &&
           are_tied(walk, walk->open.items[0], walk->open.items[wanted - 1])) {
        peek(walk, wanted *= 4);
    }
    while (walk->open.count > 1 &&
           !are_tied(walk, walk->open.items[0], walk->open.items[walk->open.count - 1])) {
        walk->open.count--;
    }
}

/* Among `open`, the first for the node whose numbers fit, or else the first for the node. */
static astar_entry pick(const struct walk *walk, const struct mention *step) {
    astar_entry found = ASTAR_NO_ENTRY;
    for (size_t i = 0; i < walk->open.count; i++) {
        struct standing standing = standing_of(walk->search, walk->open.items[i]);
        if (standing.node != step->node || (walk->replay.habits.omits_drops &&
                                            astar_would_drop(walk->search, walk->open.items[i]))) {
            continue;
        }
        if (compare_values(walk->rules, step, walk->replay.habits.bare_form, standing).kind ==
            FAULT_NONE) {
            return walk->open.items[i];
        }
        found = found == ASTAR_NO_ENTRY ? walk->open.items[i] : found;
    }
    return found;
}

static astar_entry pick_allowed(struct walk *walk, const struct mention *step) {
    const struct astar_options *options = &walk->rules->options;
    /* Here a node may have several open entries. */
    if (options->repeats != ASTAR_MERGE) {
        list_allowed(walk);
        return pick(walk, step);
    }
    astar_entry entry = astar_entry_for(walk->search, step->node);
    peek(walk, 1);
    bool is_open =
        entry != ASTAR_NO_ENTRY && astar_inspect_entry(walk->search, entry).state == ASTAR_OPEN;
    return is_open && (entry == walk->open.items[0] ||
                       (walk->rules->ties_are_free && are_tied(walk, entry, walk->open.items[0])))
               ? entry
               : ASTAR_NO_ENTRY;
}

/* ---- Taking steps ---- */

static void advance(struct walk *walk) {
    const struct rules *rules = walk->rules;
    if (rules->recording != NULL) {
        recording_add_step(rules->recording, walk->search);
        return;
    }
    astar_step(walk->search);
}

/* Each offer is an entry in a heap that never updates one. */
static void note_ghosts(struct walk *walk, struct standing taken) {
    const astar_space *space = astar_get_space(walk->search);
    struct astar_neighbors neighbors;
    astar_space_neighbors(space, taken.node, &neighbors);
    uint32_t depth = (uint32_t)(taken.values[QUANTITY_DEPTH] / ASTAR_UNIT) + 1;
    for (size_t i = 0; i < neighbors.count; i++) {
        struct astar_move move = neighbors.moves[i];
        struct astar_values offer =
            astar_values_of(space, move.to, cost_add(taken.values[QUANTITY_G], move.cost), depth);
        ARRAY_PUSH(&walk->ghosts,
                   (struct ghost){{move.to,
                                   taken.node,
                                   {offer.g, offer.h, offer.f, depth * ASTAR_UNIT, ASTAR_INFINITY}},
                                  walk->step});
    }
}

/* Uses up the newest ghost of a node that is due. */
static bool lay_ghost(struct walk *walk, astar_node node, astar_cost lowest, astar_cost highest) {
    for (size_t i = walk->ghosts.count; i-- > 0;) {
        struct ghost *ghost = &walk->ghosts.items[i];
        astar_cost f = ghost->standing.values[QUANTITY_F];
        if (ghost->standing.node == node && f <= highest &&
            (f >= lowest || ghost->step + 1 == walk->step)) {
            ghost->standing.node = ASTAR_NO_NODE;
            return true;
        }
    }
    return false;
}

static void take(struct walk *walk, astar_entry entry) {
    const struct astar_options *options = &walk->rules->options;
    struct standing taken = standing_of(walk->search, entry);
    astar_choose(walk->search, entry);
    advance(walk);
    walk->has_taken_goal = astar_last_result(walk->search) == ASTAR_RESULT_GOAL;
    walk->last_f = taken.values[QUANTITY_F];
    if (options->repeats == ASTAR_MERGE &&
        astar_rules_of(options->algorithm)->order == ASTAR_LOWEST_F) {
        if (taken.parent != ASTAR_NO_NODE) {
            lay_ghost(walk, taken.node, walk->last_f, walk->last_f);
        }
        note_ghosts(walk, taken);
    }
}

/* Takes one entry that may go next and will only be dropped. False if there is none. */
static bool take_drop(struct walk *walk) {
    if (walk->rules->options.repeats == ASTAR_MERGE ||
        astar_get_status(walk->search) != ASTAR_RUNNING) {
        return false;
    }
    list_allowed(walk);
    for (size_t i = 0; i < walk->open.count; i++) {
        if (astar_would_drop(walk->search, walk->open.items[i])) {
            take(walk, walk->open.items[i]);
            return true;
        }
    }
    return false;
}

/* The fault that any further step would be, or FAULT_NONE while the answer may go on. */
static enum fault_kind ending(const struct walk *walk) {
    switch (astar_get_status(walk->search)) {
    case ASTAR_RUNNING:
        return FAULT_NONE;
    case ASTAR_FOUND:
        return walk->has_taken_goal ? FAULT_AFTER_GOAL : FAULT_NONE;
    case ASTAR_NO_PATH:
    case ASTAR_CUTOFF:
        return FAULT_AFTER_EMPTY;
    default:
        return FAULT_AFTER_LIMIT;
    }
}

/* ---- Judging a step ---- */

static struct fault order_fault(struct walk *walk, enum fault_kind kind, struct standing written) {
    struct fault fault = {kind, ASPECT_ORDER, walk->step, .written = written};
    if (astar_get_status(walk->search) == ASTAR_RUNNING) {
        list_allowed(walk);
        fault.expected_count = min_size(walk->open.count, EXPECTED_LISTED);
        fault.expected_more = walk->open.count > EXPECTED_LISTED;
        for (size_t i = 0; i < fault.expected_count; i++) {
            fault.expected[i] = standing_of(walk->search, walk->open.items[i]);
        }
    } else if (ending(walk) == FAULT_NONE) {
        fault.expected[fault.expected_count++] =
            standing_of(walk->search, astar_last_added(walk->search));
    }
    return fault;
}

/* The f that the student has for an open node: the one written where it is next taken, if any. */
static astar_cost own_f(const struct walk *walk, struct standing standing) {
    const struct mentions *steps = &walk->answer->steps;
    for (size_t i = walk->step - 1; i < min_size(steps->count, walk->step + STEPS_LOOKED_AHEAD);
         i++) {
        struct written_value f =
            value_of(&steps->items[i], walk->replay.habits.bare_form, QUANTITY_F);
        if (steps->items[i].node == standing.node) {
            return f.is_given ? f.value : standing.values[QUANTITY_F];
        }
    }
    return standing.values[QUANTITY_F];
}

/* `open` has the whole open set. */
static bool is_lowest_by_own_f(const struct walk *walk, astar_entry entry) {
    astar_cost f = own_f(walk, standing_of(walk->search, entry));
    for (size_t i = 0; i < walk->open.count; i++) {
        struct standing other = standing_of(walk->search, walk->open.items[i]);
        if (walk->open.items[i] != entry && other.values[QUANTITY_F] < f &&
            own_f(walk, other) < f) {
            return false;
        }
    }
    return astar_rules_of(walk->rules->options.algorithm)->order == ASTAR_LOWEST_F;
}

/* For a step that the rules do not allow. Gives the entry that it takes anyway, if one is open. */
static struct fault judge_slip(struct walk *walk, const struct mention *step, astar_entry *entry) {
    struct standing written = {step->node, ASTAR_NO_NODE, {0}};
    if (ending(walk) != FAULT_NONE || step->node == ASTAR_NO_NODE ||
        astar_get_status(walk->search) == ASTAR_FOUND) {
        enum fault_kind kind = step->node == ASTAR_NO_NODE ? FAULT_UNKNOWN : FAULT_NOT_GOAL;
        return order_fault(walk, ending(walk) != FAULT_NONE ? ending(walk) : kind, written);
    }
    peek(walk, astar_get_counters(walk->search).open);
    *entry = pick(walk, step);
    if (*entry == ASTAR_NO_ENTRY) {
        bool is_closed = astar_inspect(walk->search, step->node).state == ASTAR_CLOSED;
        enum fault_kind kind =
            astar_is_tree_search(&walk->rules->options) ? FAULT_NOT_OPEN : FAULT_UNSEEN;
        return order_fault(walk, is_closed ? FAULT_CLOSED : kind, written);
    }
    bool is_tied = are_tied(walk, *entry, walk->open.items[0]);
    walk->replay.marks[ASPECT_ORDER].right += !is_tied && is_lowest_by_own_f(walk, *entry);
    return order_fault(walk, is_tied ? FAULT_TIE : FAULT_NOT_LOWEST,
                       standing_of(walk->search, *entry));
}

static bool is_stale_repeat(struct walk *walk, const struct mention *step) {
    if (step->node == ASTAR_NO_NODE || astar_get_status(walk->search) == ASTAR_FOUND ||
        astar_inspect(walk->search, step->node).state != ASTAR_CLOSED) {
        return false;
    }
    peek(walk, 1);
    return lay_ghost(walk, step->node, walk->last_f,
                     walk->open.count > 0
                         ? astar_inspect_entry(walk->search, walk->open.items[0]).values.f
                         : ASTAR_INFINITY);
}

/* Opens a node that is not open, since the student takes it. ASTAR_NO_ENTRY if that cannot be done.
 */
static astar_entry impose(struct walk *walk, const struct mention *step, struct fault fault) {
    if (fault.kind != FAULT_UNSEEN && fault.kind != FAULT_CLOSED && fault.kind != FAULT_NOT_OPEN) {
        return ASTAR_NO_ENTRY;
    }
    if (astar_get_counters(walk->search).steps == 0) {
        /* The start was left out. */
        take(walk, walk->open.items[0]);
        return astar_get_status(walk->search) == ASTAR_RUNNING ? pick_allowed(walk, step)
                                                               : ASTAR_NO_ENTRY;
    }
    struct astar_info from = astar_inspect(walk->search, astar_current(walk->search));
    astar_cost move =
        cheapest_move(astar_get_space(walk->search), astar_current(walk->search), step->node);
    astar_cost g = fault.kind == FAULT_CLOSED ? astar_inspect(walk->search, step->node).g
                                              : cost_add(from.g, move != ASTAR_INFINITY ? move : 0);
    if (astar_impose(walk->search, step->node, g) != ASTAR_OK) {
        return ASTAR_NO_ENTRY;
    }
    if (walk->rules->recording != NULL) {
        recording_add_imposed(walk->rules->recording, walk->search,
                              fault.kind == FAULT_CLOSED &&
                                  walk->rules->options.repeats == ASTAR_MERGE);
    }
    return astar_last_added(walk->search);
}

/* The recording shows each number as it was written, unless that is the right one rounded. */
static void show_as_written(struct walk *walk, const struct mention *step, astar_entry entry) {
    struct astar_values *shown = recording_values(walk->rules->recording, entry);
    astar_cost *numbers[] = {
        [QUANTITY_G] = &shown->g, [QUANTITY_H] = &shown->h, [QUANTITY_F] = &shown->f};
    *shown = astar_inspect_entry(walk->search, entry).values;
    for (enum quantity quantity = 0; quantity < COUNT_OF(numbers); quantity++) {
        struct written_value written = value_of(step, walk->replay.habits.bare_form, quantity);
        *numbers[quantity] = written_value_agrees(written, *numbers[quantity]) || written.value < 0
                                 ? *numbers[quantity]
                                 : written.value;
    }
}

/* With `may_amend`, a wrong g then holds for the step's offers. */
static struct fault mark_values(struct walk *walk, const struct mention *step, astar_entry entry,
                                bool may_amend) {
    struct mark *mark = &walk->replay.marks[ASPECT_VALUES];
    int form = walk->replay.habits.bare_form;
    struct fault fault = compare_values(walk->rules, step, form, standing_of(walk->search, entry));
    if (may_amend && fault.kind == FAULT_VALUE && fault.quantity == QUANTITY_G) {
        astar_choose(walk->search, entry);
        astar_impose(walk->search, step->node, fault.number.value);
    }
    bool is_given = step->bare_count > 0 || step->has_parent;
    for (enum quantity quantity = 0; quantity < QUANTITY_COUNT; quantity++) {
        is_given |= step->values[quantity].is_given;
    }
    mark->given += is_given;
    mark->right += is_given && fault.kind == FAULT_NONE;
    fault.step = walk->step;
    if (fault.kind != FAULT_NONE) {
        mark_fault(&walk->replay, fault);
    }
    if (walk->rules->recording != NULL && walk->rules->recording->has_own_numbers) {
        show_as_written(walk, step, entry);
    }
    return fault;
}

static void mark_sets(struct walk *walk, bool is_late) {
    for (enum answer_set set = 0; set < SET_COUNT; set++) {
        if (walk->replay.habits.sets_are_late[set] == is_late) {
            mark_set(walk->rules, walk->answer, walk->step, set, &walk->ghosts, &walk->replay);
        }
    }
}

/*
 * The entry that the rules allow for a step, after any drops that the answer leaves out. Those are
 * put off as long as can be, since the answer's open set may still have them.
 */
static astar_entry find_allowed(struct walk *walk, const struct mention *step) {
    astar_entry entry = ASTAR_NO_ENTRY;
    while (step->node != ASTAR_NO_NODE && astar_get_status(walk->search) == ASTAR_RUNNING &&
           (entry = pick_allowed(walk, step)) == ASTAR_NO_ENTRY && take_drop(walk)) {
    }
    bool is_seen_goal = astar_get_status(walk->search) == ASTAR_FOUND && !walk->has_taken_goal &&
                        step->node == astar_current(walk->search);
    return is_seen_goal ? astar_last_added(walk->search) : entry;
}

/* False if the answer is to be followed no further. */
static bool follow_step(struct walk *walk, const struct mention *step) {
    const struct rules *rules = walk->rules;
    struct replay *replay = &walk->replay;
    astar_entry entry = find_allowed(walk, step);
    if (entry == ASTAR_NO_ENTRY && is_stale_repeat(walk, step)) {
        replay->first_stale_step =
            replay->stale_steps++ == 0 ? walk->step : replay->first_stale_step;
        return true;
    }
    struct fault fault = {.kind = FAULT_NONE};
    replay->marks[ASPECT_ORDER].right += entry != ASTAR_NO_ENTRY;
    if (entry == ASTAR_NO_ENTRY) {
        fault = judge_slip(walk, step, &entry);
        mark_fault(replay, fault);
        if (rules->stops_at_fault || ++walk->slips > MOST_SLIPS) {
            return false;
        }
        entry = entry != ASTAR_NO_ENTRY ? entry : impose(walk, step, fault);
    }
    if (entry != ASTAR_NO_ENTRY) {
        mark_sets(walk, false);
        bool is_running = astar_get_status(walk->search) == ASTAR_RUNNING;
        struct fault wrong_value = mark_values(
            walk, step, entry, is_running && !rules->stops_at_fault && !replay->habits.miscopies);
        fault = fault.kind != FAULT_NONE ? fault : wrong_value;
        fault.written = fault.kind != FAULT_NONE ? fault.written : standing_of(walk->search, entry);
        if (is_running) {
            take(walk, entry);
        }
        walk->has_taken_goal |= !is_running;
        mark_sets(walk, true);
    }
    fault.step = walk->step;
    if (rules->tell != NULL) {
        rules->tell(rules->context, &fault);
    }
    return ending(walk) == FAULT_NONE || entry != ASTAR_NO_ENTRY;
}

/* The goal may be left off whenever it could come next. */
static void mark_missing(struct walk *walk) {
    astar_entry goal = ASTAR_NO_ENTRY;
    while (goal == ASTAR_NO_ENTRY && astar_get_status(walk->search) == ASTAR_RUNNING) {
        list_allowed(walk);
        for (size_t i = 0; i < walk->open.count && goal == ASTAR_NO_ENTRY; i++) {
            astar_entry entry = walk->open.items[i];
            bool is_goal = astar_space_is_goal(astar_get_space(walk->search),
                                               standing_of(walk->search, entry).node) &&
                           !astar_would_drop(walk->search, entry);
            goal = is_goal ? entry : goal;
        }
        if (goal == ASTAR_NO_ENTRY && !take_drop(walk)) {
            struct fault fault = order_fault(walk, FAULT_MISSING,
                                             (struct standing){ASTAR_NO_NODE, ASTAR_NO_NODE, {0}});
            mark_fault(&walk->replay, fault);
            if (walk->rules->tell != NULL) {
                walk->rules->tell(walk->rules->context, &fault);
            }
            return;
        }
    }
    if (goal != ASTAR_NO_ENTRY) {
        take(walk, goal);
    }
}

struct replay replay_answer(const struct rules *rules, const struct answer *answer,
                            struct habits habits) {
    struct walk walk = {rules, rules->search, answer, {.habits = habits}, .step = 1};
    astar_restart(walk.search);
    while (walk.step <= answer->steps.count &&
           follow_step(&walk, &answer->steps.items[walk.step - 1])) {
        walk.step++;
    }
    walk.replay.marks[ASPECT_ORDER].given = answer->steps.count - walk.replay.stale_steps;
    if (walk.step > answer->steps.count) {
        mark_missing(&walk);
    }
    mark_ending(rules, answer, &walk.replay);
    ARRAY_FREE(&walk.ghosts);
    ARRAY_FREE(&walk.open);
    return walk.replay;
}

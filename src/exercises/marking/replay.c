#include "exercises/marking/walk.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "search/cost.h"

enum {
    MOST_SLIPS = 50, /* of order, after which an answer is followed no further */
    STEPS_LOOKED_AHEAD = 200,
    MOST_WORK = 20000 /* in steps, for all the choices that one replay tries */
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

struct standing offer_of(const struct answer_walk *walk, struct astar_move move) {
    const astar_cost *from = walk->taken.values;
    uint32_t depth = (uint32_t)(from[QUANTITY_DEPTH] / ASTAR_UNIT) + 1;
    struct astar_values offer = astar_values_of(astar_get_space(walk->search), move.to,
                                                cost_add(from[QUANTITY_G], move.cost), depth);
    return (struct standing){move.to,
                             walk->taken.node,
                             {offer.g, offer.h, offer.f, depth * ASTAR_UNIT, from[QUANTITY_BOUND]}};
}

static void keep_first(const struct answer_walk *walk, struct fault fault, size_t line,
                       struct fault *first) {
    fault.step = fault.aspect < ASPECT_PATH ? max_size(walk->step, 1) : 0;
    fault.line = line;
    *first = first->kind == FAULT_NONE && fault.kind != FAULT_NONE ? fault : *first;
}

void note_mark(struct answer_walk *walk, struct fault fault, size_t line, bool is_right) {
    struct mark *mark = &walk->replay.marks[fault.aspect];
    mark->given++;
    mark->right += is_right;
    keep_first(walk, fault, line, &mark->first);
}

void note_blank(struct answer_walk *walk, enum aspect aspect, bool is_doubtful) {
    keep_first(walk, (struct fault){FAULT_BLANK, aspect, .is_doubtful = is_doubtful}, 0,
               &walk->replay.marks[aspect].blank);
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

/* ---- Taking steps ---- */

static void advance(struct answer_walk *walk) {
    const struct rules *rules = walk->rules;
    if (rules->recording != NULL) {
        recording_add_step(rules->recording, walk->search);
        return;
    }
    astar_step(walk->search);
}

/* Each offer is an entry in a heap that never updates one. */
static void note_ghosts(struct answer_walk *walk) {
    struct astar_neighbors neighbors;
    astar_space_neighbors(astar_get_space(walk->search), walk->taken.node, &neighbors);
    for (size_t i = 0; i < neighbors.count; i++) {
        struct astar_move move = neighbors.moves[i];
        bool is_closed = astar_inspect(walk->search, move.to).state == ASTAR_CLOSED;
        ARRAY_PUSH(&walk->ghosts, (struct ghost){offer_of(walk, move), walk->step, is_closed});
    }
}

/* Uses up the newest ghost that is due, and that the mention fits. */
static bool lay_ghost(struct answer_walk *walk, const struct mention *mention, astar_cost highest) {
    for (size_t i = walk->ghosts.count; i-- > 0;) {
        struct ghost *ghost = &walk->ghosts.items[i];
        astar_cost f = ghost->standing.values[QUANTITY_F];
        if (ghost->standing.node == mention->node && f <= highest &&
            (f >= walk->taken.values[QUANTITY_F] || ghost->step + 1 == walk->step) &&
            compare_values(walk->rules, mention, walk->replay.habits.bare_form, ghost->standing)
                    .kind == FAULT_NONE) {
            ghost->standing.node = ASTAR_NO_NODE;
            return true;
        }
    }
    return false;
}

static void take(struct answer_walk *walk, astar_entry entry) {
    const struct astar_options *options = &walk->rules->options;
    walk->taken = standing_of(walk->search, entry);
    walk->work++;
    astar_choose(walk->search, entry);
    advance(walk);
    walk->has_taken_goal = astar_last_result(walk->search) == ASTAR_RESULT_GOAL;
    walk->expanded = walk->has_taken_goal ? walk->expanded : walk->taken;
    if (options->repeats == ASTAR_MERGE && !walk->answer->leaves_order_open &&
        astar_rules_of(options->algorithm)->order == ASTAR_LOWEST_F) {
        if (walk->taken.parent != ASTAR_NO_NODE) {
            lay_ghost(walk, &(struct mention){.node = walk->taken.node},
                      walk->taken.values[QUANTITY_F]);
        }
        note_ghosts(walk);
    }
}

/* Takes one entry that may go next and will only be dropped. False if there is none. */
static bool take_drop(struct answer_walk *walk) {
    if (walk->rules->options.repeats == ASTAR_MERGE ||
        astar_get_status(walk->search) != ASTAR_RUNNING) {
        return false;
    }
    walk_list_allowed(walk);
    for (size_t i = 0; i < walk->open.count; i++) {
        if (astar_would_drop(walk->search, walk->open.items[i])) {
            take(walk, walk->open.items[i]);
            return true;
        }
    }
    return false;
}

/* The fault that any further step would be, or FAULT_NONE while the answer may go on. */
static enum fault_kind ending(const struct answer_walk *walk) {
    switch (astar_get_status(walk->search)) {
    case ASTAR_RUNNING:
        return FAULT_NONE;
    case ASTAR_FOUND:
        return walk->has_taken_goal ? FAULT_AFTER_GOAL : FAULT_NONE;
    case ASTAR_NO_PATH:
    case ASTAR_DONE:
    case ASTAR_CUTOFF:
        return FAULT_AFTER_EMPTY;
    default:
        return FAULT_AFTER_LIMIT;
    }
}

/* ---- Judging a step ---- */

static struct fault order_fault(struct answer_walk *walk, enum fault_kind kind,
                                struct standing written) {
    struct fault fault = {kind, ASPECT_ORDER, walk->step, .written = written};
    if (astar_get_status(walk->search) == ASTAR_RUNNING) {
        walk_list_allowed(walk);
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
static astar_cost own_f(const struct answer_walk *walk, struct standing standing) {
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
static bool is_lowest_by_own_f(const struct answer_walk *walk, astar_entry entry) {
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
static struct fault judge_slip(struct answer_walk *walk, const struct mention *step,
                               astar_entry *entry) {
    struct standing written = {step->node, ASTAR_NO_NODE, {0}};
    if (ending(walk) != FAULT_NONE || step->node == ASTAR_NO_NODE ||
        astar_get_status(walk->search) == ASTAR_FOUND) {
        enum fault_kind kind = step->node == ASTAR_NO_NODE ? FAULT_UNKNOWN : FAULT_NOT_GOAL;
        return order_fault(walk, ending(walk) != FAULT_NONE ? ending(walk) : kind, written);
    }
    walk_peek(walk, astar_get_counters(walk->search).open);
    *entry = walk_pick(walk, step, false);
    if (*entry == ASTAR_NO_ENTRY) {
        bool is_closed = astar_inspect(walk->search, step->node).state == ASTAR_CLOSED;
        enum fault_kind kind =
            astar_is_tree_search(&walk->rules->options) ? FAULT_NOT_OPEN : FAULT_UNSEEN;
        return order_fault(walk, is_closed ? FAULT_CLOSED : kind, written);
    }
    bool is_tied = walk_has_tie(walk, *entry, walk->open.items[0]);
    walk->replay.marks[ASPECT_ORDER].right += !is_tied && is_lowest_by_own_f(walk, *entry);
    return order_fault(walk, is_tied ? FAULT_TIE : FAULT_NOT_LOWEST,
                       standing_of(walk->search, *entry));
}

static bool is_stale_repeat(struct answer_walk *walk, const struct mention *step) {
    if (step->node == ASTAR_NO_NODE || astar_get_status(walk->search) == ASTAR_FOUND ||
        astar_inspect(walk->search, step->node).state != ASTAR_CLOSED) {
        return false;
    }
    walk_peek(walk, 1);
    return lay_ghost(walk, step,
                     walk->open.count > 0
                         ? astar_inspect_entry(walk->search, walk->open.items[0]).values.f
                         : ASTAR_INFINITY);
}

/* Opens a node that is not open, since the student takes it. ASTAR_NO_ENTRY if that cannot be done.
 */
static astar_entry impose(struct answer_walk *walk, const struct mention *step,
                          struct fault fault) {
    if (fault.kind != FAULT_UNSEEN && fault.kind != FAULT_CLOSED && fault.kind != FAULT_NOT_OPEN) {
        return ASTAR_NO_ENTRY;
    }
    if (astar_get_counters(walk->search).steps == 0) {
        /* The start was left out. */
        take(walk, walk->open.items[0]);
        return astar_get_status(walk->search) == ASTAR_RUNNING ? walk_pick_allowed(walk, step)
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
static void show_as_written(struct answer_walk *walk, const struct mention *step,
                            astar_entry entry) {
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
static struct fault mark_values(struct answer_walk *walk, const struct mention *step,
                                astar_entry entry, bool may_amend) {
    int form = walk->replay.habits.bare_form;
    struct fault fault = compare_values(walk->rules, step, form, standing_of(walk->search, entry));
    if (may_amend && fault.kind == FAULT_VALUE && fault.quantity == QUANTITY_G &&
        !fault.number.is_no_number) {
        astar_choose(walk->search, entry);
        astar_impose(walk->search, step->node, fault.number.value);
        walk->has_own_g = true;
    }
    /* An entry that is dropped need not have a row, and so need not have values. */
    bool has_blank = mention_has_blank(step) && !astar_would_drop(walk->search, entry);
    if (has_blank) {
        note_blank(walk, ASPECT_VALUES, false);
    }
    if (has_blank || mention_has_number(step) || step->has_parent) {
        note_mark(walk, fault, step->line, fault.kind == FAULT_NONE && !has_blank);
    }
    if (walk->rules->recording != NULL && walk->rules->recording->has_own_numbers) {
        show_as_written(walk, step, entry);
    }
    return fault;
}

/*
 * The entry that the rules allow for a step, after any drops that the answer leaves out. Those are
 * put off as long as can be, since the answer's open set may still have them.
 */
static astar_entry find_allowed(struct answer_walk *walk, const struct mention *step) {
    astar_entry entry = ASTAR_NO_ENTRY;
    while (step->node != ASTAR_NO_NODE && astar_get_status(walk->search) == ASTAR_RUNNING &&
           (entry = walk_pick_allowed(walk, step)) == ASTAR_NO_ENTRY && take_drop(walk)) {
    }
    bool is_seen_goal = astar_get_status(walk->search) == ASTAR_FOUND && !walk->has_taken_goal &&
                        step->node == astar_current(walk->search);
    return is_seen_goal ? astar_last_added(walk->search) : entry;
}

/* False if the answer is to be followed no further. */
static bool follow_step(struct answer_walk *walk, const struct mention *step) {
    const struct rules *rules = walk->rules;
    struct replay *replay = &walk->replay;
    astar_entry entry = find_allowed(walk, step);
    if (entry == ASTAR_NO_ENTRY && is_stale_repeat(walk, step)) {
        replay->first_stale_step =
            replay->stale_steps++ == 0 ? walk->step : replay->first_stale_step;
        walk->entry = ASTAR_NO_ENTRY;
        mark_facts(walk, TIMING_NO_STEP);
        return true;
    }
    struct fault fault = {.kind = FAULT_NONE};
    replay->marks[ASPECT_ORDER].right += entry != ASTAR_NO_ENTRY;
    if (entry == ASTAR_NO_ENTRY) {
        fault = judge_slip(walk, step, &entry);
        keep_first(walk, fault, step->line, &replay->marks[ASPECT_ORDER].first);
        if (rules->stops_at_fault || ++walk->slips > MOST_SLIPS) {
            replay->last_step_followed = walk->step;
            return false;
        }
        entry = entry != ASTAR_NO_ENTRY ? entry : impose(walk, step, fault);
    }
    if (entry != ASTAR_NO_ENTRY) {
        walk->entry = entry;
        walk->takes_goal = astar_space_is_goal(astar_get_space(walk->search), step->node) &&
                           !astar_would_drop(walk->search, entry);
        mark_facts(walk, TIMING_BEFORE);
        bool is_running = astar_get_status(walk->search) == ASTAR_RUNNING;
        struct fault wrong_value = mark_values(
            walk, step, entry, is_running && !rules->stops_at_fault && !replay->habits.miscopies);
        fault = fault.kind != FAULT_NONE ? fault : wrong_value;
        fault.written = fault.kind != FAULT_NONE ? fault.written : standing_of(walk->search, entry);
        if (is_running) {
            take(walk, entry);
        }
        walk->has_taken_goal |= !is_running;
        mark_facts(walk, TIMING_AFTER);
    }
    fault.step = walk->step;
    if (rules->tell != NULL) {
        rules->tell(rules->context, &fault);
    }
    return ending(walk) == FAULT_NONE || entry != ASTAR_NO_ENTRY;
}

/* The goal may be left off whenever it could come next. */
static void mark_missing(struct answer_walk *walk) {
    while (astar_get_status(walk->search) == ASTAR_RUNNING) {
        size_t goals = 0;
        walk_list_allowed(walk);
        for (size_t i = 0; i < walk->open.count; i++) {
            astar_entry entry = walk->open.items[i];
            walk->open.items[goals] = entry;
            goals += astar_space_is_goal(astar_get_space(walk->search),
                                         standing_of(walk->search, entry).node) &&
                     !astar_would_drop(walk->search, entry);
        }
        if (goals > 0) {
            take(walk, walk_choose(walk, goals));
        } else if (!take_drop(walk)) {
            struct fault fault = order_fault(walk, FAULT_MISSING,
                                             (struct standing){ASTAR_NO_NODE, ASTAR_NO_NODE, {0}});
            keep_first(walk, fault, 0, &walk->replay.marks[ASPECT_ORDER].first);
            if (walk->rules->tell != NULL) {
                walk->rules->tell(walk->rules->context, &fault);
            }
            return;
        }
    }
}

/* With no order to follow, every tie is a choice. */
static void run_freely(struct answer_walk *walk) {
    while (astar_get_status(walk->search) == ASTAR_RUNNING && walk->work < MOST_WORK) {
        walk_list_allowed(walk);
        walk_favor_path(walk, walk->open.count);
        take(walk, walk_choose(walk, walk->open.count));
    }
    astar_run(walk->search);
}

/* Adds the steps that it takes to `work`. */
static struct replay walk_once(const struct rules *rules, const struct answer *answer,
                               struct habits habits, struct tie_choices *choices, size_t *work) {
    struct answer_walk walk = {rules,
                               rules->search,
                               answer,
                               {.habits = habits},
                               choices,
                               .entry = ASTAR_NO_ENTRY,
                               .taken.node = ASTAR_NO_NODE};
    astar_restart(walk.search);
    mark_facts(&walk, TIMING_NO_STEP);
    for (walk.step = 1; walk.step <= answer->steps.count &&
                        follow_step(&walk, &answer->steps.items[walk.step - 1]);) {
        walk.step++;
    }
    walk.replay.marks[ASPECT_ORDER].given = answer->steps.count - walk.replay.stale_steps;
    /* With no goal, the steps may stop once no distance will change. */
    bool may_stop = answer->has_no_goal && (answer->leaves_order_open || answer->facts.count > 0);
    if (answer->leaves_order_open && !may_stop && rules->recording == NULL) {
        run_freely(&walk);
    } else if (walk.step > answer->steps.count && !may_stop) {
        mark_missing(&walk);
    }
    if (rules->recording == NULL) {
        (answer->has_no_goal ? mark_distances : mark_ending)(&walk);
    }
    choices->count = walk.choices_made;
    *work += walk.work + answer->facts.count + 1;
    ARRAY_FREE(&walk.ghosts);
    ARRAY_FREE(&walk.open);
    return walk.replay;
}

/* Moves to the next way of choosing, as an odometer does. False after the last. */
static bool next_choices(struct tie_choices *choices) {
    while (choices->count > 0 &&
           ++choices->items[choices->count - 1].taken == choices->items[choices->count - 1].count) {
        choices->count--;
    }
    return choices->count > 0;
}

/* How far an answer gets before its first fault. */
static size_t progress_of(const struct replay *replay) {
    const struct fault *first = replay_first_fault(replay);
    if (first->kind == FAULT_NONE || first->step == 0) {
        return first->kind == FAULT_NONE ? SIZE_MAX : SIZE_MAX - ASPECT_COUNT + first->aspect;
    }
    return first->step;
}

/* No choice mends a move that does not exist, or a cost that is not that of a right path. */
static bool is_settled(const struct answer *answer, const struct replay *replay) {
    enum fault_kind kind = replay_first_fault(replay)->kind;
    return kind == FAULT_NONE || kind == FAULT_NO_SUCH_MOVE || kind == FAULT_PATH_ENDS ||
           (kind == FAULT_COST && answer->path.count > 0);
}

struct replay replay_answer(const struct rules *rules, const struct answer *answer,
                            struct habits habits) {
    struct rules silent = *rules;
    struct tie_choices choices = {0};
    struct tie_choices best_choices = {0};
    struct replay best = {0};
    size_t work = 0;
    silent.recording = NULL;
    silent.tell = NULL;
    for (bool is_first = true; is_first || (!is_settled(answer, &best) && next_choices(&choices));
         is_first = false) {
        if (work >= MOST_WORK) {
            best.has_untried_choices = true;
            break;
        }
        struct replay replay = walk_once(&silent, answer, habits, &choices, &work);
        bool is_better = is_first || progress_of(&replay) > progress_of(&best);
        ARRAY_FREE(is_better ? &best.path : &replay.path);
        best = is_better ? replay : best;
        best_choices.count = is_better ? 0 : best_choices.count;
        for (size_t i = 0; is_better && i < choices.count; i++) {
            ARRAY_PUSH(&best_choices, choices.items[i]);
        }
    }
    if (rules->recording != NULL) {
        walk_once(rules, answer, habits, &best_choices, &work);
    }
    ARRAY_FREE(&choices);
    ARRAY_FREE(&best_choices);
    return best;
}

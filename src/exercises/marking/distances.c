/*
 * The search is run in the answer's own order, as far as the rules allow, and each claim is then
 * looked up in its table. Some write a row before its node is expanded, and some give only the last
 * row, so each of those readings is tried.
 */
#include "exercises/marking/distances.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "search/cost.h"
#include "teach/distance_table.h"
#include "text/number.h"

enum reading {
    ROWS_AFTER,
    ROWS_BEFORE,
    ROWS_FINAL,
    READING_COUNT
};

struct marker {
    struct rules rules;
    const struct distance_answer *answer;
    const bool *asks;
    struct distance_table table; /* with no row for a stale entry */
    struct replay order;
    size_t steps_written;
    bool has_chosen_tie; /* where the answer does not say which node it took */
};

/* Returns `is_right`. */
static bool count(struct replay *replay, struct fault fault, bool is_right) {
    struct mark *mark = &replay->marks[fault.aspect];
    mark->given++;
    mark->right += is_right;
    if (!is_right && (mark->first.kind == FAULT_NONE || fault.step < mark->first.step)) {
        mark->first = fault;
    }
    return is_right;
}

/* Has the next step take what the answer says, if that is open. */
static void follow_order(struct marker *marker, size_t step) {
    astar_search *search = marker->rules.search;
    astar_entry open[2];
    size_t heads = astar_open_entries(search, open, COUNT_OF(open));
    struct astar_values next = astar_inspect_entry(search, open[0]).values;
    bool may_choose = marker->rules.ties_are_free;
    bool is_tied = heads > 1 && astar_inspect_entry(search, open[1]).values.f == next.f;
    for (size_t i = 0; i < marker->answer->count; i++) {
        const struct entry_claim *said = &marker->answer->items[i];
        if (said->is_taken && said->step == step) {
            astar_entry entry = astar_entry_for(search, said->node);
            bool is_tie =
                entry != ASTAR_NO_ENTRY && astar_inspect_entry(search, entry).values.f == next.f;
            bool is_right = said->node == next.node || (is_tie && may_choose);
            struct fault fault = {FAULT_NOT_LOWEST,
                                  ASPECT_ORDER,
                                  step,
                                  said->line,
                                  .written.node = said->node,
                                  .expected = {{.node = next.node}},
                                  .expected_count = 1};
            count(&marker->order, fault, is_right);
            astar_choose(search, said->node == next.node ? open[0] : entry);
            is_tied = false;
        }
    }
    marker->has_chosen_tie |= is_tied && may_choose && step <= marker->steps_written;
}

static void fill_table(struct marker *marker) {
    astar_search *search = marker->rules.search;
    astar_restart(search);
    distance_table_add(&marker->table, search);
    for (astar_entry next = 0; astar_get_status(search) == ASTAR_RUNNING;) {
        astar_open_entries(search, &next, 1);
        bool is_stale = astar_would_drop(search, next);
        if (!is_stale) {
            follow_order(marker, marker->table.count);
        }
        astar_step(search);
        if (!is_stale) {
            distance_table_add(&marker->table, search);
        }
    }
}

/* Where routes tie, any parent will do. Moves that cost nothing could make a ring of them. */
static bool is_parent(const struct marker *marker, const struct label *labels, astar_node node,
                      astar_node parent) {
    astar_cost move = cheapest_move(astar_get_space(marker->rules.search), parent, node);
    astar_node above = parent;
    while (above != ASTAR_NO_NODE && above != node) {
        above = labels[above].parent;
    }
    return parent == labels[node].parent ||
           (node == parent && labels[node].parent == ASTAR_NO_NODE) ||
           (marker->rules.ties_are_free && above != node && labels[parent].is_final &&
            move != ASTAR_INFINITY && cost_add(labels[parent].g, move) == labels[node].g);
}

static struct fault fault_at(enum fault_kind kind, enum aspect aspect, astar_node node,
                             struct label label) {
    return (struct fault){kind, aspect, .written.node = node,
                          .expected = {{node, label.parent, {label.g}}}, .expected_count = 1};
}

/* Each node that is reached must be given its final distance, unless it has a fault already. */
static void look_for_gaps(const struct marker *marker, const bool *has_fault,
                          struct replay *replay) {
    const struct label *labels = marker->table.items[marker->table.count - 1].labels.items;
    const bool *asks = marker->asks;
    bool asks_any = asks[ASPECT_ORDER] || asks[ASPECT_PATH] || asks[ASPECT_COST];
    bool needs_parents = asks[ASPECT_PATH] || replay->marks[ASPECT_PATH].given > 0 ||
                         (marker->answer->is_from_sheet && !asks_any);
    for (size_t i = 0; i < marker->table.columns.count; i++) {
        astar_node node = marker->table.columns.items[i];
        bool has_distance = asks[ASPECT_PATH] && !asks[ASPECT_COST] && !asks[ASPECT_VALUES];
        bool has_parent = !needs_parents;
        for (size_t j = 0; j < marker->answer->count; j++) {
            const struct entry_claim *said = &marker->answer->items[j];
            has_distance |=
                said->node == node && said->distance.is_given &&
                (said->step == AT_THE_END || written_value_agrees(said->distance, labels[node].g));
            has_parent |=
                said->node == node && said->parent != ASTAR_NO_NODE &&
                (said->step == AT_THE_END || is_parent(marker, labels, node, said->parent));
        }
        if (labels[node].parent != ASTAR_NO_NODE && !has_fault[node] &&
            (!has_distance || !has_parent)) {
            count(
                replay,
                fault_at(FAULT_BLANK, has_distance ? ASPECT_PATH : ASPECT_COST, node, labels[node]),
                false);
        }
    }
    if ((asks[ASPECT_ORDER] && replay->marks[ASPECT_ORDER].given == 0) ||
        (asks[ASPECT_VALUES] && replay->marks[ASPECT_VALUES].given == 0)) {
        for (size_t step = 1; step < marker->table.count; step++) {
            count(replay, (struct fault){FAULT_MISSING, ASPECT_ORDER, .step = step}, false);
        }
    }
}

static struct replay look_up_claims(const struct marker *marker, enum reading reading) {
    struct replay replay = marker->order;
    bool *has_fault = memory_new(astar_map_node_count(marker->table.map), sizeof *has_fault);
    for (size_t i = 0; i < marker->answer->count; i++) {
        const struct entry_claim *said = &marker->answer->items[i];
        bool is_final = said->step == AT_THE_END || (reading == ROWS_FINAL && said->step > 0);
        size_t row =
            is_final ? AT_THE_END : said->step - (reading == ROWS_BEFORE && said->step > 0);
        const struct label *labels =
            marker->table.items[min_size(row, marker->table.count - 1)].labels.items;
        struct fault fault = fault_at(FAULT_VALUE, is_final ? ASPECT_COST : ASPECT_VALUES,
                                      said->node, labels[said->node]);
        fault.step = is_final ? 0 : said->step;
        fault.line = said->line;
        fault.number = said->distance;
        fault.written.parent = said->parent;
        if (said->is_taken && said->step >= marker->table.count) {
            fault.kind = FAULT_AFTER_EMPTY;
            fault.aspect = ASPECT_ORDER;
            count(&replay, fault, false);
        } else if (said->distance.is_given) {
            has_fault[said->node] |=
                !count(&replay, fault, written_value_agrees(said->distance, labels[said->node].g));
        }
        if (said->parent != ASTAR_NO_NODE) {
            fault.kind = FAULT_PARENT;
            fault.aspect = is_final ? ASPECT_PATH : ASPECT_VALUES;
            has_fault[said->node] |=
                !count(&replay, fault, is_parent(marker, labels, said->node, said->parent));
        }
    }
    look_for_gaps(marker, has_fault, &replay);
    free(has_fault);
    return replay;
}

static double share_right(const struct replay *replay) {
    size_t right = 0;
    size_t given = 0;
    for (enum aspect aspect = 0; aspect < ASPECT_COUNT; aspect++) {
        right += replay->marks[aspect].right;
        given += replay->marks[aspect].given;
    }
    return given > 0 ? (double)right / (double)given : 0;
}

static struct replay mark_under(struct grader *grader, enum mistake mistake,
                                const struct distance_answer *answer, const bool *asks) {
    struct marker marker = {grader_rules(grader, mistake, false), answer, .asks = asks};
    for (size_t i = 0; i < answer->count; i++) {
        size_t step = answer->items[i].step;
        marker.steps_written = max_size(marker.steps_written, step != AT_THE_END ? step : 0);
    }
    struct diagnostic unused;
    distance_table_open(&marker.table, grader->map, &grader->setup, &unused);
    fill_table(&marker);
    struct replay best = look_up_claims(&marker, ROWS_AFTER);
    bool may_be_final = marker.steps_written <= 2 && marker.order.marks[ASPECT_ORDER].given == 0;
    for (enum reading reading = ROWS_BEFORE; !answer->is_from_sheet && reading < READING_COUNT;
         reading++) {
        struct replay other = look_up_claims(&marker, reading);
        bool is_better = share_right(&other) > share_right(&best);
        best = is_better && (reading != ROWS_FINAL || may_be_final) ? other : best;
    }
    best.has_untried_choices = marker.has_chosen_tie;
    distance_table_free(&marker.table);
    return best;
}

/* A line that gives a node another final distance than an earlier one, as a log of work does. */
static size_t second_thought(const struct distance_answer *answer, const struct fault *fault) {
    for (const struct entry_claim *at = answer->items; at < answer->items + answer->count; at++) {
        bool is_of_kind =
            fault->kind == FAULT_VALUE ? at->distance.is_given : at->parent != ASTAR_NO_NODE;
        if (at->node == fault->written.node && at->step == AT_THE_END && is_of_kind &&
            fault->step == 0 && at->line != fault->line) {
            return at->line;
        }
    }
    return 0;
}

/* A router's table has the next hop, a neighbor of the start, where ours has the parent. */
static bool may_give_hops(struct grader *grader, const struct distance_answer *answer) {
    const astar_space *space = astar_get_space(grader_rules(grader, MISTAKE_NONE, false).search);
    bool is_so = true;
    for (const struct entry_claim *at = answer->items; at < answer->items + answer->count; at++) {
        is_so &= at->parent == ASTAR_NO_NODE || at->node == grader->setup.start ||
                 at->parent == at->node ||
                 cheapest_move(space, grader->setup.start, at->parent) != ASTAR_INFINITY;
    }
    return is_so;
}

struct grade distances_mark(struct grader *grader, const struct distance_answer *answer,
                            const bool *asks, struct doubts *doubts) {
    struct grade grade = {.replay = mark_under(grader, MISTAKE_NONE, answer, asks),
                          .is_of_distances = true};
    grade.score = share_right(&grade.replay);
    for (size_t i = 0; i < answer->unread.count; i++) {
        doubts_add(doubts, answer->unread.items[i], MSG_DOUBT_UNREAD);
    }
    const struct fault *fault = replay_first_fault(&grade.replay);
    if (fault->kind == FAULT_NONE) {
        grade.score = 1;
        return grade;
    }
    if (grader->key.options.update) {
        struct replay stubborn = mark_under(grader, MISTAKE_NO_UPDATE, answer, asks);
        grade.fits[MISTAKE_NO_UPDATE] = share_right(&stubborn) == 1;
        grade.mistake = grade.fits[MISTAKE_NO_UPDATE] ? MISTAKE_NO_UPDATE : MISTAKE_NONE;
    }
    /* Off a sheet, BFS may count moves, a cell may be row,column, and much may be another thing. */
    bool may_be_misread = answer->guess > 0 || map_kind(grader->map)->names_are_pairs ||
                          !distance_words(&grader->key.options).are_cheapest ||
                          (grade.score < 0.5 && grade.mistake == MISTAKE_NONE);
    if (fault->aspect == ASPECT_PATH && grade.replay.marks[ASPECT_COST].first.kind == FAULT_NONE) {
        may_be_misread |=
            fault->kind == FAULT_BLANK ? !asks[ASPECT_PATH] : may_give_hops(grader, answer);
    }
    if (grade.replay.has_untried_choices && fault->aspect == ASPECT_VALUES) {
        doubts_add(doubts, fault->line, MSG_DOUBT_GUESS);
    } else if (!answer->is_from_sheet && second_thought(answer, fault) > 0) {
        doubts_add(doubts, fault->line, MSG_DOUBT_RIVAL);
        doubts_add(doubts, second_thought(answer, fault), MSG_DOUBT_RIVAL);
    } else if (!answer->is_from_sheet && may_be_misread && answer->unread.count == 0) {
        doubts_add(doubts, fault->line, fault->line > 0 ? MSG_DOUBT_GUESS : MSG_DOUBT_BLANK);
    }
    return grade;
}

static struct node_name name_or_dash(const astar_map *map, astar_node node) {
    return node != ASTAR_NO_NODE ? node_name_in_list(map, node) : (struct node_name){"-"};
}

static struct sentence fault_text(enum language language, const astar_map *map,
                                  const struct fault *fault) {
    static const enum message by_kind[FAULT_BLANK + 1] = {
        [FAULT_NONE] = MSG_DISTANCES_RIGHT,       [FAULT_NOT_LOWEST] = MSG_DISTANCES_ORDER,
        [FAULT_MISSING] = MSG_DISTANCES_NO_STEPS, [FAULT_AFTER_EMPTY] = MSG_DISTANCES_UNREACHED,
        [FAULT_VALUE] = MSG_DISTANCES_VALUE,      [FAULT_PARENT] = MSG_DISTANCES_PARENT,
        [FAULT_BLANK] = MSG_DISTANCES_BLANK};
    if (fault->kind == FAULT_NONE || fault->kind == FAULT_MISSING) {
        return SAY(language, by_kind[fault->kind], NO_FILLS);
    }
    const struct standing *due = fault->expected;
    astar_cost g = due->values[QUANTITY_G];
    int decimals = number_decimals_for_pair(g, fault->number.value);
    struct sentence when =
        SAY(language, fault->aspect == ASPECT_VALUES ? MSG_DISTANCES_IN_STEP : MSG_DISTANCES_AT_END,
            {"step", number_count(fault->step).text});
    bool is_unreached = g == ASTAR_INFINITY && fault->kind >= FAULT_VALUE;
    return SAY(language, is_unreached ? MSG_DISTANCES_UNREACHED : by_kind[fault->kind],
               {"when", when.text}, {"step", number_count(fault->step).text},
               {"line", number_count(fault->line).text},
               {"node", name_or_dash(map, fault->written.node).text},
               {"next", name_or_dash(map, due->node).text}, {"g", number_cost(g, decimals).text},
               {"parent", name_or_dash(map, due->parent).text},
               {"written", fault->kind == FAULT_PARENT
                               ? name_or_dash(map, fault->written.parent).text
                               : number_cost(fault->number.value, decimals).text});
}

void distances_write_feedback(enum language language, const struct grader *grader,
                              const struct grade *grade, bool is_decided, struct buffer *out) {
    static const enum message marked[ASPECT_COUNT] = {[ASPECT_ORDER] = MSG_DISTANCES_MARKED_ORDER,
                                                      [ASPECT_VALUES] = MSG_DISTANCES_MARKED_CELLS,
                                                      [ASPECT_PATH] = MSG_DISTANCES_MARKED_PARENTS,
                                                      [ASPECT_COST] = MSG_DISTANCES_MARKED_FINALS};
    if (!is_decided) {
        return;
    }
    /* A wrong distance tells more than the wrong parent that goes with it. */
    const struct fault *fault = replay_first_fault(&grade->replay);
    const struct fault *of_cost = &grade->replay.marks[ASPECT_COST].first;
    fault = fault->aspect == ASPECT_PATH && of_cost->kind != FAULT_NONE ? of_cost : fault;
    paragraph_join(out, language, fault_text(language, grader->map, fault).text);
    if (grade->mistake != MISTAKE_NONE) {
        paragraph_join(out, language, message_text(language, mistake_info(grade->mistake)->advice));
    }
    for (enum aspect aspect = 0; aspect < ASPECT_COUNT; aspect++) {
        const struct mark *mark = &grade->replay.marks[aspect];
        paragraph_join(out, language,
                       SAY(language, mark->given > 0 ? marked[aspect] : MSG_NONE,
                           {"right", number_count(mark->right).text},
                           {"given", number_count(mark->given).text})
                           .text);
    }
}

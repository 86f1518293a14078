#include "teach/tellers.h"

#include <string.h>

#include "maps/node_name.h"
#include "search/cost.h"
#include "teach/words.h"
#include "text/number.h"

/* ---- Jumps ---- */

static void explain_jump_point(const astar_map *map, const struct astar_scan *scan,
                               struct explanation *explanation) {
    enum message why = scan->wall == ASTAR_NO_NODE ? MSG_JUMP_TOWARD_GOAL : MSG_JUMP_TOWARD_WALL;
    if (scan->end != ASTAR_SCAN_BRANCH) {
        why = scan->end == ASTAR_SCAN_GOAL ? MSG_JUMP_GOAL : MSG_JUMP_FORCED;
    }
    REMARK(explanation, REMARK_DETAIL, why, {"node", node_name(map, scan->last).text},
           {"found", node_name(map, scan->found).text},
           {"wall", scan->wall != ASTAR_NO_NODE ? node_name(map, scan->wall).text : ""});
}

static void explain_scans(struct snapshot now, struct explanation *explanation) {
    struct astar_scan scans[ASTAR_DIRECTION_COUNT];
    size_t count = snapshot_scans(now, scans, NULL);
    uint64_t cells = 0;
    size_t found = 0;
    for (size_t i = 0; i < count; i++) {
        cells += scans[i].cells;
        found += scans[i].end != ASTAR_SCAN_BLOCKED;
    }
    REMARK(explanation, REMARK_DETAIL, found > 0 ? MSG_JUMP_SCANNED : MSG_JUMP_NONE,
           {"cells", number_count(cells).text}, {"count", number_count(found).text});
    for (size_t i = 0; i < count; i++) {
        if (scans[i].end != ASTAR_SCAN_BLOCKED) {
            explain_jump_point(run_map(now.run), &scans[i], explanation);
        }
    }
}

/* ---- Two sides ---- */

/* How many of the entries that were tied with the taken one are on its side. */
static size_t count_tied(struct snapshot before, struct astar_values taken, size_t on_both_sides) {
    struct entry_ids head = {0};
    snapshot_open_entries(before, on_both_sides + 1, &head);
    size_t count = 0;
    for (size_t i = 1; i < head.count; i++) {
        count += run_side(before.run, head.items[i]) == taken.side;
    }
    ARRAY_FREE(&head);
    return count;
}

static void explain_side(struct snapshot now, struct rivals rivals,
                         struct explanation *explanation) {
    const astar_map *map = run_map(now.run);
    struct astar_values taken =
        run_values(now.run, run_entry_taken_at(now.run, snapshot_step(now)));
    struct astar_values rival = rivals.runner_up;
    int decimals = number_decimals_for_pair(taken.f, rival.f);
    explanation_add(explanation, REMARK_HEADLINE,
                    explain_entry(explanation->language, now,
                                  taken.side == ASTAR_FORWARD ? MSG_WHY_FORWARD : MSG_WHY_BACKWARD,
                                  taken, decimals));
    enum message why = rival.node == taken.node ? MSG_WHY_RUNNER_UP_SAME : MSG_WHY_RUNNER_UP;
    why = rival.f == taken.f ? MSG_WHY_TIE_SIDES : why;
    if (rival.f == taken.f && rival.side == taken.side) {
        why = tie_words(map, &run_setup(now.run)->options, taken.h == rival.h)->step;
        rivals.tied =
            count_tied(snapshot_of_step(now.run, snapshot_step(now) - 1), taken, rivals.tied);
    }
    REMARK(explanation, REMARK_ASIDE, why, {"node", node_name(map, rival.node).text},
           {"f", number_cost(rival.f, decimals).text}, {"count", number_count(rivals.tied).text},
           {"h", number_cost(taken.h, number_decimals_for_pair(taken.h, rival.h)).text});
}

/* The next entry's f, or ASTAR_INFINITY if there is none. */
static astar_cost lowest_f(struct snapshot now) {
    struct entry_ids next = {0};
    snapshot_open_entries(now, 1, &next);
    astar_cost f = next.count > 0 ? run_values(now.run, next.items[0]).f : ASTAR_INFINITY;
    ARRAY_FREE(&next);
    return f;
}

bool sides_have_run_dry(struct snapshot now) {
    enum run_status status = snapshot_status(now);
    struct meeting best = snapshot_meeting(now);
    return status == RUN_NO_PATH ||
           (status == RUN_FOUND && best.node != ASTAR_NO_NODE && best.cost > lowest_f(now));
}

/* A message about a joined path, which may compare its cost with another number. */
static struct sentence joined(enum language language, struct snapshot now, enum message message,
                              struct meeting meeting, astar_cost other) {
    int decimals = number_decimals_for_pair(meeting.cost, other);
    return SAY(language, message,
               {"node", meeting.node != ASTAR_NO_NODE
                            ? node_name(run_map(now.run), meeting.node).text
                            : ""},
               {"forward", number_cost(meeting.g[ASTAR_FORWARD], decimals).text},
               {"backward", number_cost(meeting.g[ASTAR_BACKWARD], decimals).text},
               {"cost", number_cost(meeting.cost, decimals).text},
               {"other", number_cost(other, decimals).text});
}

static struct sentence explain_best(enum language language, struct snapshot now,
                                    struct meeting best, moment before) {
    astar_cost old =
        best.at > 0 ? snapshot_meeting((struct snapshot){now.run, before}).cost : ASTAR_INFINITY;
    return joined(language, now, old == ASTAR_INFINITY ? MSG_MET_FIRST : MSG_MET_BETTER, best, old);
}

/* What came of asking whether both sides know the node that has just been opened. */
static struct sentence explain_join(enum language language, struct snapshot now) {
    astar_node node = run_event_at(now.run, now.at).values.node;
    struct meeting best = snapshot_meeting(now);
    if (best.node != ASTAR_NO_NODE && best.at == now.at) {
        return explain_best(language, now, best, now.at - 1);
    }
    struct meeting here = {.node = node};
    for (enum astar_side side = ASTAR_FORWARD; side <= ASTAR_BACKWARD; side++) {
        entry_id id = snapshot_entry_on(now, side, node);
        if (id == NO_ENTRY) {
            return joined(language, now, MSG_MET_NOT, here, 0);
        }
        here.g[side] = run_values(now.run, id).g;
    }
    here.cost = cost_add(here.g[ASTAR_FORWARD], here.g[ASTAR_BACKWARD]);
    return joined(language, now, MSG_MET_NO_BETTER, here, best.cost);
}

/* At the end of a step: how the best joined path compares with the lowest f. */
static struct sentence explain_settling(enum language language, struct snapshot now) {
    struct meeting best = snapshot_meeting(now);
    astar_cost lowest = lowest_f(now);
    enum message message = best.cost > lowest ? MSG_SETTLE_NOT_YET : MSG_SETTLE_DONE;
    if (sides_have_run_dry(now)) {
        message = best.node != ASTAR_NO_NODE ? MSG_SETTLE_DRY : MSG_SETTLE_DRY_APART;
    } else if (best.node == ASTAR_NO_NODE) {
        message = MSG_SETTLE_APART;
    }
    return joined(language, now, message, best, lowest);
}

void explain_meeting(struct snapshot now, struct explanation *explanation) {
    struct meeting best = snapshot_meeting(now);
    size_t step = snapshot_step(now);
    if (best.node == ASTAR_NO_NODE) {
        return;
    }
    if (run_step_at(now.run, best.at) == step) {
        explanation_add(explanation, REMARK_GOOD,
                        explain_best(explanation->language, now, best,
                                     step > 0 ? run_end_of_step(now.run, step - 1) : 0));
    }
    if (now.at == run_end_of_step(now.run, step)) {
        explanation_add(explanation, REMARK_DETAIL, explain_settling(explanation->language, now));
    }
}

/* ---- The kinds of step ---- */

static void explain_dead_end(struct snapshot now, struct explanation *explanation) {
    size_t step = snapshot_step(now);
    moment tested = run_end_of_step(now.run, step - 1) + 2;
    bool deepens = run_event_at(now.run, now.at).kind == ASTAR_DEEPEN;
    if (run_end_of_step(now.run, step) == tested + deepens) {
        REMARK(explanation, REMARK_DETAIL, MSG_WHY_DEAD_END, NO_FILLS);
    }
}

const struct step_teller *step_teller(const struct astar_options *in_force) {
#define TESTS_FOR_GOALS                                                                        \
    .stop_rule = {MSG_RULE_EXPAND, MSG_RULE_GENERATE}, .found = {MSG_END_FOUND, MSG_END_SEEN}, \
    .no_path = MSG_END_NO_PATH, .lines[CODE_GOAL_TEST] = MSG_CODE_GOAL_TEST
    static const struct step_teller rows[ASTAR_STEP_KIND_COUNT] = {
        [ASTAR_STEP_BEST_FIRST] = {explain_choice, explain_dead_end, explain_cause,
                                   TESTS_FOR_GOALS},
        [ASTAR_STEP_TREE] = {explain_choice, explain_dead_end, explain_cause_in_tree,
                             TESTS_FOR_GOALS},
        [ASTAR_STEP_JUMPING] = {explain_choice, explain_scans, explain_cause, MSG_RULE_JUMPS,
                                TESTS_FOR_GOALS, .lines[CODE_FOR] = MSG_CODE_FOR_JUMP,
                                .beats[CODE_FOR] = MSG_BEAT_FOR_JUMP},
        [ASTAR_STEP_TWO_SIDED] = {explain_side, explain_dead_end, explain_cause, MSG_RULE_SIDES,
                                  .stop_rule = {MSG_RULE_SETTLE},
                                  .found = {MSG_END_JOINED, MSG_END_JOINED},
                                  .no_path = MSG_END_APART,
                                  .lines = {[CODE_WHILE] = MSG_CODE_WHILE_SIDES,
                                            [CODE_SELECT] = MSG_CODE_SELECT_SIDES,
                                            [CODE_FOR] = MSG_CODE_FOR_SIDE,
                                            [CODE_JOIN] = MSG_CODE_JOIN,
                                            [CODE_SETTLE] = MSG_CODE_SETTLE,
                                            [CODE_NO_PATH] = MSG_CODE_BEST_OR_NONE},
                                  .beats[CODE_WHILE] = MSG_BEAT_WHILE_SIDES,
                                  .worked_beats = {[CODE_JOIN] = explain_join,
                                                   [CODE_SETTLE] = explain_settling,
                                                   [CODE_NO_PATH] = explain_settling}},
    };
    return &rows[astar_step_kind_of(in_force)];
}

/* ---- The kinds of map ---- */

static void tell_slide(enum language language, struct snapshot after, const struct run_event *offer,
                       struct remark *remark) {
    remark->slide = slide_between(run_map(after.run), run_node(after.run, offer->taken),
                                  remark->node, snapshot_target(after));
    if (offer->outcome == ASTAR_ADDED && astar_uses_h(run_setup(after.run)->options.algorithm)) {
        remark->words = SAY(language, remark->slide.effect,
                            {"tile", number_count((uint64_t)remark->slide.tile).text},
                            {"reason", remark->words.text});
    }
}

static enum message grid_moves(const struct astar_options *options) {
    static const enum message with_diagonals[] = {MSG_RULE_CUT_NEVER, MSG_RULE_CUT_ONE,
                                                  MSG_RULE_CUT_ALWAYS};
    return options->moves == 4 ? MSG_RULE_4_MOVES : with_diagonals[options->cut_corners];
}

static enum message graph_moves(const struct astar_options *options) {
    return options->neighbors_by_name ? MSG_RULE_NEIGHBORS_BY_NAME : MSG_NONE;
}

static enum message puzzle_moves(const struct astar_options *options) {
    return options->neighbors_by_name ? MSG_RULE_NEIGHBORS_BY_NAME : MSG_RULE_SLIDES;
}

const struct kind_teller *kind_teller(const astar_map *map) {
    static const struct kind_teller rows[] = {
        [ASTAR_GRID] = {.moves = grid_moves},
        [ASTAR_GRAPH] = {.moves = graph_moves},
        [ASTAR_PUZZLE] = {puzzle_moves, tell_slide, explain_tiles, MSG_END_PARITY},
    };
    return &rows[astar_map_kind(map)];
}

/* The formula, then the same with each name's value in its place, and then the result. */
static struct sentence work_formula(enum language language, const struct run *run,
                                    astar_node node) {
    const char *formula = run_setup(run)->options.formula;
    struct astar_term terms[ASTAR_MAX_FORMULA];
    astar_node goal = ASTAR_NO_NODE;
    size_t count = astar_space_terms(run_space(run), node, terms, &goal);
    struct buffer worked = {0};
    size_t done = 0;
    for (size_t i = 0; i < count; i++) {
        buffer_add_span(&worked, formula + done, terms[i].at - done);
        buffer_format(&worked, terms[i].value < 0 ? "(%s)" : "%s",
                      number_exact(terms[i].value).text);
        done = terms[i].at + terms[i].length;
    }
    buffer_add(&worked, formula + done);
    struct number h = number_exact(astar_space_h(run_space(run), node));
    if (strcmp(buffer_text(&worked), h.text) != 0) {
        buffer_format(&worked, " = %s", h.text);
    }
    struct sentence words =
        SAY(language, run_setup(run)->goal_count > 1 ? MSG_WHY_FORMULA_LEAST : MSG_WHY_FORMULA,
            {"formula", formula}, {"worked", count > 0 ? buffer_text(&worked) : h.text},
            {"goal", node_name(run_map(run), goal).text});
    ARRAY_FREE(&worked);
    return words;
}

struct sentence explain_node_h(enum language language, const struct run *run, astar_node node) {
    if (run_setup(run)->options.heuristic == ASTAR_H_FORMULA) {
        return work_formula(language, run, node);
    }
    const struct kind_teller *teller = kind_teller(run_map(run));
    return teller->tell_h != NULL ? teller->tell_h(language, run, node) : (struct sentence){""};
}

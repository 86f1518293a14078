#include "teach/speedups.h"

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

void explain_scans(struct snapshot now, struct explanation *explanation) {
    struct astar_scan scans[ASTAR_DIRECTION_COUNT];
    size_t count = snapshot_scans(now, scans, NULL);
    uint64_t cells = 0;
    size_t found = 0;
    for (size_t i = 0; i < count; i++) {
        cells += scans[i].cells;
        found += scans[i].end != ASTAR_SCAN_BLOCKED;
    }
    if (run_jumps(now.run)) {
        REMARK(explanation, REMARK_DETAIL, found > 0 ? MSG_JUMP_SCANNED : MSG_JUMP_NONE,
               {"cells", number_count(cells).text}, {"count", number_count(found).text});
    }
    for (size_t i = 0; i < count; i++) {
        if (scans[i].end != ASTAR_SCAN_BLOCKED) {
            explain_jump_point(run_map(now.run), &scans[i], explanation);
        }
    }
}

/* ---- Two sides ---- */

static void add_words(struct explanation *explanation, enum remark_kind kind,
                      struct diagnostic words) {
    ARRAY_PUSH(explanation, (struct remark){kind, ASTAR_NO_NODE, .words = words});
}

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

void explain_side(struct snapshot now, struct rivals rivals, struct explanation *explanation) {
    const astar_map *map = run_map(now.run);
    struct astar_values taken =
        run_values(now.run, run_entry_taken_at(now.run, snapshot_step(now)));
    struct astar_values rival = rivals.runner_up;
    int decimals = number_decimals_for_pair(taken.f, rival.f);
    add_words(explanation, REMARK_HEADLINE,
              explain_entry(now, taken.side == ASTAR_FORWARD ? MSG_WHY_FORWARD : MSG_WHY_BACKWARD,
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
    return status == RUN_NO_PATH || (status == RUN_FOUND && run_has_two_sides(now.run) &&
                                     snapshot_meeting(now).cost > lowest_f(now));
}

/* A message about a joined path, which may compare its cost with another number. */
static struct diagnostic joined(struct snapshot now, enum message message, struct meeting meeting,
                                astar_cost other) {
    int decimals = number_decimals_for_pair(meeting.cost, other);
    struct diagnostic words;
    (void)FAIL(&words, NOWHERE, message,
               {"node", meeting.node != ASTAR_NO_NODE
                            ? node_name(run_map(now.run), meeting.node).text
                            : ""},
               {"forward", number_cost(meeting.g[ASTAR_FORWARD], decimals).text},
               {"backward", number_cost(meeting.g[ASTAR_BACKWARD], decimals).text},
               {"cost", number_cost(meeting.cost, decimals).text},
               {"other", number_cost(other, decimals).text});
    return words;
}

static struct diagnostic explain_best(struct snapshot now, struct meeting best, moment before) {
    astar_cost old =
        best.at > 0 ? snapshot_meeting((struct snapshot){now.run, before}).cost : ASTAR_INFINITY;
    return joined(now, old == ASTAR_INFINITY ? MSG_MET_FIRST : MSG_MET_BETTER, best, old);
}

struct diagnostic explain_join(struct snapshot now, astar_node node) {
    struct meeting best = snapshot_meeting(now);
    if (best.node != ASTAR_NO_NODE && best.at == now.at) {
        return explain_best(now, best, now.at - 1);
    }
    struct meeting here = {.node = node};
    for (enum astar_side side = ASTAR_FORWARD; side <= ASTAR_BACKWARD; side++) {
        entry_id id = snapshot_entry_on(now, side, node);
        if (id == NO_ENTRY) {
            return joined(now, MSG_MET_NOT, here, 0);
        }
        here.g[side] = run_values(now.run, id).g;
    }
    here.cost = cost_add(here.g[ASTAR_FORWARD], here.g[ASTAR_BACKWARD]);
    return joined(now, MSG_MET_NO_BETTER, here, best.cost);
}

struct diagnostic explain_settling(struct snapshot now) {
    struct meeting best = snapshot_meeting(now);
    astar_cost lowest = lowest_f(now);
    enum message message = best.cost > lowest ? MSG_SETTLE_NOT_YET : MSG_SETTLE_DONE;
    if (sides_have_run_dry(now)) {
        message = best.node != ASTAR_NO_NODE ? MSG_SETTLE_DRY : MSG_SETTLE_DRY_APART;
    } else if (best.node == ASTAR_NO_NODE) {
        message = MSG_SETTLE_APART;
    }
    return joined(now, message, best, lowest);
}

void explain_meeting(struct snapshot now, struct explanation *explanation) {
    struct meeting best = snapshot_meeting(now);
    size_t step = snapshot_step(now);
    if (best.node == ASTAR_NO_NODE) {
        return;
    }
    if (run_step_at(now.run, best.at) == step) {
        add_words(explanation, REMARK_GOOD,
                  explain_best(now, best, step > 0 ? run_end_of_step(now.run, step - 1) : 0));
    }
    if (now.at == run_end_of_step(now.run, step)) {
        add_words(explanation, REMARK_DETAIL, explain_settling(now));
    }
}

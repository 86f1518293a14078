/* How a search ended: whether its path is the cheapest and, if not, what caused that. */
#include "base/minmax.h"
#include "maps/problem.h"
#include "teach/describe.h"
#include "teach/distance_table.h"
#include "teach/explain.h"
#include "teach/tellers.h"
#include "teach/words.h"
#include "text/number.h"

/* A search that is still going is checked for a cycle only this far back along its path. */
enum {
    NODES_WATCHED = 64
};

/*
 * Follows the cheapest path to the first node that the search had not closed at its true g. The
 * node before it was, so this one either turned the right offer down, or was left waiting.
 */
static const struct waypoint *first_miss(struct snapshot now, const struct optimum *optimum) {
    size_t i = 0;
    for (; i + 1 < optimum->path.count; i++) {
        struct astar_info info = snapshot_inspect(now, optimum->path.items[i].node);
        if (info.state != ASTAR_CLOSED || info.g != optimum->path.items[i].g) {
            break;
        }
    }
    return &optimum->path.items[i];
}

static bool was_turned_down(struct snapshot now, struct waypoint miss) {
    if (snapshot_inspect(now, miss.node).g == miss.g) {
        return false;
    }
    /* Stopping at the sight of a goal also leaves the last node's later offers unmade. */
    struct run_event last = run_event_at(now.run, now.at);
    if (last.kind != ASTAR_NEIGHBOR) {
        return true;
    }
    struct astar_neighbors neighbors;
    struct astar_values from = run_values(now.run, last.taken);
    astar_space_neighbors(run_space(now.run), from.node, &neighbors);
    size_t offered = now.at - run_end_of_step(now.run, snapshot_step(now) - 1) - 2;
    for (size_t i = offered; i < neighbors.count; i++) {
        if (neighbors.moves[i].to == miss.node && neighbors.moves[i].cost == miss.g - from.g) {
            return false;
        }
    }
    return true;
}

/* Whether the node was still open when the one before it on the cheapest path made its offer. */
static bool was_open_to_offer(struct snapshot now, astar_node from, astar_node node) {
    size_t closed_at = snapshot_expanded_at(now, node);
    return closed_at == 0 || closed_at > snapshot_expanded_at(now, from);
}

static enum message cause_of(struct snapshot now, astar_node from, struct waypoint miss,
                             astar_cost remaining) {
    const struct astar_options *options = &run_setup(now.run)->options;
    struct astar_info missed = snapshot_inspect(now, miss.node);
    struct astar_info goal = snapshot_inspect(now, snapshot_current(now));
    bool updates = astar_rules_of(options->algorithm)->updates;
    if (updates && options->goal_test == ASTAR_TEST_ON_GENERATE && missed.state == ASTAR_OPEN &&
        missed.g == miss.g && missed.f <= goal.f) {
        return MSG_CAUSE_EARLY_GOAL;
    }
    bool would_have_updated = updates && !options->update && was_turned_down(now, miss) &&
                              was_open_to_offer(now, from, miss.node);
    if (algorithm_words(options->algorithm)->misses != MSG_NONE && !would_have_updated) {
        return algorithm_words(options->algorithm)->misses;
    }
    if (was_turned_down(now, miss)) {
        return options->update ? MSG_CAUSE_NO_REOPEN : MSG_CAUSE_NO_UPDATE;
    }
    if (missed.g != miss.g || missed.f < goal.f) {
        return MSG_CAUSE_EARLY_GOAL;
    }
    return missed.h > remaining ? MSG_CAUSE_OVERESTIMATE : MSG_CAUSE_WEIGHT;
}

/* A cause may speak of the missed node's values, and of its true costs from the start and to go. */
static void tell_cause(struct snapshot now, enum message cause, struct waypoint miss,
                       struct astar_values info, astar_cost remaining,
                       struct explanation *explanation) {
    astar_cost g = snapshot_inspect(now, miss.node).g;
    int decimals = number_decimals((astar_cost[]){info.h, remaining, g, miss.g}, 4);
    REMARK(explanation, REMARK_DETAIL, cause, {"node", node_name(run_map(now.run), miss.node).text},
           {"h", number_cost(info.h, decimals).text},
           {"remaining", number_cost(remaining, decimals).text},
           {"g", number_cost(g, decimals).text}, {"offer", number_cost(miss.g, decimals).text},
           {"f", explain_f(&run_setup(now.run)->options, info, decimals).text});
}

void explain_cause(struct snapshot now, const struct optimum *optimum,
                   struct explanation *explanation) {
    const struct waypoint *miss = first_miss(now, optimum);
    astar_node from = miss > optimum->path.items ? miss[-1].node : miss->node;
    astar_cost remaining = optimum->cost - miss->g;
    struct astar_info info = snapshot_inspect(now, miss->node);
    tell_cause(now, cause_of(now, from, *miss, remaining), *miss,
               (struct astar_values){.g = info.g, .h = info.h, .f = info.f}, remaining,
               explanation);
}

/*
 * Without merging, the cheapest path is missed only if one of its nodes was closed by a dearer
 * route, or had an f too high to be taken in time, or else because the search stopped early.
 */
void explain_cause_in_tree(struct snapshot now, const struct optimum *optimum,
                           struct explanation *explanation) {
    const struct astar_options *options = &run_setup(now.run)->options;
    enum message cause = algorithm_words(options->algorithm)->misses;
    struct waypoint miss = *first_miss(now, optimum);
    for (size_t i = 0; cause == MSG_NONE; i++) {
        miss = optimum->path.items[i];
        struct astar_values values = astar_values_of(run_space(now.run), miss.node, miss.g, 0);
        struct astar_info info = snapshot_inspect(now, miss.node);
        if (!astar_is_tree_search(options) && info.state == ASTAR_CLOSED && info.g > miss.g) {
            cause = MSG_CAUSE_CLOSED_EARLY;
        } else if (values.f >= run_cost(now.run)) {
            cause = values.h > optimum->cost - miss.g ? MSG_CAUSE_TREE_H : MSG_CAUSE_TREE_WEIGHT;
        } else if (i + 1 == optimum->path.count) {
            cause = MSG_CAUSE_TREE_EARLY_GOAL;
        }
    }
    struct astar_values values = astar_values_of(run_space(now.run), miss.node, miss.g, 0);
    tell_cause(now, cause, miss, values, optimum->cost - miss.g, explanation);
}

static void explain_verdict(struct snapshot now, const struct optimum *optimum,
                            struct explanation *explanation) {
    const struct astar_options *options = &run_setup(now.run)->options;
    astar_cost cost = run_cost(now.run);
    if (cost == optimum->cost) {
        REMARK(explanation, REMARK_GOOD,
               options->mistake != ASTAR_NO_MISTAKE ? MSG_END_BY_LUCK
                                                    : algorithm_words(options->algorithm)->cheapest,
               NO_FILLS);
        return;
    }
    int decimals = number_decimals_for_pair(cost, optimum->cost);
    REMARK(explanation, REMARK_BAD, MSG_END_NOT_CHEAPEST,
           {"best", number_cost(optimum->cost, decimals).text},
           {"excess", number_cost(cost - optimum->cost, decimals).text});
    if (options->mistake != ASTAR_NO_MISTAKE) {
        REMARK(explanation, REMARK_DETAIL, mistake_words(options->mistake), NO_FILLS);
    } else {
        step_teller(options)->cause(now, optimum, explanation);
    }
}

static void explain_found(struct snapshot now, const struct optimum *optimum,
                          struct explanation *explanation) {
    bool has_optimum = optimum != NULL && optimum->is_known;
    astar_node goal = snapshot_current(now);
    bool is_open = snapshot_entry_state(now, snapshot_current_entry(now)) == ENTRY_OPEN;
    astar_cost cost = run_cost(now.run);
    int decimals = number_decimals_for_pair(cost, has_optimum ? optimum->cost : 0);
    REMARK(explanation, REMARK_DETAIL, step_teller(&run_setup(now.run)->options)->found[is_open],
           {"node", node_name(run_map(now.run), goal).text},
           {"cost", number_cost(cost, decimals).text});
    if (has_optimum) {
        explain_verdict(now, optimum, explanation);
    }
}

/*
 * A depth-first search whose path has made the same move twice will do again all that it did in
 * between, unless something cuts it off. Any other search may yet turn to its other entries.
 */
static bool cannot_leave_cycle(const struct astar_options *options) {
    return astar_frees_entries(options) && !astar_cuts_off(options);
}

static void explain_cycle(const astar_map *map, const struct astar_options *options,
                          struct cycle cycle, struct explanation *explanation) {
    struct sentence nodes = describe_path(map, cycle.nodes, min_size(cycle.length, CYCLE_NODES));
    sentence_add(&nodes, cycle.length > CYCLE_NODES ? " -> ..." : "");
    REMARK(explanation, REMARK_BAD,
           cannot_leave_cycle(options) ? MSG_END_FOREVER : MSG_END_CIRCLING, {"cycle", nodes.text});
}

void explain_giving_up(enum language language, const astar_map *map,
                       const struct astar_options *options, enum run_status status, uint64_t steps,
                       struct cycle cycle, struct explanation *explanation) {
    bool is_hopeless = cycle.length > 0 && cannot_leave_cycle(options);
    enum message at_once = steps == 0 ? kind_teller(map)->hopeless : MSG_NONE;
    explanation->language = language;
    if (status == RUN_DONE) {
        struct distance_words words = distance_words(options);
        REMARK(explanation, REMARK_DETAIL, MSG_END_DONE, {"steps", number_count(steps).text});
        REMARK(explanation, words.are_cheapest ? REMARK_GOOD : REMARK_DETAIL, words.full, NO_FILLS);
        return;
    }
    const enum message endings[] = {
        [RUN_NO_PATH] = at_once != MSG_NONE ? at_once : step_teller(options)->no_path,
        [RUN_STEP_LIMIT] = is_hopeless ? MSG_END_STOPPED : MSG_END_STEP_LIMIT,
        [RUN_OVERFLOW] = MSG_END_OVERFLOW,
        [RUN_CUTOFF] = cutoff_words(options)->ending,
        [RUN_MEMORY_LIMIT] = MSG_END_MEMORY_LIMIT,
        [RUN_UNFINISHED] = MSG_END_STOPPED,
        [RUN_LOG_FULL] = is_hopeless ? MSG_END_STOPPED : MSG_END_LOG_FULL,
    };
    REMARK(explanation, REMARK_BAD, endings[status], {"steps", number_count(steps).text},
           {"cap", number_count(RUN_CAP_MIB).text},
           {"limit", number_count(options->depth_limit).text},
           {"width", number_count(options->beam_width).text});
    bool ran_out = status == RUN_STEP_LIMIT || status == RUN_MEMORY_LIMIT || status == RUN_LOG_FULL;
    if (ran_out && astar_heuristic_suits(map, ASTAR_H_PATTERNS) &&
        (options->algorithm != ASTAR_IDASTAR || options->heuristic != ASTAR_H_PATTERNS)) {
        REMARK(explanation, REMARK_DETAIL, MSG_END_TRY_PATTERNS, NO_FILLS);
    }
    if (status == RUN_NO_PATH || status == RUN_CUTOFF || !astar_is_tree_search(options)) {
        return;
    }
    if (cycle.length > 0) {
        explain_cycle(map, options, cycle, explanation);
    } else {
        REMARK(explanation, REMARK_DETAIL,
               astar_cuts_off(options) ? MSG_END_MANY_PATHS_CUT : MSG_END_MANY_PATHS, NO_FILLS);
    }
}

static struct cycle current_cycle(struct snapshot now, size_t limit) {
    struct nodes path = {0};
    if (run_setup(now.run)->options.repeats > ASTAR_SKIP_PATH) {
        run_entry_path(now.run, snapshot_current_entry(now), limit, &path);
    }
    struct cycle cycle = cycle_find(path.items, path.count);
    ARRAY_FREE(&path);
    return cycle;
}

void explain_ending(enum language language, struct snapshot now, const struct optimum *optimum,
                    struct explanation *explanation) {
    const struct astar_options *options = &run_setup(now.run)->options;
    enum run_status status = snapshot_status(now);
    explanation->language = language;
    explain_meeting(now, explanation);
    if (status == RUN_FOUND) {
        explain_found(now, optimum, explanation);
    } else if (astar_space_fault(run_space(now.run)).kind != ASTAR_NO_FAULT &&
               status == RUN_OVERFLOW) {
        struct diagnostic fault;
        search_overflowed(run_setup(now.run), run_map(now.run), run_space(now.run), &fault);
        REMARK(explanation, REMARK_BAD, MSG_END_FORMULA,
               {"fault", diagnostic_reason(&fault, language).text});
    } else if (status != RUN_SEARCHING) {
        explain_giving_up(language, run_map(now.run), options, status, snapshot_step(now),
                          current_cycle(now, SIZE_MAX), explanation);
    } else if (cannot_leave_cycle(options)) {
        struct cycle cycle = current_cycle(now, NODES_WATCHED);
        if (cycle.length > 0) {
            explain_cycle(run_map(now.run), options, cycle, explanation);
        }
    }
}

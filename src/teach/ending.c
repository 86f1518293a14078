/* How a search ended: whether its path is the cheapest and, if not, what caused that. */
#include "teach/explain.h"
#include "teach/words.h"
#include "text/number.h"

/*
 * Follows the cheapest path to the first node that the search had not closed at its true g. The
 * node before it was, so this one either turned the right offer down, or was left waiting.
 */
static struct waypoint first_miss(struct snapshot now, const struct optimum *optimum) {
    size_t i = 0;
    for (; i + 1 < optimum->path.count; i++) {
        struct astar_info info = snapshot_inspect(now, optimum->path.items[i].node);
        if (info.state != ASTAR_CLOSED || info.g != optimum->path.items[i].g) {
            break;
        }
    }
    return optimum->path.items[i];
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

static enum message cause_of(struct snapshot now, struct waypoint miss, astar_cost remaining) {
    const struct astar_options *options = &run_setup(now.run)->options;
    struct astar_info missed = snapshot_inspect(now, miss.node);
    struct astar_info goal = snapshot_inspect(now, snapshot_current(now));
    if (algorithm_words(options->algorithm)->misses != MSG_NONE) {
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

static void explain_cause(struct snapshot now, const struct optimum *optimum,
                          struct explanation *explanation) {
    struct waypoint miss = first_miss(now, optimum);
    struct astar_info info = snapshot_inspect(now, miss.node);
    astar_cost remaining = optimum->cost - miss.g;
    int decimals = number_decimals((astar_cost[]){info.h, remaining, info.g, miss.g}, 4);
    REMARK(explanation, REMARK_DETAIL, cause_of(now, miss, remaining),
           {"node", node_name(run_map(now.run), miss.node).text},
           {"h", number_cost(info.h, decimals).text},
           {"remaining", number_cost(remaining, decimals).text},
           {"g", number_cost(info.g, decimals).text}, {"offer", number_cost(miss.g, decimals).text},
           {"f", explain_f(&run_setup(now.run)->options, info, decimals).text});
}

static void explain_verdict(struct snapshot now, const struct optimum *optimum,
                            struct explanation *explanation) {
    astar_cost cost = run_cost(now.run);
    if (cost == optimum->cost) {
        enum astar_algorithm algorithm = run_setup(now.run)->options.algorithm;
        REMARK(explanation, REMARK_GOOD, algorithm_words(algorithm)->cheapest, NO_FILLS);
        return;
    }
    int decimals = number_decimals_for_pair(cost, optimum->cost);
    REMARK(explanation, REMARK_BAD, MSG_END_NOT_CHEAPEST,
           {"best", number_cost(optimum->cost, decimals).text},
           {"excess", number_cost(cost - optimum->cost, decimals).text});
    explain_cause(now, optimum, explanation);
}

static void explain_found(struct snapshot now, const struct optimum *optimum,
                          struct explanation *explanation) {
    bool has_optimum = optimum != NULL && optimum->is_known;
    astar_node goal = snapshot_current(now);
    struct astar_info info = snapshot_inspect(now, goal);
    astar_cost cost = run_cost(now.run);
    int decimals = number_decimals_for_pair(cost, has_optimum ? optimum->cost : 0);
    REMARK(explanation, REMARK_DETAIL, info.state == ASTAR_OPEN ? MSG_END_SEEN : MSG_END_FOUND,
           {"node", node_name(run_map(now.run), goal).text},
           {"cost", number_cost(cost, decimals).text});
    if (has_optimum) {
        explain_verdict(now, optimum, explanation);
    }
}

void explain_ending(struct snapshot now, const struct optimum *optimum,
                    struct explanation *explanation) {
    static const enum message endings[] = {
        [RUN_NO_PATH] = MSG_END_NO_PATH,
        [RUN_STEP_LIMIT] = MSG_END_STEP_LIMIT,
        [RUN_OVERFLOW] = MSG_END_OVERFLOW,
        [RUN_LOG_FULL] = MSG_END_LOG_FULL,
    };
    enum run_status status = snapshot_status(now);
    if (status == RUN_FOUND) {
        explain_found(now, optimum, explanation);
    } else if (status != RUN_SEARCHING) {
        REMARK(explanation, REMARK_BAD, endings[status],
               {"steps", number_count(snapshot_step(now)).text},
               {"cap", number_count(RUN_CAP_MIB).text});
    }
}

#include "teach/explain.h"

#include "teach/describe.h"
#include "teach/words.h"
#include "text/number.h"

#include <stdio.h>

struct remark *explanation_add(struct explanation *explanation, enum remark_kind kind,
                               enum message message, const struct fill *fills) {
    struct remark remark = {.kind = kind, .node = ASTAR_NO_NODE};
    diagnostic_set(&remark.words, NOWHERE, message, fills);
    ARRAY_PUSH(explanation, remark);
    return &explanation->items[explanation->count - 1];
}

struct sentence remark_text(const struct remark *remark, const astar_map *map,
                            enum language language) {
    struct sentence words = diagnostic_reason(&remark->words, language);
    if (remark->kind != REMARK_NEIGHBOR) {
        return words;
    }
    return SAY(language, MSG_WHY_NEIGHBOR, {"node", node_name(map, remark->node).text},
               {"outcome", describe_outcome(language, remark->outcome)}, {"reason", words.text});
}

struct sentence explain_f(const struct astar_options *options, struct astar_info info,
                          int decimals) {
    /* The brief form has no words, so a remark can hold it before it has a language. */
    return f_in_words(LANGUAGE_EN, options, info, decimals, F_BRIEF);
}

static void explain_choice(struct snapshot before, struct rivals rivals, bool is_expanded,
                           struct explanation *explanation) {
    const astar_map *map = run_map(before.run);
    const struct astar_options *options = &run_setup(before.run)->options;
    astar_node node = run_taken_at(before.run, snapshot_step(before) + 1);
    bool is_alone = rivals.runner_up == ASTAR_NO_NODE;
    astar_node next = is_alone ? node : rivals.runner_up;
    struct astar_info taken = snapshot_inspect(before, node);
    struct astar_info rival = snapshot_inspect(before, next);
    int decimals = number_decimals_for_pair(taken.f, rival.f);
    enum message alone = is_expanded ? MSG_WHY_EXPANDED_ALONE : MSG_WHY_TOOK_ALONE;
    enum message lowest = is_expanded ? MSG_WHY_EXPANDED : MSG_WHY_TOOK;
    REMARK(explanation, REMARK_HEADLINE, is_alone ? alone : lowest,
           {"node", node_name(map, node).text}, {"f", explain_f(options, taken, decimals).text});
    if (rival.f != taken.f) {
        REMARK(explanation, REMARK_DETAIL, MSG_WHY_RUNNER_UP, {"node", node_name(map, next).text},
               {"f", number_cost(rival.f, decimals).text});
    } else if (!is_alone) {
        REMARK(explanation, REMARK_DETAIL, tie_words(map, options, taken.h == rival.h)->step,
               {"count", number_count(rivals.tied).text},
               {"h", number_cost(taken.h, number_decimals_for_pair(taken.h, rival.h)).text});
    }
}

static enum message reason_for(const struct astar_options *options, const struct run_event *event,
                               struct astar_info before) {
    const struct astar_rules *rules = astar_rules_of(options->algorithm);
    if (event->outcome != ASTAR_ADDED && !rules->updates) {
        return algorithm_words(options->algorithm)->ignores;
    }
    switch (event->outcome) {
    case ASTAR_ADDED:
        return MSG_WHY_ADDED;
    case ASTAR_KEPT:
        return event->values.g == before.g ? MSG_WHY_KEPT_EQUAL : MSG_WHY_KEPT;
    case ASTAR_UPDATED:
        return MSG_WHY_UPDATED;
    case ASTAR_REOPENED:
        return MSG_WHY_REOPENED;
    default:
        return options->update || (before.state == ASTAR_CLOSED && !rules->reopens)
                   ? MSG_WHY_IGNORED_CLOSED
                   : MSG_WHY_IGNORED_NO_UPDATE;
    }
}

static void explain_neighbor(struct snapshot after, struct explanation *explanation) {
    const struct astar_options *options = &run_setup(after.run)->options;
    struct snapshot before = {after.run, after.at - 1};
    struct run_event event = run_event_at(after.run, after.at);
    struct astar_info old = snapshot_inspect(before, event.values.node);
    astar_cost from = run_values(before.run, event.taken).g;
    int decimals = number_decimals((astar_cost[]){from, event.values.g, old.g}, 3);
    char offer[128];
    snprintf(offer, sizeof offer, "%s + %s = %s", number_cost(from, decimals).text,
             number_cost(event.move_cost, decimals).text,
             number_cost(event.values.g, decimals).text);
    struct remark *remark = REMARK(
        explanation, REMARK_NEIGHBOR, reason_for(options, &event, old), {"offer", offer},
        {"g", number_cost(old.g, decimals).text},
        {"f", explain_f(options, snapshot_inspect(after, event.values.node), decimals).text});
    remark->node = event.values.node;
    remark->outcome = event.outcome;
}

static void explain_start(struct snapshot now, struct explanation *explanation) {
    const struct setup *setup = run_setup(now.run);
    struct astar_info info = snapshot_inspect(now, setup->start);
    REMARK(explanation, REMARK_HEADLINE, MSG_WHY_START,
           {"node", node_name(run_map(now.run), setup->start).text},
           {"f", explain_f(&setup->options, info, number_decimals(&info.f, 1)).text});
    REMARK(explanation, REMARK_DETAIL, algorithm_words(setup->options.algorithm)->plan, NO_FILLS);
}

void explain_step(struct snapshot now, const struct optimum *optimum, size_t most_neighbors,
                  struct explanation *explanation) {
    explain_step_among(now, rivals_at(now), optimum, most_neighbors, explanation);
}

void explain_step_among(struct snapshot now, struct rivals rivals, const struct optimum *optimum,
                        size_t most_neighbors, struct explanation *explanation) {
    size_t step = snapshot_step(now);
    if (step == 0) {
        explain_start(now, explanation);
        explain_ending(now, optimum, explanation);
        return;
    }
    struct snapshot before = snapshot_of_step(now.run, step - 1);
    bool is_expanded = snapshot_counters(now).expanded == step;
    explain_choice(before, rivals, is_expanded, explanation);

    moment tested = before.at + 2;
    size_t offers = now.at > tested ? now.at - tested : 0;
    size_t untold = offers > most_neighbors ? offers - most_neighbors : 0;
    if (untold > 0) {
        REMARK(explanation, REMARK_DETAIL, MSG_WHY_UNTOLD, {"count", number_count(untold).text});
    }
    for (size_t i = untold; i < offers; i++) {
        explain_neighbor((struct snapshot){now.run, tested + (moment)i + 1}, explanation);
    }
    if (is_expanded && run_end_of_step(now.run, step) == tested) {
        REMARK(explanation, REMARK_DETAIL, MSG_WHY_DEAD_END, NO_FILLS);
    }
    explain_ending(now, optimum, explanation);
}

/* How a search ended: whether its path is the cheapest and, if not, what caused that. */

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

static void explain_cause(struct snapshot now, const struct optimum *optimum,
                          struct explanation *explanation) {
    const struct waypoint *missed = first_miss(now, optimum);
    struct waypoint miss = *missed;
    astar_node from = missed > optimum->path.items ? missed[-1].node : miss.node;
    struct astar_info info = snapshot_inspect(now, miss.node);
    astar_cost remaining = optimum->cost - miss.g;
    int decimals = number_decimals((astar_cost[]){info.h, remaining, info.g, miss.g}, 4);
    REMARK(explanation, REMARK_DETAIL, cause_of(now, from, miss, remaining),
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

#include "teach/audit.h"

#include "base/memory.h"
#include "maps/node_name.h"
#include "maps/problem.h"
#include "runs/solution.h"
#include "search/cost.h"
#include "text/number.h"

enum {
    NODES_BETWEEN_POLLS = 1 << 14
};

/* Subtracts where the definition adds, so that nothing can overflow. */
static bool is_too_high(const struct finding *finding) {
    return finding->h - finding->h_after > finding->cost;
}

static astar_cost excess(const struct finding *finding) {
    return finding->h - finding->h_after - finding->cost;
}

astar_cost audit_h(const struct audit *audit, astar_node node) {
    return astar_space_h(audit->space, node);
}

bool audit_is_offender(const struct audit *audit, astar_node node) {
    return node < audit->node_count && audit->offenders[node];
}

struct promises audit_at_weight(const struct audit *audit, astar_cost weight) {
    struct promises promises = {true, true};
    for (astar_node node = 0; node < audit->node_count; node++) {
        if (!astar_map_is_passable(audit->map, node)) {
            continue;
        }
        astar_cost h = cost_weighted(audit_h(audit, node), weight);
        if (h > audit->true_costs[node]) {
            return (struct promises){false, false};
        }
        struct astar_neighbors neighbors;
        astar_space_neighbors(audit->space, node, &neighbors);
        for (size_t i = 0; i < neighbors.count; i++) {
            struct astar_move move = neighbors.moves[i];
            promises.consistent &= h - cost_weighted(audit_h(audit, move.to), weight) <= move.cost;
        }
    }
    return promises;
}

bool audit_overestimate(const struct audit *audit, astar_node node, struct finding *finding) {
    *finding =
        (struct finding){node, ASTAR_NO_NODE, audit_h(audit, node), audit->true_costs[node], 0};
    return is_too_high(finding);
}

bool audit_edge(const struct audit *audit, astar_node from, struct astar_move move,
                struct finding *finding) {
    *finding =
        (struct finding){from, move.to, audit_h(audit, from), move.cost, audit_h(audit, move.to)};
    return is_too_high(finding);
}

/* Among equally bad findings, the earlier stays ahead. */
static void findings_add(struct findings *findings, const struct finding *finding) {
    findings->count++;
    size_t rank = findings->kept;
    findings->kept += findings->kept < AUDIT_WORST;
    for (; rank > 0 && excess(&findings->worst[rank - 1]) < excess(finding); rank--) {
        if (rank < AUDIT_WORST) {
            findings->worst[rank] = findings->worst[rank - 1];
        }
    }
    if (rank < AUDIT_WORST) {
        findings->worst[rank] = *finding;
    }
}

/* True if there was anything to add. */
static bool judge_node(const struct audit *audit, astar_node node, struct findings *overestimates,
                       struct findings *edges) {
    size_t before = overestimates->count + edges->count;
    struct finding finding;
    if (audit_overestimate(audit, node, &finding)) {
        findings_add(overestimates, &finding);
    }
    struct astar_neighbors neighbors;
    astar_space_neighbors(audit->space, node, &neighbors);
    for (size_t i = 0; i < neighbors.count; i++) {
        if (audit_edge(audit, node, neighbors.moves[i], &finding)) {
            findings_add(edges, &finding);
        }
    }
    return overestimates->count + edges->count > before;
}

static enum astar_error judge_all(struct audit *audit, const struct astar_options *options) {
    size_t count = audit->node_count;
    for (astar_node node = 0; node < count; node++) {
        if ((node + 1) % NODES_BETWEEN_POLLS == 0 && options->keep_going != NULL &&
            !options->keep_going(options->context, node, count)) {
            return ASTAR_ERROR_CANCELED;
        }
        if (!astar_map_is_passable(audit->map, node)) {
            continue;
        }
        /* In a table it marks a dead end. */
        if (audit_h(audit, node) == ASTAR_INFINITY && audit->options.heuristic != ASTAR_H_TABLE) {
            return ASTAR_ERROR_OVERFLOW;
        }
        audit->offenders[node] =
            judge_node(audit, node, &audit->overestimates, &audit->inconsistent_edges);
        audit->offender_count += audit->offenders[node];
    }
    audit->admissible = audit->overestimates.count == 0;
    /* A goal whose h is not 0 breaks no edge, but it is an overestimate. */
    audit->consistent = audit->admissible && audit->inconsistent_edges.count == 0;
    return ASTAR_OK;
}

bool audit_run(const astar_map *map, const struct setup *setup, struct audit *audit,
               struct diagnostic *error) {
    *audit = (struct audit){0};
    if (setup->goal_count == 0) {
        return FAIL(error, NOWHERE, MSG_AUDIT_NEEDS_GOAL, NO_FILLS);
    }
    if (astar_map_is_on_demand(map) && library_checked(astar_map_list(map)) != ASTAR_OK) {
        return FAIL(error, NOWHERE, MSG_AUDIT_TOO_MANY_BOARDS,
                    {"limit", number_count(ASTAR_MAX_LISTED_CELLS).text});
    }
    struct setup informed = *setup;
    informed.options = options_as_astar(map, setup->options);
    *audit = (struct audit){.space = setup_make_space(&informed, map, error)};
    if (audit->space == NULL) {
        return false;
    }
    audit->map = map;
    audit->node_count = astar_map_node_count(map);
    audit->options = informed.options;
    audit->true_costs = memory_new(astar_map_node_count(map), sizeof *audit->true_costs);
    audit->offenders = memory_new(astar_map_node_count(map), sizeof *audit->offenders);
    enum astar_error failure = astar_true_costs(map, &informed.options, informed.goals,
                                                informed.goal_count, audit->true_costs);
    if (failure == ASTAR_OK) {
        failure = judge_all(audit, &informed.options);
    }
    if (failure != ASTAR_OK) {
        search_failed(&informed, map, audit->space, failure, error);
        audit_free(audit);
        return false;
    }
    return true;
}

bool audit_dominance(const struct audit *audit, const struct setup *setup,
                     struct dominance *dominance, struct diagnostic *error) {
    struct setup usual = *setup;
    usual.options.heuristic = ASTAR_H_DEFAULT;
    usual.options = options_as_astar(audit->map, usual.options);
    *dominance = (struct dominance){usual.options, .example = ASTAR_NO_NODE};
    if (heuristics_are_same(&usual.options, &audit->options)) {
        return true;
    }
    astar_space *space = setup_make_space(&usual, audit->map, error);
    if (space == NULL) {
        return false;
    }
    astar_cost widest = 0;
    for (astar_node node = 0; node < audit->node_count; node++) {
        bool counts =
            astar_map_is_passable(audit->map, node) && audit->true_costs[node] != ASTAR_INFINITY;
        astar_cost gap = counts ? astar_space_h(space, node) - audit_h(audit, node) : 0;
        dominance->above += gap < 0;
        dominance->below += gap > 0;
        if (gap > widest) {
            widest = gap;
            dominance->example = node;
            dominance->usual_h = astar_space_h(space, node);
        }
    }
    astar_space_free(space);
    return true;
}

void audit_free(struct audit *audit) {
    astar_space_free(audit->space);
    free(audit->true_costs);
    free(audit->offenders);
    *audit = (struct audit){0};
}

const char *audit_verdict(enum language language, const struct audit *audit) {
    if (!audit->admissible) {
        return message_text(language, MSG_AUDIT_OVERESTIMATES);
    }
    return message_text(language,
                        audit->consistent ? MSG_AUDIT_CONSISTENT : MSG_AUDIT_INCONSISTENT);
}

struct sentence audit_describe_finding(enum language language, const struct audit *audit,
                                       const struct finding *finding) {
    astar_cost bound = finding->cost + finding->h_after;
    int decimals = number_decimals_for_pair(finding->h, bound);
    bool is_edge = finding->to != ASTAR_NO_NODE;
    enum message message = is_edge ? MSG_AUDIT_EDGE : MSG_AUDIT_NODE;
    if (!is_edge && astar_space_is_goal(audit->space, finding->node)) {
        message = MSG_AUDIT_GOAL;
    }
    return SAY(language, message, {"node", node_name(audit->map, finding->node).text},
               {"to", node_name(audit->map, is_edge ? finding->to : finding->node).text},
               {"h", number_cost(finding->h, decimals).text},
               {"cost", number_cost(finding->cost, decimals).text},
               {"after", number_cost(finding->h_after, decimals).text},
               {"bound", number_cost(bound, decimals).text});
}

struct sentence audit_describe_node(enum language language, const struct audit *audit,
                                    astar_node node) {
    struct findings overestimates = {0};
    struct findings edges = {0};
    if (!audit_is_offender(audit, node) || !judge_node(audit, node, &overestimates, &edges)) {
        return (struct sentence){""};
    }
    return audit_describe_finding(language, audit,
                                  overestimates.count > 0 ? overestimates.worst : edges.worst);
}

bool audits_run(const astar_map *map, const struct setup *base, const struct lineup *lineup,
                struct audits *audits, struct diagnostic *error) {
    struct astar_options audited[LINEUP_MAX] = {0};
    *audits = (struct audits){.count = 0};
    bool is_run = true;
    for (size_t run = 0; is_run && run < lineup->count; run++) {
        struct setup setup;
        is_run = lineup_setup(lineup, run, map, base, &setup, error);
        size_t index = 0;
        while (index < audits->count && !(heuristics_are_same(&audited[index], &setup.options) &&
                                          optimum_is_shared(&audited[index], &setup.options))) {
            index++;
        }
        if (is_run && index == audits->count) {
            audited[audits->count++] = setup.options;
            is_run = audit_run(map, &setup, &audits->made[index], error);
        }
        audits->used_by[run] = index;
    }
    if (!is_run) {
        audits_free(audits);
    }
    return is_run;
}

void audits_free(struct audits *audits) {
    for (size_t i = 0; i < audits->count; i++) {
        audit_free(&audits->made[i]);
    }
    *audits = (struct audits){.count = 0};
}

const struct audit *audits_of(const struct audits *audits, size_t run) {
    return audits->count > 0 ? &audits->made[audits->used_by[run]] : NULL;
}

#include "cli/reports/audit_report.h"

#include "cli/output.h"
#include "runs/solution.h"
#include "teach/audit.h"
#include "text/number.h"

#include <stdio.h>

struct report {
    enum language language;
    const struct problem *problem;
    struct setup setup; /* the problem's, with A* as its algorithm */
    struct audit audit;
    struct promises in_effect; /* a weight below 1 can make up for the faults of h */
    struct dominance dominance;
    struct solution solution;
    struct buffer out;
};

static astar_cost optimal_cost(const struct report *report) {
    return report->audit.true_costs[report->setup.start];
}

static void json_overestimate(struct json *json, const struct report *report, astar_node node) {
    struct finding finding;
    if (audit_overestimate(&report->audit, node, &finding)) {
        json_object(json, NULL);
        json_node(json, "node", report->problem->map, node);
        json_cost(json, "h", finding.h);
        json_cost(json, "true_cost", finding.cost);
        json_end(json);
    }
}

static void json_edges(struct json *json, const struct report *report, astar_node node) {
    struct astar_neighbors neighbors;
    astar_space_neighbors(report->audit.space, node, &neighbors);
    for (size_t i = 0; i < neighbors.count; i++) {
        struct finding finding;
        if (audit_edge(&report->audit, node, neighbors.moves[i], &finding)) {
            json_object(json, NULL);
            json_node(json, "from", report->problem->map, node);
            json_node(json, "to", report->problem->map, finding.to);
            json_cost(json, "cost", finding.cost);
            json_cost(json, "h_from", finding.h);
            json_cost(json, "h_to", finding.h_after);
            json_end(json);
        }
    }
}

/* Streams, since there can be millions. */
static void json_findings(struct json *json, const char *key, const struct report *report,
                          void (*add)(struct json *, const struct report *, astar_node)) {
    json_array(json, key);
    for (astar_node node = 0; node < astar_map_node_count(report->problem->map); node++) {
        if (report->audit.offenders[node]) {
            add(json, report, node);
        }
        if (json->out->count >= BUFSIZ && !output_flush(json->out)) {
            break;
        }
    }
    json_end(json);
}

static void add_json(struct json *json, const struct report *report) {
    json_object(json, NULL);
    json_text(json, "heuristic", heuristic_text(&report->audit.options));
    json_bool(json, "admissible", report->audit.admissible);
    json_bool(json, "consistent", report->audit.consistent);
    json_bool(json, "dominates_default", report->dominance.below == 0);
    json_cost(json, "optimal_cost", optimal_cost(report));
    json_cost(json, "astar_cost", report->solution.cost);
    json_findings(json, "overestimates", report, json_overestimate);
    json_findings(json, "inconsistent_edges", report, json_edges);
    json_end(json);
}

static void add_findings(struct report *report, const struct findings *findings,
                         enum message heading) {
    enum language language = report->language;
    output_paragraph(&report->out, 0,
                     SAY(language, heading, {"count", number_count(findings->count).text}).text);
    for (size_t i = 0; i < findings->kept; i++) {
        output_paragraph(
            &report->out, 2,
            audit_describe_finding(language, &report->audit, &findings->worst[i]).text);
    }
    if (findings->count > findings->kept) {
        struct number more = number_count(findings->count - findings->kept);
        output_paragraph(&report->out, 2, SAY(language, MSG_AUDIT_MORE, {"count", more.text}).text);
    }
}

static void add_message(struct report *report, enum message message) {
    output_paragraph(&report->out, 0, message_text(report->language, message));
}

static void add_admissibility(struct report *report) {
    if (report->audit.admissible) {
        add_message(report, MSG_AUDIT_IS_ADMISSIBLE);
    } else {
        add_findings(report, &report->audit.overestimates, MSG_AUDIT_NOT_ADMISSIBLE);
        add_message(report, report->in_effect.admissible ? MSG_AUDIT_WEIGHT_MAKES_UP
                                                         : MSG_AUDIT_OVERESTIMATE_MEANS);
    }
}

static void add_consistency(struct report *report) {
    if (report->audit.consistent) {
        add_message(report, MSG_AUDIT_IS_CONSISTENT);
    } else if (report->audit.inconsistent_edges.count == 0) {
        add_message(report, MSG_AUDIT_GOAL_INCONSISTENT);
    } else {
        add_findings(report, &report->audit.inconsistent_edges, MSG_AUDIT_NOT_CONSISTENT);
        add_message(report, report->in_effect.consistent ? MSG_AUDIT_WEIGHT_EVENS_OUT
                                                         : MSG_AUDIT_INCONSISTENT_MEANS);
    }
}

static enum message dominance_message(const struct report *report) {
    const struct dominance *dominance = &report->dominance;
    if (dominance->below > 0) {
        return dominance->above > 0 ? MSG_AUDIT_NEITHER_DOMINATES : MSG_AUDIT_DOMINATED;
    }
    if (dominance->above == 0) {
        return MSG_AUDIT_AS_DEFAULT;
    }
    return report->audit.admissible ? MSG_AUDIT_DOMINATES : MSG_AUDIT_DOMINATES_UNSAFELY;
}

static void add_dominance(struct report *report) {
    const struct dominance *dominance = &report->dominance;
    if (heuristics_are_same(&dominance->usual, &report->audit.options) ||
        optimal_cost(report) == ASTAR_INFINITY) {
        return;
    }
    astar_node node = dominance->below > 0 ? dominance->example : report->setup.start;
    astar_cost h = audit_h(&report->audit, node);
    int decimals = number_decimals_for_pair(h, dominance->usual_h);
    output_paragraph(&report->out, 0,
                     SAY(report->language, dominance_message(report),
                         {"default", heuristic_shown(report->language, &dominance->usual).text},
                         {"above", number_count(dominance->above).text},
                         {"below", number_count(dominance->below).text},
                         {"node", node_name(report->problem->map, node).text},
                         {"h", number_cost(h, decimals).text},
                         {"usual", number_cost(dominance->usual_h, decimals).text})
                         .text);
    buffer_add(&report->out, "\n");
}

/* Whether the options alone, whatever h is, can lead A* to a dearer path. */
static bool options_can_miss(const struct report *report) {
    const struct astar_options *options = &report->setup.options;
    return options->weight > ASTAR_UNIT || !options->update ||
           options->goal_test == ASTAR_TEST_ON_GENERATE ||
           (!options->reopen && !report->in_effect.consistent);
}

static enum message outcome(const struct report *report) {
    if (optimal_cost(report) == ASTAR_INFINITY) {
        return MSG_AUDIT_NO_PATH;
    }
    if (report->solution.status != ASTAR_FOUND) {
        return MSG_AUDIT_UNFINISHED;
    }
    bool is_h_safe = report->in_effect.admissible;
    if (report->solution.cost > optimal_cost(report)) {
        return is_h_safe && options_can_miss(report) ? MSG_AUDIT_MISSED_BY_OPTIONS
                                                     : MSG_AUDIT_MISSED;
    }
    if (!report->audit.admissible && (!is_h_safe || options_can_miss(report))) {
        return MSG_AUDIT_LUCKY;
    }
    return report->solution.counters.reopened > 0 ? MSG_AUDIT_FOUND_BY_REOPENING : MSG_AUDIT_FOUND;
}

static void add_text(struct report *report) {
    enum language language = report->language;
    struct buffer *out = &report->out;
    astar_cost weight = report->setup.options.weight;
    report->in_effect = weight < ASTAR_UNIT
                            ? audit_at_weight(&report->audit, weight)
                            : (struct promises){report->audit.admissible, report->audit.consistent};
    output_heading(out, language, report->problem);
    bool is_weighted = weight != ASTAR_UNIT;
    output_paragraph(out, 0,
                     SAY(language, is_weighted ? MSG_AUDIT_SUBJECT_WEIGHTED : MSG_AUDIT_SUBJECT,
                         {"heuristic", heuristic_shown(language, &report->audit.options).text})
                         .text);
    buffer_add(out, "\n");
    add_admissibility(report);
    buffer_add(out, "\n");
    add_consistency(report);
    buffer_add(out, "\n");
    add_dominance(report);
    int decimals = number_decimals_for_pair(report->solution.cost, optimal_cost(report));
    output_paragraph(out, 0,
                     SAY(language, outcome(report),
                         {"cost", number_cost(report->solution.cost, decimals).text},
                         {"best", number_cost(optimal_cost(report), decimals).text},
                         {"count", number_count(report->solution.counters.reopened).text})
                         .text);
}

enum exit_status check_map(const struct invocation *invocation, const struct problem *problem) {
    struct report report = {
        .language = invocation->language, .problem = problem, .setup = problem->setup};
    report.setup.options.algorithm = ASTAR_ASTAR;
    if (problem->setup.options.algorithm != ASTAR_ASTAR &&
        settings_find(&invocation->settings, OPTION_ALGORITHM) != NULL) {
        output_idle_flag(invocation, "algorithm", MSG_IDLE_IN_CHECK);
    }
    struct diagnostic error;
    bool is_judged = audit_run(problem->map, &report.setup, &report.audit, &error) &&
                     solution_find(problem->map, &report.setup, &report.solution, &error) &&
                     audit_dominance(&report.audit, &report.setup, &report.dominance, &error);
    enum exit_status status = report.audit.consistent ? EXIT_YES : EXIT_NO;
    if (!is_judged) {
        status = output_error(invocation, &error);
    } else if (flag_is(invocation, "format", "json")) {
        add_json(&(struct json){.out = &report.out}, &report);
    } else {
        add_text(&report);
    }
    output_finish(&report.out);
    audit_free(&report.audit);
    solution_free(&report.solution);
    return status;
}

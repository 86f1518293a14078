#include "cli/reports/solution_report.h"

#include "cli/output.h"
#include "teach/describe.h"
#include "teach/explain.h"

/* Every search has the key most_entries, and the branching factor is for comparing. */
static const struct {
    const char *key;
    enum message line;
} measures[MEASURE_COUNT] = {
    [MEASURE_BRANCHING] = {"branching_factor", MSG_NONE},
    [MEASURE_SCANNED] = {"scanned", MSG_SOLVE_SCANNED},
    [MEASURE_MOST_ENTRIES] = {NULL, MSG_SOLVE_MOST_ENTRIES},
};

static void json_steps(struct json *json, const char *key, const astar_map *map,
                       const struct solution *solution, const struct nodes *nodes) {
    if (solution->is_unlisted) {
        json_null(json, key);
    } else {
        json_node_list(json, key, map, nodes->items, nodes->count);
    }
}

void json_labels(struct json *json, const astar_map *map, const struct labels *labels) {
    for (int is_parent = 0; is_parent <= 1; is_parent++) {
        const char *key = is_parent ? "parents" : "distances";
        if (labels->count == 0) {
            json_null(json, key);
            continue;
        }
        json_object(json, key);
        for (astar_node node = 0; node < labels->count; node++) {
            if (astar_map_is_passable(map, node) && is_parent) {
                json_node(json, node_name(map, node).text, map, labels->items[node].parent);
            } else if (astar_map_is_passable(map, node)) {
                json_cost(json, node_name(map, node).text, labels->items[node].g);
            }
        }
        json_end(json);
    }
}

void json_solution(struct json *json, const astar_map *map, const struct solution *solution) {
    json_text(json, "algorithm", option_word(OPTION_ALGORITHM, solution->options.algorithm));
    json_text(json, "status", status_word(solution->status));
    json_cost(json, "cost", solution->cost);
    json_node_list(json, "path", map, solution->path.items, solution->path.count);
    json_count(json, "expanded", solution->counters.expanded);
    json_count(json, "reopened", solution->counters.reopened);
    json_count(json, "largest_open", solution->counters.largest_open);
    json_steps(json, "order", map, solution, &solution->order);
    json_count(json, "steps", solution->counters.steps);
    json_steps(json, "taken", map, solution, &solution->taken);
    json_array(json, "bounds");
    for (size_t i = 0; i < solution->bounds.count; i++) {
        json_cost(json, NULL, solution->bounds.items[i]);
    }
    json_end(json);
    json_count(json, "most_entries", solution->most_entries);
    for (enum measure i = 0; i < MEASURE_COUNT; i++) {
        if (solution->has_measure[i] && measures[i].key != NULL) {
            json_cost(json, measures[i].key, solution->measures[i]);
        }
    }
    if (solution->has_no_goal) {
        json_labels(json, map, &solution->labels);
    }
}

static void add_bounds(struct buffer *out, enum language language,
                       const struct solution *solution) {
    const size_t ends = 6;
    size_t count = solution->bounds.count;
    int decimals = number_decimals(solution->bounds.items, count);
    struct sentence list = {""};
    for (size_t i = 0; i < count; i++) {
        sentence_add(&list, i > 0 ? ", " : "");
        if (i == ends && count > 3 * ends) {
            sentence_add(&list, "..., ");
            i = count - ends;
        }
        sentence_add(&list, number_cost(solution->bounds.items[i], decimals).text);
    }
    output_paragraph(out, 0, SAY(language, MSG_SOLVE_BOUNDS, {"bounds", list.text}).text);
}

void text_giving_up(struct buffer *out, int indent, enum language language, const astar_map *map,
                    const struct solution *solution) {
    struct explanation why = {0};
    explain_giving_up(language, map, &solution->options, (enum run_status)solution->status,
                      solution->counters.steps, solution->cycle, &why);
    for (size_t i = 0; i < why.count; i++) {
        output_paragraph(out, indent, remark_text(&why.items[i], map, language).text);
    }
    ARRAY_FREE(&why);
}

static void add_farthest(struct buffer *out, enum language language, const astar_map *map,
                         const struct labels *labels) {
    astar_node farthest = 0;
    astar_cost most = -1;
    for (astar_node node = 0; node < labels->count; node++) {
        if (labels->items[node].is_final && labels->items[node].g > most) {
            farthest = node;
            most = labels->items[node].g;
        }
    }
    output_line(out, SAY(language, MSG_SOLVE_FARTHEST, {"node", node_name(map, farthest).text},
                         {"cost", number_shown(most).text})
                         .text);
}

void text_solution(struct buffer *out, enum language language, const astar_map *map,
                   const struct solution *solution) {
    const struct astar_counters *counters = &solution->counters;
    if (solution->status != ASTAR_FOUND) {
        text_giving_up(out, 0, language, map, solution);
    } else if (solution->path.count == 0) {
        output_paragraph(out, 0, message_text(language, MSG_SOLVE_PARENTS_CIRCLE));
    } else {
        struct sentence path = describe_path(map, solution->path.items, solution->path.count);
        output_paragraph(out, 0, SAY(language, MSG_SOLVE_PATH, {"path", path.text}).text);
        output_line(out, SAY(language, MSG_SOLVE_COST, {"cost", number_shown(solution->cost).text},
                             {"moves", number_count(solution->path.count - 1).text})
                             .text);
    }
    if (solution->status == ASTAR_DONE) {
        add_farthest(out, language, map, &solution->labels);
    }
    if (solution->bounds.count > 0) {
        add_bounds(out, language, solution);
    }
    output_line(out, SAY(language, counters->reopened > 0 ? MSG_SOLVE_REOPENED : MSG_SOLVE_EXPANDED,
                         {"expanded", number_count(counters->expanded).text},
                         {"reopened", number_count(counters->reopened).text})
                         .text);
    for (enum measure i = 0; i < MEASURE_COUNT; i++) {
        if (solution->has_measure[i] && measures[i].line != MSG_NONE) {
            struct number count = number_exact(solution->measures[i]);
            output_line(out, SAY(language, measures[i].line, {"count", count.text}).text);
        }
    }
}

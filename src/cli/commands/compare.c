/* astar compare: several searches in one table. */
#include "cli/generating.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/reports/solution_report.h"
#include "cli/runs.h"
#include "runs/solution.h"
#include "teach/describe.h"
#include "teach/distance_table.h"
#include "text/number.h"

struct entrant {
    struct setup setup;
    struct solution solution;
    astar_cost best; /* with this run's moves */
};

struct comparison {
    const struct problem *problem;
    struct lineup lineup;
    struct entrant entrants[LINEUP_TABLE_MAX];
    astar_cost best; /* with the problem's own moves */
    bool knows_best;
};

static bool run_all(struct comparison *comparison, enum language language,
                    struct diagnostic *error) {
    const struct problem *problem = comparison->problem;
    struct optimum optimum = optimum_find(problem->map, &problem->setup);
    optimum_free(&optimum);
    comparison->best = optimum.cost;
    comparison->knows_best = optimum.is_known;
    for (size_t i = 0; i < comparison->lineup.count; i++) {
        struct entrant *entrant = &comparison->entrants[i];
        if (!lineup_setup(&comparison->lineup, i, problem->map, &problem->setup, &entrant->setup,
                          error)) {
            return false;
        }
        struct setup watched = entrant->setup;
        struct progress progress = progress_start(language);
        progress_watch(&progress, &watched.options);
        bool is_solved = solution_find(problem->map, &watched, &entrant->solution, error);
        progress_end(&progress);
        if (!is_solved) {
            return false;
        }
        /* A hard puzzle's best cost is known only if one of the runs is sure to find it. */
        if (!comparison->knows_best && entrant->solution.is_surely_cheapest) {
            comparison->best = entrant->solution.cost;
            comparison->knows_best = true;
        }
    }
    for (size_t i = 0; i < comparison->lineup.count; i++) {
        struct entrant *entrant = &comparison->entrants[i];
        bool is_shared = optimum_is_shared(&entrant->setup.options, &problem->setup.options);
        entrant->best = is_shared ? comparison->best : optimum_cost(problem->map, &entrant->setup);
    }
    return true;
}

/* Scripts know Dijkstra by one name. */
static struct sentence entrant_name(const struct comparison *comparison, size_t index,
                                    enum language language, bool is_for_scripts) {
    struct setup setup = comparison->entrants[index].setup;
    setup.is_called_ucs &= !is_for_scripts;
    return describe_run(language, &setup, &comparison->lineup.runs[index]);
}

static void add_json(struct json *json, const struct comparison *comparison) {
    json_object(json, NULL);
    json_array(json, "runs");
    for (size_t i = 0; i < comparison->lineup.count; i++) {
        json_object(json, NULL);
        json_text(json, "name", entrant_name(comparison, i, LANGUAGE_EN, true).text);
        json_solution(json, comparison->problem->map, &comparison->entrants[i].solution);
        json_end(json);
    }
    json_end(json);
    json_cost(json, "optimal_cost", comparison->best);
    json_end(json);
}

static int decimals_needed(const struct comparison *comparison) {
    astar_cost costs[2 * LINEUP_TABLE_MAX] = {0};
    for (size_t i = 0; i < comparison->lineup.count; i++) {
        costs[2 * i] = comparison->entrants[i].solution.cost;
        costs[2 * i + 1] = comparison->entrants[i].best;
    }
    return number_decimals(costs, COUNT_OF(costs));
}

static bool has_measure(const struct comparison *comparison, enum measure measure) {
    bool has = false;
    for (size_t i = 0; i < comparison->lineup.count; i++) {
        has |= comparison->entrants[i].solution.has_measure[measure];
    }
    return has;
}

static struct number measure_cell(const struct solution *solution, enum measure measure) {
    bool has_value =
        solution->has_measure[measure] && solution->measures[measure] != ASTAR_INFINITY;
    return has_value ? number_cost(solution->measures[measure], DECIMALS_SHOWN)
                     : (struct number){""};
}

static void add_row(struct table *table, const struct comparison *comparison, size_t index) {
    enum language language = table->language;
    const struct entrant *entrant = &comparison->entrants[index];
    const struct solution *solution = &entrant->solution;
    bool is_csv = table->style == TABLE_CSV;
    bool is_found = solution->status == ASTAR_FOUND;
    bool has_excess = is_found && entrant->best != ASTAR_INFINITY;
    bool has_costs = is_csv || !solution->has_no_goal;
    bool has_scans = has_measure(comparison, MEASURE_SCANNED);
    int decimals = is_csv ? DECIMALS_EXACT : decimals_needed(comparison);
    table_add(table, 'l', MSG_COLUMN_RUN, entrant_name(comparison, index, language, is_csv).text);
    table_add(table, 'l', MSG_COLUMN_STATUS,
              is_csv ? status_word(solution->status)
                     : describe_status(language, (enum run_status)solution->status));
    if (has_costs) {
        table_add(table, 'r', MSG_COLUMN_COST,
                  is_found ? number_cost(solution->cost, decimals).text : "");
        table_add(table, 'r', MSG_COLUMN_EXCESS,
                  has_excess ? number_cost(solution->cost - entrant->best, decimals).text : "");
    } else {
        enum message routes =
            solution->status == ASTAR_DONE ? distance_words(&solution->options).brief : MSG_NONE;
        table_add(table, 'l', MSG_COLUMN_ROUTES, message_text(language, routes));
    }
    table_add(table, 'r', MSG_COLUMN_EXPANDED, number_count(solution->counters.expanded).text);
    /* Cells scanned go beside nodes expanded, but scripts get them in a last column. */
    if (has_scans && !is_csv) {
        table_add(table, 'r', MSG_COLUMN_SCANNED, measure_cell(solution, MEASURE_SCANNED).text);
    }
    table_add(table, 'r', MSG_COLUMN_LARGEST_OPEN,
              number_count(solution->counters.largest_open).text);
    if (has_costs && table->style != TABLE_TEXT) {
        struct buffer *path = table_cell(table, 'l', message_text(language, MSG_COLUMN_PATH));
        for (size_t i = 0; i < solution->path.count; i++) {
            buffer_format(path, "%s%s", i > 0 ? " -> " : "",
                          node_name(comparison->problem->map, solution->path.items[i]).text);
        }
    }
    table_add(table, 'r', MSG_COLUMN_MOST_ENTRIES, number_count(solution->most_entries).text);
    if (has_measure(comparison, MEASURE_BRANCHING)) {
        bool is_dearer = has_excess && solution->cost > entrant->best;
        table_add(table, 'r', MSG_COLUMN_BRANCHING,
                  is_dearer ? "" : measure_cell(solution, MEASURE_BRANCHING).text);
    }
    if (has_scans && is_csv) {
        table_add(table, 'r', MSG_COLUMN_SCANNED, measure_cell(solution, MEASURE_SCANNED).text);
    }
    table_end_row(table);
}

static void add_table(struct buffer *out, const struct comparison *comparison, struct table table) {
    for (size_t i = 0; i < comparison->lineup.count; i++) {
        add_row(&table, comparison, i);
    }
    table_finish(&table, out);
}

static void add_text(struct buffer *out, const struct comparison *comparison,
                     enum language language) {
    const struct problem *problem = comparison->problem;
    output_heading(out, language, problem);
    enum message without_best =
        comparison->knows_best ? MSG_COMPARE_NO_PATH : MSG_COMPARE_BEST_UNKNOWN;
    without_best = problem->setup.goal_count > 0 ? without_best : MSG_COMPARE_NO_GOAL;
    output_line(out,
                SAY(language, comparison->best == ASTAR_INFINITY ? without_best : MSG_COMPARE_BEST,
                    {"cost", number_cost(comparison->best, decimals_needed(comparison)).text})
                    .text);
    buffer_add(out, "\n");
    add_table(out, comparison, (struct table){.language = language});
    if (has_measure(comparison, MEASURE_BRANCHING)) {
        buffer_add(out, "\n");
        output_paragraph(out, 0, message_text(language, MSG_COMPARE_BRANCHING));
    }
    for (size_t i = 0; i < comparison->lineup.count; i++) {
        const struct entrant *entrant = &comparison->entrants[i];
        const struct nodes *path = &entrant->solution.path;
        buffer_add(out, "\n");
        output_paragraph(out, 0,
                         describe_conventions(language, problem->map, &entrant->setup).text);
        if (path->count > 0) {
            struct sentence names = describe_path(problem->map, path->items, path->count);
            output_paragraph(out, 2, SAY(language, MSG_SOLVE_PATH, {"path", names.text}).text);
        } else if (entrant->solution.status > ASTAR_NO_PATH) {
            text_giving_up(out, 2, language, problem->map, &entrant->solution);
        }
    }
}

static enum exit_status print(const struct invocation *invocation,
                              const struct comparison *comparison) {
    note_idle_options(invocation, comparison->problem, &comparison->lineup);
    struct buffer out = {0};
    if (flag_is(invocation, "format", "json")) {
        add_json(&(struct json){.out = &out}, comparison);
    } else if (output_table(invocation).style == TABLE_TEXT) {
        add_text(&out, comparison, invocation->language);
    } else {
        add_table(&out, comparison, output_table(invocation));
    }
    output_finish(&out);
    for (size_t i = 0; i < runs_judged(invocation, &comparison->lineup); i++) {
        if (!solution_is_answer(&comparison->entrants[i].solution)) {
            return EXIT_NO;
        }
    }
    return EXIT_YES;
}

static enum exit_status compare_on_map(const struct invocation *invocation,
                                       const struct problem *problem) {
    struct comparison comparison = {.problem = problem};
    struct diagnostic error;
    enum exit_status status = table_from_flags(invocation, problem, &comparison.lineup, &error) &&
                                      run_all(&comparison, invocation->language, &error)
                                  ? print(invocation, &comparison)
                                  : output_error(invocation, &error);
    for (size_t i = 0; i < LINEUP_TABLE_MAX; i++) {
        solution_free(&comparison.entrants[i].solution);
    }
    lineup_free(&comparison.lineup);
    return status;
}

/* One map, or else --generate and the flags that go with it. */
static bool check_subject(const struct invocation *invocation, struct diagnostic *error) {
    static const char *const for_many[] = {"count", "size", "seed", "depth", "plot", "force"};
    bool has_map = invocation->operands.count > 0;
    if (flag_given(invocation, "generate")) {
        return !has_map || FAIL(error, NOWHERE, MSG_EXPERIMENT_WITH_MAP, NO_FILLS);
    }
    for (size_t i = 0; i < COUNT_OF(for_many); i++) {
        if (flag_given(invocation, for_many[i])) {
            return FAIL(error, NOWHERE, MSG_EXPERIMENT_FLAG_ALONE, {"flag", for_many[i]});
        }
    }
    return has_map ||
           FAIL(error, NOWHERE, MSG_OPERAND_MISSING, {"command", "compare"}, {"operands", "MAP"});
}

static enum exit_status run_compare(const struct invocation *invocation) {
    struct diagnostic error;
    if (!check_subject(invocation, &error)) {
        return output_error(invocation, &error);
    }
    if (invocation->operands.count == 0) {
        return compare_on_many_maps(invocation);
    }
    struct problem problem;
    if (!input_load(invocation, &problem)) {
        return EXIT_TROUBLE;
    }
    enum exit_status status = compare_on_map(invocation, &problem);
    problem_free(&problem);
    return status;
}

static const char *const formats[] = {"text", "json", "csv", "markdown", NULL};

static const struct flag flags[] = {
    {"format", "FORMAT", MSG_FLAG_FORMAT, formats},
    {"generate", "KIND", MSG_FLAG_GENERATE, generated_kind_names},
    {"count", "N", MSG_FLAG_MAP_COUNT, NULL},
    {"depth", "LIST", MSG_FLAG_DEPTHS, NULL},
    {"plot", "FILE", MSG_FLAG_PLOT, NULL},
    {"force", NULL, MSG_FLAG_FORCE_PLOT, NULL},
    {0},
};

const struct command compare_command = {
    .name = "compare",
    .operands = "[MAP]",
    .summary = MSG_COMMAND_COMPARE,
    .examples =
        "astar compare romania\n"
        "astar compare romania --run all\n"
        "astar compare trap --run 'astar heuristic=zero' --run 'astar weight=2'\n"
        "astar compare trap --format markdown\n"
        "astar compare --generate scatter --size 20x10 --count 100 --plot runs.svg\n"
        "astar compare --generate puzzle --depth 2:24:2 --run heuristic=misplaced --run astar",
    .flags = {flags, generating_flags, run_flags, input_flags},
    .takes_search_options = true,
    .run = run_compare,
};

/* astar bench: a Moving AI scenario or a list of puzzles, timed and checked against published
 * costs. */
#include "base/clock.h"
#include "base/minmax.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "formats/benchmarks.h"
#include "text/number.h"

enum {
    MISMATCHES_TOLD = 5
};

struct bench {
    const struct invocation *invocation;
    const char *name;
    struct progress progress;
    struct puzzle_list puzzles; /* if it is empty, the scenario has the queries */
    struct scenario scenario;
    struct problem problem; /* the map in use */
    size_t map;             /* its index in the scenario */
    astar_search *search;
    size_t queries;
    size_t matched;
    uint64_t expanded;
    double seconds;
    struct notes mismatches;
};

static bool use_map(struct bench *bench, const struct query *query, struct diagnostic *error) {
    if (bench->search != NULL && bench->map == query->map) {
        return true;
    }
    astar_search_free(bench->search);
    bench->search = NULL;
    bench->map = query->map;
    problem_free(&bench->problem);
    struct load_options options = input_options(bench->invocation);
    if (!scenario_load_map(&bench->scenario, query, &options, &bench->problem, error)) {
        return false;
    }
    progress_watch(&bench->progress, &bench->problem.setup.options);
    bench->search = setup_start_search(&bench->problem.setup, bench->problem.map, error);
    return bench->search != NULL;
}

/* Counts what the search has done, and compares its cost with the query's. */
static bool judge(struct bench *bench, const struct problem *problem, const struct query *query,
                  struct diagnostic *error) {
    enum astar_status status = astar_get_status(bench->search);
    if (status == ASTAR_OVERFLOW) {
        return search_overflowed(&problem->setup, problem->map, astar_get_space(bench->search),
                                 error);
    }
    astar_cost cost = status == ASTAR_FOUND ? astar_path_cost(bench->search) : ASTAR_INFINITY;
    bench->expanded += astar_get_counters(bench->search).expanded;
    if (scenario_matches(query, cost)) {
        bench->matched++;
    } else if (bench->mismatches.count < MISMATCHES_TOLD) {
        NOTE(&bench->mismatches, ((struct place){bench->name, query->line}), MSG_BENCH_MISMATCH,
             {"optimal", number_shown(query->optimal).text}, {"cost", number_shown(cost).text});
    }
    return true;
}

static bool run_query(struct bench *bench, const struct query *query, struct diagnostic *error) {
    astar_node start = 0;
    astar_node goal = 0;
    if (!use_map(bench, query, error)) {
        return false;
    }
    if (!scenario_endpoints(&bench->scenario, query, bench->problem.map, &start, &goal, error)) {
        if (bench->mismatches.count < MISMATCHES_TOLD) {
            ARRAY_PUSH(&bench->mismatches, *error);
        }
        return error->class == ERROR_ON_WALL; /* which spoils only this query */
    }
    double began = clock_cpu();
    enum astar_error failure = astar_reset(bench->search, start, &goal, 1);
    astar_run(bench->search);
    bench->seconds += clock_cpu() - began;
    return failure == ASTAR_OK ? judge(bench, &bench->problem, query, error)
                               : search_failed(&bench->problem.setup, bench->problem.map,
                                               astar_get_space(bench->search), failure, error);
}

/* The time includes that of building tables, which the map keeps for the next puzzle. */
static bool run_puzzle(struct bench *bench, const struct listed_puzzle *puzzle,
                       struct diagnostic *error) {
    struct setup *setup = &bench->puzzles.problem.setup;
    setup->start = puzzle->start;
    progress_watch(&bench->progress, &setup->options);
    double began = clock_cpu();
    astar_search_free(bench->search);
    bench->search = setup_start_search(setup, bench->puzzles.problem.map, error);
    if (bench->search == NULL) {
        return false;
    }
    for (uint64_t steps = 1;
         astar_step(bench->search) == ASTAR_RUNNING && search_may_go_on(&setup->options, steps);) {
        steps++;
    }
    bench->seconds += clock_cpu() - began;
    return judge(bench, &bench->puzzles.problem,
                 &(struct query){.optimal = puzzle->optimal, .line = puzzle->line}, error);
}

static bool run_queries(struct bench *bench, size_t limit, struct diagnostic *error) {
    bool has_puzzles = bench->puzzles.count > 0;
    size_t all = has_puzzles ? bench->puzzles.count : bench->scenario.queries.count;
    bench->queries = min_size(limit, all);
    bench->progress = progress_start(bench->invocation->language);
    bool is_run = true;
    for (size_t i = 0; is_run && i < bench->queries; i++) {
        size_t index = i * all / bench->queries;
        progress_count(&bench->progress, i + 1, bench->queries);
        is_run = has_puzzles ? run_puzzle(bench, &bench->puzzles.items[index], error)
                             : run_query(bench, &bench->scenario.queries.items[index], error);
    }
    progress_end(&bench->progress);
    return is_run;
}

static enum exit_status report(const struct bench *bench) {
    enum language language = bench->invocation->language;
    astar_cost seconds = (astar_cost)(bench->seconds * ASTAR_UNIT);
    struct buffer out = {0};
    output_notes(bench->invocation, &bench->mismatches);
    if (flag_is(bench->invocation, "format", "json")) {
        struct json json = {.out = &out};
        json_object(&json, NULL);
        json_count(&json, "queries", bench->queries);
        json_count(&json, "matched", bench->matched);
        json_count(&json, "expanded", bench->expanded);
        json_cost(&json, "seconds", seconds);
        json_end(&json);
    } else {
        output_line(&out,
                    SAY(language, MSG_BENCH_MATCHED, {"matched", number_count(bench->matched).text},
                        {"queries", number_count(bench->queries).text})
                        .text);
        output_line(&out,
                    SAY(language, MSG_BENCH_WORK, {"expanded", number_count(bench->expanded).text},
                        {"seconds", number_shown(seconds).text})
                        .text);
    }
    output_finish(&out);
    return bench->matched == bench->queries ? EXIT_YES : EXIT_NO;
}

/* A list of puzzles has one goal, which a flag may change. */
static bool read_queries(struct bench *bench, const struct source *source,
                         struct diagnostic *error) {
    const struct settings *flags = &bench->invocation->settings;
    bool has_puzzles = puzzle_list_recognizes(source);
    bench->name = source->name;
    for (enum option end = OPTION_START; end <= (has_puzzles ? OPTION_START : OPTION_GOAL); end++) {
        if (settings_find(flags, end) != NULL) {
            return FAIL(error, NOWHERE, MSG_BENCH_ENDPOINT, {"name", option_info(end)->name});
        }
    }
    if (!has_puzzles) {
        return scenario_read(source, &bench->scenario, error);
    }
    bool is_read = puzzle_list_read(source, flags, &bench->puzzles, error);
    output_notes(bench->invocation, &bench->puzzles.problem.notes);
    return is_read && (bench->puzzles.problem.setup.goal_count > 0 ||
                       FAIL(error, NOWHERE, MSG_COMMAND_NEEDS_GOAL, {"name", "bench"}));
}

static enum exit_status run_bench(const struct invocation *invocation) {
    struct bench bench = {.invocation = invocation};
    struct source source = {0};
    struct diagnostic error;
    uint64_t limit = UINT32_MAX;
    bool is_run = flag_count(invocation, "limit", 1, UINT32_MAX, &limit, &error) &&
                  source_read(invocation->operands.items[0], flag_value(invocation, "encoding"),
                              &source, &error) &&
                  read_queries(&bench, &source, &error) && run_queries(&bench, limit, &error);
    enum exit_status status = is_run ? report(&bench) : output_error(invocation, &error);
    astar_search_free(bench.search);
    problem_free(&bench.problem);
    scenario_free(&bench.scenario);
    puzzle_list_free(&bench.puzzles);
    source_free(&source);
    ARRAY_FREE(&bench.mismatches);
    return status;
}

static const struct flag flags[] = {
    {"limit", "N", MSG_FLAG_LIMIT, NULL},
    {"encoding", "NAME", MSG_FLAG_ENCODING, NULL},
    {0},
};

const struct command bench_command = {
    .name = "bench",
    .operands = "SCEN",
    .summary = MSG_COMMAND_BENCH,
    .examples = "astar bench arena.map.scen\n"
                "astar bench arena.map.scen --limit 100 --heuristic landmarks\n"
                "astar bench korf100.puzzles --algorithm idastar --heuristic patterns",
    .flags = {format_flags, flags},
    .takes_search_options = true,
    .run = run_bench,
};

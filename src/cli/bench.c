/* astar bench: a Moving AI scenario, timed and checked against its published costs. */
#include "base/clock.h"
#include "base/minmax.h"
#include "cli/input.h"
#include "cli/output.h"
#include "formats/scenario.h"
#include "text/number.h"

#include <stdio.h>
#include <unistd.h>

enum {
    MISMATCHES_TOLD = 5
};

struct bench {
    const struct invocation *invocation;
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
    bench->search = setup_start_search(&bench->problem.setup, bench->problem.map, error);
    return bench->search != NULL;
}

static bool run_query(struct bench *bench, const struct query *query, struct diagnostic *error) {
    astar_node start = 0;
    astar_node goal = 0;
    if (!use_map(bench, query, error)) {
        return false;
    }
    bench->queries++;
    if (!scenario_endpoints(&bench->scenario, query, bench->problem.map, &start, &goal, error)) {
        if (bench->mismatches.count < MISMATCHES_TOLD) {
            ARRAY_PUSH(&bench->mismatches, *error);
        }
        return error->message == MSG_CELL_WALL; /* which spoils only this query */
    }
    double began = clock_cpu();
    enum astar_error failure = astar_reset(bench->search, start, &goal, 1);
    enum astar_status status = astar_run(bench->search);
    bench->seconds += clock_cpu() - began;
    if (failure != ASTAR_OK || status == ASTAR_OVERFLOW) {
        return library_failed(failure != ASTAR_OK ? failure : ASTAR_ERROR_OVERFLOW, error);
    }
    astar_cost cost = status == ASTAR_FOUND ? astar_path_cost(bench->search) : ASTAR_INFINITY;
    bench->expanded += astar_get_counters(bench->search).expanded;
    if (scenario_matches(query, cost)) {
        bench->matched++;
    } else if (bench->mismatches.count < MISMATCHES_TOLD) {
        NOTE(&bench->mismatches, ((struct place){bench->scenario.name, query->line}),
             MSG_BENCH_MISMATCH, {"optimal", number_shown(query->optimal).text},
             {"cost", number_shown(cost).text});
    }
    return true;
}

static bool run_queries(struct bench *bench, size_t limit, struct diagnostic *error) {
    const double seconds_between_reports = 0.1;
    size_t all = bench->scenario.queries.count;
    size_t total = min_size(limit, all);
    bool shows_progress = isatty(STDERR_FILENO);
    double next_report = 0;
    bool is_run = true;
    for (size_t i = 0; is_run && i < total; i++) {
        if (shows_progress && clock_now() >= next_report) {
            next_report = clock_now() + seconds_between_reports;
            fprintf(stderr, "\r%s",
                    SAY(bench->invocation->language, MSG_BENCH_PROGRESS,
                        {"done", number_count(i + 1).text}, {"total", number_count(total).text})
                        .text);
        }
        is_run = run_query(bench, &bench->scenario.queries.items[i * all / total], error);
    }
    if (shows_progress) {
        fprintf(stderr, "\r%40s\r", "");
    }
    return is_run;
}

static enum exit_status report(const struct bench *bench) {
    enum language language = bench->invocation->language;
    astar_cost seconds = (astar_cost)(bench->seconds * ASTAR_UNIT);
    struct buffer out = {0};
    output_notes(bench->invocation, &bench->mismatches);
    if (flag_is(bench->invocation, "format", "json")) {
        buffer_format(&out,
                      "{\"queries\": %zu, \"matched\": %zu, \"expanded\": %s, \"seconds\": %s}\n",
                      bench->queries, bench->matched, number_count(bench->expanded).text,
                      number_exact(seconds).text);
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

static bool has_no_endpoints(const struct invocation *invocation, struct diagnostic *error) {
    for (enum option option = OPTION_START; option <= OPTION_GOAL; option++) {
        if (settings_find(&invocation->settings, option) != NULL) {
            return FAIL(error, NOWHERE, MSG_BENCH_ENDPOINT, {"name", option_info(option)->name});
        }
    }
    return true;
}

static enum exit_status run_bench(const struct invocation *invocation) {
    struct bench bench = {.invocation = invocation};
    struct source source = {0};
    struct diagnostic error;
    uint64_t limit = UINT32_MAX;
    bool is_run = has_no_endpoints(invocation, &error) &&
                  flag_count(invocation, "limit", 1, UINT32_MAX, &limit, &error) &&
                  source_read(invocation->operands.items[0], flag_value(invocation, "encoding"),
                              &source, &error) &&
                  scenario_read(&source, &bench.scenario, &error) &&
                  run_queries(&bench, limit, &error);
    enum exit_status status = is_run ? report(&bench) : output_error(invocation, &error);
    astar_search_free(bench.search);
    problem_free(&bench.problem);
    scenario_free(&bench.scenario);
    source_free(&source);
    ARRAY_FREE(&bench.mismatches);
    return status;
}

static const struct flag flags[] = {
    {"format", "FORMAT", MSG_FLAG_FORMAT, formats_text_json},
    {"limit", "N", MSG_FLAG_LIMIT, NULL},
    {"encoding", "NAME", MSG_FLAG_ENCODING, NULL},
    {0},
};

const struct command bench_command = {
    .name = "bench",
    .operands = "SCEN",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = MSG_COMMAND_BENCH,
    .examples = "astar bench arena.map.scen\n"
                "astar bench arena.map.scen --limit 100 --heuristic landmarks",
    .flags = {flags},
    .takes_search_options = true,
    .run = run_bench,
};

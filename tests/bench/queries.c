/* The library on many queries: its time beside Boost's, and its costs beside the published ones. */
#include "base/clock.h"
#include "boost.h"
#include "workload.h"

#include <stdio.h>

enum {
    QUERIES_COMPARED = 100
};

struct effort {
    double seconds;
    uint64_t expanded;
};

struct contest {
    struct effort ours;
    struct effort boost;
    size_t queries;
    size_t agreed;
};

static astar_search *start_search(const struct workload *workload) {
    struct diagnostic error;
    astar_search *search =
        setup_start_search(&workload->problem.setup, workload->problem.map, &error);
    must_succeed(search != NULL, &error);
    return search;
}

static struct answer solve(astar_search *search, const struct trip *trip) {
    library_checked(astar_reset(search, trip->start, &trip->goal, 1));
    astar_cost cost = astar_run(search) == ASTAR_FOUND ? astar_path_cost(search) : ASTAR_INFINITY;
    return (struct answer){cost, astar_get_counters(search).expanded};
}

static void add_effort(struct effort *total, struct effort more) {
    total->seconds += more.seconds;
    total->expanded += more.expanded;
}

/* The two take turns, so that a change in the machine's pace falls on both. */
static struct contest hold_contest(const struct workload *workload) {
    const struct problem *problem = &workload->problem;
    /* Boost copies its moves from another search, or ours would have them worked out for free. */
    astar_search *search = start_search(workload);
    struct boost_grid *grid = boost_grid_new(problem->map, search, &problem->setup.options);
    astar_search_free(search);
    search = start_search(workload);

    struct contest contest = {.queries = workload->trips.count};
    for (size_t i = 0; i < workload->trips.count; i++) {
        const struct trip *trip = &workload->trips.items[i];
        double began = clock_cpu();
        struct answer ours = solve(search, trip);
        double between = clock_cpu();
        struct answer boost = boost_grid_solve(grid, trip->start, trip->goal);
        add_effort(&contest.boost, (struct effort){clock_cpu() - between, boost.expanded});
        add_effort(&contest.ours, (struct effort){between - began, ours.expanded});
        contest.agreed += ours.cost == boost.cost;
    }
    boost_grid_free(grid);
    astar_search_free(search);
    return contest;
}

static void print_contest(const char *name, const struct contest *contest) {
    printf("%-24s %8.3f %8.3f %6.2f %12llu %12llu\n", name, contest->ours.seconds,
           contest->boost.seconds, contest->ours.seconds / contest->boost.seconds,
           (unsigned long long)contest->ours.expanded, (unsigned long long)contest->boost.expanded);
}

static void report_matches(struct bench *bench, const char *measure, size_t matched, size_t all) {
    char figure[64];
    snprintf(figure, sizeof figure, "%zu of %zu", matched, all);
    report_verdict(bench, measure, figure, "all match", matched == all);
}

void measure_against_boost(struct bench *bench) {
    printf("\n%-24s %8s %8s %6s %12s %12s\n", "CPU seconds", "astar", "Boost", "ratio", "expanded",
           "by Boost");
    struct contest total = {0};
    for (size_t i = 0; i < workload_count(bench); i++) {
        struct workload workload = workload_open(bench, i, QUERIES_COMPARED);
        struct contest contest = hold_contest(&workload);
        print_contest(workload.name, &contest);
        add_effort(&total.ours, contest.ours);
        add_effort(&total.boost, contest.boost);
        total.queries += contest.queries;
        total.agreed += contest.agreed;
        workload_close(&workload);
    }
    print_contest("all", &total);
    report_figure(bench, (struct target){"CPU time for the same queries", 0.5, "of Boost's"},
                  total.ours.seconds / total.boost.seconds);
    report_matches(bench, "Costs, against Boost's", total.agreed, total.queries);
}

static size_t count_matches(const struct workload *workload) {
    astar_search *search = start_search(workload);
    size_t matched = 0;
    for (size_t i = 0; i < workload->trips.count; i++) {
        const struct trip *trip = &workload->trips.items[i];
        matched += scenario_matches(&trip->published, solve(search, trip).cost);
    }
    astar_search_free(search);
    return matched;
}

void measure_published(struct bench *bench) {
    if (bench->maps == NULL) {
        puts("\nGenerated maps have no published costs. Give MAPS=FOLDER to check those.");
        return;
    }
    printf("\n%-24s %8s %8s\n", "Published costs", "queries", "matched");
    size_t all = 0;
    size_t all_matched = 0;
    for (size_t i = 0; i < workload_count(bench); i++) {
        struct workload workload = workload_open(bench, i, bench->sample);
        size_t matched = count_matches(&workload);
        printf("%-24s %8zu %8zu\n", workload.name, workload.trips.count, matched);
        all += workload.trips.count;
        all_matched += matched;
        workload_close(&workload);
    }
    report_matches(bench,
                   bench->sample == SIZE_MAX ? "Published optimal costs"
                                             : "Published optimal costs, a sample",
                   all_matched, all);
}

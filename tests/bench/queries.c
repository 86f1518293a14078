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
    struct effort jumps;
    struct effort boost_beside_jumps; /* on the maps that suit jump point search */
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

/* NULL if the map has terrain. */
static astar_search *start_jumps(const struct workload *workload) {
    struct setup setup = workload->problem.setup;
    struct diagnostic unused;
    setup.options.algorithm = ASTAR_JPS;
    return setup_start_search(&setup, workload->problem.map, &unused);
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

/* They take turns, so that a change in the machine's pace falls on all. */
static struct contest hold_contest(const struct workload *workload) {
    const struct problem *problem = &workload->problem;
    /* Boost copies its moves from another search, or ours would have them worked out for free. */
    astar_search *search = start_search(workload);
    struct boost_grid *grid = boost_grid_new(problem->map, search, &problem->setup.options);
    astar_search_free(search);
    search = start_search(workload);

    astar_search *jumps = start_jumps(workload);
    struct contest contest = {.queries = workload->trips.count};
    for (size_t i = 0; i < workload->trips.count; i++) {
        const struct trip *trip = &workload->trips.items[i];
        double began = clock_cpu();
        struct answer ours = solve(search, trip);
        double between = clock_cpu();
        struct answer boost = boost_grid_solve(grid, trip->start, trip->goal);
        add_effort(&contest.boost, (struct effort){clock_cpu() - between, boost.expanded});
        add_effort(&contest.ours, (struct effort){between - began, ours.expanded});
        began = clock_cpu();
        struct answer jumped = jumps != NULL ? solve(jumps, trip) : (struct answer){boost.cost, 0};
        add_effort(&contest.jumps,
                   (struct effort){jumps != NULL ? clock_cpu() - began : 0, jumped.expanded});
        contest.agreed += ours.cost == boost.cost && jumped.cost == boost.cost;
    }
    contest.boost_beside_jumps = jumps != NULL ? contest.boost : (struct effort){0, 0};
    astar_search_free(jumps);
    boost_grid_free(grid);
    astar_search_free(search);
    return contest;
}

static void print_contest(const char *name, const struct contest *contest) {
    printf("%-24s %8.3f %8.3f %6.2f %12llu %12llu", name, contest->ours.seconds,
           contest->boost.seconds, contest->ours.seconds / contest->boost.seconds,
           (unsigned long long)contest->ours.expanded, (unsigned long long)contest->boost.expanded);
    if (contest->jumps.seconds > 0) {
        printf(" %8.4f %6.3f %10llu", contest->jumps.seconds,
               contest->jumps.seconds / contest->boost_beside_jumps.seconds,
               (unsigned long long)contest->jumps.expanded);
    }
    printf("\n");
}

static void report_matches(struct bench *bench, const char *measure, size_t matched, size_t all) {
    char figure[64];
    snprintf(figure, sizeof figure, "%zu of %zu", matched, all);
    report_verdict(bench, measure, figure, "all match", matched == all);
}

void measure_against_boost(struct bench *bench) {
    printf("\n%-24s %8s %8s %6s %12s %12s %8s %6s %10s\n", "CPU seconds", "astar", "Boost", "ratio",
           "expanded", "by Boost", "jps", "ratio", "expanded");
    struct contest total = {0};
    for (size_t i = 0; i < workload_count(bench); i++) {
        struct workload workload = workload_open(bench, i, QUERIES_COMPARED);
        struct contest contest = hold_contest(&workload);
        print_contest(workload.name, &contest);
        add_effort(&total.ours, contest.ours);
        add_effort(&total.boost, contest.boost);
        add_effort(&total.jumps, contest.jumps);
        add_effort(&total.boost_beside_jumps, contest.boost_beside_jumps);
        total.queries += contest.queries;
        total.agreed += contest.agreed;
        workload_close(&workload);
    }
    print_contest("all", &total);
    report_figure(bench, (struct target){"CPU time for the same queries", 0.55, "of Boost's"},
                  total.ours.seconds / total.boost.seconds);
    if (bench->maps != NULL && total.jumps.seconds > 0) {
        report_figure(bench, (struct target){"The same for jump point search", 0.025, "of Boost's"},
                      total.jumps.seconds / total.boost_beside_jumps.seconds);
    }
    report_matches(bench, "Costs, against Boost's", total.agreed, total.queries);
}

/* Frees the search. */
static size_t count_matches(const struct workload *workload, astar_search *search) {
    size_t matched = 0;
    for (size_t i = 0; search != NULL && i < workload->trips.count; i++) {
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
    printf("\n%-24s %8s %8s %8s\n", "Published costs", "queries", "matched", "by jps");
    size_t all = 0;
    size_t all_matched = 0;
    size_t all_jumped = 0;
    for (size_t i = 0; i < workload_count(bench); i++) {
        struct workload workload = workload_open(bench, i, bench->sample);
        size_t matched = count_matches(&workload, start_search(&workload));
        size_t jumped = count_matches(&workload, start_jumps(&workload));
        all_jumped += jumped;
        printf("%-24s %8zu %8zu %8zu\n", workload.name, workload.trips.count, matched, jumped);
        all += workload.trips.count;
        all_matched += matched;
        workload_close(&workload);
    }
    report_matches(bench,
                   bench->sample == SIZE_MAX ? "Published optimal costs"
                                             : "Published optimal costs, a sample",
                   all_matched, all);
    report_matches(bench, "The same for jump point search", all_jumped, all);
}

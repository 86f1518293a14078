/* How the CPU time of a command grows, from reading the file to printing the answer. */
#include "child.h"
#include "files.h"

#include <math.h>
#include <stdio.h>

enum {
    ROUNDS = 5,
    /* Edges as short as a road map's are kind to the cache. Random ones are as unkind as can be. */
    NEAR = 1000,
    /* With a tenth of the cells of the largest grid. */
    SMALLER_SIDE = 648,
    NODES_TRACED = 100000,
    PAGES = 200
};

/* What goes round the file's name on the command line. */
struct use {
    const char *command;
    const char *flags[2];
};

static const struct use solve = {"solve", {"--algorithm", "dijkstra"}};

static double time_to_run(const struct bench *bench, struct use use, const char *path) {
    const char *arguments[] = {bench->program, use.command, path, use.flags[0], use.flags[1], NULL};
    struct child child = child_start(arguments, (struct size){80, 24});
    return child_finish(&child, "").cpu_seconds;
}

/* Removes the files, and frees their paths. */
static double growth(const struct bench *bench, const char *name, struct use use, char *smaller,
                     char *larger) {
    double before[ROUNDS];
    double after[ROUNDS];
    for (size_t i = 0; i < ROUNDS; i++) {
        before[i] = time_to_run(bench, use, smaller);
        after[i] = time_to_run(bench, use, larger);
    }
    double ratio = median(after, ROUNDS) / median(before, ROUNDS);
    printf("%-24s %8.3f %8.3f %6.1f\n", name, median(before, ROUNDS), median(after, ROUNDS), ratio);
    remove(smaller);
    remove(larger);
    free(smaller);
    free(larger);
    return ratio;
}

static void measure_graph(struct bench *bench, const char *measure, const char *name, int reach) {
    char *smaller = file_of_graph(bench, ASTAR_MAX_EDGES / 10, reach);
    char *larger = file_of_graph(bench, ASTAR_MAX_EDGES, reach);
    report_figure(bench, (struct target){measure, 15, "times"},
                  growth(bench, name, solve, smaller, larger));
}

static void measure_traces(struct bench *bench) {
    double star = growth(bench, "brief trace, star", (struct use){"trace", {"--brief"}},
                         file_of_star(bench, NODES_TRACED / 10), file_of_star(bench, NODES_TRACED));
    double tree =
        growth(bench, "explained trace, tree", (struct use){"trace", {"--brief", "--explain"}},
               file_of_tree(bench, NODES_TRACED / 10), file_of_tree(bench, NODES_TRACED));
    report_figure(bench, (struct target){"Ten times the nodes in a brief trace", 15, "times"},
                  fmax(star, tree));
}

static void measure_lesson(struct bench *bench) {
    static const struct grid_plan plan = {"rooms", GRID_ROOMS, 4, NULL};
    char *maps[] = {file_of_grid(bench, &plan, SMALLER_SIDE),
                    file_of_grid(bench, &plan, ASTAR_MAX_SIDE)};
    report_figure(bench, (struct target){"Ten times a lesson's pages and its cells", 15, "times"},
                  growth(bench, "lesson check", (struct use){"check", {NULL}},
                         file_of_lesson(bench, maps[0], PAGES / 10),
                         file_of_lesson(bench, maps[1], PAGES)));
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        remove(maps[i]);
        free(maps[i]);
    }
}

void measure_scaling(struct bench *bench) {
    static const struct grid_plan plans[] = {
        {"open", GRID_BLANK, 4, NULL},
        {"rooms, 8 moves", GRID_ROOMS, 8, NULL},
        {"terrain, 8 moves", GRID_TERRAIN, 8, NULL},
    };
    printf("\n%-24s %8s %8s %6s\n", "CPU seconds", "a tenth", "largest", "ratio");
    double worst = 0;
    for (size_t i = 0; i < COUNT_OF(plans); i++) {
        char *smaller = file_of_grid(bench, &plans[i], SMALLER_SIDE);
        char *larger = file_of_grid(bench, &plans[i], ASTAR_MAX_SIDE);
        worst = fmax(worst, growth(bench, plans[i].name, solve, smaller, larger));
    }
    report_figure(bench, (struct target){"Ten times the cells", 15, "times"}, worst);
    measure_graph(bench, "Ten times the edges, between near nodes", "near edges", NEAR);
    measure_graph(bench, "Ten times the edges, between any nodes", "random edges", ASTAR_MAX_NODES);
    measure_traces(bench);
    measure_lesson(bench);
}

static struct usage run_experiment(const struct bench *bench, const char *kind, const char *count) {
    const char *arguments[] = {bench->program, "compare", "--generate", kind, "--size",
                               "64x64",        "--count", count,        NULL};
    struct child child = child_start(arguments, (struct size){80, 24});
    return child_finish(&child, "");
}

void measure_experiments(struct bench *bench) {
    printf("\n%-24s %8s\n", "1,000 maps, three runs", "seconds");
    double worst = 0;
    for (enum grid_kind kind = 0; kind < GRID_KIND_COUNT; kind++) {
        double seconds = run_experiment(bench, generated_kind_names[kind], "1000").cpu_seconds;
        printf("%-24s %8.3f\n", generated_kind_names[kind], seconds);
        worst = fmax(worst, seconds);
    }
    report_figure(bench, (struct target){"A thousand 64x64 maps, three runs", 2, "s"}, worst);
    report_figure(bench, (struct target){"Peak memory with ten times those maps", 1.2, "times"},
                  run_experiment(bench, "scatter", "10000").peak_megabytes /
                      run_experiment(bench, "scatter", "1000").peak_megabytes);
}

/* How the CPU time of `astar solve` grows, from reading the file to printing the answer. */
#include "child.h"
#include "files.h"

#include <math.h>
#include <stdio.h>

enum {
    ROUNDS = 5,
    /* Edges as short as a road map's are kind to the cache. Random ones are as unkind as can be. */
    NEAR = 1000,
    /* With a tenth of the cells of the largest grid. */
    SMALLER_SIDE = 648
};

static double time_to_solve(const struct bench *bench, const char *path) {
    const char *arguments[] = {bench->program, "solve", path, "--algorithm", "dijkstra", NULL};
    struct child child = child_start(arguments, (struct size){80, 24});
    return child_finish(&child, "").cpu_seconds;
}

/* Removes the files, and frees their paths. */
static double growth(const struct bench *bench, const char *name, char *smaller, char *larger) {
    double before[ROUNDS];
    double after[ROUNDS];
    for (size_t i = 0; i < ROUNDS; i++) {
        before[i] = time_to_solve(bench, smaller);
        after[i] = time_to_solve(bench, larger);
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
                  growth(bench, name, smaller, larger));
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
        worst = fmax(worst, growth(bench, plans[i].name, smaller, larger));
    }
    report_figure(bench, (struct target){"Ten times the cells", 15, "times"}, worst);
    measure_graph(bench, "Ten times the edges, between near nodes", "near edges", NEAR);
    measure_graph(bench, "Ten times the edges, between any nodes", "random edges", ASTAR_MAX_NODES);
}

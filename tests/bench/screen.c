/*
 * The screen, as someone at the keyboard meets it. A time is the median of a few tries at one step,
 * which leaves out the scheduler's hiccups; a figure is the worst such time at any step tried.
 */
#include "child.h"
#include "files.h"
#include "formats/builtin.h"
#include "workload.h"

#include <math.h>
#include <stdio.h>

enum {
    SIDE = 1024,
    TRIES = 3,
    STOPS = 12,
    FEWEST_TREE_STEPS = 550000,
    GRAPH_EDGES = 400000
};

static const struct size sizes[] = {{80, 24}, {200, 55}};
/* A graph takes longest to place where a style nearly fits, which is at no extreme. */
static const struct size first_frame_sizes[] = {{80, 24}, {120, 36}, {160, 48}, {200, 55}};

static const struct grid_plan plans[] = {
    {"open", GRID_BLANK, 4, NULL},
    {"maze", GRID_MAZE, 4, NULL},
    {"winding corridor", GRID_BLANK, 4, grid_make_winding},
    {"scatter, 8 moves", GRID_SCATTER, 8, NULL},
    {"terrain, 8 moves", GRID_TERRAIN, 8, NULL},
    {"the same with no path", GRID_TERRAIN, 8, grid_shut_goal},
};

/* In milliseconds and megabytes. */
struct figures {
    double first_frame;
    double step;
    double jump;
    double memory;
};

static void keep_worst(struct figures *worst, struct figures more) {
    worst->first_frame = fmax(worst->first_frame, more.first_frame);
    worst->step = fmax(worst->step, more.step);
    worst->jump = fmax(worst->jump, more.jump);
    worst->memory = fmax(worst->memory, more.memory);
}

static struct child open_map(const struct bench *bench, const char *map, struct size size) {
    return child_start((const char *[]){bench->program, map, NULL}, size);
}

static double time_first_frame(const struct bench *bench, const char *map, struct size size) {
    double times[TRIES];
    for (size_t i = 0; i < TRIES; i++) {
        struct child child = open_map(bench, map, size);
        times[i] = child_first_frame(&child);
        child_finish(&child, "q");
    }
    return 1000 * median(times, TRIES);
}

/* A fast frame counts only if the keys did what they were meant to. */
static void expect_step(struct child *child, size_t step) {
    size_t shown = child_timeline(child).step;
    if (shown != step) {
        give_up("the screen shows step %zu, and not %zu", shown, step);
    }
}

/* Forward and back, which ends where it began. */
static double time_steps(struct child *child) {
    double forward[TRIES];
    double back[TRIES];
    for (size_t i = 0; i < TRIES; i++) {
        forward[i] = child_press(child, "n");
        back[i] = child_press(child, "b");
    }
    return 1000 * fmax(median(forward, TRIES), median(back, TRIES));
}

/* One try only: from the Enter that ends the typed number. */
static double time_jump(struct child *child, size_t step) {
    char keys[32];
    snprintf(keys, sizeof keys, "g%zu", step);
    for (const char *key = keys; *key != '\0'; key++) {
        child_press(child, (char[]){*key, '\0'});
    }
    return 1000 * child_press(child, "\r");
}

/* Stops from the first step to the last, taken from either end in turn so that jumps are long. */
static void tour(struct child *child, struct figures *worst) {
    size_t last = child_timeline(child).last;
    for (size_t i = 0; i < STOPS; i++) {
        size_t stop = i % 2 == 0 ? STOPS - 1 - i / 2 : i / 2;
        size_t step = (last - 1) * stop / (STOPS - 1);
        worst->jump = fmax(worst->jump, time_jump(child, step));
        worst->step = fmax(worst->step, time_steps(child));
        expect_step(child, step);
    }
}

static struct figures use_map(const struct bench *bench, const char *map, struct size size) {
    struct figures figures = {.first_frame = time_first_frame(bench, map, size)};
    struct child child = open_map(bench, map, size);
    child_first_frame(&child);
    /* These first steps compete with the recording of the rest. */
    figures.step = time_steps(&child);
    /* Asking for the end at once changes the order of the work to the one that takes most memory.
     */
    child_press(&child, "\033[F");
    do {
        child_settle(&child, 0.5);
    } while (child_timeline(&child).last == 0);
    tour(&child, &figures);
    for (const char *run = "123"; *run != '\0'; run++) {
        child_press(&child, (char[]){*run, '\0'});
        tour(&child, &figures);
    }
    figures.memory = child_finish(&child, "q").peak_megabytes;
    return figures;
}

static void measure_map(const struct bench *bench, const char *name, const char *path,
                        struct figures *worst) {
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        struct figures figures = use_map(bench, path, sizes[i]);
        printf("%-24s %4dx%d %12.1f %8.1f %8.1f %8.0f\n", name, sizes[i].columns, sizes[i].rows,
               figures.first_frame, figures.step, figures.jump, figures.memory);
        keep_worst(worst, figures);
    }
}

static struct figures measure_large_maps(const struct bench *bench) {
    struct figures worst = {0};
    printf("\n%-24s %7s %12s %8s %8s %8s\n", "1024x1024, ms", "screen", "first frame", "step",
           "jump", "peak MB");
    for (size_t i = 0; i < COUNT_OF(plans); i++) {
        char *path = file_of_grid(bench, &plans[i], SIDE);
        measure_map(bench, plans[i].name, path, &worst);
        remove(path);
        free(path);
    }
    for (size_t i = 0; bench->maps != NULL && i < workload_count(bench); i++) {
        struct workload workload = workload_open(bench, i, 0);
        const astar_map *map = workload.problem.map;
        if (astar_grid_width(map) == SIDE && astar_grid_height(map) == SIDE) {
            measure_map(bench, workload.name, workload.problem.source, &worst);
        }
        workload_close(&workload);
    }
    return worst;
}

static double first_frame_at_any_size(const struct bench *bench, const char *map) {
    double worst = 0;
    for (size_t i = 0; i < COUNT_OF(first_frame_sizes); i++) {
        worst = fmax(worst, time_first_frame(bench, map, first_frame_sizes[i]));
    }
    return worst;
}

static double first_frame_of_builtin_maps(const struct bench *bench) {
    printf("\n%-24s %12s\n", "Built-in map, ms", "first frame");
    double worst = 0;
    for (const struct builtin *map = NULL; (map = builtin_next(BUILTIN_MAPS, map)) != NULL;) {
        double time = first_frame_at_any_size(bench, map->name);
        printf("%-24s %12.1f\n", map->name, time);
        worst = fmax(worst, time);
    }
    return worst;
}

void measure_screen(struct bench *bench) {
    double builtin = first_frame_of_builtin_maps(bench);
    struct figures worst = measure_large_maps(bench);
    char *graph = file_of_graph(bench, GRAPH_EDGES, ASTAR_MAX_NODES);
    double large_graph = first_frame_at_any_size(bench, graph);
    remove(graph);
    free(graph);
    report_figure(bench, (struct target){"Key press to finished frame", 16, "ms"}, worst.step);
    report_figure(bench, (struct target){"Jump to a step already reached", 100, "ms"}, worst.jump);
    report_figure(bench, (struct target){"First frame, built-in map", 30, "ms"}, builtin);
    report_figure(bench, (struct target){"First frame, 1024x1024", 300, "ms"}, worst.first_frame);
    report_figure(bench, (struct target){"First frame, 100,000 nodes", 2000, "ms"}, large_graph);
    report_figure(bench, (struct target){"Peak memory, three runs finished", 400, "MB"},
                  worst.memory);
}

/* Each search is finished first, so that all its entries are in the tree. */
static double time_tree(const char *name, const char *const *arguments) {
    double worst = 0;
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        struct figures figures = {0};
        struct child child = child_start(arguments, sizes[i]);
        child_first_frame(&child);
        child_press(&child, "\033[F");
        do {
            child_settle(&child, 0.5);
        } while (child_timeline(&child).last == 0);
        if (child_timeline(&child).last < FEWEST_TREE_STEPS) {
            give_up("the tree of the %s is too small to measure", name);
        }
        tour(&child, &figures);
        child_finish(&child, "q");
        printf("%-24s %4dx%d %8.1f\n", name, sizes[i].columns, sizes[i].rows, figures.step);
        worst = fmax(worst, figures.step);
    }
    return worst;
}

void measure_tree_view(struct bench *bench) {
    printf("\n%-24s %7s %8s\n", "Tree view, ms", "screen", "step");
    char *grid = file_of_grid(bench, &plans[0], SIDE);
    double deep = time_tree("open grid", (const char *[]){bench->program, grid, "--show", "tree",
                                                          "--run", "dijkstra", NULL});
    remove(grid);
    free(grid);
    /* On a 15-puzzle, each of these steps adds about two entries. */
    static const char far_board[] = "13 10 14 8/11 15 2 7/9 5 12 3/1 _ 4 6";
    double wide =
        time_tree("15-puzzle", (const char *[]){bench->program, "fifteen", "--start", far_board,
                                                "--goal", "blank-first", "--show", "tree", "--run",
                                                "bfs max-steps=550000", NULL});
    report_figure(bench, (struct target){"A step of a tree with a million entries", 16, "ms"},
                  fmax(deep, wide));
}

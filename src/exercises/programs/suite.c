#include "exercises/programs/suite.h"

#include "base/random.h"
#include "formats/builtin.h"
#include "formats/load.h"

#include <assert.h>
#include <string.h>

#define TRAPS "src/exercises/programs/traps/"

enum {
    MOST_NODES = 12,
    MOST_COST = 30,
    MOST_SIDE = 12,
    /* Iterative deepening tries every path before it gives up, and a grid has very many. */
    MOST_SIDE_TO_DEEPEN = 3,
    WALL_PERCENT = 25
};

static void add(struct suite *suite, const struct assignment *assignment, astar_map *map,
                astar_node start, astar_node goal) {
    struct problem problem = problem_empty();
    struct setup *setup = &problem.setup;
    problem.map = map;
    setup->start = start;
    setup->goals[setup->goal_count++] = goal;
    setup->given[OPTION_ALGORITHM] = assignment->algorithm != setup->options.algorithm;
    setup->given[OPTION_MOVES] = assignment->moves != setup->options.moves;
    setup->options.algorithm = assignment->algorithm;
    setup->options.moves = assignment->moves;
    ARRAY_PUSH(suite, problem);
}

/* ---- Traps ---- */

static void add_traps(struct suite *suite, const struct assignment *assignment,
                      const char *folder) {
    for (const struct builtin *file = NULL; (file = builtin_next(folder, file)) != NULL;) {
        struct source source;
        struct problem trap = problem_empty();
        struct diagnostic error;
        if (source_from_bytes(file->name, file->text, strlen(file->text), NULL, &source, &error)) {
            problem_read(&source, &(struct load_options){0}, &trap, &error);
        }
        assert(trap.map != NULL);
        if (!astar_deepens(assignment->algorithm) || astar_map_node_count(trap.map) <= MOST_NODES) {
            add(suite, assignment, trap.map, trap.setup.start, trap.setup.goals[0]);
            trap.map = NULL;
        }
        problem_free(&trap);
        source_free(&source);
    }
}

/* ---- Random graphs ---- */

/* Each pair of nodes may get an edge each way. The start is node 0, and the goal is the last. */
static astar_map *random_edges(struct random *random) {
    static const char *const names[MOST_NODES - 1] = {"S", "A", "B", "C", "D", "E",
                                                      "F", "H", "J", "K", "L"};
    astar_map *map = NULL;
    library_checked(astar_graph_new(&map));
    int count = random_between(random, MOST_NODES / 2, MOST_NODES);
    for (int i = 0; i < count; i++) {
        astar_node node = 0;
        library_checked(astar_graph_add_node(map, i + 1 < count ? names[i] : "G", &node));
    }
    for (int from = 0; from < count; from++) {
        for (int to = 0; to < count; to++) {
            /* Most edges lead a little way on, so that there are many routes, and long ones. */
            int percent = to > from && to <= from + 3 ? 65 : 10;
            if (to != from && random_between(random, 1, 100) <= percent) {
                astar_cost cost = random_between(random, 1, MOST_COST) * ASTAR_UNIT;
                library_checked(astar_graph_add_edge(
                    map, (struct astar_edge){(astar_node)from, (astar_node)to, cost, false}));
            }
        }
    }
    return map;
}

/* Lowers h until it drops by no more than the cost along any edge. */
static void make_consistent(astar_map *map) {
    for (size_t round = 0; round < astar_map_node_count(map); round++) {
        for (size_t i = 0; i < astar_graph_edge_count(map); i++) {
            struct astar_edge edge = astar_graph_edge(map, i);
            astar_cost most = edge.cost + astar_graph_h(map, edge.to);
            if (astar_graph_h(map, edge.from) > most) {
                astar_graph_set_h(map, edge.from, most);
            }
        }
    }
}

static void add_random_graph(struct suite *suite, const struct assignment *assignment,
                             struct random *random) {
    astar_map *map = random_edges(random);
    astar_node goal = (astar_node)astar_map_node_count(map) - 1;
    struct astar_options options = astar_default_options();
    astar_cost true_costs[MOST_NODES];
    library_checked(astar_true_costs(map, &options, &goal, 1, true_costs));
    for (astar_node node = 0; node <= goal; node++) {
        int most =
            true_costs[node] != ASTAR_INFINITY ? (int)(true_costs[node] / ASTAR_UNIT) : MOST_COST;
        int least = assignment->requires_reopening ? 0 : most / 2;
        astar_graph_set_h(map, node, random_between(random, least, most) * ASTAR_UNIT);
    }
    if (!assignment->requires_reopening) {
        make_consistent(map);
    }
    add(suite, assignment, map, 0, goal);
}

/* ---- Random grids ---- */

/* The start and the goal are on opposite sides. */
static void add_random_grid(struct suite *suite, const struct assignment *assignment,
                            struct random *random) {
    int most_side = astar_deepens(assignment->algorithm) ? MOST_SIDE_TO_DEEPEN : MOST_SIDE;
    int width = random_between(random, most_side / 2 + 1, most_side);
    int height = random_between(random, most_side / 2 + 1, most_side);
    int start = random_between(random, 0, height - 1) * width;
    int goal = random_between(random, 1, height) * width - 1;
    astar_map *map = NULL;
    library_checked(astar_grid_new(width, height, &map));
    for (int cell = 0; cell < width * height; cell++) {
        if (random_between(random, 1, 100) <= WALL_PERCENT && cell != start && cell != goal) {
            astar_grid_set(map, (astar_node)cell, ASTAR_WALL);
        }
    }
    bool goes_left = random_between(random, 0, 1);
    add(suite, assignment, map, (astar_node)(goes_left ? goal : start),
        (astar_node)(goes_left ? start : goal));
}

struct suite suite_make(const struct assignment *assignment) {
    static const struct {
        const char *traps;
        void (*add_random)(struct suite *, const struct assignment *, struct random *);
    } kinds[] = {
        [ASTAR_GRID] = {TRAPS "grid", add_random_grid},
        [ASTAR_GRAPH] = {TRAPS "graph", add_random_graph},
    };
    struct suite suite = {0};
    add_traps(&suite, assignment, kinds[assignment->kind].traps);
    if (assignment->requires_reopening) {
        add_traps(&suite, assignment, TRAPS "reopen");
    }
    struct random random = {assignment->seed};
    for (size_t i = 0; i < assignment->random_count; i++) {
        kinds[assignment->kind].add_random(&suite, assignment, &random);
    }
    return suite;
}

void suite_free(struct suite *suite) {
    for (size_t i = 0; i < suite->count; i++) {
        problem_free(&suite->items[i]);
    }
    ARRAY_FREE(suite);
}

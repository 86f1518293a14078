#include "exercises/programs/suite.h"

#include "base/minmax.h"
#include "base/random.h"
#include "formats/builtin.h"
#include "formats/load.h"
#include "runs/solution.h"

#include <assert.h>
#include <string.h>

#define TRAPS "src/exercises/programs/traps/"

enum {
    MOST_NODES = 12,
    MOST_COST = 30,
    MOST_SIDE = 12,
    MOST_SIDE_IN_PYTHON = 9, /* where a search that only wastes work must still end in time */
    TURNS = 8,               /* of a grid, with its mirror images */
    /* Iterative deepening tries every path before it gives up, and a grid has very many. */
    MOST_SIDE_TO_DEEPEN = 3,
    WALL_PERCENT = 25,
    MOST_DRAWS = 40 /* of a random grid, in search of one that misleads */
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
    if (assignment->bounds.is_set && assignment->moves == 8) {
        setup->options.cut_corners = assignment->bounds.corners;
        setup->options.diagonal_cost = assignment->bounds.diagonal_cost;
        setup->given[OPTION_CUT_CORNERS] = true;
        setup->given[OPTION_STEP_COSTS] =
            setup->options.diagonal_cost != astar_default_options().diagonal_cost;
    }
    ARRAY_PUSH(suite, problem);
}

/* Lowers h until it is consistent or, for a program that must reopen, until it is admissible. */
static void lower_h(astar_map *map, astar_node goal, bool may_be_inconsistent) {
    struct astar_options options = astar_default_options();
    astar_cost true_costs[MOST_NODES];
    library_checked(astar_true_costs(map, &options, &goal, 1, true_costs));
    for (astar_node node = 0; node < astar_map_node_count(map); node++) {
        if (astar_graph_h(map, node) > true_costs[node]) {
            astar_graph_set_h(map, node, true_costs[node]);
        }
    }
    for (size_t round = 0; round < astar_map_node_count(map) && !may_be_inconsistent; round++) {
        for (size_t i = 0; i < 2 * astar_graph_edge_count(map); i++) {
            struct astar_edge edge = astar_graph_edge(map, i / 2);
            bool is_back = i % 2 == 1 && edge.both_ways;
            astar_node from = is_back ? edge.to : edge.from;
            astar_cost most = edge.cost + astar_graph_h(map, is_back ? edge.from : edge.to);
            if (astar_graph_h(map, from) > most) {
                astar_graph_set_h(map, from, most);
            }
        }
    }
}

/* Adds an edge as the bounds allow it. Two nodes get no second edge that goes both ways. */
static void add_edge(astar_map *map, const struct bounds *bounds, struct astar_edge edge) {
    for (size_t i = 0; i < astar_graph_edge_count(map) && bounds->is_two_way; i++) {
        if (astar_graph_edge(map, i).from == edge.to && astar_graph_edge(map, i).to == edge.from) {
            return;
        }
    }
    edge.both_ways = bounds->is_two_way;
    edge.cost = bounds->has_unit_costs ? ASTAR_UNIT : edge.cost;
    library_checked(astar_graph_add_edge(map, edge));
}

/* ---- Traps ---- */

static void add_graph_trap(struct suite *suite, const struct assignment *assignment,
                           const struct problem *trap) {
    astar_map *map = NULL;
    library_checked(astar_graph_new(&map));
    for (astar_node node = 0, same = 0; node < astar_map_node_count(trap->map); node++) {
        library_checked(astar_graph_add_node(map, astar_graph_name(trap->map, node), &same));
        astar_graph_set_h(map, node, astar_graph_h(trap->map, node));
    }
    for (size_t i = 0; i < astar_graph_edge_count(trap->map); i++) {
        add_edge(map, &assignment->bounds, astar_graph_edge(trap->map, i));
    }
    lower_h(map, trap->setup.goals[0], assignment->requires_reopening);
    add(suite, assignment, map, trap->setup.start, trap->setup.goals[0]);
}

/* The bits of `turn` mirror x, mirror y, and swap the two. */
static astar_node turned(const astar_map *map, astar_node cell, int turn) {
    int width = astar_grid_width(map);
    int height = astar_grid_height(map);
    int x = turn & 1 ? width - 1 - (int)cell % width : (int)cell % width;
    int y = turn & 2 ? height - 1 - (int)cell / width : (int)cell / width;
    return (astar_node)(turn & 4 ? x * height + y : y * width + x);
}

/* Whether a trap works can depend on the order of the moves. Where runs are cheap, it is turned. */
static void add_grid_trap(struct suite *suite, const struct assignment *assignment,
                          const struct problem *trap) {
    const struct bounds *bounds = &assignment->bounds;
    for (int turn = 0; turn < (bounds->is_set ? TURNS : 1); turn++) {
        int width = (turn & 4 ? astar_grid_height : astar_grid_width)(trap->map);
        int height = (turn & 4 ? astar_grid_width : astar_grid_height)(trap->map);
        if (bounds->most_rows > 0 && (height > bounds->most_rows || width > bounds->most_columns)) {
            continue;
        }
        astar_map *map = NULL;
        library_checked(astar_grid_new(width, height, &map));
        for (astar_node cell = 0; cell < astar_map_node_count(map); cell++) {
            astar_grid_set(map, turned(trap->map, cell, turn), astar_grid_terrain(trap->map)[cell]);
        }
        add(suite, assignment, map, turned(trap->map, trap->setup.start, turn),
            turned(trap->map, trap->setup.goals[0], turn));
    }
}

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
        bool is_too_large =
            astar_deepens(assignment->algorithm) && astar_map_node_count(trap.map) > MOST_NODES;
        if (!is_too_large &&
            !(assignment->bounds.keeps_ends_apart && trap.setup.start == trap.setup.goals[0])) {
            (astar_map_is_grid(trap.map) ? add_grid_trap : add_graph_trap)(suite, assignment,
                                                                           &trap);
        }
        problem_free(&trap);
        source_free(&source);
    }
}

/* ---- Random graphs ---- */

/* Each pair of nodes may get an edge each way. The start is node 0, and the goal is the last. */
static astar_map *random_edges(const struct bounds *bounds, struct random *random) {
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
                add_edge(map, bounds,
                         (struct astar_edge){(astar_node)from, (astar_node)to, cost, false});
            }
        }
    }
    return map;
}

static void add_random_graph(struct suite *suite, const struct assignment *assignment,
                             struct random *random) {
    astar_map *map = random_edges(&assignment->bounds, random);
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
    lower_h(map, goal, assignment->requires_reopening);
    add(suite, assignment, map, 0, goal);
}

/* ---- Random grids ---- */

/* The start and the goal are on opposite sides. */
static void add_random_grid(struct suite *suite, const struct assignment *assignment,
                            struct random *random) {
    const struct bounds *bounds = &assignment->bounds;
    int most_side = bounds->is_set ? MOST_SIDE_IN_PYTHON : MOST_SIDE;
    most_side = astar_deepens(assignment->algorithm) ? MOST_SIDE_TO_DEEPEN : most_side;
    int width = random_between(random, most_side / 2 + 1, most_side);
    int height = random_between(random, most_side / 2 + 1, most_side);
    if (bounds->most_rows > 0) {
        width = min_int(width, bounds->most_columns);
        height = min_int(height, bounds->most_rows);
    }
    /* Diagonals that may cut corners slip through all but thick walls. */
    int percent =
        WALL_PERCENT + (bounds->corners != ASTAR_CUT_NEVER ? random_between(random, 0, 25) : 0);
    int terrains = (int)strlen(bounds->terrain);
    int start = random_between(random, 0, height - 1) * width;
    int goal = random_between(random, 1, height) * width - 1;
    astar_map *map = NULL;
    library_checked(astar_grid_new(width, height, &map));
    for (int cell = 0; cell < width * height; cell++) {
        if (random_between(random, 1, 100) <= percent && cell != start && cell != goal) {
            astar_grid_set(map, (astar_node)cell, ASTAR_WALL);
        } else if (terrains > 0 && cell != start && cell != goal && random_between(random, 0, 1)) {
            char digit = bounds->terrain[random_between(random, 0, terrains - 1)];
            astar_grid_set(map, (astar_node)cell, digit - '0');
        }
    }
    bool goes_left = random_between(random, 0, 1);
    add(suite, assignment, map, (astar_node)(goes_left ? goal : start),
        (astar_node)(goes_left ? start : goal));
}

/* Whether a search with the mistake that has this number, among a few, finds a dearer path. */
static bool misleads(const struct problem *problem, size_t number) {
    struct setup setups[] = {problem->setup, problem->setup};
    struct astar_options *wrong = &setups[1].options;
    wrong->ties = (enum astar_ties)(number / 4 % (ASTAR_TIES_NAME + 1));
    wrong->heuristic = number % 8 >= 4 ? ASTAR_H_EUCLIDEAN : ASTAR_H_DEFAULT;
    wrong->update = number % 4 != 0;
    wrong->mistake = number % 4 == 1 ? ASTAR_OLD_PRIORITY : ASTAR_NO_MISTAKE;
    wrong->weight = number % 4 >= 2 ? ASTAR_UNIT * 5 / 4 : ASTAR_UNIT;
    astar_cost costs[2];
    for (size_t i = 0; i < 2; i++) {
        struct solution solution;
        struct diagnostic unused;
        solution_find(problem->map, &setups[i], &solution, &unused);
        costs[i] = solution.cost;
        solution_free(&solution);
    }
    return costs[1] > costs[0];
}

/* Few random grids show any mistake. So, for Python, most are drawn again until one does. */
static void add_telling_grid(struct suite *suite, const struct assignment *assignment,
                             struct random *random) {
    bool is_choosy =
        assignment->bounds.is_set && assignment->algorithm == ASTAR_ASTAR && suite->count % 5 != 0;
    add_random_grid(suite, assignment, random);
    for (int i = 0;
         is_choosy && i < MOST_DRAWS && !misleads(&suite->items[suite->count - 1], suite->count);
         i++) {
        problem_free(&suite->items[--suite->count]);
        add_random_grid(suite, assignment, random);
    }
}

struct suite suite_make(const struct assignment *assignment) {
    static const struct {
        const char *traps;
        void (*add_random)(struct suite *, const struct assignment *, struct random *);
    } kinds[] = {
        [ASTAR_GRID] = {TRAPS "grid", add_telling_grid},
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

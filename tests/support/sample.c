#include "sample.h"

#include "text/number.h"

static astar_node any_node(struct random *random, const astar_map *map) {
    return (astar_node)random_between(random, 0, (int)astar_map_node_count(map) - 1);
}

static void make_grid(struct random *random, struct problem *problem) {
    int width = random_between(random, 1, 8);
    int height = random_between(random, 1, 8);
    astar_grid_new(width, height, &problem->map);
    for (int cell = 0; cell < width * height; cell++) {
        static const int terrains[] = {ASTAR_WALL, ASTAR_WALL, 1, 1, 1, 1, 1, 1, 2, 9};
        astar_grid_set(problem->map, (astar_node)cell, terrains[random_between(random, 0, 9)]);
    }
    struct astar_options *options = &problem->setup.options;
    options->moves = 4 * random_between(random, 1, 2);
    options->cut_corners = (enum astar_corners)random_between(random, 0, 2);
    if (random_between(random, 0, 3) == 0) {
        options->straight_cost = 10 * ASTAR_UNIT;
        options->diagonal_cost = 15 * ASTAR_UNIT;
    }
}

static void make_graph(struct random *random, struct problem *problem) {
    astar_graph_new(&problem->map);
    int count = random_between(random, 1, 14);
    for (int i = 0; i < count; i++) {
        astar_node node = 0;
        astar_graph_add_node(problem->map, number_count((uint64_t)(i * 7 % 17)).text, &node);
        astar_graph_set_h(problem->map, node, random_between(random, 0, 24) * ASTAR_UNIT / 2);
    }
    for (int edges = random_between(random, 0, 3 * count); edges > 0; edges--) {
        struct astar_edge edge;
        edge.from = any_node(random, problem->map);
        edge.to = any_node(random, problem->map);
        edge.cost = random_between(random, 0, 14) * ASTAR_UNIT / 2;
        edge.both_ways = random_between(random, 0, 1) == 1;
        astar_graph_add_edge(problem->map, edge);
    }
}

struct problem sample_problem(struct random *random) {
    struct problem problem = problem_empty();
    (random_between(random, 0, 2) == 0 ? make_grid : make_graph)(random, &problem);
    struct setup *setup = &problem.setup;
    setup->start = any_node(random, problem.map);
    astar_grid_set(problem.map, setup->start, ASTAR_FLOOR);
    for (int goals = random_between(random, 0, 9) == 0 ? 12 : 1; goals > 0; goals--) {
        astar_node goal = any_node(random, problem.map);
        astar_grid_set(problem.map, goal, ASTAR_FLOOR);
        if (!setup_is_goal(setup, goal)) {
            setup->goals[setup->goal_count++] = goal;
        }
    }
    return problem;
}

void sample_options(struct random *random, struct problem *problem) {
    struct astar_options *options = &problem->setup.options;
    int algorithm = random_between(random, -3, ASTAR_BFS);
    options->algorithm = algorithm < 0 ? ASTAR_ASTAR : (enum astar_algorithm)algorithm;
    options->heuristic = (enum astar_heuristic)random_between(random, 0, ASTAR_H_LANDMARKS);
    if (!astar_heuristic_suits(problem->map, options->heuristic)) {
        options->heuristic = ASTAR_H_DEFAULT;
    }
    if (random_between(random, 0, 2) == 0) {
        options->weight = random_between(random, 0, 8) * ASTAR_UNIT / 2;
    }
    options->ties = (enum astar_ties)random_between(random, 0, ASTAR_TIES_NAME);
    options->reopen = random_between(random, 0, 4) > 0;
    options->update = random_between(random, 0, 5) > 0;
    options->goal_test = (enum astar_goal_test)(random_between(random, 0, 4) == 0);
    if (random_between(random, 0, 19) == 0) {
        options->max_steps = 3;
    }
}

static astar_cost grid_move_cost(const struct problem *problem, int from, int to) {
    const struct astar_options *options = &problem->setup.options;
    const uint8_t *terrain = astar_grid_terrain(problem->map);
    int width = astar_grid_width(problem->map);
    int dx = to % width - from % width;
    int dy = to / width - from / width;
    if (from == to || abs(dx) > 1 || abs(dy) > 1 || terrain[from] == 0 || terrain[to] == 0) {
        return ASTAR_INFINITY;
    }
    if (dx == 0 || dy == 0) {
        return options->straight_cost * terrain[to];
    }
    int walls = (terrain[from + dx] == 0) + (terrain[from + dy * width] == 0);
    bool is_allowed =
        options->moves == 8 && (walls == 0 || options->cut_corners == ASTAR_CUT_ALWAYS ||
                                (walls == 1 && options->cut_corners == ASTAR_CUT_ONE));
    return is_allowed ? options->diagonal_cost * terrain[to] : ASTAR_INFINITY;
}

astar_cost sample_move_cost(const struct problem *problem, astar_node from, astar_node to) {
    if (astar_map_is_grid(problem->map)) {
        return grid_move_cost(problem, (int)from, (int)to);
    }
    astar_cost cheapest = ASTAR_INFINITY;
    for (size_t i = 0; i < astar_graph_edge_count(problem->map); i++) {
        struct astar_edge edge = astar_graph_edge(problem->map, i);
        bool joins = (edge.from == from && edge.to == to) ||
                     (edge.both_ways && edge.from == to && edge.to == from);
        cheapest = joins && edge.cost < cheapest ? edge.cost : cheapest;
    }
    return cheapest;
}

void sample_true_costs(const struct problem *problem, astar_cost *costs) {
    astar_node count = (astar_node)astar_map_node_count(problem->map);
    for (astar_node node = 0; node < count; node++) {
        costs[node] = setup_is_goal(&problem->setup, node) ? 0 : ASTAR_INFINITY;
    }
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (astar_node pair = 0; pair < count * count; pair++) {
            astar_node from = pair / count;
            astar_node to = pair % count;
            astar_cost move =
                costs[to] == ASTAR_INFINITY ? ASTAR_INFINITY : sample_move_cost(problem, from, to);
            if (move != ASTAR_INFINITY && move + costs[to] < costs[from]) {
                costs[from] = move + costs[to];
                has_changed = true;
            }
        }
    }
}

/* The library on seeded random problems, against Bellman-Ford and against its own stated rules. */
#include "../support/sample.h"
#include "../support/unit.h"

#include "runs/solution.h"

#include <string.h>

enum {
    PROBLEMS = 1200
};

static struct solution solve(const struct problem *problem) {
    struct solution solution;
    struct diagnostic error;
    assert_true(solution_find(problem->map, &problem->setup, &solution, &error));
    return solution;
}

static astar_cost cost_found(struct problem *problem, const char *run) {
    must_set(problem, run);
    struct solution solution = solve(problem);
    astar_cost walked = 0;
    for (size_t i = 1; i < solution.path.count; i++) {
        walked += sample_move_cost(problem, solution.path.items[i - 1], solution.path.items[i]);
    }
    if (solution.status == ASTAR_FOUND) {
        assert_int_equal(solution.path.items[0], problem->setup.start);
        assert_true(setup_is_goal(&problem->setup, solution.path.items[solution.path.count - 1]));
        assert_int_equal(walked, solution.cost);
    }
    solution_free(&solution);
    return solution.cost;
}

/* Leaves a graph's h admissible, and most often inconsistent. */
static void lower_h(struct problem *problem, const astar_cost *truth) {
    for (astar_node node = 0;
         !astar_map_is_grid(problem->map) && node < astar_map_node_count(problem->map); node++) {
        if (astar_graph_h(problem->map, node) > truth[node]) {
            astar_graph_set_h(problem->map, node, truth[node] * (node % 2));
        }
    }
}

TEST(optimal_searches_agree_with_bellman_ford) {
    static const char *const optimal[] = {"dijkstra",
                                          "astar heuristic=default",
                                          "astar ties=lifo",
                                          "astar heuristic=zero ties=name",
                                          "astar heuristic=perfect reopen=no",
                                          "astar heuristic=landmarks reopen=no ties=high-h"};
    struct random random = {1};
    for (int i = 0; i < PROBLEMS; i++) {
        struct problem problem = sample_problem(&random);
        astar_cost truth[SAMPLE_NODES];
        sample_true_costs(&problem, truth);
        lower_h(&problem, truth);
        astar_cost best = truth[problem.setup.start];
        for (size_t run = 0; run < COUNT_OF(optimal); run++) {
            assert_int_equal(cost_found(&problem, optimal[run]), best);
        }
        astar_cost weighted = cost_found(&problem, "astar heuristic=default weight=2 reopen=yes");
        assert_true(weighted >= best && (best == ASTAR_INFINITY || weighted <= 2 * best));
        assert_int_equal(cost_found(&problem, "greedy") == ASTAR_INFINITY, best == ASTAR_INFINITY);
        problem_free(&problem);
    }
}

static void check_consistent(const struct problem *problem, const astar_cost *truth) {
    struct diagnostic error;
    astar_search *search = setup_start_search(&problem->setup, problem->map, &error);
    for (astar_node node = 0; node < astar_map_node_count(problem->map); node++) {
        struct astar_neighbors neighbors;
        astar_space_neighbors(astar_get_space(search), node, &neighbors);
        assert_true(astar_space_h(astar_get_space(search), node) <= truth[node]);
        for (size_t i = 0; i < neighbors.count; i++) {
            struct astar_move move = neighbors.moves[i];
            assert_true(astar_space_h(astar_get_space(search), node) <=
                        move.cost + astar_space_h(astar_get_space(search), move.to));
        }
    }
    astar_search_free(search);
}

TEST(true_costs_are_true_and_the_computed_heuristics_consistent) {
    struct random random = {2};
    for (int i = 0; i < PROBLEMS; i++) {
        struct problem problem = sample_problem(&random);
        const struct setup *setup = &problem.setup;
        astar_cost truth[SAMPLE_NODES];
        astar_cost costs[SAMPLE_NODES];
        sample_true_costs(&problem, truth);
        assert_int_equal(
            astar_true_costs(problem.map, &setup->options, setup->goals, setup->goal_count, costs),
            ASTAR_OK);
        assert_memory_equal(costs, truth, astar_map_node_count(problem.map) * sizeof *costs);
        must_set(&problem, "heuristic=landmarks");
        check_consistent(&problem, truth);
        must_set(&problem, "heuristic=perfect");
        check_consistent(&problem, truth);
        if (astar_map_is_grid(problem.map)) {
            must_set(&problem, "heuristic=euclidean");
            check_consistent(&problem, truth);
        }
        problem_free(&problem);
    }
}

/* The documented order, written out again. `arrivals` says when each node last entered the open
 * set. */
static bool goes_before(const struct problem *problem, const astar_search *search,
                        const int *arrivals, astar_node a, astar_node b) {
    struct astar_info first = astar_inspect(search, a);
    struct astar_info second = astar_inspect(search, b);
    const struct astar_options *options = &problem->setup.options;
    enum astar_ties ties = options->algorithm == ASTAR_BFS ? ASTAR_TIES_FIFO : options->ties;
    if (first.f != second.f) {
        return first.f < second.f;
    }
    if (ties <= ASTAR_TIES_HIGH_H && first.h != second.h) {
        return (first.h < second.h) == (ties == ASTAR_TIES_LOW_H);
    }
    if (ties == ASTAR_TIES_NAME && astar_map_is_grid(problem->map)) {
        astar_node width = (astar_node)astar_grid_width(problem->map);
        return a % width != b % width ? a % width < b % width : a < b;
    }
    if (ties == ASTAR_TIES_NAME) {
        return strcmp(astar_graph_name(problem->map, a), astar_graph_name(problem->map, b)) < 0;
    }
    return (arrivals[a] < arrivals[b]) != (ties == ASTAR_TIES_LIFO);
}

TEST(the_open_set_is_read_and_taken_in_the_documented_order) {
    struct random random = {3};
    for (int i = 0; i < PROBLEMS; i++) {
        struct problem problem = sample_problem(&random);
        sample_options(&random, &problem);
        struct diagnostic error;
        astar_search *search = setup_start_search(&problem.setup, problem.map, &error);
        int arrivals[SAMPLE_NODES] = {0};
        astar_node open[SAMPLE_NODES] = {problem.setup.start};
        struct astar_event event;
        for (int time = 1; astar_next_event(search, &event); time++) {
            assert_true(event.kind != ASTAR_SELECT || event.node == open[0]);
            if (event.kind == ASTAR_NEIGHBOR && event.outcome != ASTAR_KEPT &&
                event.outcome != ASTAR_IGNORED) {
                arrivals[event.node] = time;
            }
            size_t count = astar_open_set(search, open, SAMPLE_NODES);
            assert_int_equal(count, astar_get_counters(search).open);
            for (size_t rank = 1; rank < count; rank++) {
                assert_true(goes_before(&problem, search, arrivals, open[rank - 1], open[rank]));
            }
        }
        astar_search_free(search);
        problem_free(&problem);
    }
}

/* A reopened node always goes before its old descendants, so no node is taken with a stale g. */
TEST(the_current_nodes_g_is_the_cost_of_its_path) {
    struct random random = {8};
    for (int i = 0; i < 4 * PROBLEMS; i++) {
        struct problem problem = sample_problem(&random);
        sample_options(&random, &problem);
        must_set(&problem, "astar reopen=yes update=yes goal-test=expand");
        struct diagnostic error;
        astar_search *search = setup_start_search(&problem.setup, problem.map, &error);
        for (struct astar_event event; astar_next_event(search, &event); astar_step(search)) {
            astar_node path[SAMPLE_NODES];
            astar_cost walked = 0;
            for (size_t length = astar_path(search, path, SAMPLE_NODES); length > 1; length--) {
                walked += sample_move_cost(&problem, path[length - 2], path[length - 1]);
            }
            assert_int_equal(walked, astar_inspect(search, event.node).g);
            assert_int_equal(walked, astar_path_cost(search));
        }
        astar_search_free(search);
        problem_free(&problem);
    }
}

TEST(a_reset_search_is_as_good_as_new) {
    struct random random = {4};
    for (int i = 0; i < PROBLEMS; i++) {
        struct problem problem = sample_problem(&random);
        sample_options(&random, &problem);
        const struct setup *setup = &problem.setup;
        struct solution fresh = solve(&problem);
        struct diagnostic error;
        astar_search *search = setup_start_search(setup, problem.map, &error);
        struct astar_event event;
        astar_reset(search, setup->goals[0], &setup->start, 1);
        astar_step(search);
        astar_next_event(search, &event);
        astar_reset(search, setup->start, setup->goals, setup->goal_count);
        struct solution again = solution_of(problem.map, &problem.setup, search);
        assert_int_equal(again.status, fresh.status);
        assert_int_equal(again.cost, fresh.cost);
        assert_memory_equal(&again.counters, &fresh.counters, sizeof again.counters);
        solution_free(&again);
        solution_free(&fresh);
        astar_search_free(search);
        problem_free(&problem);
    }
}

/* Running takes shortcuts that going event by event does not. */
TEST(running_to_the_end_leaves_what_every_event_would) {
    struct random random = {5};
    for (int i = 0; i < PROBLEMS; i++) {
        struct problem problem = sample_problem(&random);
        if (i % 2 == 0) {
            sample_options(&random, &problem);
        }
        struct diagnostic error;
        astar_search *run = setup_start_search(&problem.setup, problem.map, &error);
        astar_search *watched = setup_start_search(&problem.setup, problem.map, &error);
        astar_run(run);
        for (struct astar_event event; astar_next_event(watched, &event);) {
        }
        struct astar_counters counters[] = {astar_get_counters(run), astar_get_counters(watched)};
        assert_memory_equal(&counters[0], &counters[1], sizeof counters[0]);
        for (astar_node node = 0; node < astar_map_node_count(problem.map); node++) {
            struct astar_info got = astar_inspect(run, node);
            struct astar_info expected = astar_inspect(watched, node);
            assert_int_equal(got.state, expected.state);
            assert_int_equal(got.g, expected.g);
            assert_int_equal(got.parent, expected.parent);
        }
        astar_search_free(run);
        astar_search_free(watched);
        problem_free(&problem);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(optimal_searches_agree_with_bellman_ford),
        cmocka_unit_test(true_costs_are_true_and_the_computed_heuristics_consistent),
        cmocka_unit_test(the_open_set_is_read_and_taken_in_the_documented_order),
        cmocka_unit_test(the_current_nodes_g_is_the_cost_of_its_path),
        cmocka_unit_test(a_reset_search_is_as_good_as_new),
        cmocka_unit_test(running_to_the_end_leaves_what_every_event_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

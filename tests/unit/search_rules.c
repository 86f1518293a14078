/* The search rules, on problems small enough to check by hand. */
#include "../support/unit.h"

#include "base/buffer.h"
#include "runs/solution.h"
#include "text/number.h"

#include <stdio.h>

/* `outcome` is "COST: PATH / EXPANDED NODES". Frees the problem. */
static void check(struct problem problem, const char *run, const char *outcome) {
    must_set(&problem, run);
    struct solution solution;
    struct diagnostic error;
    assert_true(solution_find(problem.map, &problem.setup, &solution, &error));
    struct buffer text = {0};
    buffer_format(&text, "%s:", number_exact(solution.cost).text);
    for (size_t i = 0; i < solution.path.count; i++) {
        buffer_format(&text, " %s", node_name(problem.map, solution.path.items[i]).text);
    }
    buffer_add(&text, " /");
    for (size_t i = 0; i < solution.order.count; i++) {
        buffer_format(&text, " %s", node_name(problem.map, solution.order.items[i]).text);
    }
    assert_string_equal(text.items, outcome);
    ARRAY_FREE(&text);
    solution_free(&solution);
    problem_free(&problem);
}

TEST(an_overestimate_hides_the_cheapest_path) {
    check(must_load_builtin("four-nodes"), "astar", "5: A C D / A C");
    check(must_load_builtin("four-nodes"), "dijkstra", "4: A B C D / A B C");
    check(must_load_builtin("four-nodes-fixed"), "astar", "4: A B C D / A B C");
}

TEST(a_closed_node_is_reopened_unless_that_is_off) {
    check(must_load_builtin("reopen"), "astar", "5: S A C G / S B C A C");
    check(must_load_builtin("reopen"), "astar reopen=no", "6: S B C G / S B C A");
}

TEST(the_classic_mistakes_cost_more) {
    static const char early[] = "start: S\ngoal: G\nS -> G: 9\nS -> M: 2\nM -> G: 3\n";
    check(must_read(early, NULL), "astar", "5: S M G / S M");
    check(must_read(early, NULL), "astar goal-test=generate", "9: S G / S");
    check(must_read(early, NULL), "astar update=no", "9: S G / S M");
    check(must_read(early, NULL), "bfs", "9: S G / S");
    check(must_read("start: S\ngoal: S\nS -> A\n", NULL), "astar goal-test=generate", "0: S /");
}

TEST(sums_of_decimals_tie_exactly) {
    check(must_read("start: S\ngoal: G\nS -> A: 0.1\nA -> G: 0.7\nS -> G: 0.8\n", NULL), "astar",
          "0.8: S G / S A");
}

TEST(loops_zero_costs_and_parallel_edges_are_legal) {
    static const char graph[] =
        "start: S\ngoal: G\nS -- A: 0\nA -- A: 0\nA -> G: 8\nA -> G: 4\nS -> G: 5\n";
    check(must_read(graph, NULL), "astar", "4: S A G / S A");
}

TEST(grid_moves_follow_their_options) {
    check(must_load_builtin("diagonals"), "astar step-costs=10,14",
          "68: 0,0 1,0 2,0 3,0 4,1 5,2 5,3 / 0,0 1,1 1,0 2,0 3,0 4,1 5,2");
    check(must_read("moves: 8\nS#\n#G\n", NULL), "astar cut-corners=one", "inf: / 0,0");
    check(must_read("moves: 8\nS#\n#G\n", NULL), "astar cut-corners=always",
          "1.414214: 0,0 1,1 / 0,0");
    check(must_read("S.\n.G\n", NULL), "astar neighbors=S", "2: 0,0 0,1 1,1 / 0,0 0,1");
}

TEST(water_connects_only_to_water) {
    check(must_read("type octile\nheight 1\nwidth 3\nmap\n.W.\n", NULL), "astar", "inf: / 0,0");
    check(must_read("type octile\nheight 2\nwidth 2\nmap\nW.\nWW\n", NULL), "astar",
          "2: 0,0 0,1 1,1 / 0,0 0,1");
}

TEST(euclidean_h_is_rounded_down) {
    struct problem problem = must_read("heuristic: euclidean\nS.\n.G\n", NULL);
    struct diagnostic error;
    astar_search *search = setup_start_search(&problem.setup, problem.map, &error);
    assert_int_equal(astar_space_h(astar_get_space(search), 0), 1414213);
    astar_search_free(search);
    problem_free(&problem);
}

TEST(a_g_out_of_range_ends_the_search_and_never_wraps) {
    astar_map *map = NULL;
    astar_search *search = NULL;
    astar_node goal = 999;
    struct astar_options options = astar_default_options();
    options.algorithm = ASTAR_DIJKSTRA;
    options.straight_cost = ASTAR_MAX_COST;
    astar_grid_new(1000, 1, &map);
    astar_search_new(map, &options, &search);
    astar_reset(search, 0, &goal, 1);
    assert_int_equal(astar_run(search), ASTAR_OVERFLOW);
    assert_int_equal(astar_get_counters(search).steps, 923);
    astar_search_free(search);
    astar_map_free(map);
}

TEST(bad_arguments_get_codes) {
    astar_map *map = NULL;
    astar_search *search = NULL;
    astar_node wall = 1;
    struct astar_options options = astar_default_options();
    assert_int_equal(astar_grid_new(ASTAR_MAX_SIDE + 1, 1, &map), ASTAR_ERROR_LIMIT);
    assert_int_equal(astar_grid_new(2, 1, &map), ASTAR_OK);
    assert_int_equal(astar_grid_set(map, 2, ASTAR_WALL), ASTAR_ERROR_ARGUMENT);
    astar_grid_set(map, wall, ASTAR_WALL);
    options.heuristic = ASTAR_H_TABLE;
    assert_int_equal(astar_search_new(map, &options, &search), ASTAR_ERROR_HEURISTIC);
    options.heuristic = ASTAR_H_ZERO;
    options.moves = 6;
    assert_int_equal(astar_search_new(map, &options, &search), ASTAR_ERROR_ARGUMENT);
    options.moves = 8;
    assert_int_equal(astar_search_new(map, &options, &search), ASTAR_OK);
    assert_int_equal(astar_reset(search, 0, &wall, 1), ASTAR_ERROR_ARGUMENT);
    assert_int_equal(astar_step(search), ASTAR_NO_PATH);
    astar_search_free(search);
    astar_map_free(map);
}

TEST(old_queries_stay_forgotten) {
    struct problem problem = must_read("S..G\n", NULL);
    struct diagnostic error;
    astar_search *search = setup_start_search(&problem.setup, problem.map, &error);
    astar_run(search);
    for (int events = 0; events < 16; events++) {
        astar_reset(search, 0, problem.setup.goals, 1);
        for (astar_node node = 1; node < 4; node++) {
            assert_int_equal(astar_inspect(search, node).state, ASTAR_UNSEEN);
        }
        struct astar_event event;
        for (int i = 0; i < events; i++) {
            astar_next_event(search, &event);
        }
    }
    assert_int_equal(astar_run(search), ASTAR_FOUND);
    astar_search_free(search);
    problem_free(&problem);
}

TEST(a_caller_can_say_which_open_entry_is_taken_next) {
    struct problem problem = must_load_builtin("romania");
    struct diagnostic error;
    astar_search *search = setup_start_search(&problem.setup, problem.map, &error);
    astar_step(search);
    assert_int_equal(astar_choose(search, must_find(&problem, "Arad")), ASTAR_ERROR_ARGUMENT);
    assert_int_equal(astar_choose(search, must_find(&problem, "Zerind")), ASTAR_OK);
    astar_step(search);
    assert_int_equal(astar_current(search), must_find(&problem, "Zerind"));
    assert_int_equal(astar_inspect(search, must_find(&problem, "Oradea")).g, 146 * ASTAR_UNIT);
    astar_step(search);
    assert_int_equal(astar_current(search), must_find(&problem, "Sibiu"));
    astar_search_free(search);
    problem_free(&problem);
}

TEST(a_space_answers_without_a_search) {
    struct problem problem = must_load_builtin("romania");
    struct diagnostic error;
    astar_space *space = setup_make_space(&problem.setup, problem.map, &error);
    struct astar_neighbors neighbors;
    astar_space_neighbors(space, must_find(&problem, "Arad"), &neighbors);
    assert_int_equal(neighbors.count, 3);
    assert_int_equal(astar_space_h(space, must_find(&problem, "Arad")), 366 * ASTAR_UNIT);
    assert_true(astar_space_is_goal(space, must_find(&problem, "Bucharest")));
    assert_false(astar_space_is_goal(space, must_find(&problem, "Arad")));
    astar_space_free(space);
    problem_free(&problem);
}

TEST(a_dead_end_has_an_infinite_h_and_is_taken_last) {
    static const char graph[] = "start: S\ngoal: G\nS -> D: 1\nS -> A: 5\nA -> B: 1\nG: h=0\n";
    static const char *const runs[][2] = {
        {"astar", "S A B D"}, {"greedy", "S A B D"}, {"astar weight=0", "S D A B"}};
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        struct problem problem = must_read(graph, NULL);
        assert_int_equal(astar_graph_set_h(problem.map, must_find(&problem, "D"), ASTAR_INFINITY),
                         ASTAR_OK);
        char wanted[64];
        snprintf(wanted, sizeof wanted, "%s: / %s", number_exact(ASTAR_INFINITY).text, runs[i][1]);
        check(problem, runs[i][0], wanted);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_overestimate_hides_the_cheapest_path),
        cmocka_unit_test(a_closed_node_is_reopened_unless_that_is_off),
        cmocka_unit_test(the_classic_mistakes_cost_more),
        cmocka_unit_test(sums_of_decimals_tie_exactly),
        cmocka_unit_test(loops_zero_costs_and_parallel_edges_are_legal),
        cmocka_unit_test(grid_moves_follow_their_options),
        cmocka_unit_test(water_connects_only_to_water),
        cmocka_unit_test(euclidean_h_is_rounded_down),
        cmocka_unit_test(a_g_out_of_range_ends_the_search_and_never_wraps),
        cmocka_unit_test(bad_arguments_get_codes),
        cmocka_unit_test(old_queries_stay_forgotten),
        cmocka_unit_test(a_caller_can_say_which_open_entry_is_taken_next),
        cmocka_unit_test(a_space_answers_without_a_search),
        cmocka_unit_test(a_dead_end_has_an_infinite_h_and_is_taken_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* What the built-in graphs say about themselves is true. */
#include "../support/unit.h"

#include "runs/solution.h"

static void assert_pays(struct problem problem, const char *run, int cost, const char *goal) {
    must_set(&problem, run);
    struct solution solution;
    struct diagnostic error;
    assert_true(solution_find(problem.map, &problem.setup, &solution, &error));
    assert_int_equal(solution.cost, cost * ASTAR_UNIT);
    assert_int_equal(solution.path.items[solution.path.count - 1], must_find(&problem, goal));
    solution_free(&solution);
    problem_free(&problem);
}

TEST(the_costs_that_they_quote_are_paid) {
    assert_pays(must_load_builtin("taiwan"), "astar", 420, "台東");
    assert_pays(must_load_builtin("taiwan"), "greedy", 480, "台東");
    assert_pays(must_load_builtin("one-way"), "astar", 12, "School");
    struct problem back = must_load_builtin("one-way");
    back.setup.start = must_find(&back, "School");
    back.setup.goals[0] = must_find(&back, "Home");
    assert_pays(back, "dijkstra", 2, "Home");
    assert_pays(must_load_builtin("two-goals"), "astar", 9, "South Inn");
    assert_pays(must_load_builtin("two-goals"), "greedy", 11, "North Inn");
}

TEST(their_estimates_are_consistent) {
    static const char *const names[] = {"romania", "taiwan", "one-way", "two-goals"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct problem problem = must_load_builtin(names[i]);
        for (size_t j = 0; j < astar_graph_edge_count(problem.map); j++) {
            struct astar_edge edge = astar_graph_edge(problem.map, j);
            astar_cost drop =
                astar_graph_h(problem.map, edge.from) - astar_graph_h(problem.map, edge.to);
            assert_true(drop <= edge.cost && (!edge.both_ways || -drop <= edge.cost));
        }
        for (size_t j = 0; j < problem.setup.goal_count; j++) {
            assert_int_equal(astar_graph_h(problem.map, problem.setup.goals[j]), 0);
        }
        problem_free(&problem);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_costs_that_they_quote_are_paid),
        cmocka_unit_test(their_estimates_are_consistent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The library's formulas for h: their arithmetic, their faults, and the searches that they give. */
#include "../support/sample.h"
#include "../support/unit.h"

#include <stdio.h>
#include <string.h>

static struct astar_options with_formula(struct astar_options options, const char *text) {
    options.heuristic = ASTAR_H_FORMULA;
    snprintf(options.formula, sizeof options.formula, "%s", text);
    return options;
}

static const char field[] = "S....\n.....\n.....\n....G\n";

/* The h of the start, or ASTAR_INFINITY with the fault. */
static astar_cost h_of_start(const struct problem *problem, const char *text,
                             struct astar_fault *fault) {
    const struct setup *setup = &problem->setup;
    struct astar_options options = with_formula(setup->options, text);
    astar_space *space = NULL;
    astar_cost h = ASTAR_INFINITY;
    *fault = astar_check_formula(problem->map, text);
    if (astar_space_new(problem->map, &options, &space) == ASTAR_OK) {
        if (astar_space_aim(space, setup->start, setup->goals, setup->goal_count) == ASTAR_OK) {
            h = astar_space_h(space, setup->start);
        }
        *fault = astar_space_fault(space);
    }
    astar_space_free(space);
    return h;
}

TEST(it_is_worked_out_in_millionths_and_rounded_down) {
    static const struct {
        const char *text;
        astar_cost h;
    } cases[] = {
        {"dx + dy", 7000000},
        {"DX^2 + dy**2", 25000000},
        {"sqrt(dx*dx + dy*dy)", 5000000},
        {"(dx^2 + dy^2)^0.5", 5000000},
        {"1 + 2 * 3 - 4 / 8", 6500000},
        {"2^3^2", 512000000},
        {"10 - -2^2", 14000000},
        {"9 - 3 - 2", 4000000},
        {"2 / 3", 666666},
        {"1 + -2 / 3", 333333},
        {"sqrt(2)", 1414213},
        {"2^-2", 250000},
        {"4^1.5", 8000000},
        {"16^.25", 2000000},
        {"2^0.1", 1071773},
        {"1.1^3", 1331000},
        {"9 + (-2)^3", 1000000},
        {"0^0", 1000000},
        {"min(9, 2, 5) + max(1, 3)", 5000000},
        {"abs(x - gx) + sy + gy", 7000000},
        {"max(chebyshev, perfect)", 7000000},
        {"10000000000^2 / 10000000000 / 1000", 10000000000000},
    };
    struct problem problem = must_read(field, NULL);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct astar_fault fault;
        astar_cost h = h_of_start(&problem, cases[i].text, &fault);
        if (h != cases[i].h) {
            fail_msg("%s gave %lld", cases[i].text, (long long)h);
        }
    }
    problem_free(&problem);
}

TEST(a_fault_has_its_place_and_its_node) {
    static const struct {
        const char *text;
        struct astar_fault fault;
    } cases[] = {
        {"dx + dz", {ASTAR_FAULT_UNKNOWN_NAME, 5, 2, ASTAR_NO_NODE}},
        {"dx + 距離", {ASTAR_FAULT_UNKNOWN_NAME, 5, 6, ASTAR_NO_NODE}},
        {"2dx", {ASTAR_FAULT_SYNTAX, 1, 2, ASTAR_NO_NODE}},
        {"(dx + dy", {ASTAR_FAULT_SYNTAX, 8, 0, ASTAR_NO_NODE}},
        {"1.2.3", {ASTAR_FAULT_SYNTAX, 0, 5, ASTAR_NO_NODE}},
        {"", {ASTAR_FAULT_SYNTAX, 0, 0, ASTAR_NO_NODE}},
        {"1 + max(dx)", {ASTAR_FAULT_ARGUMENTS, 4, 3, ASTAR_NO_NODE}},
        {"abs(dx, dy)", {ASTAR_FAULT_ARGUMENTS, 0, 3, ASTAR_NO_NODE}},
        {"misplaced", {ASTAR_FAULT_UNFIT_NAME, 0, 9, ASTAR_NO_NODE}},
        {"---------------------1", {ASTAR_FAULT_TOO_DEEP, 21, 1, ASTAR_NO_NODE}},
        {"dx - 1", {ASTAR_FAULT_NEGATIVE, 3, 1, 4}},
        {"1 / dy", {ASTAR_FAULT_DIVISION, 2, 1, 15}},
        {"sqrt(1 - x)", {ASTAR_FAULT_ROOT, 0, 4, 2}},
        {"x^99", {ASTAR_FAULT_TOO_LARGE, 1, 1, 2}},
        {"1.5^9999", {ASTAR_FAULT_TOO_LARGE, 3, 1, 0}},
    };
    struct problem problem = must_read(field, NULL);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct astar_fault got;
        struct astar_fault wanted = cases[i].fault;
        if (h_of_start(&problem, cases[i].text, &got) != ASTAR_INFINITY ||
            got.kind != wanted.kind || got.at != wanted.at || got.length != wanted.length ||
            got.node != wanted.node) {
            fail_msg("%s: %d at %zu+%zu, node %u", cases[i].text, got.kind, got.at, got.length,
                     got.node);
        }
    }
    char too_long[ASTAR_MAX_FORMULA + 2] = "1";
    memset(too_long + 1, ' ', ASTAR_MAX_FORMULA);
    assert_int_equal(astar_check_formula(problem.map, too_long).kind, ASTAR_FAULT_TOO_LONG);
    problem_free(&problem);
}

TEST(a_graph_has_coordinates_only_if_every_node_has_a_position) {
    struct astar_fault fault;
    struct problem problem =
        must_read("start: A\ngoal: B\nA -- B: 9\nA: h=2 at=-1,0.5\nB: h=0 at=2,4.5\n", NULL);
    assert_int_equal(h_of_start(&problem, "sqrt(dx^2 + dy^2) + table", &fault), 7 * ASTAR_UNIT);
    problem_free(&problem);
    problem = must_read("start: A\ngoal: B\nA -- B: 9\n", NULL);
    h_of_start(&problem, "dx", &fault);
    assert_int_equal(fault.kind, ASTAR_FAULT_NO_COORDINATES);
    problem_free(&problem);
}

TEST(on_a_puzzle_a_fault_ends_the_search_at_its_board) {
    struct problem problem = must_read("8 6 7\n2 5 4\n3 _ 1\n", NULL);
    struct astar_options options =
        with_formula(problem.setup.options, "manhattan + 0 / (misplaced - 3)");
    astar_search *search = NULL;
    assert_int_equal(astar_search_new(problem.map, &options, &search), ASTAR_OK);
    assert_int_equal(astar_reset(search, problem.setup.start, problem.setup.goals, 1), ASTAR_OK);
    assert_int_equal(astar_run(search), ASTAR_OVERFLOW);
    struct astar_fault fault = astar_space_fault(astar_get_space(search));
    assert_int_equal(fault.kind, ASTAR_FAULT_DIVISION);
    struct astar_term terms[ASTAR_MAX_FORMULA];
    astar_node goal = ASTAR_NO_NODE;
    assert_int_equal(astar_space_terms(astar_get_space(search), fault.node, terms, &goal), 2);
    assert_int_equal(terms[1].at, strlen("manhattan + 0 / ("));
    assert_int_equal(terms[1].value, 3 * ASTAR_UNIT);
    assert_int_equal(goal, problem.setup.goals[0]);
    astar_search_free(search);
    problem_free(&problem);
}

static void assert_same_trace(const struct problem *problem, struct astar_options built_in,
                              const char *text) {
    const struct setup *setup = &problem->setup;
    const struct astar_options options[2] = {built_in, with_formula(built_in, text)};
    astar_search *searches[2];
    for (size_t i = 0; i < 2; i++) {
        assert_int_equal(astar_search_new(problem->map, &options[i], &searches[i]), ASTAR_OK);
        assert_int_equal(astar_reset(searches[i], setup->start, setup->goals, setup->goal_count),
                         ASTAR_OK);
    }
    struct astar_event events[2];
    while (astar_next_event(searches[0], &events[0])) {
        assert_true(astar_next_event(searches[1], &events[1]));
        assert_int_equal(events[0].node, events[1].node);
        assert_int_equal(events[0].outcome, events[1].outcome);
        assert_int_equal(astar_inspect(searches[0], events[0].node).f,
                         astar_inspect(searches[1], events[1].node).f);
    }
    assert_int_equal(astar_get_status(searches[0]), astar_get_status(searches[1]));
    astar_search_free(searches[0]);
    astar_search_free(searches[1]);
}

TEST(each_built_in_grid_heuristic_gives_the_trace_of_its_formula) {
    static const struct {
        enum astar_heuristic heuristic;
        const char *text;
    } pairs[] = {
        {ASTAR_H_MANHATTAN, "dx + dy"},
        {ASTAR_H_OCTILE, "max(dx, dy) + 0.414214 * min(dx, dy)"},
        {ASTAR_H_EUCLIDEAN, "sqrt(dx*dx + dy*dy)"},
        {ASTAR_H_CHEBYSHEV, "max(abs(x - gx), abs(y - gy))"},
        {ASTAR_H_ZERO, "0"},
        {ASTAR_H_PERFECT, "1 * perfect"},
        {ASTAR_H_LANDMARKS, "max(zero, landmarks)"},
    };
    static const enum astar_algorithm algorithms[] = {ASTAR_ASTAR, ASTAR_GREEDY, ASTAR_IDASTAR,
                                                      ASTAR_BIDIRECTIONAL};
    struct random random = {24};
    for (size_t grids = 0; grids < 200;) {
        struct problem problem = sample_problem(&random);
        struct astar_options options = astar_default_options();
        options.moves = problem.setup.options.moves;
        options.algorithm = algorithms[grids % COUNT_OF(algorithms)];
        options.max_steps = 200;
        for (size_t i = 0; astar_map_is_grid(problem.map) && i < COUNT_OF(pairs); i++) {
            options.heuristic = pairs[i].heuristic;
            assert_same_trace(&problem, options, pairs[i].text);
        }
        grids += astar_map_is_grid(problem.map);
        problem_free(&problem);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_worked_out_in_millionths_and_rounded_down),
        cmocka_unit_test(a_fault_has_its_place_and_its_node),
        cmocka_unit_test(a_graph_has_coordinates_only_if_every_node_has_a_position),
        cmocka_unit_test(on_a_puzzle_a_fault_ends_the_search_at_its_board),
        cmocka_unit_test(each_built_in_grid_heuristic_gives_the_trace_of_its_formula),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

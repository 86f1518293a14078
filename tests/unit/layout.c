#include "../support/random_graph.h"
#include "../support/unit.h"

#include "layout/layout.h"

static struct layout layout_of(const struct problem *problem, double aspect) {
    return layout_new(problem->map, &problem->setup, aspect);
}

static void assert_inside(const struct layout *layout) {
    for (size_t i = 0; i < layout->count; i++) {
        assert_true(layout->at[i].x >= 0 && layout->at[i].x <= layout->width);
        assert_true(layout->at[i].y >= 0 && layout->at[i].y <= layout->height);
    }
}

static void assert_point(struct vector point, double x, double y) {
    assert_true(distance(point, (struct vector){x, y}) < 1e-9);
}

TEST(positions_in_the_file_are_kept) {
    struct problem problem = must_read("start: A\ngoal: C\nA -- B\nB -- C\n"
                                       "A: at=10,-10\nB: at=50,10\nC: at=20,0\n",
                                       NULL);
    struct layout layout = layout_of(&problem, 0);
    assert_point(layout.at[must_find(&problem, "B")], 1, 0.5);
    assert_point(layout.at[must_find(&problem, "C")], 0.25, 0.25);
    layout_free(&layout);
    layout = layout_of(&problem, 3);
    assert_point(layout.at[must_find(&problem, "B")], 3, 1);
    layout_free(&layout);
    problem_free(&problem);
}

TEST(nodes_with_no_place_of_their_own_fit_in_among_the_rest) {
    struct problem problem = must_read("start: A\ngoal: C\nA -- B\nB -- C\nC -- D\nD -- A\nB -- E\n"
                                       "A: at=9,0\nB: at=9,9\nC: at=0,9\nE: at=9,9\n",
                                       NULL);
    struct layout layout = layout_of(&problem, 0);
    struct vector a = layout.at[must_find(&problem, "A")];
    struct vector b = layout.at[must_find(&problem, "B")];
    assert_point(layout.at[must_find(&problem, "C")], b.x - (b.y - a.y), b.y);
    struct readability readability = layout_readability(&layout, problem.map);
    assert_int_equal(readability.crossings, 0);
    assert_true(readability.node_to_node > 0.3);
    layout_free(&layout);
    problem_free(&problem);
}

TEST(readability_is_measured) {
    struct problem problem = must_read("start: A\ngoal: C\nA -- C\nC -> A\nB -- D\nA -- A\n"
                                       "A: at=0,1\nB: at=1,0\nC: at=4,1\nD: at=1,4\n",
                                       NULL);
    struct layout layout = layout_of(&problem, 0);
    struct readability readability = layout_readability(&layout, problem.map);
    assert_int_equal(readability.crossings, 1);
    assert_point((struct vector){readability.node_to_node, readability.node_to_edge}, sqrt(2) / 4,
                 0.25);
    layout_free(&layout);
    problem_free(&problem);
}

TEST(disconnected_parts_are_apart) {
    struct problem problem =
        must_read("start: A\ngoal: Z\nA -- B\nB -- C\nC -- A\nX -- Y\nY -- Z\nZ -- X\n", NULL);
    struct layout layout = layout_of(&problem, 2);
    for (const char *left = "ABC"; *left != '\0'; left++) {
        for (const char *right = "XYZ"; *right != '\0'; right++) {
            assert_true(layout.at[must_find(&problem, (char[]){*left, 0})].x + 0.3 <
                        layout.at[must_find(&problem, (char[]){*right, 0})].x);
        }
    }
    layout_free(&layout);
    problem_free(&problem);
}

TEST(random_graphs_run_left_to_right_and_are_clear) {
    enum {
        GRAPHS = 100
    };
    size_t crossings = 0;
    for (int seed = 0; seed < GRAPHS; seed++) {
        struct problem problem = random_graph((uint64_t)seed, 2 + seed % 25);
        struct layout layout = layout_of(&problem, 1.6);
        struct layout again = layout_of(&problem, 1.6);
        assert_memory_equal(layout.at, again.at, layout.count * sizeof *layout.at);
        assert_inside(&layout);
        assert_true(layout.at[problem.setup.start].x < layout.at[problem.setup.goals[0]].x);
        struct readability readability = layout_readability(&layout, problem.map);
        assert_true(readability.node_to_node > 0.06 && readability.node_to_edge > 0.04);
        crossings += readability.crossings;
        layout_free(&layout);
        layout_free(&again);
        problem_free(&problem);
    }
    assert_in_range(crossings, 0, GRAPHS / 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(positions_in_the_file_are_kept),
        cmocka_unit_test(nodes_with_no_place_of_their_own_fit_in_among_the_rest),
        cmocka_unit_test(readability_is_measured),
        cmocka_unit_test(disconnected_parts_are_apart),
        cmocka_unit_test(random_graphs_run_left_to_right_and_are_clear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

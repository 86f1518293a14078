/* Judging a heuristic. */
#include "../support/unit.h"

#include "teach/audit.h"

static struct audit must_audit(const struct problem *problem) {
    struct audit audit;
    struct diagnostic error;
    assert_true(audit_run(problem->map, &problem->setup, &audit, &error));
    return audit;
}

static void assert_verdict(const char *map, const char *run, const char *verdict) {
    struct problem problem = must_read(map, NULL);
    must_set(&problem, run);
    struct audit audit = must_audit(&problem);
    assert_string_equal(audit_verdict(LANGUAGE_EN, &audit), verdict);
    audit_free(&audit);
    problem_free(&problem);
}

TEST(h_is_judged_before_weight_and_whatever_the_algorithm) {
    assert_verdict("S.\n.G\n", "astar weight=5", "h consistent");
    assert_verdict("S.\n.G\n", "dijkstra moves=8 heuristic=manhattan", "h overestimates");
    assert_verdict("S.\n.G\n", "bfs moves=8", "h consistent");
}

TEST(a_dead_end_never_overestimates_but_a_goal_can) {
    assert_verdict("start: A\ngoal: B\nA -> B\nA -> C\nA: h=1\nB: h=0\nC: h=99\n", "astar",
                   "h consistent");
    assert_verdict("start: A\ngoal: B\nA -> B\nA: h=1\nB: h=0.000001\n", "astar",
                   "h overestimates");
}

TEST(an_inconsistent_edge_marks_the_node_it_leaves) {
    struct problem problem = must_load_builtin("reopen");
    struct audit audit = must_audit(&problem);
    assert_true(audit.admissible && !audit.consistent);
    assert_int_equal(audit.offender_count, 1);
    assert_int_equal(audit.true_costs[must_find(&problem, "B")], 5 * ASTAR_UNIT);
    assert_string_equal(audit_describe_node(LANGUAGE_EN, &audit, must_find(&problem, "A")).text,
                        "A -> C: h(A) = 4 is more than cost + h(C) = 1 + 1 = 2.");
    assert_string_equal(audit_describe_node(LANGUAGE_EN, &audit, must_find(&problem, "C")).text,
                        "");
    audit_free(&audit);
    problem_free(&problem);
}

TEST(all_are_counted_and_the_worst_are_kept_in_order) {
    struct problem problem = must_read("G...\n....\n....\n...S\n", NULL);
    must_set(&problem, "astar moves=8 heuristic=manhattan");
    struct audit audit = must_audit(&problem);
    assert_int_equal(audit.overestimates.count, 9);
    assert_int_equal(audit.overestimates.kept, AUDIT_WORST);
    const char *const worst[AUDIT_WORST] = {"3,3", "2,2", "3,2", "2,3", "1,1"};
    for (size_t i = 0; i < AUDIT_WORST; i++) {
        assert_int_equal(audit.overestimates.worst[i].node, must_find(&problem, worst[i]));
    }
    audit_free(&audit);
    problem_free(&problem);
}

static bool never(void *context, size_t done, size_t total) {
    (void)context;
    return done > total;
}

TEST(it_can_be_canceled) {
    astar_map *map = NULL;
    assert_int_equal(astar_grid_new(200, 200, &map), ASTAR_OK);
    struct setup setup = setup_default();
    setup.start = 1;
    setup.goal_count = 1;
    setup.options.keep_going = never;
    struct audit audit;
    struct diagnostic error;
    assert_false(audit_run(map, &setup, &audit, &error));
    assert_int_equal(error.message, MSG_CANCELED);
    assert_null(audit.offenders);
    astar_map_free(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(h_is_judged_before_weight_and_whatever_the_algorithm),
        cmocka_unit_test(a_dead_end_never_overestimates_but_a_goal_can),
        cmocka_unit_test(an_inconsistent_edge_marks_the_node_it_leaves),
        cmocka_unit_test(all_are_counted_and_the_worst_are_kept_in_order),
        cmocka_unit_test(it_can_be_canceled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

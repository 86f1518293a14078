/* A query with no goals, in the library and in a study. */
#include "../support/unit.h"

#include "study/changes.h"

TEST(only_a_search_that_needs_no_goal_takes_none) {
    struct problem problem = must_load_builtin("one-way");
    astar_node school = astar_graph_find(problem.map, "School");
    for (enum astar_algorithm algorithm = 0; algorithm < ASTAR_JPS; algorithm++) {
        struct astar_options options = astar_default_options();
        options.algorithm = algorithm;
        astar_search *search = NULL;
        assert_int_equal(astar_search_new(problem.map, &options, &search), ASTAR_OK);
        bool can = algorithm == ASTAR_DIJKSTRA || algorithm == ASTAR_BFS || algorithm == ASTAR_DFS;
        assert_int_equal(astar_reset(search, problem.setup.start, NULL, 0),
                         can ? ASTAR_OK : ASTAR_ERROR_ARGUMENT);
        assert_int_equal(astar_run(search), can ? ASTAR_DONE : ASTAR_NO_PATH);
        assert_int_equal(astar_inspect(search, school).state, can ? ASTAR_CLOSED : ASTAR_UNSEEN);
        assert_int_equal(astar_reset(search, problem.setup.start, &school, 1), ASTAR_OK);
        assert_int_equal(astar_run(search), ASTAR_FOUND);
        astar_search_free(search);
    }
    problem_free(&problem);
}

static void assert_all_done(const struct study *study) {
    assert_int_equal(study->race.count, 3);
    for (size_t i = 0; i < study->race.count; i++) {
        assert_int_equal(run_result(study->race.runs[i]), RUN_DONE);
    }
}

TEST(the_runs_change_when_the_goal_is_taken_away) {
    struct study study = {0};
    struct diagnostic error;
    assert_true(study_open(&study, must_load_builtin("one-way"), NULL, (struct watch){0}, &error));
    assert_true(study_set_option(&study, ALL_RUNS, OPTION_GOAL, "none", &error));
    assert_all_done(&study);
    assert_false(study_set_option(&study, 0, OPTION_ALGORITHM, "astar", &error));

    study_move_cursor(&study, astar_graph_find(study.problem.map, "Pier"));
    study_change(&study, CHANGE_GOAL, true, LANGUAGE_EN);
    assert_true(study_set_option(&study, 0, OPTION_ALGORITHM, "astar", &error));
    assert_int_equal(run_result(study.race.runs[0]), RUN_FOUND);
    study_edit(&study, (struct request){.name = REQUEST_UNDO}, LANGUAGE_EN);
    assert_all_done(&study);
    study_close(&study);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_search_that_needs_no_goal_takes_none),
        cmocka_unit_test(the_runs_change_when_the_goal_is_taken_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

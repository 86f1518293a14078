/* A watch on a live search must find the rivals that the log does. */
#include "../support/sample.h"
#include "../support/unit.h"

#include "teach/rivals.h"

static void check_watch(const struct problem *problem) {
    struct diagnostic error;
    struct run *run = run_new(problem->map, &problem->setup, &error);
    run_record(run, SIZE_MAX);
    astar_search *search = setup_start_search(&problem->setup, problem->map, &error);
    struct rival_watch watch = rival_watch_new(search);
    struct astar_event event;
    for (size_t step = 0; astar_next_event(search, &event);) {
        rival_watch_see(&watch, search, &event);
        if (event.kind == ASTAR_SELECT) {
            struct rivals logged = rivals_at(snapshot_of_step(run, ++step));
            assert_int_equal(watch.latest.runner_up.node, logged.runner_up.node);
            bool is_queue = problem->setup.options.algorithm == ASTAR_BFS;
            assert_int_equal(is_queue ? 0 : watch.latest.tied, logged.tied);
        }
    }
    rival_watch_free(&watch);
    astar_search_free(search);
    run_free(run);
}

TEST(the_watch_agrees_with_the_log) {
    struct random random = {12};
    for (int i = 0; i < 500; i++) {
        struct problem problem = sample_problem(&random);
        sample_options(&random, &problem);
        check_watch(&problem);
        problem_free(&problem);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_watch_agrees_with_the_log),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

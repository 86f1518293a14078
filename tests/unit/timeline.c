/* A recorded run, read at any moment, against the library paused at that moment. */
#include "../support/sample.h"
#include "../support/unit.h"

#include "maps/generate.h"
#include "runs/race.h"

static void check_nodes(struct nodes *recorded, const astar_node *live, size_t count,
                        bool is_reversed) {
    assert_int_equal(recorded->count, count);
    for (size_t i = 0; i < count; i++) {
        assert_int_equal(recorded->items[i], live[is_reversed ? count - 1 - i : i]);
    }
    ARRAY_FREE(recorded);
}

static void check_same(struct snapshot now, astar_search *search) {
    for (astar_node node = 0; node < astar_map_node_count(run_map(now.run)); node++) {
        struct astar_info recorded = snapshot_inspect(now, node);
        struct astar_info live = astar_inspect(search, node);
        assert_true(recorded.state == live.state && recorded.g == live.g && recorded.h == live.h &&
                    recorded.f == live.f && recorded.parent == live.parent);
    }
    struct astar_counters recorded = snapshot_counters(now);
    struct astar_counters live = astar_get_counters(search);
    assert_memory_equal(&recorded, &live, sizeof live);
    assert_int_equal(snapshot_current(now), astar_current(search));
    assert_int_equal(snapshot_status(now), astar_get_status(search));

    astar_node nodes[SAMPLE_NODES];
    struct nodes listed = {0};
    for (size_t limit = 1; limit <= SAMPLE_NODES; limit *= 4) {
        snapshot_open(now, limit, &listed);
        check_nodes(&listed, nodes, astar_open_set(search, nodes, limit), false);
    }
    snapshot_closed(now, SIZE_MAX, &listed);
    check_nodes(&listed, nodes, astar_closed_set(search, nodes, SAMPLE_NODES), true);
    snapshot_path(now, snapshot_current(now), &listed);
    check_nodes(&listed, nodes, astar_path(search, nodes, SAMPLE_NODES), false);
}

TEST(going_back_shows_what_was_first_seen) {
    struct random random = {5};
    for (int i = 0; i < 600; i++) {
        struct problem problem = sample_problem(&random);
        sample_options(&random, &problem);
        struct diagnostic error;
        astar_search *search = setup_start_search(&problem.setup, problem.map, &error);
        struct run *growing = run_new(problem.map, &problem.setup, &error);
        struct run *finished = run_new(problem.map, &problem.setup, &error);
        run_record(finished, SIZE_MAX);
        struct astar_event event;
        moment at = 0;
        check_same((struct snapshot){finished, 0}, search);
        while (astar_next_event(search, &event)) {
            struct run_event logged = run_event_at(finished, ++at);
            assert_true(logged.kind == event.kind && logged.values.node == event.node &&
                        logged.outcome == event.outcome);
            struct astar_info live = astar_inspect(search, event.node);
            bool is_offer = event.kind == ASTAR_NEIGHBOR;
            assert_int_equal(logged.values.g, is_offer ? event.offer : live.g);
            assert_int_equal(logged.values.h, live.h);
            if (!is_offer || astar_opens(event.outcome)) {
                assert_int_equal(logged.values.f, live.f);
            }
            check_same((struct snapshot){finished, at}, search);
            size_t step = astar_get_counters(search).steps;
            assert_int_equal(run_end_of_step(finished, step) == at, event.ends_step);
            run_record(growing, step);
            check_same((struct snapshot){growing, at}, search);
        }
        assert_int_equal(run_end_of_step(finished, SIZE_MAX), at);
        run_free(growing);
        run_free(finished);
        astar_search_free(search);
        problem_free(&problem);
    }
}

TEST(the_open_set_is_right_across_many_blocks_of_the_log) {
    struct problem problem = generate_problem(&(struct recipe){GRID_TERRAIN, 40, 40, 1});
    must_set(&problem, "dijkstra moves=8");
    struct diagnostic error;
    astar_search *search = setup_start_search(&problem.setup, problem.map, &error);
    struct run *run = run_new(problem.map, &problem.setup, &error);
    run_record(run, SIZE_MAX);
    for (size_t step = 1; astar_step(search) == ASTAR_RUNNING; step++) {
        astar_node nodes[256];
        struct nodes listed = {0};
        snapshot_open(snapshot_of_step(run, step), COUNT_OF(nodes), &listed);
        check_nodes(&listed, nodes, astar_open_set(search, nodes, COUNT_OF(nodes)), false);
    }
    assert_true(run_recorded_steps(run) > 1000);
    run_free(run);
    astar_search_free(search);
    problem_free(&problem);
}

TEST(a_node_knows_its_history) {
    struct problem problem = must_load_builtin("reopen");
    struct diagnostic error;
    struct run *run = run_new(problem.map, &problem.setup, &error);
    run_record(run, SIZE_MAX);
    struct milestones history = {0};
    run_history(run, must_find(&problem, "C"), &history);
    run_history(run, must_find(&problem, "G"), &history);
    static const size_t wanted[][3] = {
        {MILESTONE_ADDED, 2, 3},   {MILESTONE_CLOSED, 3, 3}, {MILESTONE_REOPENED, 4, 2},
        {MILESTONE_CLOSED, 5, 2},  {MILESTONE_ADDED, 3, 6},  {MILESTONE_UPDATED, 5, 5},
        {MILESTONE_REACHED, 6, 5},
    };
    assert_int_equal(history.count, COUNT_OF(wanted));
    for (size_t i = 0; i < history.count; i++) {
        assert_int_equal(history.items[i].kind, wanted[i][0]);
        assert_int_equal(history.items[i].step, wanted[i][1]);
        assert_int_equal(history.items[i].g, wanted[i][2] * ASTAR_UNIT);
    }
    ARRAY_FREE(&history);
    run_free(run);
    problem_free(&problem);
}

TEST(a_race_is_as_long_as_its_longest_run_and_knows_where_runs_differ) {
    struct problem problem = must_load_builtin("romania");
    struct lineup lineup = lineup_default();
    struct race race;
    struct diagnostic error;
    assert_true(race_start(&race, problem.map, &problem.setup, &lineup, &error));
    assert_false(race_length_is_known(&race));
    race_finish(&race);
    assert_int_equal(race_reach(&race), 13);
    assert_int_equal(race_optimum(&race, 2)->cost, 418 * ASTAR_UNIT);
    assert_int_equal(snapshot_step(snapshot_of_step(race.runs[2], 9)), 4);
    struct difference difference;
    assert_true(race_next_difference(&race, 0, &difference));
    assert_true(difference.step == 2 && difference.first == 0 && difference.second == 1);
    assert_false(race_next_difference(&race, 7, &difference));
    race_free(&race);
    lineup_free(&lineup);
    problem_free(&problem);
}

TEST(a_written_run_reads_back_with_its_wrong_numbers_and_impossible_moves) {
    struct problem problem = must_load_builtin("romania");
    astar_node arad = must_find(&problem, "Arad");
    astar_node goal = must_find(&problem, "Bucharest");
    const struct run_event events[] = {
        {ASTAR_SELECT, .values = {arad, 0, 0, 7, 8, ASTAR_FORWARD}},
        {ASTAR_GOAL_TEST, .values = {arad, 0, 0, 7, 8, ASTAR_FORWARD}},
        {ASTAR_NEIGHBOR, .values = {goal, 1, 5, 6, 2, ASTAR_FORWARD}, .outcome = ASTAR_ADDED,
         .move_cost = 4},
        {ASTAR_SELECT, .taken = 1, .values = {goal, 1, 5, 6, 2, ASTAR_FORWARD}},
        {ASTAR_GOAL_TEST, .values = {goal, 1, 5, 6, 2, ASTAR_FORWARD}, .result = ASTAR_RESULT_GOAL},
    };
    struct diagnostic error;
    struct run *run = run_new_written(problem.map, &problem.setup, &error);
    for (moment at = 1; at <= COUNT_OF(events); at++) {
        run_write(run, events[at - 1]);
        assert_int_equal(run_event_at(run, at).values.f, events[at - 1].values.f);
    }
    run_end(run, RUN_FOUND);
    struct astar_info info = snapshot_inspect(snapshot_of_step(run, 1), goal);
    assert_true(info.state == ASTAR_OPEN && info.parent == arad);
    assert_true(info.g == 5 && info.h == 6 && info.f == 2);
    assert_int_equal(snapshot_current(snapshot_of_step(run, 2)), goal);
    assert_int_equal(run_cost(run), 5);
    run_free(run);
    problem_free(&problem);
}

static struct run *whole_run(const struct problem *problem) {
    struct diagnostic error;
    struct run *run = run_new(problem->map, &problem->setup, &error);
    run_record(run, SIZE_MAX);
    return run;
}

TEST(a_node_with_many_entries_stands_as_its_first_open_one) {
    struct problem problem = must_load_builtin("romania");
    must_set(&problem, "dijkstra repeats=allow");
    problem.setup.goals[0] = must_find(&problem, "Neamt");
    struct run *run = whole_run(&problem);
    assert_int_equal(snapshot_inspect(snapshot_of_step(run, 247), must_find(&problem, "Sibiu")).g,
                     581 * ASTAR_UNIT);
    /* In any order of asking, since the log remembers its last answers. */
    struct random random = {21};
    moment at = 0;
    for (int i = 0; i < 600; i++) {
        at = (at + 6000 + (moment)random_between(&random, 0, i % 50 > 0 ? 20 : 3000) - 10) % 3000;
        struct snapshot now = {run, at};
        struct entry_ids open = {0};
        snapshot_open_entries(now, snapshot_counters(now).open, &open);
        bool is_met[20] = {false};
        for (size_t rank = 0; rank < open.count; rank++) {
            astar_node node = run_node(run, open.items[rank]);
            if (!is_met[node] && node != snapshot_current(now)) {
                assert_int_equal(snapshot_entry_for(now, node), open.items[rank]);
            }
            is_met[node] = true;
        }
        ARRAY_FREE(&open);
    }
    run_free(run);
    problem_free(&problem);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(going_back_shows_what_was_first_seen),
        cmocka_unit_test(the_open_set_is_right_across_many_blocks_of_the_log),
        cmocka_unit_test(a_node_knows_its_history),
        cmocka_unit_test(a_node_with_many_entries_stands_as_its_first_open_one),
        cmocka_unit_test(a_race_is_as_long_as_its_longest_run_and_knows_where_runs_differ),
        cmocka_unit_test(a_written_run_reads_back_with_its_wrong_numbers_and_impossible_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

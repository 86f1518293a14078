/* A graph built so that A* reopens nodes exponentially: the log stays right, and stops at its cap.
 */
#include "../support/unit.h"

#include "runs/race.h"

enum {
    LEVELS = 30,
    NODES = 2 * LEVELS + 2
};

/*
 * Each level has a dear edge down, and a free detour whose h keeps it waiting until all below is
 * closed. Taking the detour then reopens all below, so each level doubles the steps.
 */
static struct problem exponential_graph(void) {
    struct buffer text = {0};
    buffer_format(&text, "start: v%d\ngoal: end\nv0 -> end: %lld\n", LEVELS, 4LL << LEVELS);
    for (int i = LEVELS; i > 0; i--) {
        buffer_format(&text, "v%d -> v%d: %lld\nv%d -> u%d: 0\nu%d -> v%d: 0\nu%d: h=%lld\n", i,
                      i - 1, 1LL << i, i, i, i, i - 1, i, 2LL << i);
    }
    struct problem problem = must_read(buffer_text(&text), NULL);
    ARRAY_FREE(&text);
    return problem;
}

static void check_same(struct snapshot now, const astar_search *search) {
    for (astar_node node = 0; node < NODES; node++) {
        struct astar_info recorded = snapshot_inspect(now, node);
        struct astar_info live = astar_inspect(search, node);
        assert_true(recorded.state == live.state && recorded.g == live.g &&
                    recorded.parent == live.parent);
    }
    struct astar_counters recorded = snapshot_counters(now);
    struct astar_counters live = astar_get_counters(search);
    assert_memory_equal(&recorded, &live, sizeof live);

    astar_node closed[NODES];
    struct nodes listed = {0};
    size_t count = astar_closed_set(search, closed, NODES);
    snapshot_closed(now, SIZE_MAX, &listed);
    assert_int_equal(listed.count, count);
    for (size_t i = 0; i < count; i++) {
        assert_int_equal(listed.items[i], closed[count - 1 - i]);
    }
    ARRAY_FREE(&listed);
}

TEST(a_long_log_is_right_at_every_moment) {
    struct problem problem = exponential_graph();
    problem.setup.options.max_steps = 10000;
    struct diagnostic error;
    astar_search *search = setup_start_search(&problem.setup, problem.map, &error);
    struct run *run = run_new(problem.map, &problem.setup, &error);
    run_record(run, SIZE_MAX);
    assert_int_equal(run_result(run), RUN_STEP_LIMIT);
    struct astar_event event;
    for (moment at = 1; astar_next_event(search, &event); at++) {
        check_same((struct snapshot){run, at}, search);
    }
    assert_true(astar_get_counters(search).reopened > 9900);

    struct milestones history = {0};
    astar_node node = must_find(&problem, "v0");
    run_history(run, node, &history);
    assert_true(history.count > 5000);
    for (size_t i = 0; i < history.count; i++) {
        struct milestone milestone = history.items[i];
        bool is_closed = milestone.kind == MILESTONE_CLOSED;
        assert_int_equal(run_taken_at(run, milestone.step), is_closed ? node : milestone.parent);
    }
    ARRAY_FREE(&history);
    run_free(run);
    astar_search_free(search);
    problem_free(&problem);
}

TEST(a_race_ends_when_a_log_is_full) {
    struct problem problem = exponential_graph();
    struct lineup lineup = lineup_default();
    struct race race;
    struct diagnostic error;
    assert_true(race_start(&race, problem.map, &problem.setup, &lineup, &error));
    const size_t cap = 1 << 20;
    run_set_cap(race.runs[0], cap);
    race_finish(&race);
    assert_int_equal(snapshot_status(snapshot_of_step(race.runs[0], SIZE_MAX)), RUN_LOG_FULL);
    assert_int_equal(run_result(race.runs[1]), RUN_FOUND);
    /* A step here takes between 32 and 64 bytes. */
    assert_in_range(race_reach(&race), cap / 64, cap / 32);
    race_free(&race);
    lineup_free(&lineup);
    problem_free(&problem);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_log_is_right_at_every_moment),
        cmocka_unit_test(a_race_ends_when_a_log_is_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

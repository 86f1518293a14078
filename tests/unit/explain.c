/* The words for a step, and the walk through the pseudocode. */
#include "../support/sample.h"
#include "../support/unit.h"

#include "teach/explain.h"
#include "teach/pseudocode.h"

#include <string.h>

static struct run *record(const struct problem *problem) {
    struct diagnostic error;
    struct run *run = run_new(problem->map, &problem->setup, &error);
    run_record(run, SIZE_MAX);
    return run;
}

static struct buffer words_for(const struct problem *problem, const struct run *run, size_t step) {
    struct optimum optimum = optimum_find(problem->map, &problem->setup);
    struct explanation explanation = {0};
    explain_step(LANGUAGE_EN, snapshot_of_step(run, step), &optimum, SIZE_MAX, &explanation);
    struct buffer text = {0};
    for (size_t i = 0; i < explanation.count; i++) {
        buffer_format(&text, "%s\n",
                      remark_text(&explanation.items[i], problem->map, LANGUAGE_EN).text);
    }
    ARRAY_FREE(&explanation);
    optimum_free(&optimum);
    return text;
}

static void check(const char *map, const char *options, size_t step, const char *wanted) {
    struct problem problem =
        strchr(map, '\n') != NULL ? must_read(map, NULL) : must_load_builtin(map);
    must_set(&problem, options);
    struct run *run = record(&problem);
    struct buffer text = words_for(&problem, run, step);
    assert_contains(buffer_text(&text), wanted);
    ARRAY_FREE(&text);
    run_free(run);
    problem_free(&problem);
}

TEST(a_step_is_told_with_its_arithmetic) {
    check("romania", "astar", 5,
          "Expanded Pitesti: f = 317 + 100 = 417, the lowest in the open set.\n"
          "The next lowest was Timisoara, with f = 447.\n"
          "Bucharest updated: 317 + 101 = 418 beats its g = 450; f = 418 + 0 = 418\n"
          "Craiova kept: its g = 366 beats the offer of 317 + 138 = 455\n");
    check("four-nodes", "beam", 4, "Another entry for D is as deep, but this one was added first.");
    check("reopen", "astar", 4, "C reopened: 1 + 1 = 2 beats the g = 3 it closed with");
    check("reopen", "astar reopen=no", 4,
          "C ignored: 1 + 1 = 2 beats its g = 3, but it stays closed");
    check("romania", "astar weight=1.5", 2, "f = 140 + 1.5*253 = 519.5");
}

TEST(the_tie_rule_that_decided_is_named) {
    check("wall", "astar", 13, "Tied on f with 7 more; its h = 5 is the lowest of them");
    check("open-field", "astar", 2, "of those with the lowest h (17), it was added first");
    check("open-field", "astar ties=lifo", 2, "it was added last");
    check("open-field", "astar ties=name", 2, "it comes first by x, then y");
    check("open-field", "dijkstra", 2, "Tied on f with 1 more; it was added first.");
}

TEST(values_that_would_look_tied_get_more_decimals) {
    check("start: S\ngoal: B\nS -> A: 1.001\nS -> B: 1.002\n", "dijkstra", 2, "B, with f = 1.002");
}

TEST(the_last_step_names_the_cause_of_a_costly_path) {
    check("romania", "astar", SIZE_MAX, "No path is cheaper.");
    check("four-nodes", "astar", SIZE_MAX,
          "h overestimates at B: it says 6, and the true cost is 3.");
    check("reopen", "astar reopen=no", SIZE_MAX,
          "C was closed with g = 3. A route of 2 came later");
    check("romania", "astar update=no", SIZE_MAX,
          "Bucharest kept its first g = 450. A route of 418");
    check("romania", "astar goal-test=generate", SIZE_MAX,
          "before it had tried the cheaper route by Pitesti");
    check("romania", "astar weight=1.5", SIZE_MAX,
          "The weight makes h count for more than it should, so Rimnicu");
    check("romania", "greedy", SIZE_MAX, "a path of 418 would save 32.\nGreedy goes by h alone");
    check("romania", "bfs", SIZE_MAX, "BFS counts moves");
    check("island", "astar", SIZE_MAX, "No path");
}

TEST(an_option_that_caused_a_miss_gets_the_blame) {
    const char *map = "start: S\ngoal: G\nS -> A: 1\nS -> B: 5\nA -> B: 1\nB -> G: 1\n"
                      "S: h=3\nA: h=1\nB: h=2\nG: h=0\n";
    check(map, "greedy", SIZE_MAX, "No path is cheaper");
    check(map, "greedy update=no", SIZE_MAX, "B kept its first g = 5. A route of 2 came later");
    map = "start: S\ngoal: G\nS -> A: 1\nS -> G: 5\nA -> G: 1\nS: h=1\nA: h=0\nG: h=0\n";
    check(map, "greedy", SIZE_MAX, "No path is cheaper");
    check(map, "greedy goal-test=generate", SIZE_MAX, "It stopped on seeing a goal");
    check("romania", "greedy goal-test=generate", SIZE_MAX, "Greedy goes by h alone");
    check("romania", "greedy update=no", SIZE_MAX, "Greedy goes by h alone");
}

TEST(bfs_turns_a_route_down_because_the_node_was_seen) {
    /* The second route to B is cheaper, as dear, and dearer. */
    check("start: S\ngoal: B\nS -> A: 1\nS -> B: 3\nA -> B: 1\n", "bfs", 2, ": already seen");
    check("start: S\ngoal: B\nS -> A: 1\nS -> B: 2\nA -> B: 1\n", "bfs", 2, ": already seen");
    check("start: S\ngoal: B\nS -> A: 1\nS -> B: 1\nA -> B: 1\n", "bfs", 2, ": already seen");
}

TEST(a_cause_is_blamed_only_when_it_is_there) {
    struct random random = {6};
    int blamed = 0;
    for (int i = 0; i < 4000; i++) {
        struct problem problem = sample_problem(&random);
        sample_options(&random, &problem);
        const struct astar_options *options = &problem.setup.options;
        struct run *run = record(&problem);
        struct buffer text = words_for(&problem, run, SIZE_MAX);
        assert_true(!strstr(buffer_text(&text), "reopen is off") || !options->reopen);
        assert_true(!strstr(buffer_text(&text), "update is off") || !options->update);
        assert_true(!strstr(buffer_text(&text), "The weight") || options->weight > ASTAR_UNIT);
        assert_true(!strstr(buffer_text(&text), "It stopped on seeing") ||
                    options->goal_test == ASTAR_TEST_ON_GENERATE);
        assert_null(strchr(buffer_text(&text), '{'));
        blamed += strstr(buffer_text(&text), "not the cheapest") != NULL;
        ARRAY_FREE(&text);
        run_free(run);
        problem_free(&problem);
    }
    assert_true(blamed > 100);
}

TEST(lines_go_back_the_way_they_came_and_pass_every_moment) {
    struct random random = {7};
    for (int i = 0; i < 200; i++) {
        struct problem problem = sample_problem(&random);
        sample_options(&random, &problem);
        struct run *run = record(&problem);
        struct beat last = {0, CODE_WHILE};
        for (struct beat beat = last; beat_forward(run, &beat); last = beat) {
            struct beat back = beat;
            assert_true(beat_back(run, &back));
            assert_true(back.event == last.event && back.line == last.line);
            assert_in_range(beat_snapshot(run, beat).at - beat_snapshot(run, last).at, 0, 1);
            assert_string_not_equal(code_line_text(run, beat.line, LANGUAGE_EN).text, "");
        }
        assert_int_equal(beat_snapshot(run, last).at, run_end_of_step(run, SIZE_MAX));
        run_free(run);
        problem_free(&problem);
    }
}

static void check_line(const char *options, enum code_line line, const char *wanted) {
    struct problem problem = must_load_builtin("romania");
    must_set(&problem, options);
    struct run *run = record(&problem);
    assert_string_equal(code_line_text(run, line, LANGUAGE_EN).text, wanted);
    run_free(run);
    problem_free(&problem);
}

TEST(the_pseudocode_matches_the_options) {
    check_line("astar weight=2", CODE_SELECT, "  n = take the lowest f = g + 2*h");
    check_line("bfs", CODE_COMPARE, "    if m is new");
    check_line("greedy", CODE_COMPARE, "    if m is new, or open and offer < g(m)");
    check_line("astar goal-test=generate", CODE_GOAL_TEST, "");
    check_line("astar goal-test=generate", CODE_EARLY_TEST,
               "      if m is a goal: return its path");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_is_told_with_its_arithmetic),
        cmocka_unit_test(the_tie_rule_that_decided_is_named),
        cmocka_unit_test(values_that_would_look_tied_get_more_decimals),
        cmocka_unit_test(the_last_step_names_the_cause_of_a_costly_path),
        cmocka_unit_test(an_option_that_caused_a_miss_gets_the_blame),
        cmocka_unit_test(bfs_turns_a_route_down_because_the_node_was_seen),
        cmocka_unit_test(a_cause_is_blamed_only_when_it_is_there),
        cmocka_unit_test(lines_go_back_the_way_they_came_and_pass_every_moment),
        cmocka_unit_test(the_pseudocode_matches_the_options),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

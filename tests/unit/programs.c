/* astar test with no process: a search of the library's, right or mistaken, plays the program. */
#include "../support/unit.h"

#include "exercises/programs/diagnosis.h"
#include "exercises/programs/shrink.h"
#include "exercises/programs/suite.h"
#include "formats/builtin.h"
#include "formats/native/write.h"

#include <string.h>

static const char small_graph[] =
    "start: S\ngoal: G\nS -> A: 1\nA -> G: 2\nS -> G: 5\nS: h=3\nA: h=2\nG: h=0\n";
static const char small_grid[] = "moves: 8\n\nS#.\n...\n..G\n";

static struct trial judged(struct problem problem, const char *output, int status) {
    struct process process = {.end = PROCESS_EXITED, .code = status};
    buffer_add(&process.output, output);
    return trial_judge(problem, process, (struct manner){0});
}

static enum trial_finding finding_of(const char *map, const char *output, int status) {
    struct trial trial = judged(must_read(map, NULL), output, status);
    enum trial_finding finding = trial.finding;
    trial_free(&trial);
    return finding;
}

static void assert_sent(const char *map, const char *expected) {
    struct problem problem = must_read(map, NULL);
    struct buffer text = {0};
    protocol_write_problem(&problem, &text);
    assert_string_equal(buffer_text(&text), expected);
    ARRAY_FREE(&text);
    problem_free(&problem);
}

TEST(problems_are_sent_as_the_manual_says) {
    assert_sent(small_graph, "graph 3 3\nS G\nS 3\nA 2\nG 0\nS A 1\nA G 2\nS G 5\n");
    assert_sent("S#.\n..G\n", "grid 2 3 4\n0 0 1 2\n0 1 0\n0 0 0\n");
}

TEST(each_reply_gets_its_finding) {
    static const struct {
        const char *map;
        const char *output;
        enum trial_finding finding;
    } cases[] = {
        {small_graph, "Hello\r\n  Path:\tS A G \r\ncost: 3.0", FINDING_NONE},
        {small_graph, "take: S 0 3 3\ntake: A 1 2 3\ntake: A\npath: S A G\n", FINDING_NONE},
        {small_graph, "the path: S A G\npath:\n", FINDING_NO_ANSWER},
        {small_graph, "path: G A S\n", FINDING_ILLEGAL_PATH},
        {small_graph, "path: A G\n", FINDING_ILLEGAL_PATH},
        {small_graph, "path: S A\n", FINDING_ILLEGAL_PATH},
        {small_graph, "path: S S A G\n", FINDING_ILLEGAL_PATH},
        {small_graph, "path: S G\n", FINDING_WRONG_PATH},
        {small_graph, "path: None\ncost: inf\n", FINDING_WRONG_PATH},
        {small_graph, "path: S A G\ncost: 2\n", FINDING_WRONG_COST},
        {small_graph, "path: S A G\ncost: three\n", FINDING_WRONG_COST},
        {small_graph, "take: S\ntake: G\npath: S A G\n", FINDING_WRONG_STEPS},
        {small_graph, "take: S 0 3 3\ntake: A 1 2 4\npath: S A G\n", FINDING_WRONG_STEPS},
        {small_grid, "take: 9,9\npath: 0,0 1,0 2,1 2,2\ncost: 3.4142135623730951\n", FINDING_NONE},
        {small_grid, "path: 0,0 1,0 1,1 2,2\ncost: 3.414000\n", FINDING_NONE},
        {small_grid, "path: 0,0 1,0 1,1 2,2\ncost: 3.41\n", FINDING_NONE},
        {small_grid, "path: 0,0 1,0 1,1 2,2\ncost: 3.42\n", FINDING_WRONG_COST},
        {small_grid, "path: 0,0 1,1 2,2\n", FINDING_CUTS_CORNERS},
        {small_grid, "path: 0,0 0,1 1,2 2,2\n", FINDING_ILLEGAL_PATH},
        {small_grid, "path: 0,0 0,3 2,1 2,2\n", FINDING_ILLEGAL_PATH},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        if (finding_of(cases[i].map, cases[i].output, 0) != cases[i].finding) {
            fail_msg("another finding for: %s", cases[i].output);
        }
    }
    assert_int_equal(finding_of(small_graph, "path: S A G\n", 1), FINDING_CRASH);
    assert_int_equal(finding_of("S#G\n", "path: none\n", 1), FINDING_NONE);
}

/* ---- Whole suites ---- */

static struct trial play(struct problem problem, struct astar_options options, bool has_takes) {
    struct setup setup = problem.setup;
    struct solution solution;
    struct diagnostic error;
    struct buffer output = {0};
    setup.options = options;
    assert_true(solution_find(problem.map, &setup, &solution, &error));
    for (size_t i = 0; has_takes && i < solution.taken.count; i++) {
        buffer_format(&output, "take: %s\n",
                      protocol_name(problem.map, solution.taken.items[i]).text);
    }
    buffer_add(&output, solution.path.count > 0 ? "path:" : "path: none");
    for (size_t i = 0; i < solution.path.count; i++) {
        buffer_format(&output, " %s", protocol_name(problem.map, solution.path.items[i]).text);
    }
    struct trial trial = judged(problem, buffer_text(&output), 0);
    ARRAY_FREE(&output);
    solution_free(&solution);
    return trial;
}

/* `expected` is the one diagnosis, or NULL for a right program. */
static void assert_diagnosis(struct assignment assignment, struct astar_options options,
                             bool has_takes, const char *expected) {
    struct suite suite = suite_make(&assignment);
    struct trials trials = {0};
    options.moves = assignment.moves;
    for (size_t i = 0; i < suite.count; i++) {
        ARRAY_PUSH(&trials, play(suite.items[i], options, has_takes));
    }
    struct diagnoses diagnoses = diagnoses_find(&trials);
    if (diagnoses.count != (expected != NULL)) {
        fail_msg("%s with ties %s gets %zu diagnoses, and not just %s",
                 option_word(OPTION_ALGORITHM, options.algorithm),
                 option_word(OPTION_TIES, options.ties), diagnoses.count,
                 expected != NULL ? expected : "none");
    }
    for (size_t i = 0; i < diagnoses.count; i++) {
        assert_string_equal(diagnosis_word(diagnoses.items[i]), expected);
    }
    for (size_t i = 0; i < trials.count; i++) {
        trial_free(&trials.items[i]);
    }
    ARRAY_FREE(&diagnoses);
    ARRAY_FREE(&trials);
    ARRAY_FREE(&suite);
}

TEST(a_right_search_passes_under_every_tie_rule) {
    struct astar_options options = astar_default_options();
    for (options.algorithm = ASTAR_ASTAR; options.algorithm < ASTAR_BEAM; options.algorithm++) {
        for (options.ties = ASTAR_TIES_LOW_H; options.ties <= ASTAR_TIES_NAME; options.ties++) {
            /* With a consistent h, reopening is never needed. */
            options.reopen = false;
            struct assignment graphs = {ASTAR_GRAPH, options.algorithm, 4,
                                        false,       options.ties,      .random_count = 20};
            struct assignment grids = {ASTAR_GRID, options.algorithm, 8,
                                       false,      options.ties,      .random_count = 3};
            assert_diagnosis(graphs, options, true, NULL);
            assert_diagnosis(grids, options, true, NULL);
        }
    }
}

TEST(the_traps_alone_tell_each_mistake_from_every_other) {
    for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        if (mistake_info(mistake)->in_code == MSG_NONE) {
            continue;
        }
        for (unsigned way = 0; way < 2 * (ASTAR_TIES_NAME + 1); way++) {
            struct astar_options options = astar_default_options();
            options.ties = (enum astar_ties)(way / 2);
            options.reopen = way % 2 == 0;
            struct assignment traps = {ASTAR_GRAPH, ASTAR_ASTAR, 4, mistake == MISTAKE_NO_REOPEN,
                                       .random_count = 0};
            assert_diagnosis(traps, mistake_options(mistake, options), mistake == MISTAKE_DIJKSTRA,
                             mistake_info(mistake)->word);
        }
    }
}

TEST(the_traps_alone_catch_manhattan_distance_with_diagonals) {
    struct assignment traps = {ASTAR_GRID, ASTAR_ASTAR, .moves = 8};
    for (enum astar_ties ties = 0; ties <= ASTAR_TIES_NAME; ties++) {
        struct suite suite = suite_make(&traps);
        size_t failed = 0;
        for (size_t i = 0; i < suite.count; i++) {
            struct astar_options options = suite.items[i].setup.options;
            options.heuristic = ASTAR_H_MANHATTAN;
            options.ties = ties;
            struct trial trial = play(suite.items[i], options, false);
            failed += trial.finding == FINDING_WRONG_PATH;
            trial_free(&trial);
        }
        assert_true(failed > 0);
        ARRAY_FREE(&suite);
    }
}

/* Such a trap has the mistake's word for its name, after any number. */
TEST(each_mistake_has_a_trap_that_catches_it_under_every_tie_rule) {
    size_t count = 0;
    for (const struct builtin *file = builtin_files; file->name != NULL; file++) {
        for (enum mistake mistake = MISTAKE_NONE + 1; mistake < MISTAKE_COUNT; mistake++) {
            const char *name = file->name + strspn(file->name, "0123456789-");
            if (strstr(file->folder, "traps") == NULL || strstr(file->folder, "grid") != NULL ||
                strcmp(name, mistake_info(mistake)->word) != 0) {
                continue;
            }
            struct astar_options options = mistake_options(mistake, astar_default_options());
            for (options.ties = 0; options.ties <= ASTAR_TIES_NAME; options.ties++) {
                struct trial trial =
                    play(must_read(file->text, NULL), options, mistake == MISTAKE_DIJKSTRA);
                assert_int_not_equal(trial.finding, FINDING_NONE);
                trial_free(&trial);
            }
            count++;
        }
    }
    assert_int_equal(count, 8);
}

TEST(every_problem_keeps_its_promise_about_h) {
    for (unsigned way = 0; way < 3; way++) {
        struct assignment assignment = {way == 2 ? ASTAR_GRID : ASTAR_GRAPH, ASTAR_ASTAR, 4,
                                        way == 1, .random_count = 300};
        struct suite suite = suite_make(&assignment);
        for (size_t i = 0; i < suite.count; i++) {
            const struct problem *problem = &suite.items[i];
            const astar_map *map = problem->map;
            astar_cost costs[256];
            astar_true_costs(map, &problem->setup.options, problem->setup.goals, 1, costs);
            for (size_t index = 0; way < 2 && index < astar_graph_edge_count(map); index++) {
                struct astar_edge edge = astar_graph_edge(map, index);
                astar_cost most =
                    way == 0 ? edge.cost + astar_graph_h(map, edge.to) : costs[edge.from];
                assert_true(astar_graph_h(map, edge.from) <= most && !edge.both_ways);
            }
        }
        suite_free(&suite);
    }
}

TEST(a_grid_is_cut_by_a_row_a_column_or_a_wall) {
    struct problem problem = must_read("S#.\n...\n#.G\n", NULL);
    struct buffer text = {0};
    for (size_t cut = 0; cut < shrink_cut_count(&problem); cut++) {
        struct problem smaller;
        struct diagnostic error;
        if (shrink_cut(&problem, cut, &smaller)) {
            assert_true(problem_write(&smaller, &text, &error));
            buffer_add(&text, "-");
        }
        problem_free(&smaller);
    }
    assert_string_equal(buffer_text(&text),
                        "S#.\n#.G\n-S.\n..\n#G\n-S..\n...\n#.G\n-S#.\n...\n..G\n-");
    ARRAY_FREE(&text);
    problem_free(&problem);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(problems_are_sent_as_the_manual_says),
        cmocka_unit_test(each_reply_gets_its_finding),
        cmocka_unit_test(a_right_search_passes_under_every_tie_rule),
        cmocka_unit_test(the_traps_alone_tell_each_mistake_from_every_other),
        cmocka_unit_test(the_traps_alone_catch_manhattan_distance_with_diagonals),
        cmocka_unit_test(each_mistake_has_a_trap_that_catches_it_under_every_tie_rule),
        cmocka_unit_test(every_problem_keeps_its_promise_about_h),
        cmocka_unit_test(a_grid_is_cut_by_a_row_a_column_or_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Bidirectional and jump point search, against Dijkstra and against their own logs. */
#include "../support/sample.h"
#include "../support/unit.h"

#include "runs/snapshot.h"
#include "teach/explain.h"
#include "teach/pseudocode.h"
#include "teach/question.h"

#include <string.h>

enum {
    LONGEST_PATH = 20000
};

/* Checks that the path found is made of real moves, and returns what they cost. */
static astar_cost checked_cost(const struct problem *problem) {
    static astar_node path[LONGEST_PATH];
    struct diagnostic error;
    astar_search *search = setup_start_search(&problem->setup, problem->map, &error);
    assert_non_null(search);
    astar_cost sum = ASTAR_INFINITY;
    if (astar_run(search) == ASTAR_FOUND) {
        size_t length = astar_path(search, path, LONGEST_PATH);
        assert_int_equal(path[0], problem->setup.start);
        assert_true(setup_is_goal(&problem->setup, path[length - 1]));
        assert_int_equal(astar_current(search), path[length - 1]);
        sum = 0;
        for (size_t i = 1; i < length; i++) {
            struct astar_neighbors neighbors;
            astar_cost least = ASTAR_INFINITY;
            astar_space_neighbors(astar_get_space(search), path[i - 1], &neighbors);
            for (size_t m = 0; m < neighbors.count; m++) {
                struct astar_move move = neighbors.moves[m];
                least = move.to == path[i] && move.cost < least ? move.cost : least;
            }
            assert_int_not_equal(least, ASTAR_INFINITY);
            sum += least;
        }
        assert_int_equal(sum, astar_path_cost(search));
    }
    astar_search_free(search);
    return sum;
}

static void check_as_cheap_as_dijkstra(struct problem *problem, enum astar_algorithm algorithm) {
    problem->setup.options.algorithm = ASTAR_DIJKSTRA;
    astar_cost best = checked_cost(problem);
    problem->setup.options.algorithm = algorithm;
    assert_int_equal(checked_cost(problem), best);
}

static struct problem random_grid(struct random *random, int width, int height) {
    struct problem problem = problem_empty();
    struct setup *setup = &problem.setup;
    assert_int_equal(astar_grid_new(width, height, &problem.map), ASTAR_OK);
    int walls_in_100 = random_between(random, 0, 6) * random_between(random, 0, 6);
    for (astar_node cell = 0; cell < (astar_node)(width * height); cell++) {
        astar_grid_set(problem.map, cell, random_between(random, 0, 99) >= walls_in_100);
    }
    setup->goal_count = (size_t)random_between(random, 1, 3);
    for (size_t i = 0; i <= setup->goal_count; i++) {
        astar_node cell = (astar_node)random_between(random, 0, width * height - 1);
        astar_grid_set(problem.map, cell, ASTAR_FLOOR);
        *(i < setup->goal_count ? &setup->goals[i] : &setup->start) = cell;
    }
    setup->options.moves = 8;
    setup->options.diagonal_cost = random_between(random, 1000001, 1999999);
    setup->options.ties = (enum astar_ties)random_between(random, 0, ASTAR_TIES_NAME);
    setup->options.neighbors_by_name = random_between(random, 0, 1) == 1;
    return problem;
}

TEST(both_are_as_cheap_as_dijkstra_around_the_ends_of_words) {
    static const int sides[] = {1, 2, 7, 61, 62, 63, 64, 65, 66, 125, 126, 127, 128, 129, 130, 200};
    struct random random = {17};
    for (size_t i = 0; i < 60 * COUNT_OF(sides); i++) {
        int side = sides[i % COUNT_OF(sides)];
        int other = random_between(&random, 1, 20);
        bool is_wide = random_between(&random, 0, 1) == 1;
        struct problem problem =
            random_grid(&random, is_wide ? side : other, is_wide ? other : side);
        check_as_cheap_as_dijkstra(&problem, ASTAR_JPS);
        check_as_cheap_as_dijkstra(&problem, ASTAR_BIDIRECTIONAL);
        problem_free(&problem);
    }
}

TEST(a_search_that_is_used_again_forgets_its_goals) {
    struct problem problem = must_read("moves: 8\n\nS..G..\n", NULL);
    for (enum astar_algorithm algorithm = ASTAR_BIDIRECTIONAL; algorithm <= ASTAR_JPS;
         algorithm++) {
        struct diagnostic error;
        problem.setup.options.algorithm = algorithm;
        astar_search *search = setup_start_search(&problem.setup, problem.map, &error);
        astar_run(search);
        assert_int_equal(astar_reset(search, 0, (astar_node[]){5}, 1), ASTAR_OK);
        assert_int_equal(astar_run(search), ASTAR_FOUND);
        assert_int_equal(astar_path_cost(search), 5 * ASTAR_UNIT);
        assert_int_equal(astar_scanned(search), algorithm == ASTAR_JPS ? 5 : 0);
        assert_true(algorithm != ASTAR_JPS || astar_get_counters(search).expanded == 1);
        astar_search_free(search);
    }
    problem_free(&problem);
}

TEST(two_sides_are_as_cheap_on_directed_graphs_and_terrain) {
    static const enum astar_heuristic admissible[] = {ASTAR_H_ZERO, ASTAR_H_PERFECT,
                                                      ASTAR_H_LANDMARKS, ASTAR_H_TABLE};
    struct random random = {18};
    for (int i = 0; i < 4000; i++) {
        struct problem problem = sample_problem(&random);
        bool is_graph = !astar_map_is_grid(problem.map);
        astar_cost costs[SAMPLE_NODES];
        sample_true_costs(&problem, costs);
        /* Admissible, and seldom consistent. */
        for (astar_node node = 0; is_graph && node < astar_map_node_count(problem.map); node++) {
            astar_graph_set_h(problem.map, node,
                              random_between(&random, 0, 1) == 1 ? costs[node] : 0);
        }
        problem.setup.options.heuristic = admissible[random_between(&random, 0, 2 + is_graph)];
        problem.setup.options.algorithm = ASTAR_BIDIRECTIONAL;
        assert_int_equal(checked_cost(&problem), costs[problem.setup.start]);
        problem_free(&problem);
    }
}

static struct problem random_puzzle(struct random *random, int width, int height) {
    struct problem problem = problem_empty();
    assert_int_equal(astar_puzzle_new(width, height, &problem.map), ASTAR_OK);
    uint8_t tiles[] = {0, 1, 2, 3, 4, 5, 6, 7, 8};
    for (int turn = 0; turn < 2; turn++) {
        for (int cell = 1; cell < width * height; cell++) {
            int other = random_between(random, 0, cell);
            uint8_t tile = tiles[cell];
            tiles[cell] = tiles[other];
            tiles[other] = tile;
        }
        astar_puzzle_add_board(problem.map, tiles,
                               turn == 0 ? &problem.setup.start : problem.setup.goals);
    }
    problem.setup.goal_count = 1;
    return problem;
}

TEST(two_sides_are_as_cheap_on_puzzles) {
    static const enum astar_heuristic kinds[] = {ASTAR_H_ZERO, ASTAR_H_MANHATTAN, ASTAR_H_CONFLICTS,
                                                 ASTAR_H_PATTERNS, ASTAR_H_PERFECT};
    struct random random = {19};
    for (size_t i = 0; i < 100; i++) {
        struct problem problem = random_puzzle(&random, i < 8 ? 4 : 3, 2);
        problem.setup.options.heuristic = kinds[i % COUNT_OF(kinds)];
        check_as_cheap_as_dijkstra(&problem, ASTAR_BIDIRECTIONAL);
        problem_free(&problem);
    }
}

/* A move adds 1 to a number, or doubles it. */
static size_t grow(void *context, const void *state, void *next, astar_cost *costs) {
    (void)context;
    int number = *(const int *)state;
    memcpy(next, (int[]){number + 1, 2 * number}, 2 * sizeof number);
    costs[0] = costs[1] = ASTAR_UNIT;
    return 2;
}

static size_t shrink(void *context, const void *state, void *next, astar_cost *costs) {
    (void)context;
    int number = *(const int *)state;
    memcpy(next, (int[]){number - 1, number / 2}, 2 * sizeof number);
    costs[0] = costs[1] = ASTAR_UNIT;
    return number % 2 == 0 ? 2 : 1;
}

TEST(a_domain_needs_a_way_back) {
    struct astar_domain domain = {sizeof(int), 2, .successors = grow};
    struct problem problem = problem_empty();
    problem.setup.options.algorithm = ASTAR_BIDIRECTIONAL;
    astar_domain_new(&domain, &problem.map);
    assert_int_equal(astar_obstacle_to(problem.map, &problem.setup.options), ASTAR_NEEDS_WAY_BACK);
    astar_map_free(problem.map);
    domain.predecessors = shrink;
    astar_domain_new(&domain, &problem.map);
    astar_map_add_state(problem.map, &(int){1}, &problem.setup.start);
    astar_map_add_state(problem.map, &(int){1000},
                        &problem.setup.goals[problem.setup.goal_count++]);
    assert_int_equal(checked_cost(&problem), 14 * ASTAR_UNIT);
    problem_free(&problem);
}

TEST(jumps_are_refused_with_the_cause_and_the_mend) {
    static const char *const cases[][2] = {
        {"start: A\ngoal: B\nA -- B: 1\n", "needs a grid"},
        {"moves: 4\n\nS.G\n", "--moves 8"},
        {"moves: 8\n\nS5G\n", "terrain"},
        {"moves: 8\ncut-corners: one\n\nS.G\n", "--cut-corners never"},
        {"moves: 8\nstep-costs: 1,1\n\nS.G\n", "--step-costs"},
        {"moves: 8\nstep-costs: 1,2\n\nS.G\n", "--step-costs"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct problem problem = must_read(cases[i][0], NULL);
        struct diagnostic error;
        astar_search *search = NULL;
        must_set(&problem, "jps");
        assert_int_equal(astar_search_new(problem.map, &problem.setup.options, &search),
                         ASTAR_ERROR_ARGUMENT);
        assert_null(run_new(problem.map, &problem.setup, &error));
        assert_contains(diagnostic_text(&error, LANGUAGE_EN).text, cases[i][1]);
        problem_free(&problem);
    }
}

static void check_same(struct snapshot now, astar_search *search) {
    for (astar_node node = 0; node < astar_map_node_count(run_map(now.run)); node++) {
        struct astar_info recorded = snapshot_inspect(now, node);
        struct astar_info live = astar_inspect(search, node);
        assert_true(recorded.state == live.state && recorded.g == live.g && recorded.f == live.f &&
                    recorded.parent == live.parent);
    }
    struct astar_counters recorded = snapshot_counters(now);
    struct astar_counters live = astar_get_counters(search);
    assert_memory_equal(&recorded, &live, sizeof live);
    assert_int_equal(snapshot_status(now), astar_get_status(search));
    assert_int_equal(snapshot_scanned(now), astar_scanned(search));
    assert_int_equal(snapshot_meeting(now).node, astar_best_meeting(search).node);
    assert_int_equal(snapshot_meeting(now).cost, astar_best_meeting(search).cost);

    static astar_node nodes[LONGEST_PATH];
    struct nodes listed = {0};
    snapshot_open(now, LONGEST_PATH, &listed);
    size_t count = astar_open_set(search, nodes, LONGEST_PATH);
    snapshot_path(now, snapshot_current(now), &listed);
    count += astar_path(search, nodes + count, LONGEST_PATH - count);
    assert_int_equal(listed.count, count);
    assert_true(count == 0 || memcmp(listed.items, nodes, count * sizeof *nodes) == 0);
    ARRAY_FREE(&listed);
}

static void check_words(const char *text) {
    assert_true(text[0] != '\0' && strchr(text, '{') == NULL);
}

/* Every step and every line has words, and every question accepts its own key. */
static void check_teaching(const struct run *run) {
    for (size_t step = 0; step <= run_recorded_steps(run); step++) {
        struct snapshot now = snapshot_of_step(run, step);
        struct explanation explanation = {0};
        explain_step(LANGUAGE_EN, now, NULL, 8, &explanation);
        for (size_t i = 0; i < explanation.count; i++) {
            check_words(remark_text(&explanation.items[i], run_map(run), LANGUAGE_EN).text);
        }
        ARRAY_FREE(&explanation);
        struct question question;
        if (question_for_prediction(now, &question)) {
            struct answer_key key = question_key(LANGUAGE_EN, &question, now);
            struct response response = {key.node, key.text.text, 0};
            check_words(key.reason.text);
            assert_int_equal(question_judge(LANGUAGE_EN, &question, now, response).mark,
                             ANSWER_RIGHT);
        }
    }
    for (struct beat beat = {0}; beat_forward(run, &beat);) {
        check_words(beat_text(run, beat, LANGUAGE_EN).text);
    }
}

static struct problem small_problem(struct random *random, int turn) {
    struct problem problem = turn % 3 == 0    ? random_grid(random, 11, 8)
                             : turn % 30 == 1 ? random_puzzle(random, 3, 2)
                                              : sample_problem(random);
    problem.setup.options.algorithm = turn % 3 == 0 ? ASTAR_JPS : ASTAR_BIDIRECTIONAL;
    return problem;
}

TEST(going_back_shows_what_going_forward_showed) {
    struct random random = {20};
    for (int i = 0; i < 450; i++) {
        struct problem problem = small_problem(&random, i);
        struct diagnostic error;
        astar_search *search = setup_start_search(&problem.setup, problem.map, &error);
        struct run *run = run_new(problem.map, &problem.setup, &error);
        run_record(run, SIZE_MAX);
        struct snapshot now = {run, 0};
        check_same(now, search);
        for (struct astar_event event; astar_next_event(search, &event);) {
            struct run_event logged = run_event_at(run, ++now.at);
            assert_true(logged.kind == event.kind && logged.values.node == event.node);
            assert_true(event.kind != ASTAR_NEIGHBOR || logged.values.g == event.offer);
            check_same(now, search);
        }
        assert_int_equal(now.at, run_end_of_step(run, SIZE_MAX));
        check_teaching(run);
        run_free(run);
        astar_search_free(search);
        problem_free(&problem);
    }
}

TEST(a_scan_names_the_wall_that_stopped_it) {
    struct problem problem = must_read("algorithm: jps\nmoves: 8\n\nS....\n###.#\nG....\n", NULL);
    struct diagnostic error;
    astar_space *space = setup_make_space(&problem.setup, problem.map, &error);
    struct astar_scan scans[ASTAR_DIRECTION_COUNT];
    uint8_t scanned[15] = {0};
    assert_int_equal(astar_space_scans(space, 0, ASTAR_NO_NODE, scans, scanned), 1);
    assert_int_equal(scans[0].end, ASTAR_SCAN_FORCED);
    assert_int_equal(scans[0].last, must_find(&problem, "3,0"));
    assert_int_equal(scans[0].wall, 1 * 5 + 2);
    assert_memory_equal(scanned, ((uint8_t[15]){0, 1, 1, 1}), sizeof scanned);
    astar_space_free(space);
    problem_free(&problem);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_are_as_cheap_as_dijkstra_around_the_ends_of_words),
        cmocka_unit_test(a_search_that_is_used_again_forgets_its_goals),
        cmocka_unit_test(two_sides_are_as_cheap_on_directed_graphs_and_terrain),
        cmocka_unit_test(two_sides_are_as_cheap_on_puzzles),
        cmocka_unit_test(a_domain_needs_a_way_back),
        cmocka_unit_test(jumps_are_refused_with_the_cause_and_the_mend),
        cmocka_unit_test(going_back_shows_what_going_forward_showed),
        cmocka_unit_test(a_scan_names_the_wall_that_stopped_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

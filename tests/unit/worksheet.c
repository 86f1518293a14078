/* Every generated sheet has the properties asked for, and its key grades as correct. */
#include "../support/unit.h"

#include "exercises/marking/exam.h"
#include "exercises/worksheets/invent.h"
#include "exercises/worksheets/sheet.h"
#include "formats/native/write.h"
#include "layout/layout.h"
#include "runs/snapshot.h"
#include "runs/solution.h"
#include "teach/audit.h"
#include "text/escape.h"

#include <string.h>

static astar_cost cost_by(struct problem problem, const char *options) {
    struct solution solution;
    struct diagnostic error;
    must_set(&problem, options);
    assert_true(solution_find(problem.map, &problem.setup, &solution, &error));
    assert_int_equal(solution.status, ASTAR_FOUND);
    solution_free(&solution);
    return solution.cost;
}

/* Judged from a recorded run and from plain searches, and not by the generator's own survey. */
static struct traits traits_of(const struct problem *problem, size_t *steps) {
    struct diagnostic error;
    struct traits traits = {.has[TRAIT_NO_TIES] = true};
    struct run *run = run_new(problem->map, &problem->setup, &error);
    run_record(run, SIZE_MAX);
    *steps = run_recorded_steps(run);
    for (size_t step = 0; step < *steps; step++) {
        struct snapshot now = snapshot_of_step(run, step);
        struct nodes open = {0};
        snapshot_open(now, 2, &open);
        if (open.count == 2 &&
            snapshot_inspect(now, open.items[0]).f == snapshot_inspect(now, open.items[1]).f) {
            traits.has[TRAIT_NO_TIES] = false;
        }
        ARRAY_FREE(&open);
    }
    for (moment at = 1; at <= run_end_of_step(run, SIZE_MAX); at++) {
        struct run_event event = run_event_at(run, at);
        traits.has[TRAIT_UPDATE] |= event.kind == ASTAR_NEIGHBOR && event.outcome == ASTAR_UPDATED;
        traits.has[TRAIT_REOPEN] |= event.kind == ASTAR_NEIGHBOR && event.outcome == ASTAR_REOPENED;
    }
    traits.has[TRAIT_GREEDY_WRONG] = cost_by(*problem, "greedy") > cost_by(*problem, "dijkstra");
    traits.has[TRAIT_EARLY_GOAL_WRONG] = cost_by(*problem, "goal-test=generate") > run_cost(run);
    for (astar_node node = 0; node < astar_map_node_count(problem->map); node++) {
        struct problem from_here = *problem;
        from_here.setup.start = node;
        if (!astar_map_is_grid(problem->map) ||
            snapshot_inspect(snapshot_of_step(run, SIZE_MAX), node).state != ASTAR_UNSEEN) {
            traits.has[TRAIT_INADMISSIBLE] |=
                astar_space_h(run_space(run), node) > cost_by(from_here, "dijkstra");
        }
    }
    run_free(run);
    return traits;
}

static void check_graph(const struct problem *problem, const struct commission *commission) {
    assert_int_equal(astar_map_node_count(problem->map), commission->nodes);
    for (size_t i = 0; i < astar_graph_edge_count(problem->map); i++) {
        astar_cost cost = astar_graph_edge(problem->map, i).cost;
        assert_in_range(cost, ASTAR_UNIT, 9 * ASTAR_UNIT);
        assert_int_equal(cost % ASTAR_UNIT, 0);
    }
    for (astar_node node = 0; node < commission->nodes; node++) {
        assert_in_range(astar_graph_h(problem->map, node), 0, 99 * ASTAR_UNIT);
        assert_int_equal(astar_graph_h(problem->map, node) % ASTAR_UNIT, 0);
    }
    struct layout layout = layout_new(problem->map, &problem->setup, 0);
    assert_int_equal(layout_readability(&layout, problem->map).crossings, 0);
    layout_free(&layout);

    struct audit audit;
    struct diagnostic error;
    const bool *wanted = commission->wanted.has;
    assert_true(audit_run(problem->map, &problem->setup, &audit, &error));
    assert_int_equal(audit.admissible, !wanted[TRAIT_INADMISSIBLE]);
    assert_int_equal(audit.consistent, !wanted[TRAIT_INADMISSIBLE] && !wanted[TRAIT_REOPEN]);
    audit_free(&audit);
}

/* The key's table, as a spreadsheet would save it. */
static char *key_as_csv(const struct problem *problem, enum language language) {
    struct document sheet;
    struct document key;
    struct diagnostic error;
    struct problem completed = *problem;
    sheet_complete_asks(&completed);
    assert_true(
        sheet_build(&(struct sheet_request){&completed, language, .answer_file = "answer.txt"},
                    &sheet, &key, &error));
    const struct part *table = key.items;
    while (table->kind != PART_TABLE) {
        table++;
    }
    struct buffer csv = {0};
    for (size_t i = 0; i < table->texts.count; i++) {
        escape_csv(&csv, table->texts.items[i]);
        buffer_add(&csv, (i + 1) % table->columns.count == 0 ? "\n" : ",");
    }
    document_free(&sheet);
    document_free(&key);
    return buffer_release(&csv);
}

static void check_key(const struct problem *made, const struct problem *saved, size_t steps,
                      enum language language) {
    struct source source = {"key", key_as_csv(made, language), 1};
    struct problem only_table = *saved;
    struct exam exam;
    struct paper paper;
    struct diagnostic error;
    only_table.tasks = (struct tasks){0};
    assert_true(exam_open(&exam, &only_table, &error));
    assert_true(exam_mark(&exam, &source, &paper, &error));
    assert_int_equal(paper.verdict, VERDICT_CORRECT);
    assert_int_equal(paper.items->replay.marks[ASPECT_VALUES].given, steps);
    assert_true(paper.items->replay.marks[ASPECT_OPEN].given > 0);
    paper_free(&paper);
    exam_close(&exam);
    source_free(&source);
}

/* Each problem is judged as its map file reads back. Returns the length of its trace. */
static size_t check_problem(const struct problem *made, const struct commission *commission,
                            enum language language) {
    struct buffer file = {0};
    struct diagnostic error;
    assert_true(problem_write(made, &file, &error));
    struct problem saved = must_read(buffer_text(&file), NULL);
    size_t steps = 0;
    struct traits traits = traits_of(&saved, &steps);
    for (enum trait trait = 0; trait < TRAIT_COUNT; trait++) {
        if (commission->wanted.has[trait] && !traits.has[trait]) {
            fail_msg("this lacks %s:\n%s", trait_words[trait], buffer_text(&file));
        }
    }
    if (!astar_map_is_grid(saved.map)) {
        check_graph(&saved, commission);
    }
    check_key(made, &saved, steps, language);
    problem_free(&saved);
    ARRAY_FREE(&file);
    return steps;
}

static void check_set(struct commission commission, const char *options) {
    struct settings settings = {0};
    struct problems problems;
    struct diagnostic error;
    assert_true(options == NULL || settings_parse_run(options, NOWHERE, &settings, &error));
    commission.options = &settings;
    if (!invent_problems(&commission, &problems, &error)) {
        fail_msg("%s", diagnostic_text(&error, LANGUAGE_EN).text);
    }
    assert_int_equal(problems.count, commission.count);
    size_t first = 0;
    for (size_t i = 0; i < problems.count; i++) {
        size_t steps = check_problem(&problems.items[i], &commission, (enum language)(i % 2));
        first = i == 0 ? steps : first;
        assert_in_range(steps, first - 1, first + 1);
    }
    problems_free(&problems);
    settings_free(&settings);
}

static struct traits wanting(const char *list) {
    struct traits traits = {0};
    struct diagnostic error;
    assert_true(traits_parse(list, &traits, &error));
    return traits;
}

TEST(graphs_have_every_combination_of_properties) {
    for (unsigned set = 0; set < 1U << TRAIT_COUNT; set++) {
        struct commission commission = {&graph_drafts, 6 + set % 5, set, 3, {{0}}, NULL, NULL};
        for (enum trait trait = 0; trait < TRAIT_COUNT; trait++) {
            commission.wanted.has[trait] = (set >> trait & 1) != 0;
        }
        check_set(commission, NULL);
    }
}

TEST(every_size_can_be_generated) {
    const struct draft_kind *kinds[] = {&graph_drafts, &grid_drafts};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        for (size_t nodes = kinds[i]->fewest_nodes; nodes <= kinds[i]->most_nodes; nodes++) {
            check_set((struct commission){kinds[i], nodes, nodes, 1, {{0}}, NULL, NULL}, NULL);
        }
    }
}

TEST(grids_have_the_properties_that_they_can) {
    check_set((struct commission){&grid_drafts, 16, 1, 4, wanting("no-ties,update,greedy-wrong"),
                                  NULL, NULL},
              NULL);
    check_set(
        (struct commission){&grid_drafts, 16, 2, 3, wanting("reopen,inadmissible"), NULL, NULL},
        "moves=8 heuristic=manhattan");
}

TEST(search_options_reach_the_map_file_and_the_key) {
    static const char *const runs[] = {"dijkstra",  "greedy",    "bfs",
                                       "ties=lifo", "update=no", "goal-test=generate"};
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        check_set((struct commission){&graph_drafts, 8, i, 2, {{0}}, NULL, NULL}, runs[i]);
        check_set((struct commission){&grid_drafts, 12, i, 2, {{0}}, NULL, NULL}, runs[i]);
    }
}

TEST(the_keys_of_given_maps_grade_as_correct) {
    static const char *const names[] = {"romania", "reopen", "four-nodes", "trap"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct problem problem = must_load_builtin(names[i]);
        must_set(&problem, "moves=8");
        size_t steps = 0;
        traits_of(&problem, &steps);
        check_key(&problem, &problem, steps, LANGUAGE_EN);
        problem_free(&problem);
    }
}

TEST(the_key_of_every_search_grades_as_correct) {
    static const char *const runs[] = {"dfs",
                                       "dfs depth-limit=3",
                                       "ids",
                                       "idastar",
                                       "beam",
                                       "hill-climbing",
                                       "astar repeats=allow",
                                       "astar course=cs188",
                                       "dfs course=mit"};
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        struct problem problem = must_load_builtin("romania");
        must_set(&problem, runs[i]);
        check_key(&problem, &problem, steps_by_hand(problem.map, &problem.setup),
                  (enum language)(i % 2));
        check_key(&problem, &problem, steps_by_hand(problem.map, &problem.setup),
                  (enum language)(1 - i % 2));
        problem_free(&problem);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(graphs_have_every_combination_of_properties),
        cmocka_unit_test(every_size_can_be_generated),
        cmocka_unit_test(grids_have_the_properties_that_they_can),
        cmocka_unit_test(search_options_reach_the_map_file_and_the_key),
        cmocka_unit_test(the_key_of_every_search_grades_as_correct),
        cmocka_unit_test(the_keys_of_given_maps_grade_as_correct),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

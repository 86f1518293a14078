/* Editing and generating maps, and the points that the built-in grids claim to make. */
#include "../support/unit.h"

#include "formats/native/write.h"
#include "maps/editor.h"
#include "maps/generate.h"
#include "runs/solution.h"

static void check_written(const struct problem *problem, const char *wanted) {
    struct buffer text = {0};
    struct diagnostic error;
    assert_true(problem_write(problem, &text, &error));
    assert_string_equal(text.items, wanted);
    ARRAY_FREE(&text);
}

static bool change(struct editor *editor, struct problem *problem, enum change_kind kind,
                   size_t index, astar_cost value) {
    struct diagnostic error;
    return editor_change(editor, problem, (struct change){kind, index, .value = value}, &error);
}

TEST(each_edit_is_undone_whole) {
    struct problem problem = must_read("S..G\n", NULL);
    struct editor editor = {0};
    editor_begin(&editor);
    change(&editor, &problem, CHANGE_TERRAIN, 1, ASTAR_WALL);
    change(&editor, &problem, CHANGE_TERRAIN, 2, ASTAR_WALL);
    assert_false(change(&editor, &problem, CHANGE_TERRAIN, 3, ASTAR_WALL));
    assert_false(change(&editor, &problem, CHANGE_ONLY_GOAL, 2, true));
    assert_false(change(&editor, &problem, CHANGE_GOAL, 3, false));
    check_written(&problem, "S##G\n");
    assert_true(editor_undo(&editor, &problem));
    change(&editor, &problem, CHANGE_ONLY_GOAL, 1, true);
    check_written(&problem, "SG..\n");
    assert_true(editor_undo(&editor, &problem));
    assert_false(editor_undo(&editor, &problem));
    assert_false(editor_has_unsaved(&editor));
    check_written(&problem, "S..G\n");
    ARRAY_FREE(&editor);
    problem_free(&problem);
}

TEST(another_edit_in_place_of_a_saved_one_is_unsaved) {
    struct problem problem = must_read("S..G\n", NULL);
    struct editor editor = {0};
    change(&editor, &problem, CHANGE_TERRAIN, 1, 5);
    editor.saved_at = editor.count;
    editor_undo(&editor, &problem);
    change(&editor, &problem, CHANGE_TERRAIN, 2, 5);
    assert_true(editor_has_unsaved(&editor));
    ARRAY_FREE(&editor);
    problem_free(&problem);
}

static struct solution solve(struct problem problem, const char *run) {
    struct solution solution;
    struct diagnostic error;
    must_set(&problem, run);
    assert_true(solution_find(problem.map, &problem.setup, &solution, &error));
    solution_free(&solution);
    problem_free(&problem);
    return solution;
}

TEST(every_generated_goal_can_be_reached) {
    for (int i = 0; i < 1500; i++) {
        struct recipe recipe = {(enum grid_kind)(i % GRID_KIND_COUNT), 2 + i % 37, 2 + i % 23,
                                (uint64_t)i};
        assert_int_equal(solve(generate_problem(&recipe), "astar").status, ASTAR_FOUND);
    }
}

static struct solution on(const char *map, const char *run) {
    return solve(must_load_builtin(map), run);
}

TEST(the_built_in_grids_make_their_points) {
    assert_true(on("garden", "dijkstra").counters.expanded >
                3 * on("garden", "astar").counters.expanded);
    assert_true(on("garden", "greedy").cost > on("garden", "astar").cost);
    assert_true(on("castle", "greedy").cost > on("castle", "astar").cost);
    assert_true(on("swamp", "bfs").cost > on("swamp", "astar").cost);
    assert_int_equal(on("trap", "greedy").cost, 34 * ASTAR_UNIT);
    assert_int_equal(on("trap", "astar").cost, 18 * ASTAR_UNIT);
    assert_int_equal(on("wall", "astar").cost, 12 * ASTAR_UNIT);
    assert_int_equal(on("exits", "astar").cost, 6 * ASTAR_UNIT);
    assert_int_equal(on("island", "astar").counters.expanded,
                     on("island", "dijkstra").counters.expanded);
    assert_int_equal(on("maze", "astar").counters.expanded, 88);
    assert_int_equal(on("maze", "dijkstra").counters.expanded, 119);
    assert_int_equal(on("open-field", "astar").counters.expanded, 18);
    assert_int_equal(on("open-field", "astar ties=fifo").counters.expanded, 99);
    assert_int_equal(on("diagonals", "astar").cost, 6828428);
    assert_int_equal(on("diagonals", "astar heuristic=manhattan").cost, 7414214);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_edit_is_undone_whole),
        cmocka_unit_test(another_edit_in_place_of_a_saved_one_is_unsaved),
        cmocka_unit_test(every_generated_goal_can_be_reached),
        cmocka_unit_test(the_built_in_grids_make_their_points),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

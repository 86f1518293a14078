/* Puzzles on the screen, and the walk along a path: keys go in, and the canvas is read. */
#include "../support/unit.h"

#include "maps/board.h"
#include "tui/app.h"

#include <string.h>

static struct launch launch;
static struct app app;
static struct buffer text;

static void press(int key) {
    app_input(&app, (struct input){.kind = INPUT_KEY, .key = key});
}

static void open_map(const char *map, const char *run, enum study_view view) {
    struct problem problem = must_load_builtin(map);
    must_set(&problem, run);
    launch = (struct launch){.problem = &problem, .view = view};
    app = (struct app){.launch = &launch, .canvas = {.glyphs = GLYPHS_ASCII}};
    assert_true(app_open(&app));
}

static int close_app(void **state) {
    (void)state;
    app_close(&app);
    ARRAY_FREE(&text);
    return 0;
}

static const char *frame(int width, int height) {
    canvas_reset(&app.canvas, width, height);
    app_draw(&app);
    ARRAY_FREE(&text);
    canvas_write(&app.canvas, &text);
    return buffer_text(&text);
}

static void expect(const char *part) {
    if (strstr(frame(80, 24), part) == NULL) {
        fail_msg("no \"%s\" in:\n%s", part, buffer_text(&text));
    }
}

static void expect_name(astar_node node, const char *name) {
    assert_string_equal(node_name(app.study.problem.map, node).text, name);
}

TEST(a_step_shows_the_successors_and_h_tile_by_tile) {
    open_map("nilsson", "astar", VIEW_STEP);
    press('n');
    press('n');
    expect("current 1 + 4 = 5");
    expect("2 + 3 = 5");
    expect("h = 1+1+2 = 4, the moves from home of tiles 1, 2, 8.");
    expect("tile 8 nears home; g = 1 + 1 = 2, f = 2 + 3 = 5");
    expect("tile 4 leaves home");
}

TEST(conflicts_are_told_apart_from_distances) {
    open_map("hardest", "astar heuristic=conflicts", VIEW_STEP);
    expect("h = 21 + 2*1 = 23");
}

TEST(three_runs_of_a_large_board_fit_side_by_side) {
    open_map("fifteen", "astar", VIEW_COMPARE);
    const char *row = strstr(frame(80, 24), " 9 13 14 15");
    for (int pane = 1; pane < 3; pane++) {
        assert_non_null(row);
        const char *end = strchr(row, '\n');
        row = strstr(row + 1, " 9 13 14 15");
        assert_true(row != NULL && row < end);
    }
}

TEST(a_narrow_pane_names_the_goal) {
    open_map("nilsson", "astar", VIEW_COMPARE);
    expect("goal 123/8_4/765");
}

TEST(a_puzzle_with_no_solution_says_why) {
    open_map("unsolvable", "astar", VIEW_STEP);
    expect("parity");
}

TEST(the_editor_slides_tiles_and_undoes_it) {
    open_map("nilsson", "astar", VIEW_STEP);
    press('e');
    press(K_UP);
    press(K_LEFT);
    press(K_LEFT);
    expect_name(app.study.problem.setup.start, "283/_14/765");
    press('u');
    expect_name(app.study.problem.setup.start, "283/1_4/765");
    press('G');
    assert_int_equal(app.study.problem.setup.goal_count, 1);
    press('g');
    expect_name(app.study.problem.setup.goals[0], "283/1_4/765");
}

TEST(a_walk_goes_move_by_move_and_escape_ends_it) {
    open_map("nilsson", "astar", VIEW_COMPARE);
    press('s');
    press('n');
    expect("Move 1 of 5: the blank goes up, and tile 6 takes its place.");
    for (int move = 0; move < 9; move++) {
        press('n');
    }
    expect_name(app.study.cursor, "123/8_4/765");
    press('b');
    expect("Move 4 of 5");
    press(K_ESCAPE);
    assert_false(app.study.is_walking);
    assert_int_equal(app.study.cursor, ASTAR_NO_NODE);
}

TEST(a_walk_on_a_graph_gives_each_cost) {
    open_map("romania", "astar", VIEW_STEP);
    press('s');
    press('n');
    press('n');
    expect("Move 2 of 4: from Sibiu to Rimnicu Vilcea, which costs 80.");
}

TEST(a_walk_costs_the_edge_that_was_taken) {
    struct problem problem = must_read("start: S\ngoal: G\nS -> G: 9\nS -> G: 2\n", NULL);
    must_set(&problem, "astar mistake=old-priority update=no");
    struct solution solution;
    struct diagnostic error;
    assert_true(solution_find(problem.map, &problem.setup, &solution, &error));
    assert_int_equal(solution.cost, 9 * ASTAR_UNIT);
    solution_free(&solution);
    launch = (struct launch){.problem = &problem, .view = VIEW_STEP};
    app = (struct app){.launch = &launch};
    assert_true(app_open(&app));
    press('s');
    press('n');
    expect("which costs 9.");
}

TEST(a_walk_tells_two_visits_to_a_board_apart) {
    struct problem problem = must_read("1 2 3\n4 _ 6\n7 5 8\n", NULL);
    must_set(&problem, "dfs depth-limit=6 repeats=allow");
    launch = (struct launch){.problem = &problem, .view = VIEW_STEP};
    app = (struct app){.launch = &launch};
    assert_true(app_open(&app));
    press('s');
    for (int move = 0; move < 4; move++) {
        press('n');
    }
    expect_name(app.study.cursor, "123/4_6/758");
    expect("here depth = 4");
}

TEST(there_is_no_walk_without_a_path) {
    open_map("island", "astar", VIEW_STEP);
    press('s');
    assert_false(app.study.is_walking);
    expect("no path to walk");
}

/* The map numbers new boards all the while, and the audit knows only half of them. */
TEST(any_board_can_be_inspected_at_any_step) {
    open_map("nilsson", "astar heuristic=patterns", VIEW_STEP);
    press('a');
    press('i');
    struct diagnostic error;
    assert_true(study_find(&app.study, "blank-last", &error));
    expect("123/456/78_");
    for (int move = 0; move < 40; move++) {
        press((int[]){K_UP, K_LEFT, K_DOWN, 'n', K_RIGHT}[move % 5]);
        assert_non_null(strstr(frame(160, 48), "goal"));
    }
}

TEST(the_branching_factor_solves_its_equation) {
    /* 2 + 4 + 8, and 1 + 1 + 1 + 1 + 1. */
    assert_int_equal(branching_factor(14, 3), 2 * ASTAR_UNIT);
    assert_int_equal(branching_factor(5, 5), ASTAR_UNIT);
    assert_int_equal(branching_factor(0, 0), ASTAR_INFINITY);
}

TEST(a_spiral_winds_clockwise_on_any_board) {
    struct board board = board_usual_goal(4, 3, GOAL_SPIRAL);
    assert_memory_equal(board.tiles, ((uint8_t[]){1, 2, 3, 4, 10, 11, 0, 5, 9, 8, 7, 6}), 12);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_step_shows_the_successors_and_h_tile_by_tile, close_app),
        cmocka_unit_test_teardown(conflicts_are_told_apart_from_distances, close_app),
        cmocka_unit_test_teardown(three_runs_of_a_large_board_fit_side_by_side, close_app),
        cmocka_unit_test_teardown(a_puzzle_with_no_solution_says_why, close_app),
        cmocka_unit_test_teardown(the_editor_slides_tiles_and_undoes_it, close_app),
        cmocka_unit_test_teardown(a_walk_goes_move_by_move_and_escape_ends_it, close_app),
        cmocka_unit_test_teardown(a_walk_on_a_graph_gives_each_cost, close_app),
        cmocka_unit_test_teardown(there_is_no_walk_without_a_path, close_app),
        cmocka_unit_test_teardown(any_board_can_be_inspected_at_any_step, close_app),
        cmocka_unit_test_teardown(a_walk_costs_the_edge_that_was_taken, close_app),
        cmocka_unit_test_teardown(a_walk_tells_two_visits_to_a_board_apart, close_app),
        cmocka_unit_test_teardown(a_narrow_pane_names_the_goal, close_app),
        cmocka_unit_test(the_branching_factor_solves_its_equation),
        cmocka_unit_test(a_spiral_winds_clockwise_on_any_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

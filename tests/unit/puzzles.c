/* Sliding puzzles in the library, against a breadth-first search that has no help from it. */
#include "../support/unit.h"

#include "base/memory.h"
#include "maps/board.h"
#include "maps/generator.h"
#include "runs/solution.h"

#include <string.h>

enum {
    UNREACHED = UINT8_MAX
};

/* Every board that can reach a goal, nearest first, and by rank the moves that each needs. */
struct truth {
    ARRAY_OF(struct board);
    uint8_t *moves;
    astar_map *map;
    astar_node goal;
};

static size_t rank_of(const struct board *board) {
    size_t rank = 0;
    for (int cell = 0; cell < board_cells(board); cell++) {
        rank *= (size_t)(board_cells(board) - cell);
        for (int later = cell + 1; later < board_cells(board); later++) {
            rank += board->tiles[later] < board->tiles[cell];
        }
    }
    return rank;
}

static struct truth truth_of(struct board goal) {
    size_t orders = 1;
    for (int factor = 2; factor <= board_cells(&goal); factor++) {
        orders *= (size_t)factor;
    }
    struct truth truth = {.moves = memset(memory_new(orders, 1), UNREACHED, orders)};
    truth.moves[rank_of(&goal)] = 0;
    ARRAY_PUSH(&truth, goal);
    for (size_t i = 0; i < truth.count; i++) {
        uint8_t moves = truth.moves[rank_of(&truth.items[i])];
        for (enum astar_direction way = ASTAR_N; way <= ASTAR_W; way++) {
            struct board next = truth.items[i];
            if (board_slide(&next, way) && truth.moves[rank_of(&next)] == UNREACHED) {
                truth.moves[rank_of(&next)] = moves + 1;
                ARRAY_PUSH(&truth, next);
            }
        }
    }
    assert_int_equal(truth.count, orders / 2);
    assert_int_equal(astar_puzzle_new(goal.width, goal.height, &truth.map), ASTAR_OK);
    truth.goal = board_node(truth.map, &goal);
    return truth;
}

static void truth_free(struct truth *truth) {
    astar_map_free(truth->map);
    free(truth->moves);
    ARRAY_FREE(truth);
}

static astar_cost true_cost(const struct truth *truth, const struct board *board) {
    return truth->moves[rank_of(board)] * ASTAR_UNIT;
}

static astar_space *space_with(const astar_map *map, astar_node goal, enum astar_heuristic kind) {
    struct astar_options options = astar_default_options();
    options.heuristic = kind;
    astar_space *space = NULL;
    assert_int_equal(astar_space_new(map, &options, &space), ASTAR_OK);
    assert_int_equal(astar_space_aim(space, goal, &goal, 1), ASTAR_OK);
    return space;
}

/* Each heuristic is admissible, and no lower than the one that it refines. Returns the number of
 * moves on which patterns drops by more than 1, which no other may do. */
static size_t check_heuristics(struct board goal) {
    static const struct {
        enum astar_heuristic kind;
        size_t refines;
    } kinds[] = {{ASTAR_H_MISPLACED, 0},
                 {ASTAR_H_MANHATTAN, 0},
                 {ASTAR_H_CONFLICTS, 1},
                 {ASTAR_H_PATTERNS, 1},
                 {ASTAR_H_PERFECT, 3}};
    struct truth truth = truth_of(goal);
    astar_space *moves = space_with(truth.map, truth.goal, ASTAR_H_ZERO);
    astar_cost(*h)[COUNT_OF(kinds)] = memory_new(truth.count, sizeof *h);
    for (size_t i = 0; i < truth.count; i++) {
        assert_int_equal(board_node(truth.map, &truth.items[i]), i);
    }
    for (size_t k = 0; k < COUNT_OF(kinds); k++) {
        astar_space *space = space_with(truth.map, truth.goal, kinds[k].kind);
        for (astar_node node = 0; node < truth.count; node++) {
            astar_cost cost = true_cost(&truth, &truth.items[node]);
            h[node][k] = astar_space_h(space, node);
            assert_in_range(h[node][k], h[node][kinds[k].refines], cost);
            assert_true(kinds[k].kind != ASTAR_H_PERFECT || h[node][k] == cost);
        }
        astar_space_free(space);
    }
    size_t drops = 0;
    for (astar_node node = 0; node < truth.count; node++) {
        struct astar_neighbors neighbors;
        astar_space_neighbors(moves, node, &neighbors);
        for (size_t i = 0; i < neighbors.count * COUNT_OF(kinds); i++) {
            struct astar_move move = neighbors.moves[i / COUNT_OF(kinds)];
            size_t k = i % COUNT_OF(kinds);
            bool is_drop = h[node][k] > move.cost + h[move.to][k];
            assert_true(!is_drop || kinds[k].kind == ASTAR_H_PATTERNS);
            drops += is_drop;
        }
    }
    free(h);
    astar_space_free(moves);
    truth_free(&truth);
    return drops;
}

TEST(every_heuristic_is_admissible_on_every_8_puzzle_and_only_patterns_is_inconsistent) {
    assert_true(check_heuristics(board_usual_goal(3, 3, GOAL_BLANK_LAST)) > 0);
    check_heuristics(board_usual_goal(3, 3, GOAL_SPIRAL));
}

TEST(so_it_is_on_other_shapes_and_wherever_the_blank_belongs) {
    static const int shapes[][2] = {{2, 2}, {3, 2}, {2, 3}, {4, 2}, {2, 4}};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        struct board goal = board_usual_goal(shapes[i][0], shapes[i][1], GOAL_BLANK_FIRST);
        check_heuristics(goal);
        board_slide(&goal, ASTAR_E);
        board_slide(&goal, ASTAR_S);
        check_heuristics(goal);
    }
}

static struct solution solve(const astar_map *map, astar_node start, astar_node goal,
                             const char *run) {
    struct problem problem = {.map = (astar_map *)map, .setup = setup_default()};
    problem.setup.start = start;
    problem.setup.goals[problem.setup.goal_count++] = goal;
    must_set(&problem, run);
    struct solution solution;
    struct diagnostic error;
    assert_true(solution_find(map, &problem.setup, &solution, &error));
    return solution;
}

static void assert_is_path(const astar_map *map, const struct solution *solution, astar_node start,
                           astar_node goal) {
    assert_int_equal(solution->status, ASTAR_FOUND);
    assert_int_equal(solution->cost, (astar_cost)(solution->path.count - 1) * ASTAR_UNIT);
    assert_int_equal(solution->path.items[0], start);
    assert_int_equal(solution->path.items[solution->path.count - 1], goal);
    for (size_t i = 1; i < solution->path.count; i++) {
        struct board board = board_of(map, solution->path.items[i - 1]);
        struct board next = board_of(map, solution->path.items[i]);
        assert_true(board_slide(&board, board_move_between(&board, &next)));
        assert_memory_equal(board.tiles, next.tiles, sizeof board.tiles);
    }
}

TEST(each_algorithm_finds_a_path_and_the_optimal_ones_the_shortest) {
    static const struct {
        const char *run;
        bool is_optimal;
    } runs[] = {
        {"astar", true},
        {"astar heuristic=misplaced ties=name", true},
        {"astar heuristic=conflicts repeats=skip-closed", true},
        {"astar heuristic=patterns", true},
        {"astar repeats=skip-parent", true},
        {"dijkstra", true},
        {"bfs neighbors=name", true},
        {"bidirectional", true},
        {"bidirectional heuristic=patterns", true},
        {"ids", true},
        {"idastar", true},
        {"idastar heuristic=patterns ties=lifo", true},
        {"idastar heuristic=conflicts repeats=skip-parent ties=name", true},
        {"beam beam-width=1000", true},
        {"astar weight=3", false},
        {"greedy", false},
        {"dfs", false},
        {"dfs depth-limit=21", false},
        {"hill-climbing", false},
    };
    struct truth truth = truth_of(board_usual_goal(3, 2, GOAL_BLANK_LAST));
    for (size_t i = 0; i < truth.count; i += 3) {
        astar_node start = board_node(truth.map, &truth.items[i]);
        for (size_t r = 0; r < COUNT_OF(runs); r++) {
            struct solution solution = solve(truth.map, start, truth.goal, runs[r].run);
            assert_is_path(truth.map, &solution, start, truth.goal);
            assert_true(!runs[r].is_optimal || solution.cost == true_cost(&truth, &truth.items[i]));
            solution_free(&solution);
        }
    }
    truth_free(&truth);
}

TEST(the_parity_test_knows_which_boards_can_reach_the_goal) {
    struct truth truth = truth_of(board_usual_goal(4, 2, GOAL_SPIRAL));
    for (size_t i = 0; i < truth.count; i++) {
        struct board board = truth.items[i];
        assert_true(astar_puzzle_can_reach(truth.map, board_node(truth.map, &board), truth.goal));
        int one = board_find(&board, 1);
        board.tiles[board_find(&board, 2)] = 1;
        board.tiles[one] = 2;
        assert_int_equal(truth.moves[rank_of(&board)], UNREACHED);
        assert_false(astar_puzzle_can_reach(truth.map, board_node(truth.map, &board), truth.goal));
    }
    truth_free(&truth);
}

/* Of these, the boards of even width look their right half up in the left half's table. */
TEST(a_scrambled_board_takes_its_depth_with_patterns_and_without) {
    static const struct {
        int width;
        int height;
        enum usual_goal goal;
        uint32_t depth;
    } kinds[] = {{3, 3, GOAL_SPIRAL, 30},     {2, 5, GOAL_BLANK_LAST, 33},
                 {4, 3, GOAL_SPIRAL, 30},     {3, 4, GOAL_BLANK_FIRST, 31},
                 {5, 3, GOAL_BLANK_LAST, 26}, {4, 4, GOAL_BLANK_FIRST, 32}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        struct problem problem = problem_empty();
        struct board goal = board_usual_goal(kinds[i].width, kinds[i].height, kinds[i].goal);
        assert_int_equal(astar_puzzle_new(goal.width, goal.height, &problem.map), ASTAR_OK);
        astar_node end = problem.setup.goals[problem.setup.goal_count++] =
            board_node(problem.map, &goal);
        for (uint64_t seed = 1; seed <= (board_cells(&goal) > 9 ? 4 : 1); seed++) {
            struct diagnostic error;
            struct board_depths depths = {0};
            assert_true(scramble_puzzle(&problem, kinds[i].depth, seed, &depths, &error));
            ARRAY_FREE(&depths);
            const char *const runs[] = {"astar", "idastar heuristic=patterns"};
            for (size_t r = 0; r < COUNT_OF(runs); r++) {
                struct solution solution = solve(problem.map, problem.setup.start, end, runs[r]);
                assert_is_path(problem.map, &solution, problem.setup.start, end);
                assert_int_equal(solution.cost, kinds[i].depth * ASTAR_UNIT);
                solution_free(&solution);
            }
        }
        problem_free(&problem);
    }
}

static bool give_up_searching(void *context, size_t done, size_t total) {
    *(size_t *)context = done;
    return total > 0;
}

TEST(a_long_solve_can_be_canceled) {
    struct problem problem = must_load_builtin("hardest");
    must_set(&problem, "ids");
    size_t steps = 0;
    problem.setup.options.keep_going = give_up_searching;
    problem.setup.options.context = &steps;
    struct solution solution;
    struct diagnostic error;
    assert_false(solution_find(problem.map, &problem.setup, &solution, &error));
    assert_int_equal(error.message, MSG_CANCELED);
    assert_true(steps > 0);
    solution_free(&solution);
    problem_free(&problem);
}

TEST(steps_that_are_not_listed_number_no_states) {
    size_t numbered[2];
    const char *const runs[] = {"ids max-steps=1000001", "ids max-steps=1500000"};
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        struct problem problem = must_load_builtin("hardest");
        struct solution solution =
            solve(problem.map, problem.setup.start, problem.setup.goals[0], runs[i]);
        assert_true(solution.is_unlisted);
        numbered[i] = astar_map_node_count(problem.map);
        solution_free(&solution);
        problem_free(&problem);
    }
    /* The path on which it stopped is numbered, and is no longer than the hardest solution. */
    assert_true(numbered[1] <= numbered[0] + 31);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            every_heuristic_is_admissible_on_every_8_puzzle_and_only_patterns_is_inconsistent),
        cmocka_unit_test(so_it_is_on_other_shapes_and_wherever_the_blank_belongs),
        cmocka_unit_test(each_algorithm_finds_a_path_and_the_optimal_ones_the_shortest),
        cmocka_unit_test(the_parity_test_knows_which_boards_can_reach_the_goal),
        cmocka_unit_test(a_scrambled_board_takes_its_depth_with_patterns_and_without),
        cmocka_unit_test(a_long_solve_can_be_canceled),
        cmocka_unit_test(steps_that_are_not_listed_number_no_states),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

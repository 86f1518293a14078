/* Sliding puzzles as people write them: what is read, what is said about it, and what is refused.
 */
#include "../support/unit.h"

#include "formats/native/write.h"
#include "maps/node_name.h"

#include <string.h>

static const struct {
    const char *file;
    const char *start;
    const char *goal;
    const char *note;
} readable[] = {
    {"goal: spiral\n\n2 8 3\n1 6 4\n7 _ 5", "283/164/7_5", "123/8_4/765", ""},
    {"1 2 3\n4 0 5\n7 8 6", "123/4_5/786", "123/456/78_", "123/456/78_"},
    {"1,2,3\n4,x,5\n7,8,6", "123/4_5/786", "123/456/78_", ""},
    {"1;2;3\n4;-;5\n7;8;6", "123/4_5/786", "123/456/78_", ""},
    {"1\t2\t3\n4\t*\t5\n7\t8\t6", "123/4_5/786", "123/456/78_", ""},
    {"1 2 3 4\n5 6 7 8\n9 10 . 11", "1 2 3 4/5 6 7 8/9 10 _ 11", "1 2 3 4/5 6 7 8/9 10 11 _", ""},
    {"1.0,2.0,3.0\n4.0,0.0,5.0", "123/4_5", "123/45_", ""},
    {"123\n405\n786", "123/4_5/786", "123/456/78_", ""},
    {"123/4_5/786", "123/4_5/786", "123/456/78_", ""},
    {"1 2 3 4 0 5 7 8 6\n0 1 2 3 4 5 6 7 8", "123/4_5/786", "_12/345/678", "test:2: the second"},
    {"+---+---+\n| 1 | 2 |\n+---+---+\n| _ | 3 |\n+---+---+", "12/_3", "12/3_", ""},
    {"My 8-puzzle\n1 2 3\n4 0 5\n7 8 6", "123/4_5/786", "123/456/78_", "is skipped as a title"},
    {"3\n 1 2 3\n 4 0 5\n 7 8 6", "123/4_5/786", "123/456/78_", "test:1: the numbers above"},
    {"8\n1 2 3\n4 0 5\n7 8 6", "123/4_5/786", "123/456/78_", "its size"},
    {"2x3\n1 2 3\n4 0 5", "123/4_5", "123/45_", "its size"},
    {"3 2\n1 2\n3 4\n0 5", "12/34/_5", "12/34/5_", "its size"},
    {"3 2\n1 4\n0 5", "32/14/_5", "12/34/5_", ""},
    {"1 2\n3 0\n4 5\n6 7", "12/3_/45/67", "12/34/56/7_", ""},
    {"1 2\n0 3\n1 2\n3 0", "12/_3", "12/3_", "test:3: the second board"},
    {"3\n1 2 3\n4 0 5\n7 8 6\n\n1 2 3\n0 4 5\n7 8 6", "123/4_5/786", "123/_45/786", "test:6:"},
    {"Goal state:\n1 2 3\n4 5 0\nInitial state\n1 2 3\n0 4 5", "123/_45", "123/45_", ""},
    {"Start state  Goal state\n2 8 3  1 2 3\n1 6 4  8 _ 4\n7 _ 5  7 6 5", "283/164/7_5",
     "123/8_4/765", ""},
    {"Goal:  Start:\n1 2 3  1 2 3\n4 5 _  _ 4 5", "123/_45", "123/45_", ""},
    {"1 2 3    1 2 3\n4 0 6 -> 4 5 6\n7 5 8    7 8 0", "123/4_6/758", "123/456/78_",
     "the second board"},
    {"1 2 3\n4 B 6\n7 5 8", "123/4_6/758", "123/456/78_", ""},
    {"-1,2,3\n1,4,6\n7,5,8", "_23/146/758", "123/456/78_", ""},
    {"start = [1,2,3,-1,4,6,7,5,8]\ngoal = [1,2,3,4,5,6,7,-1,8]", "123/_46/758", "123/456/7_8", ""},
    {"start: 123/4_5\ngoal: 123/_45", "123/4_5", "123/_45", ""},
    {"initial = [[1, 2, 3], [4, None, 5]]\ngoal_board = [[1, 2, 3], [0, 4, 5]]", "123/4_5",
     "123/_45", ""},
    {"goal = (0, 1, 2, 3, 4, 5, 6, 7, 8)\nb = (1, 0, 2, 3, 4, 5, 6, 7, 8)", "1_2/345/678",
     "_12/345/678", ""},
    {"start = '123405786'", "123/4_5/786", "123/456/78_", ""},
    {"int start[2][3] = {{1, 2, 3}, {4, 0, 5}};", "123/4_5", "123/45_", ""},
    {"[[1, 2, 3], [4, 0, 5], [7, 8, 6]]", "123/4_5/786", "123/456/78_", ""},
    {"{\"start\": [[1, 2, 3], [4, 0, 5]], \"goal\": [[1, 2, 3], [0, 4, 5]]}", "123/4_5", "123/_45",
     ""},
    {"# Homework\n\n```\n1 2 3\n4 0 5\n7 8 6\n```\n", "123/4_5/786", "123/456/78_", ""},
};

static const struct {
    const char *file;
    const char *error;
} refused[] = {
    {"1 2 3\n4 4 6\n7 8 _", "test:2: the tile 4 is on the board twice, and 5 is missing"},
    {"1 2 3\n4 _ 4\n7 8 6", "test:2: the tile 4 is on the board twice, and 5 is missing"},
    {"1 2 3\n4 5 6\n7 9 _", "test:3: this board's tiles go up to 8, so it cannot have 9"},
    {"goal: blank-first\n1 2 3\n4 5 6\n7 7 0", "test:4: the tile 7 is on the board twice"},
    {"1 2 3\n4 five 6\n7 8 _", "test:2: \"five\" is not a tile"},
    {"1 2 3\n4 5\n7 8 _", "test:2: "},
    {"1 2 3 4 5 6\n7 8 9 10 11 _", "test:1: a board has 2 to 5 rows"},
    {"1 2 3\n4 5 _\n\n1 2\n3 _", "test:4: the goal must be the size of the start, 2 rows by 3"},
    {"1 2 3\n4 5 _\n\n1 2 3\n4 4 _", "test:5: the tile 4 is on the board twice"},
    {"goal: blank-first\n1 2\n3 _\n\n1 2\n_ 3", "one goal"},
    {"start = [[1, 2, 3], [4, 4, 0]]\ngoal = [[1, 2, 3], [4, 5, 0]]", "test:1: the tile 4"},
    {"initial = [[1, 2, 3], [4, 0, 5]]\nziel = [[0, 1, 2], [3, 4, 5]]",
     "test:2: no board is named as the goal, and this one may be it; give --goal _12/345"},
    {"goal = [[1, 2, 3], [4, 5, 0]]", "the only board here is the goal"},
    {"a = [[1, 2, 3], [4, 5, 0]]\nb = [[1, 2, 3], [4, 0, 5]]", "choose with --variable"},
};

static void assert_noted(const struct problem *problem, const char *part) {
    struct buffer all = {0};
    for (size_t i = 0; i < problem->notes.count; i++) {
        buffer_add(&all, diagnostic_text(&problem->notes.items[i], LANGUAGE_EN).text);
    }
    assert_contains(buffer_text(&all), part);
    ARRAY_FREE(&all);
}

static void assert_ends(const struct problem *problem, const char *start, const char *goal) {
    assert_string_equal(node_name(problem->map, problem->setup.start).text, start);
    assert_string_equal(node_name(problem->map, problem->setup.goals[0]).text, goal);
}

TEST(each_form_is_read_and_written_back_as_the_same_puzzle) {
    for (size_t i = 0; i < COUNT_OF(readable); i++) {
        struct problem problem = must_read(readable[i].file, NULL);
        assert_ends(&problem, readable[i].start, readable[i].goal);
        assert_noted(&problem, readable[i].note);
        struct buffer written = {0};
        struct diagnostic error;
        assert_true(problem_write(&problem, &written, &error));
        struct problem again = must_read(written.items, NULL);
        assert_ends(&again, readable[i].start, readable[i].goal);
        problem_free(&again);
        ARRAY_FREE(&written);
        problem_free(&problem);
    }
}

TEST(a_fault_is_named_with_its_line) {
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_contains(must_refuse(refused[i].file, NULL).text, refused[i].error);
    }
    assert_contains(must_refuse("title: Empty", &(struct load_options){.format = "puzzle"}).text,
                    "there is no board here");
}

TEST(a_board_that_is_also_another_map_stays_that_map_unless_asked) {
    static const struct {
        const char *file;
        const char *wall;
    } files[] = {
        {"1 2 3\n4 0 5\n7 8 6", "0"},
        {"1 2 3\n4 _ 5\n7 8 6", "_"},
        {"123\n4.5\n786", NULL},
        {"graph = {'a': {'b': 3}}\nboard = [1, 2, 3, 4, 0, 5, 7, 8, 6]", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        struct load_options options = {.wall = files[i].wall};
        struct problem problem = must_read(files[i].file, &options);
        assert_int_not_equal(astar_map_kind(problem.map), ASTAR_PUZZLE);
        assert_noted(&problem, "--input-format puzzle");
        problem_free(&problem);
        options.format = "puzzle";
        problem = must_read(files[i].file, &options);
        assert_ends(&problem, "123/4_5/786", "123/456/78_");
        problem_free(&problem);
    }
}

TEST(terrain_with_one_underscore_for_floor_is_no_puzzle) {
    struct problem problem = must_read("1 1 1 1\n1 _ 1 3\n2 2 1 1", NULL);
    assert_int_equal(astar_map_kind(problem.map), ASTAR_GRID);
    problem_free(&problem);
}

TEST(underscores_in_names_do_not_make_a_puzzle) {
    struct problem problem = must_read("0_0 0_1 1\n0_1 1_1 2", NULL);
    assert_int_equal(astar_map_kind(problem.map), ASTAR_GRAPH);
    problem_free(&problem);
}

TEST(a_variable_chooses_among_boards) {
    struct problem problem = must_read("a = [[1, 2, 3], [4, 5, 0]]\nb = [[1, 2, 3], [4, 0, 5]]",
                                       &(struct load_options){.variable = "b"});
    assert_ends(&problem, "123/4_5", "123/45_");
    problem_free(&problem);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_form_is_read_and_written_back_as_the_same_puzzle),
        cmocka_unit_test(a_fault_is_named_with_its_line),
        cmocka_unit_test(a_board_that_is_also_another_map_stays_that_map_unless_asked),
        cmocka_unit_test(terrain_with_one_underscore_for_floor_is_no_puzzle),
        cmocka_unit_test(underscores_in_names_do_not_make_a_puzzle),
        cmocka_unit_test(a_variable_chooses_among_boards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

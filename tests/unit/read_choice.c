/* The reader that fits a text best reads it, and its refusal names the cause. */
#include "../support/unit.h"

#include "formats/native/write.h"

#include <string.h>

static const struct {
    const char *file;
    struct load_options options;
    const char *written; /* a part of it as a .grid, a .graph or a .puzzle */
    const char *note;
} readable[] = {
    /* Margins. */
    {"4 3\n1 2\n2 3\n3 4\n2 4", {0}, "start: 2\ngoal: 4\n\n1 -- 2: 1\n", "its size"},
    {"1 2\n2 3\n1 3", {0}, "\n\n1 -- 2: 1\n2 -- 3: 1\n1 -- 3: 1\n", ""},
    {"6\n2\n1 2 12\n2 3 10\nEND OF INPUT", {0}, "1 -- 2: 12\n", ""},
    {"台北 台中 5\n台中 高雄 4\nStart: 台中\nGoal: 台北", {0}, "start: 台中\ngoal: 台北\n", ""},
    {"A B\nB C\nstart B\ngoal A", {0}, "start: B\ngoal: A\n", "read as the start"},
    {"S 0 0 0\n0 1 0 0\n0,1\n1,3", {0}, ".S..\n.#.G\n", "row then column"},
    {"2 4\n0 0 1 0\n0 0 0 0\n0 1 0 3", {0}, ".S#G\n....\n", ""},
    {"...\n...\nstart: 1,0\ngoal: 2,1", {0}, ".S.\n..G\n", ""},
    {"2\n.\n.", {0}, "2\n.\n.\n", ""},

    {"--#-\n-#--\n----", {0}, "S.#.\n.#..\n...G\n", ""},

    /* Boards and pages. */
    {"from,to\n0,1\n2,3", {0}, "2 -- 3: 1\n", "--input-format puzzle"},
    {"1 2 3 # top: three\n4 0 5 // middle\n7 8 6", {0}, "1 2 3\n4 _ 5\n7 8 6\n", ""},
    {"Roads:\n| from | to | km |\n|--|--|--|\n| S | G | 4 |\nThat is all of them",
     {0},
     "S -- G: 4\n",
     ""},
    {"| node | h |\n|-|-|\n| S | 3 |\n| G | 0 |\n\n| from | to |\n|-|-|\n| S | G |",
     {0},
     "S -- G: 1\n\nS: h=3\n",
     ""},

    /* What write_edgelist writes. */
    {"(0, 0) (0, 1) {}\n", {0}, "(0, 0) -- (0, 1): 1\n", "each costs 1"},
    {"#x\nNew York,b,{'weight': 2.5, 'via': [1, 2]}",
     {.is_directed = true},
     "New York -> b: 2.5\n",
     ""},
    {"a, b, {'km': 2, 'time': 9}", {.cost_column = "time"}, "\na -- b: 9\n", ""},

    /* Zeros and large numbers in an adjacency matrix. */
    {",A,B,C\nA,0,0,-1\nB,0,0,4\nC,-1,4,0",
     {0},
     "\n\nA -- B: 0\nB -- C: 4\n",
     "test:2: this matrix has"},
    {",A,B,C\nA,0,0,999\nB,0,0,4\nC,999,4,0",
     {.wall = "999"},
     "\n\nA -- B: 0\nB -- C: 4\n",
     "cost 0"},
    {",A,B,C\nA,0,0,inf\nB,0,0,4\nC,inf,4,0", {.wall = "0"}, "\n\nB -- C: 4\n", ""},
    {",A,B,C\nA,0,10,100\nB,10,0,0\nC,100,0,0", {0}, "\n\nA -- B: 10\nA -- C: 100\n", ""},
    {"A,A,B,C\nA,0,10,100\nB,10,0,0\nC,100,0,0", {0}, "\n\nA -- B: 10\nA -- C: 100\n", ""},

    /* Rounding. */
    {"A -- B: 0.1234567", {0}, "0.123457\n", "test:1: 0.1234567 is read as 0.123457"},
    {"A;B;1,50000000\nB;C;15e-7", {0}, "C: 0.000002\n", "test:2: 15e-7 is read as 0.000002"},

    /* DOT, beyond the comparison with Graphviz. */
    {"graph { a -- b [label=2, weight=5] }", {0}, "a -- b: 2\n", "\"weight\" are not used"},
    {"graph { a -- b [label=2, cost=5] }", {.cost_column = "cost"}, "a -- b: 5\n", ""},
    {"graph { a -- b [label=\"5 km\"] }", {.is_as_written = true}, "a -- b: 1\n", "each costs 1"},
    {"graph { a [label=\"a\\nh(n) = 3, f = 4\"]; b [label=<b<br/>h: 0>]; a -- b }",
     {0},
     "a: h=3\nb: h=0\n",
     ""},
};

static const struct {
    const char *file;
    enum error_class class;
    const char *error;
} refused[] = {
    {"1 2 3\n4 5 5\n7 8 0", ERROR_INVALID, "test:2: the tile 5 is on the board twice"},
    {"3\n1 2 3\n4 5 5\n7 8 0", ERROR_INVALID, "test:3: the tile 5 is on the board twice"},
    {"S A 2 3\nS G 4 1\nA G 1 1", ERROR_INVALID, "test:1: this edge has two numbers, 2 and 3"},
    {"1 2 12 30\n2 3 4 1\n1 3 9 2", ERROR_AMBIGUOUS, "edges with two numbers each"},
    {"import sys\nn = 5\nprint(n)", ERROR_NO_MAP, "holds no map"},
    {"A,B,n/a\nB,C,2\nA,C,4", ERROR_INVALID, "test:1: \"n/a\" is not a number"},
    {"A,3,B:1,C:4\nB,2,C:2\nC,0", ERROR_INVALID, "test:1: \"C:4\" is a neighbor with its cost"},
    {"0 7 0 2\n7 0 4 8\n0 4 0 1\n2 8 1 0", ERROR_AMBIGUOUS, "this flag: --input-format adjacency"},
    {"x = 5\ny = 7", ERROR_NO_MAP, "--h-table"},
    {"node,h\n1,7\n2,0", ERROR_NO_MAP, "--h-table"},
    {"Please read all of this\nand then run the program", ERROR_NO_MAP, "test:1: this is no map"},
    {"P5\n2 1\n255\n\xfe\xfe", ERROR_INVALID, "an image (Netpbm)"},
    {"P2\n# gray\n2 1\n255\n0 9", ERROR_INVALID, "an image (Netpbm)"},
    {",A,B,C\nA,0,4,999\nB,4,0,9\nC,999,9,0", ERROR_INVALID,
     "--wall 999 if it means no edge, or --as-written"},
    {"a b {}\nb c {}\nNew York c {}", ERROR_INVALID, "test:3: cannot read this edge"},
    {"graph {\na -- b [label=\"5 km\"] }", ERROR_INVALID, "test:2: the label \"5 km\""},
    {"graph { a -- b [cost=5] }", ERROR_INVALID, "--cost-column cost"},
    {"graph { subgraph s { a } subgraph s { b } -- c }", ERROR_INVALID, "the name of an earlier"},
    {"graph { a -- b [label=5", ERROR_INVALID, "the file ends inside the graph"},
};

TEST(each_text_is_read_by_its_own_reader) {
    for (size_t i = 0; i < COUNT_OF(readable); i++) {
        struct problem problem = must_read(readable[i].file, &readable[i].options);
        struct buffer out = {0};
        struct diagnostic error;
        assert_true(problem_write(&problem, &out, &error));
        assert_contains(buffer_text(&out), readable[i].written);
        buffer_truncate(&out, 0);
        for (size_t n = 0; n < problem.notes.count; n++) {
            buffer_add(&out, diagnostic_text(&problem.notes.items[n], LANGUAGE_EN).text);
        }
        assert_contains(buffer_text(&out), readable[i].note);
        ARRAY_FREE(&out);
        problem_free(&problem);
    }
}

TEST(a_refusal_has_its_class_and_names_its_cause) {
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        struct source source;
        struct problem problem;
        struct diagnostic error;
        const char *file = refused[i].file;
        assert_false(source_from_bytes("test", file, strlen(file), NULL, &source, &error) &&
                     problem_read(&source, &(struct load_options){0}, &problem, &error));
        assert_contains(diagnostic_text(&error, LANGUAGE_EN).text, refused[i].error);
        assert_int_equal(error.class, refused[i].class);
        source_free(&source);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_text_is_read_by_its_own_reader),
        cmocka_unit_test(a_refusal_has_its_class_and_names_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

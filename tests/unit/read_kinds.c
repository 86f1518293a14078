/* Each kind of file: what it is read as, what is said about it, and what is refused. */
#include "../support/unit.h"

#include "formats/write.h"

static const struct {
    const char *file;
    const char *written; /* a part of it as a .grid or a .graph */
    const char *note;
} readable[] = {
    {"\xef\xbb\xbfMOVES : 8 \r\n\r\nS.G \r\n", "moves: 8\n\nS.G\n", ""},
    {"about: h=0 here\nS19\n11G", "S.9\n..G\n", ""},
    {"..\n..", "S.\n.G\n", "from 0,0 to 1,1"},
    {".#...#", ".#S.G#", "--start"},
    {"A -- B\nB -- C\nB: h=0", "start: A\ngoal: B\n", "from A to B"},
    {"{a} -> {b}: 2", "goal: {b}\n", ""},
    {"type octile\nwidth 3\nheight 1\nmap\ng.s", "moves: 8\n\nS.G\n", ""},
    {"%%%%%%\n%.PoG%\n%.%%%%", "#GS..#\n#G####\n", "2 dots"},
    {"#A#\n\n#B", "#S#\n...\n#G.\n", ""},
    {"Maze 1\n#####\n#S E#\n#####", "#S.G#", "\"Maze 1\" is skipped"},
    {"0010\n0000", "S.#.\n...G\n", "--wall 0"},
    {"S . #\n. . F", "S.#\n..G\n", ""},
    {"S E 1\nE F 2", "S -- E: 1\nE -- F: 2\n", "--directed"},
    {"Home,B,1\nHOME,C,2", "HOME -- C: 2\n", "are read as two nodes"},
    {",a,b\nA,0,1\nB,1,0", "a -- b: 1\n", ""},
    {"// why\n{\"a\": [\"b\"]}", "a -> b: 1\n", "each costs 1"},
    {"Weight,To,From\n3,B,A", "A -- B: 3\n", ""},
    {"From Arad to Iasi\n# a -> b\nA B 1,5", "A -- B: 1.5\n", "skipped"},
    {"A,B,\"1,200\"", "A -- B: 1200\n", "\"1,200\" is read as 1200"},
    {"Romania map 2024\nA B 1\nB C 2", "A -- B: 1\n",
     "test:1: this row is read as an edge, though"},
    {"City A,City B\nArad,Sibiu", "Arad -- Sibiu: 1\n", "if it is a title or a header"},
    {"from,to\nA,B\nfrom,to\nC,B", "A -- B: 1\nC -- B: 1\n", ""},
    {"g = {'a': ['b']}\nh = {'a': 1, 'b': 0}\nh['a'] = 2", "a: h=1", "test:3: this line changes h"},
    {"g = {0: [1]}\nh = [1, 0]", "0 -> 1", "test:2: h is not read as h"},
    {"g = {'a': ['b']}\ndef heuristic(n):\n  return 1", "a -> b", "test:2: heuristic is not read"},
    {"Cafe\xcc\x81,B,1\nC,Café,2", "Café -- B: 1\nC -- Café: 2\n", ""},
    {",A,B\nA,,1\nB,-1,", "A -> B: 1\n", "not symmetric"},
    {"{\"\\u53f0\": {\"\\ud83d\\ude00\": 2e1}}", "台 -> 😀: 20\n", ""},
    {"m = UndirectedGraph(dict(A=dict(B=1), B=dict(A=1)))", "\n\nA -- B: 1\n", ""},
    {"dirs = [(0, 1), (1, 0)]\nmaze = [[0, 0], [1, 0]]\nend = (0, 1)", "SG\n#.\n", "row then"},
};

static const struct {
    const char *file;
    const char *error;
} refused[] = {
    {"S..#\n.x.G", "test:2: \"x\" in column 2 is not a grid mark"},
    {"S.0\n..G", "test:1: \"0\" in column 3"},
    {"S..\n..\n..G", "test:2: this row has 2 cells"},
    {"A -- B\nB C", "test:2: cannot read this line"},
    {"A -- B // why", "a comment needs a line of its own"},
    {"type octile-corner\nheight 1\nwidth 1\nmap\n.", "octile-corner"},
    {"#####\n#S E#\n###", "test:3: this row has 3 cells"},
    {"0,2,0,0\n0,1,0,0", "--wall"},
    {"3 3\n1 2 5\n2 3 4\n1 3 7", "--input-format"},
    {"A,B,1\nB,C", "test:2: this edge has no cost"},
    {"A,B,1,200\nB,C,3", "test:1: the cost 1,200 is split in two by its comma; write it as 1200"},
    {"A,B,1,far\nB,C,3", "test:1: \"far\" is one cell too many"},
    {"A: B\nB: C", "test:1: \"A:\" ends in a colon"},
    {"New York Boston 5\nBoston Salem 2", "test:1: \"5\" is one word too many"},
    {"#DIV/0!,0,0,1\n1,1,0,1\n0,0,0,0", "test:1: \"#DIV/0!\" in column 1"},
    {",A,B,C\nA,0,n/a,9\nB,2,0,3\nC,9,3,0", "test:2: \"n/a\" is not a number"},
    {"Arad 366\nSibiu 253", "--h-table"},
    {"g = {'a': ['b'],\n'a': ['c']}", "test:2: the key \"a\" is a duplicate"},
    {"g = {'a': {'b': 1}\n'b': {}}", "test:2: a comma"},
    {"digraph {\na -> b\n}", "DOT"},
    {"<?xml version=\"1.0\"?>\n<graphml>", "GraphML"},
};

TEST(each_kind_is_read_with_its_notes) {
    for (size_t i = 0; i < COUNT_OF(readable); i++) {
        struct problem problem = must_read(readable[i].file, NULL);
        struct buffer out = {0};
        struct diagnostic error;
        assert_true(problem_write(&problem, &out, &error));
        assert_contains(buffer_text(&out), readable[i].written);
        struct sentence notes = {""};
        for (size_t n = 0; n < problem.notes.count; n++) {
            sentence_add(&notes, diagnostic_text(&problem.notes.items[n], LANGUAGE_EN).text);
        }
        assert_contains(notes.text, readable[i].note);
        ARRAY_FREE(&out);
        problem_free(&problem);
    }
}

TEST(a_fault_is_named_with_its_line) {
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_contains(must_refuse(refused[i].file, NULL).text, refused[i].error);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_is_read_with_its_notes),
        cmocka_unit_test(a_fault_is_named_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

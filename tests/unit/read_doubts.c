/* Files with more than one reading: which is taken, what is said, and the flag for the other. */
#include "../support/unit.h"

#include "formats/native/write.h"

#include <string.h>

static const struct {
    const char *file;
    struct load_options options;
    const char *written; /* a part of it as a .grid or a .graph */
    const char *note;    /* after a !, what no note may say */
} readable[] = {
    {"grid = [[0,0,0],[0,-1,0],[0,0,0]]", {.wall = "-1"}, "S..\n.#.\n..G\n", ""},

    /* A large number for no edge. */
    {"int c[3][3] = {{0,2,999},{2,0,150},{999,150,0}};",
     {.format = "adjacency", .is_as_written = true},
     "0 -- 2: 999\n",
     "!--wall"},
    {"int c[3][3] = {{0,2,999},{2,0,1},{999,1,0}};",
     {.format = "adjacency", .wall = "999"},
     "\n\n0 -- 1: 2\n1 -- 2: 1\n",
     "!--wall"},
    {",A,B,C\nA,0,2,1e9\nB,2,0,1\nC,1e9,1,0",
     {.wall = "1000000000"},
     "\n\nA -- B: 2\nB -- C: 1\n",
     "!--wall"},
    {",A,B,C\nA,0,75,140\nB,75,0,151\nC,140,151,0", {0}, "B -- C: 151\n", "!--wall"},

    /* A field that says which way each edge goes. */
    {"from,to,cost,one_way\nS,A,1,no\nG,A,1,yes\nS,G,5,",
     {0},
     "S -- A: 1\nG -> A: 1\nS -- G: 5\n",
     "test:3: an edge goes one way where \"one_way\""},
    {"from,to,one_way\nA,B,120\nB,C,80", {0}, "A -- B: 120\n", "!is not used"},
    {"from,to,Directed\nS,A,0\nG,A,1", {0}, "S -- A: 1\nG -> A: 1\n", "!each edge is read"},
    {"a,b,km,Two-way\nSun,Ash,2,TRUE\nGum,Ash,3,FALSE", {0}, "Sun -- Ash: 2\nGum -> Ash: 3\n", ""},
    {"from,to,direction\nS,A,both\nG,A,one way", {0}, "S -- A: 1\nG -> A: 1\n", ""},
    {"from,to,oneway\nS,A,-1", {0}, "S -- A: 1\n", "test:2: \"-1\" under \"oneway\" is not used"},
    {"from,to,oneway\nS,A,no",
     {.is_directed = true},
     "S -> A: 1\n",
     "says that this edge goes both ways"},
    {"{\"edges\": [{\"from\": \"S\", \"to\": \"A\", \"oneway\": false}, {\"from\": \"G\", \"to\": "
     "\"A\", \"oneway\": true}]}",
     {0},
     "S -- A: 1\nG -> A: 1\n",
     "!each edge is read"},
    {"g = Graph()\ng.add_edge('S', 'A', 2)\ng.add_edge('G', 'A', 3, one_way=True)",
     {0},
     "S -- A: 2\nG -> A: 3\n",
     "\"one_way\""},

    /* Much like boards. */
    {"0 -> 1\n2 -> 3", {0}, "0 -> 1: 1\n2 -> 3: 1\n", "!puzzle"},
    {"1 1 _ 1\n2 _ 1 3", {0}, "....\n2..3\n", "!puzzle"},
    {"1 2 3 1 2 3\n4 . 5 4 5 .", {0}, "4.545G\n", "--input-format puzzle"},

    /* Neighbors by index. */
    {"graph = [[1,2],[0,3],[0,3],[1,2]]",
     {0},
     "1 -- 2: 1\n0 -- 3: 1\n",
     "give --input-format adjacency"},
    {"graph = [[1,2],[0,3],[0,3],[1,2]]",
     {.format = "adjacency"},
     "0 -> 1: 1\n0 -> 2: 1\n1 -> 0: 1\n1 -> 3: 1\n",
     "numbered 0 to 3"},
    {"edges = [(0,1),(1,2),(2,0)]", {0}, "0 -- 1: 1\n", "!adjacency"},
    {"adj = [[1,2],[3],[3],[]]", {0}, "0 -> 2: 1\n1 -> 3: 1\n2 -> 3: 1\n", "numbered 0 to 3"},
    {"graph = [[1], [2], [0]]", {0}, "0 -> 1: 1\n1 -> 2: 1\n2 -> 0: 1\n", ""},
    {"[[], [2], [1, 3], []]", {0}, "1 -> 2: 1\n2 -> 1: 1\n2 -> 3: 1\n", ""},
    {"vector<vector<pair<int,int>>> adj = {{{1,4},{2,7}}, {{2,5}}, {}};",
     {0},
     "0 -> 1: 4\n0 -> 2: 7\n1 -> 2: 5\n",
     "!--cost-column"},
    {"g = [[(1,4)], [(2,5)], []]", {.variable = "g"}, "0 -> 1: 4\n1 -> 2: 5\n", ""},
    {"adj = [[], [2], [1]]\nroads = {'a': {'b': 3}}", {0}, "a -> b: 3\n", ""},

    /* The order of a pair of numbers. */
    {"g = {0: [(4, 1), (1, 2)], 1: [(1, 3)], 2: [(2, 1), (3, 3)], 3: []}",
     {0},
     "0 -> 1: 4\n0 -> 2: 1\n1 -> 3: 1\n2 -> 1: 2\n2 -> 3: 3\n",
     "--cost-column 2"},
    {"g = {0: [(4, 1)], 1: [(1, 0)]}",
     {.cost_column = "2"},
     "0 -> 4: 1\n1 -> 1: 0\n",
     "!--cost-column"},
    {"g = {0: [(2.5, 1)], 1: []}", {0}, "0 -> 1: 2.5\n", "(2.5, 1) are read as (cost, neighbor)"},
    {"g = {1: [(2, 3), (4, 2)], 2: [(3, 4)], 3: [(1, 4)], 4: []}",
     {0},
     "1 -> 2: 3\n",
     "--cost-column 1"},
    {"g = {1: [(2, 3), (4, 2)], 2: [(3, 4)], 3: [(1, 4)], 4: []}",
     {.cost_column = "1"},
     "1 -> 3: 2\n1 -> 2: 4\n",
     "!--cost-column"},
    {"g = {0: [(1, 7), (2, 9)], 1: [(2, 1)]}", {0}, "0 -> 1: 7\n", "!--cost-column"},

    /* Labels of nodes. */
    {"digraph { 0 [label=\"Arad\"]; 0 -> 1 [label=140]; 1 [label=\"Sibiu\"] }",
     {0},
     "Arad -> Sibiu: 140\n",
     "0 is called \"Arad\""},
    {"graph { n0 [label=\"New York\\nh=3\", pos=\"1,2\"]; n0 -- b }",
     {0},
     "New York: h=3 at=1,-2\n",
     ""},
    {"graph { n0 [label=\"Arad (h=3)\"]; n0 -- b }", {0}, "Arad: h=3\n", ""},
    {"graph { n0 [label=\"Arad (366)\"]; n0 -- b }",
     {0},
     "Arad -- b: 1\n",
     "numbers under \"label\""},
    {"graph { n0 [label=\"Room 1\"]; n0 -- b }", {0}, "Room 1 -- b: 1\n", "!numbers under"},
    {"graph { S [label=Home]; S -- G }", {0}, "S -- G: 1\n", "call this one S"},
    {"graph { 0 [label=\"g=1 h=2\"]; 0 -- 1 }", {0}, "0: h=2\n", ""},
    {"graph { A [label=\"A 5\"]; B [label=4]; A -- B }",
     {0},
     "A -- B: 1\n",
     "numbers under \"label\""},
    {"graph { 0 [label=X]; 1 [label=X]; 0 -- 1 }",
     {0},
     "0 -- 1: 1\n",
     "\"X\" cannot name just one"},
    {"graph { a [label=<<b>X</b>>]; a -- b }", {0}, "a -- b: 1\n", "HTML"},
    {"{\"nodes\": [{\"id\": 0, \"label\": \"Arad\"}, {\"id\": 1}], \"links\": [{\"source\": 0, "
     "\"target\": 1}]}",
     {0},
     "0 -- 1: 1\n",
     "call this one 0"},
};

static const struct {
    const char *file;
    const char *error;
} refused[] = {
    {"grid = [[0,0,0],[0,-1,0],[0,0,0]]\nstart=(0,0); goal=(2,2)", "this flag: --wall -1"},
    {"grid = [[0,1,0],[0,-1,0],[0,0,0]]\nstart=(0,0); goal=(2,2)", "this flag: --wall -1"},
    {"0 -1 0 0\n-1 0 0 0\n0 0 0 0\n0 0 0 0", "this flag: --wall -1"},
    {"0 0 0\n0 -1 0\n0 0 0\n0 0 0", "this flag: --wall -1"},
    {"0 0 0 0\n0 255 255 0", "this flag: --wall 255"},
    {"edges = [(1,2),(2,3),(3,4,1),(0,4),(0,2)]", "give every edge a cost"},
    {"0 0 0 0\n0 5 5 0", "--wall 5"},
    {",A,B,C\nA,0,2,1e18\nB,2,0,1\nC,1e18,1,0", "this flag: --wall 1e18"},
    {",A,B,C\nA,0,2,2147483647\nB,2,0,1\nC,2147483647,1,0", "test:2: 2147483647 looks like"},
    {"grid = [[(0,1),(1,1)],[(1,0)]]\nstart = (0,0)", "holds no map"},
};

TEST(each_file_is_read_with_its_notes) {
    for (size_t i = 0; i < COUNT_OF(readable); i++) {
        struct problem problem = must_read(readable[i].file, &readable[i].options);
        struct buffer out = {0};
        struct diagnostic error;
        assert_true(problem_write(&problem, &out, &error));
        assert_contains(buffer_text(&out), readable[i].written);
        struct buffer notes = {0};
        for (size_t n = 0; n < problem.notes.count; n++) {
            buffer_add(&notes, diagnostic_text(&problem.notes.items[n], LANGUAGE_EN).text);
        }
        if (readable[i].note[0] != '!') {
            assert_contains(buffer_text(&notes), readable[i].note);
        } else if (strstr(buffer_text(&notes), readable[i].note + 1) != NULL) {
            fail_msg("%s\nshould not be told: %s", readable[i].file, buffer_text(&notes));
        }
        ARRAY_FREE(&notes);
        ARRAY_FREE(&out);
        problem_free(&problem);
    }
}

TEST(a_refusal_offers_the_flags_that_help) {
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_contains(must_refuse(refused[i].file, NULL).text, refused[i].error);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_file_is_read_with_its_notes),
        cmocka_unit_test(a_refusal_offers_the_flags_that_help),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

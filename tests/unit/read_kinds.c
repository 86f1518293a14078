/* Each kind of file: what it is read as, what is said about it, and what is refused. */
#include "../support/unit.h"

#include "formats/native/write.h"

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
    {"Cafe\xcc\x81,B,1\nC,Café,2", "Café -- B: 1\nC -- Café: 2\n", ""},
    {",A,B\nA,,1\nB,-1,", "A -> B: 1\n", "not symmetric"},
    {"{\"\\u53f0\": {\"\\ud83d\\ude00\": 2e1}}", "台 -> 😀: 20\n", ""},
    {"m = UndirectedGraph(dict(A=dict(B=1), B=dict(A=1)))", "\n\nA -- B: 1\n", ""},
    {"dirs = [(0, 1), (1, 0)]\nmaze = [[0, 0], [1, 0]]\nend = (0, 1)", "SG\n#.\n", "row then"},

    /* Nothing is dropped in silence. */
    {"source,target,value\nA,B,7", "A -- B: 7\n", "\"value\""},
    {"from,to,weight,cost\nA,B,7,2", "A -- B: 2\n", "and not from \"weight\""},
    {"{\"nodes\": [{\"id\": 1}, {\"id\": 2}], \"links\": [{\"source\": 1, \"target\": 2, \"km\": "
     "4}]}",
     "2: 4\n", "\"km\""},
    {"0,1,1,0\n0,0,1,0\n0,0,0,1\n1,0,0,0", "S##.\n", "--input-format adjacency"},
    {"A B 0.0000001\nB C 1", "A -- B: 0\n", "0.0000001 is read as 0"},
    {"A,B;C;1\nC;D;2", "A,B -- C: 1\n", ""},
    {"#from,to,cost\nA,B,1", "A -- B: 1\n", ""},
    {"A,#1,2\n#1,B,3", "-- B: 3\n", ""},

    /* The files that courses hand out. */
    {"G = nx.DiGraph()\nG.add_edge('S', 'A', weight=2)", "S -> A: 2\n", ""},
    {"g = Graph()\ng.add_edge('S', 'A', 2)", "S -- A: 2\n", "--directed"},
    {"int main() {\n  int grid[2][3] = {{0, 1, 0},\n {0, 0, 0}};\n}", "S#.\n..G\n", ""},
    {"vector<vector<int>> maze{{0, 1, 0}, {0, 0, 0}};", "S#.\n..G\n", ""},
    {"static int[][] maze = new int[][] {{0, 1, 0}, {0, 0, 0}};", "S#.\n..G\n", ""},
    {"const graph = {A: {B: 2}, B: {}};", "A -> B: 2\n", ""},
    {"{\"cells\": [{\"cell_type\": \"code\", \"source\": [\"g = {'a':\\n\", \" {'b': 3}}\"]}], "
     "\"nbformat\": 4}",
     "a -> b: 3\n", ""},
    {"# Homework\n\nSolve this.\n\n```python\ng = {'a': {'b': 3}}\n```\n", "a -> b: 3\n", ""},
    {"/* roads */\nStrict DiGraph g_1\n{ a -> b [label=4] }", "a -> b: 4\n", ""},
    {"a,b,cost,minutes\n1,2,4,7\n1,3,9,2\n3,2,5,1", "1 -- 3: 9\n", ""},
    {"{\"nodes\": [\"A\", \"B\"], \"ways\": {\"A\": {\"B\": 2}, \"B\": {}}}", "A -> B: 2\n", ""},
    {"Notes\n\n| a | b | c | d |\n|-|-|-|-|\n| who | what | why | how |\n\n"
     "| from | to | cost |\n|-|-|-|\n| A | B | 3 |\n",
     "A -- B: 3\n", ""},
    {"m = [[0, 0, 0, 0], [0, 1, 0, 0]]\nastar(m, (0, 0), (1, 3), allow_diagonal=True)", "moves: 8",
     "--moves 4"},
    {"struct P {\n int x, y;\n P(int x, int y) : x(x), y(y) {}\n};\n"
     "int solve(vector<vector<int>> &m, P a) { while (1) { if (m[a.x][a.y]) return 1; } }\n"
     "int main() {\n vector<vector<int>> maze = {{0, 1, 0}, {0, 0, 0}};\n solve(maze, P(0, 0));\n}",
     "S#.\n..G\n", ""},
    {"start = [1, 2, 3, 4, 5, 6, 7, 0, 8]\nrow = [divmod(t, 3) for t in start]\nastar(start)",
     "7 _ 8", ""},
    {"graph{a--b--c}", "a -- b: 1\nb -- c: 1\n", ""},
    {"g = {'S': {'h': 2, 'edges': {'G': 3}}, 'G': {'h': 0, 'edges': {}}}", "S: h=2", ""},
    {"3 2\nA B 1\nB C 2\nC\nA", "start: C\ngoal: A\n", "read as the start"},
    {"g = {'A': {'D': 1}, 'D': {'E': 1}}\nprint(a_star('A', 'D'))", "start: A\ngoal: D\n", ""},
    {"g = {'S': {'A': 1, 'G': 2}}\nh = {'S': 1, 'A': float('inf'), 'G': 0}", "A: h=inf", ""},
    {"A #\n\n# B", "S.#\n...\n#.G\n", ""},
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
    {"g = {'a': {'b': 1}}\ng['a']['b'] += 1", "test:2: this line could change g"},
    {"g = {'a': ['b']}\ng['a'].append('c')", "test:2: this line could change g"},
    {"g = {'a': ['b']}\ng = prune(g)", "test:2: this line could change g"},
    {"digraph {\na -> \n}", "test:3: cannot read \"}\" as DOT"},
    {"from,to,km,minutes\nA,B,3,4", "choose with --cost-column NAME"},
    {"road,a,b,cost\nE1,Arad,Sibiu,140\nE2,Sibiu,Fagaras,99", "test:1: these headings do not say"},
    {"id,a,b,cost\n1,1,2,4\n2,1,3,9\n3,3,2,5", "test:1: these headings do not say"},
    {"de,para,tempo,preco\n1,2,4,7\n1,3,9,2\n3,2,5,1", "--input-format"},
    {"{\"nodes\": [1, 2, 3], \"sides\": {\"1\": [1, 2], \"2\": [1, 3]}}", "--variable sides"},
    {"A,B,5,1,2\nA,C,3,1,1\nB,C,5,1,2", "nothing says which is its cost"},
    {"5\n0,0\n3,0\n0,4\n3,4\n0,6\n0 14 0 6 2\n14 0 4 8 0\n0 4 0 0 0\n6 8 0 0 0\n2 0 0 0 0",
     "test:7: this looks like a row of a matrix"},
    {"m = [[0, 0, 0, 0], [0, 1, 0, 0]]\nastar(m, (0, 0), (1, 3), diagonal=Rule.always)",
     "test:2: this line may allow diagonal moves"},
    {"5\nA -6.1 107.1\n0 1 1 0 0\n1 0 0 1 0\n1 0 0 0 1\n0 1 0 0 1\n0 0 1 1 0\n0 0 1 1 0",
     "a list of nodes comes first"},
    {"G = nx.grid_graph(dim=[3, 3])\np = nx.astar_path(G, (0, 0), (2, 2))\npath_edges = "
     "list(zip(p, p[1:]))",
     "test: this code holds no map that is written out, and"},
    {"m = [[0, 0, 0, 0], [0, 1, 0, 0]]\ndef near(x, y):\n  for i in range(-1, 2):\n    for j in "
     "[-1, 0, 1]:\n      yield x + i, y + j",
     "test:3: this line may allow diagonal moves"},
    {"int main() {\n int m[2][4] = {{0, 0, 0, 0}, {0, 1, 0, 0}};\n struct offset move[8];\n}",
     "test:3: this line may allow diagonal moves"},
    {"********\n* S  * *\n*    E *\n********", "a maze drawn with *"},
    {"A 0 0\nB 3 4\nC 6 0\nA B 5\nB C 5", "--positions"},
    {"def astar(graph, start):\n    heap = [(0, start)]\n    return heap", "holds no map"},
    {"edge(a, b, 1).\nedge(b, c, 2).\npath(X, Y) :- edge(X, Y, _).", "Prolog"},
    {"graph LR\n  A -->|1| B", "Mermaid"},
    {"P6\n2 2\n255\n", "an image"},
    {"WWWW\nWLLW\nWLLW\nWWWW", "a grid of letters"},
    {"mazes = [[[0, 1, 0], [0, 0, 0]], [[0, 0, 0], [1, 0, 0]]]", "a list of several maps"},
    {"# Notes\n\n```python\nprint(1)\n```\n", "no code block or table on this page holds a map"},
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

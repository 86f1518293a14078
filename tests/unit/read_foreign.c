/* Files of other programs are named for what they are, and maps that resemble them are read. */
#include "../support/unit.h"

TEST(each_foreign_kind_is_named) {
    static const char *const cases[][2] = {
        {"<?xml version=\"1.0\"?>\n<!-- roads -->\n<graphml>", "GraphML"},
        {"<?xml version=\"1.0\"?><gexf>", "GEXF"},
        {"Creator \"yEd\"\ngraph\n[\n  node [ id 1 ]", "GML"},
        {"*Vertices  2\n1 a\n2 b", "Pajek"},
        {"c roads\nc\np sp 2 1\na 1 2 5", "DIMACS"},
        {"<!DOCTYPE html><html>", "XML/HTML"},
        {"{\\rtf1 A -- B}", "RTF"},
        {"%PDF-1.7", "PDF"},
        {"version 1\n0\tarena.map\t3\t1\t0\t0\t2\t0\t2", "astar bench"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(must_refuse(cases[i][0], NULL).text, cases[i][1]);
    }
}

TEST(a_map_that_opens_much_like_one_is_read) {
    static const char *const maps[] = {
        "graph = {'a': {'b': 1}}",
        "graph -- tree: 1",
        "digraph b 1\nb c 2",
        "c d 1\np sp 2\nsp d 1",
        "{\"cells\": [[0, 1], [0, 0]]}",
    };
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        struct problem problem = must_read(maps[i], NULL);
        assert_true(astar_map_node_count(problem.map) >= 2);
        problem_free(&problem);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_foreign_kind_is_named),
        cmocka_unit_test(a_map_that_opens_much_like_one_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

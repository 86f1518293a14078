/* Writing and reading back, scenarios, and the limits. */
#include "../support/unit.h"

#include "base/random.h"
#include "formats/benchmarks.h"
#include "formats/native/write.h"

static astar_node add_awkward_node(astar_map *map, struct random *random) {
    static const char *const pieces[] = {"a", " ", ":", "--", "->", "\"", "\\", "//", "#",   "h=",
                                         "-", "<", ">", "：", "台", "[",  "+",  "1",  "goal"};
    struct buffer name = {0};
    for (int count = random_between(random, 1, 3); count > 0; count--) {
        buffer_add(&name, pieces[random_between(random, 0, (int)COUNT_OF(pieces) - 1)]);
    }
    astar_node node = 0;
    astar_graph_add_node(map, name.items, &node);
    ARRAY_FREE(&name);
    return node;
}

TEST(graphs_with_awkward_names_read_back_the_same) {
    for (uint64_t seed = 0; seed < 300; seed++) {
        struct random random = {seed};
        struct problem made = problem_empty();
        astar_graph_new(&made.map);
        made.setup.start = add_awkward_node(made.map, &random);
        struct astar_edge edge = {.cost = (astar_cost)seed * 1001, .both_ways = seed % 2 == 0};
        edge.to = add_awkward_node(made.map, &random);
        edge.from = add_awkward_node(made.map, &random);
        astar_graph_add_edge(made.map, edge);
        astar_graph_set_h(made.map, edge.to, 7);
        made.setup.goals[made.setup.goal_count++] = edge.to;
        struct buffer text = {0};
        struct diagnostic error;
        assert_true(problem_write(&made, &text, &error));

        struct problem read = must_read(text.items, NULL);
        assert_int_equal(astar_map_node_count(read.map), astar_map_node_count(made.map));
        for (astar_node node = 0; node < astar_map_node_count(made.map); node++) {
            assert_string_equal(astar_graph_name(read.map, node), astar_graph_name(made.map, node));
            assert_int_equal(astar_graph_h(read.map, node), astar_graph_h(made.map, node));
        }
        struct astar_edge back = astar_graph_edge(read.map, 0);
        assert_true(back.from == edge.from && back.to == edge.to && back.cost == edge.cost &&
                    back.both_ways == edge.both_ways);
        assert_true(read.setup.start == made.setup.start && read.setup.goals[0] == edge.to);
        ARRAY_FREE(&text);
        problem_free(&made);
        problem_free(&read);
    }
}

/* A file of `head` and then `piece` many times is read at the limit, and refused past it. */
static void check_limit(const char *head, const char *piece, int limit, const char *error) {
    struct buffer text = {0};
    buffer_add(&text, head);
    buffer_repeat(&text, piece, limit);
    struct problem problem = must_read(text.items, NULL);
    problem_free(&problem);
    buffer_add(&text, piece);
    assert_contains(must_refuse(text.items, NULL).text, error);
    ARRAY_FREE(&text);
}

TEST(a_limit_is_stated_when_it_is_crossed) {
    check_limit("", ".", ASTAR_MAX_SIDE, "2048 cells a side");
    check_limit("", "..\n", ASTAR_MAX_SIDE, "2048 cells a side");
    check_limit("", "0,", ASTAR_MAX_SIDE, "2048 cells a side");
    check_limit("S", "G", ASTAR_MAX_GOALS, "limit of 1000;");
    check_limit("A -- ", "n", ASTAR_MAX_NAME, "256 bytes");
    check_limit("A -- B: 1", "0", 10, "limit of 10000000000;");
    struct buffer text = {0};
    buffer_repeat(&text, "[", 65);
    assert_contains(must_refuse(text.items, NULL).text, "64 levels");
    ARRAY_FREE(&text);
}

TEST(the_limits_on_nodes_edges_and_bytes_hold) {
    struct buffer text = {0};
    buffer_repeat(&text, "a--b\n", ASTAR_MAX_EDGES + 1);
    assert_contains(must_refuse(text.items, NULL).text, "test:2000001: the graph has more edges");
    buffer_truncate(&text, 0);
    for (int i = 0; i <= ASTAR_MAX_NODES / 2; i++) {
        buffer_format(&text, "a%d--b%d\n", i, i);
    }
    assert_contains(must_refuse(text.items, NULL).text, "test:500001: the graph has more nodes");
    ARRAY_FREE(&text);
    struct source source;
    struct diagnostic error;
    assert_false(source_read("/dev/zero", NULL, &source, &error));
    assert_contains(diagnostic_text(&error, LANGUAGE_EN).text, "64 MiB");
}

TEST(a_scenario_is_read_to_its_first_bad_line) {
    char text[] = "version 1.0\n0\tmy maps/a.map\t4 3 0 1 2 2 2.41\n0 a.map 4 3\n";
    struct scenario scenario;
    struct diagnostic error;
    assert_false(scenario_read(&(struct source){"test", text, 1}, &scenario, &error));
    assert_int_equal(error.line, 3);
    assert_string_equal(scenario.maps.items[0], "my maps/a.map");
    assert_int_equal(scenario.queries.items[0].start[1], 1);
    assert_true(scenario_matches(scenario.queries.items, 2414214));
    assert_false(scenario_matches(scenario.queries.items, 2430000));
    scenario_free(&scenario);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(graphs_with_awkward_names_read_back_the_same),
        cmocka_unit_test(a_limit_is_stated_when_it_is_crossed),
        cmocka_unit_test(the_limits_on_nodes_edges_and_bytes_hold),
        cmocka_unit_test(a_scenario_is_read_to_its_first_bad_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

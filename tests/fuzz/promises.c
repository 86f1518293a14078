#include "targets.h"

#include "formats/native/write.h"
#include "runs/solution.h"

#include <stdio.h>
#include <string.h>
#include <unistr.h>

enum {
    SHORT_SEARCH = 200,
    SMALL_MAP = 10000
};

_Noreturn void fuzz_fail(const char *promise, const char *file, int line) {
    fprintf(stderr, "%s:%d: broken promise: %s\n", file, line, promise);
    abort();
}

void require_printable(const struct diagnostic *diagnostic) {
    for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
        struct sentence sentence = diagnostic_text(diagnostic, language);
        size_t length = strlen(sentence.text);
        REQUIRE(length > 0);
        REQUIRE(u8_check((const uint8_t *)sentence.text, length) == NULL);
    }
}

static void require_same_grid(const astar_map *a, const astar_map *b) {
    REQUIRE(astar_grid_width(a) == astar_grid_width(b));
    REQUIRE(memcmp(astar_grid_terrain(a), astar_grid_terrain(b), astar_map_node_count(a)) == 0);
}

static bool same_name(const astar_map *a, astar_node in_a, const astar_map *b, astar_node in_b) {
    return strcmp(node_name(a, in_a).text, node_name(b, in_b).text) == 0;
}

static void require_same_graph(const astar_map *a, const astar_map *b) {
    for (astar_node node = 0; node < astar_map_node_count(a); node++) {
        astar_node twin = astar_graph_find(b, astar_graph_name(a, node));
        REQUIRE(twin != ASTAR_NO_NODE);
        REQUIRE(astar_graph_h(a, node) == astar_graph_h(b, twin));
        struct astar_point here = {0, 0};
        struct astar_point there = {0, 0};
        REQUIRE(astar_graph_position(a, node, &here) == astar_graph_position(b, twin, &there));
        REQUIRE(here.x == there.x && here.y == there.y);
    }
    REQUIRE(astar_graph_edge_count(a) == astar_graph_edge_count(b));
    for (size_t i = 0; i < astar_graph_edge_count(a); i++) {
        struct astar_edge edge = astar_graph_edge(a, i);
        struct astar_edge twin = astar_graph_edge(b, i);
        REQUIRE(same_name(a, edge.from, b, twin.from) && same_name(a, edge.to, b, twin.to));
        REQUIRE(edge.cost == twin.cost && edge.both_ways == twin.both_ways);
    }
}

static struct solution search_briefly(const struct problem *problem) {
    struct setup setup = problem->setup;
    if (setup.options.max_steps > SHORT_SEARCH) {
        setup.options.max_steps = SHORT_SEARCH;
    }
    struct solution solution;
    struct diagnostic error;
    if (!solution_find(problem->map, &setup, &solution, &error)) {
        require_printable(&error);
    }
    return solution;
}

static void require_same(const struct problem *a, const struct problem *b) {
    REQUIRE(astar_map_kind(a->map) == astar_map_kind(b->map));
    if (astar_map_kind(a->map) == ASTAR_PUZZLE) {
        REQUIRE(same_name(a->map, a->setup.goals[0], b->map, b->setup.goals[0]));
    } else {
        REQUIRE(astar_map_node_count(a->map) == astar_map_node_count(b->map));
        (astar_map_is_grid(a->map) ? require_same_grid : require_same_graph)(a->map, b->map);
    }
    REQUIRE(same_name(a->map, a->setup.start, b->map, b->setup.start));
    REQUIRE(a->setup.goal_count == b->setup.goal_count);

    struct solution first = search_briefly(a);
    struct solution second = search_briefly(b);
    REQUIRE(first.status == second.status && first.cost == second.cost);
    solution_free(&first);
    solution_free(&second);
}

static void require_reads_back(const struct problem *problem, const struct buffer *written) {
    struct source source;
    struct problem copy;
    struct diagnostic error;
    if (!source_from_bytes("written", written->items, written->count, NULL, &source, &error) ||
        !problem_read(&source, &(struct load_options){0}, &copy, &error)) {
        fprintf(stderr, "%s%s\n", written->items, diagnostic_text(&error, LANGUAGE_EN).text);
        fuzz_fail("what is written reads back", __FILE__, __LINE__);
    }
    require_same(problem, &copy);
    problem_free(&copy);
    source_free(&source);
}

void require_sound(const struct problem *problem) {
    for (size_t i = 0; i < problem->notes.count; i++) {
        require_printable(&problem->notes.items[i]);
    }
    REQUIRE(astar_map_is_passable(problem->map, problem->setup.start));
    REQUIRE(problem->setup.goal_count > 0 || !astar_needs_goal(&problem->setup.options));
    if (astar_map_node_count(problem->map) > SMALL_MAP) {
        return;
    }
    struct buffer written = {0};
    struct diagnostic error;
    if (problem_write(problem, &written, &error)) {
        require_reads_back(problem, &written);
    } else {
        struct solution solution = search_briefly(problem);
        solution_free(&solution);
    }
    ARRAY_FREE(&written);
}

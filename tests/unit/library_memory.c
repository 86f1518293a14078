/* Each allocation of the library fails in turn. LeakSanitizer sees to it that nothing is lost. */
#include "../support/unit.h"

#include <stdio.h>

/* The linker sends every allocation through these, and they can be told nothing but by globals. */
// NOLINTBEGIN
static size_t allocations;
static size_t failing; /* counts from 1; 0 for none */

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);

void *__wrap_malloc(size_t size) {
    return ++allocations == failing ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    return ++allocations == failing ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *block, size_t size) {
    return ++allocations == failing ? NULL : __real_realloc(block, size);
}
// NOLINTEND

enum {
    SIDE = 9,
    NODES = SIDE * SIDE,
    FAR_COST = 2 * (SIDE - 1)
};

/* A call reports the failure if and only if it met it. Returns whether to make the call again. */
static bool met_failure(size_t before, enum astar_error error) {
    bool has_met = before < failing && failing <= allocations;
    assert_int_equal(error, has_met ? ASTAR_ERROR_MEMORY : ASTAR_OK);
    return has_met;
}

/* A failed call must leave all in order, so that it succeeds when it is made again. */
#define PERSIST(call)                                                                    \
    for (size_t before = allocations; met_failure(before, call); before = allocations) { \
    }

static astar_map *make_grid(void) {
    astar_map *map = NULL;
    PERSIST(astar_grid_new(SIDE, SIDE, &map))
    return map;
}

/* The same square as a graph, large enough that each of its arrays must grow. */
static astar_map *make_graph(void) {
    astar_map *map = NULL;
    PERSIST(astar_graph_new(&map))
    for (astar_node i = 0; i < NODES; i++) {
        char name[16];
        snprintf(name, sizeof name, "n%u", (unsigned)i);
        astar_node node = 0;
        PERSIST(astar_graph_add_node(map, name, &node))
        assert_int_equal(node, i);
        PERSIST(astar_graph_set_position(map, node, (struct astar_point){i % SIDE, i / SIDE}))
        if (i % SIDE > 0) {
            PERSIST(astar_graph_add_edge(map, (struct astar_edge){i - 1, i, ASTAR_UNIT, true}))
        }
        if (i >= SIDE) {
            PERSIST(astar_graph_add_edge(map, (struct astar_edge){i - SIDE, i, ASTAR_UNIT, true}))
        }
    }
    assert_int_equal(astar_graph_edge_count(map), 2 * SIDE * (SIDE - 1));
    return map;
}

static void search_with(const astar_map *map, struct astar_options options) {
    astar_node goal = NODES - 1;
    astar_search *search = NULL;
    PERSIST(astar_search_new(map, &options, &search))
    PERSIST(astar_reset(search, 0, &goal, 1))
    size_t before_running = allocations;
    assert_int_equal(astar_run(search), ASTAR_FOUND);
    assert_int_equal(allocations, before_running);
    assert_int_equal(astar_path_cost(search), FAR_COST * ASTAR_UNIT);
    astar_search_free(search);
}

static void use(astar_map *map) {
    struct astar_options usual = astar_default_options();
    for (enum astar_heuristic kind = 0; kind <= ASTAR_H_LANDMARKS; kind++) {
        struct astar_options options = usual;
        options.heuristic = kind;
        options.ties = ASTAR_TIES_NAME;
        if (astar_heuristic_suits(map, kind)) {
            search_with(map, options);
        }
    }
    usual.algorithm = ASTAR_BFS;
    search_with(map, usual);

    astar_node goal = NODES - 1;
    astar_cost costs[NODES];
    PERSIST(astar_true_costs(map, &usual, &goal, 1, costs))
    assert_int_equal(costs[0], FAR_COST * ASTAR_UNIT);
    astar_map_free(map);
}

static void fail_each_in_turn(astar_map *(*make)(void)) {
    failing = 0;
    do {
        failing++;
        allocations = 0;
        use(make());
    } while (allocations >= failing);
    assert_true(failing > 50);
    failing = 0;
}

TEST(on_a_grid) {
    fail_each_in_turn(make_grid);
}

TEST(on_a_graph) {
    fail_each_in_turn(make_graph);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_a_grid),
        cmocka_unit_test(on_a_graph),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

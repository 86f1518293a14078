/*
 * Steps A* through a small graph, and prints the open set and the closed set after each step.
 *
 *     cc steps.c $(pkg-config --cflags --libs astar) -o steps
 */
#include <astar.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    NODES = 4
};

static void check(enum astar_error error) {
    if (error != ASTAR_OK) {
        fprintf(stderr, "libastar failed with error %d\n", (int)error);
        exit(EXIT_FAILURE);
    }
}

static void add_road(astar_map *map, const char *from, const char *to, int cost) {
    struct astar_edge edge = {.cost = cost * ASTAR_UNIT, .both_ways = true};
    check(astar_graph_add_node(map, from, &edge.from));
    check(astar_graph_add_node(map, to, &edge.to));
    check(astar_graph_add_edge(map, edge));
}

static astar_map *make_map(void) {
    astar_map *map = NULL;
    check(astar_graph_new(&map));
    add_road(map, "Home", "Bridge", 2);
    add_road(map, "Home", "Tunnel", 4);
    add_road(map, "Bridge", "Work", 7);
    add_road(map, "Tunnel", "Work", 3);
    check(astar_graph_set_h(map, astar_graph_find(map, "Home"), 5 * ASTAR_UNIT));
    check(astar_graph_set_h(map, astar_graph_find(map, "Bridge"), 4 * ASTAR_UNIT));
    check(astar_graph_set_h(map, astar_graph_find(map, "Tunnel"), 3 * ASTAR_UNIT));
    return map;
}

static void print_nodes(const astar_map *map, const astar_search *search, const char *label,
                        const astar_node *nodes, size_t count) {
    printf("  %s:", label);
    for (size_t i = 0; i < count; i++) {
        struct astar_info info = astar_inspect(search, nodes[i]);
        printf(" %s (%g+%g=%g)", astar_graph_name(map, nodes[i]), (double)info.g / ASTAR_UNIT,
               (double)info.h / ASTAR_UNIT, (double)info.f / ASTAR_UNIT);
    }
    printf("\n");
}

static void print_snapshot(const astar_map *map, astar_search *search) {
    astar_node nodes[NODES];
    printf("step %d\n", (int)astar_get_counters(search).steps);
    print_nodes(map, search, "open", nodes, astar_open_set(search, nodes, NODES));
    print_nodes(map, search, "closed", nodes, astar_closed_set(search, nodes, NODES));
}

int main(void) {
    astar_map *map = make_map();
    astar_node goal = astar_graph_find(map, "Work");
    struct astar_options options = astar_default_options();
    astar_search *search = NULL;
    check(astar_search_new(map, &options, &search));
    check(astar_reset(search, astar_graph_find(map, "Home"), &goal, 1));

    print_snapshot(map, search);
    while (astar_get_status(search) == ASTAR_RUNNING) {
        astar_step(search);
        print_snapshot(map, search);
    }
    if (astar_get_status(search) == ASTAR_FOUND) {
        astar_node path[NODES];
        print_nodes(map, search, "path", path, astar_path(search, path, NODES));
    }
    astar_search_free(search);
    astar_map_free(map);
    return EXIT_SUCCESS;
}

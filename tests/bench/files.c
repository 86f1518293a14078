#include "files.h"

#include "base/file.h"
#include "base/minmax.h"
#include "base/random.h"
#include "formats/native/write.h"

enum {
    EDGES_TO_A_NODE = 4,
    DEAREST_EDGE = 99
};

void grid_make_winding(astar_map *map) {
    int width = astar_grid_width(map);
    for (int y = 1; y + 1 < astar_grid_height(map); y += 2) {
        int gap = y % 4 == 1 ? width - 1 : 0;
        for (int x = 0; x < width; x++) {
            astar_grid_set(map, (astar_node)(y * width + x), x == gap ? ASTAR_FLOOR : ASTAR_WALL);
        }
    }
}

void grid_shut_goal(astar_map *map) {
    astar_node goal = (astar_node)astar_map_node_count(map) - 1;
    astar_grid_set(map, goal - 1, ASTAR_WALL);
    astar_grid_set(map, goal - (astar_node)astar_grid_width(map), ASTAR_WALL);
}

static char *save(const struct bench *bench, const char *kind, int size, struct buffer *contents) {
    struct buffer path = {0};
    struct diagnostic error;
    buffer_format(&path, "%s/%d.%s", bench->scratch, size, kind);
    must_succeed(save_file(buffer_text(&path), contents, &error), &error);
    ARRAY_FREE(contents);
    return buffer_release(&path);
}

char *file_of_grid(const struct bench *bench, const struct grid_plan *plan, int side) {
    struct problem problem = generate_problem(&(struct recipe){plan->kind, side, side, 1});
    problem.setup.options.moves = plan->moves;
    problem.setup.given[OPTION_MOVES] = true;
    if (plan->alter != NULL) {
        plan->alter(problem.map);
    }
    struct buffer contents = {0};
    struct diagnostic error;
    must_succeed(problem_write(&problem, &contents, &error), &error);
    problem_free(&problem);
    return save(bench, "grid", side, &contents);
}

char *file_of_graph(const struct bench *bench, int edges, int reach) {
    int nodes = edges / EDGES_TO_A_NODE;
    struct random random = {1};
    struct buffer contents = {0};
    /* The goal is at the end of a dear edge, so a search takes every other node first. */
    buffer_format(&contents, "start: n0\ngoal: far\nn0 -- far: %d\n", nodes * DEAREST_EDGE);
    for (int i = EDGES_TO_A_NODE; i < edges; i++) {
        int from = i / EDGES_TO_A_NODE;
        int to = random_between(&random, max_int(0, from - reach), from - 1);
        int cost = random_between(&random, 1, DEAREST_EDGE);
        buffer_format(&contents, "n%d -- n%d: %d\n", from, to, cost);
    }
    return save(bench, "graph", edges, &contents);
}

char *file_of_star(const struct bench *bench, int leaves) {
    struct buffer contents = {0};
    buffer_format(&contents, "start: hub\ngoal: n%d\n", leaves);
    for (int i = 1; i <= leaves; i++) {
        buffer_format(&contents, "hub -> n%d\n", i);
    }
    return save(bench, "graph", leaves, &contents);
}

char *file_of_tree(const struct bench *bench, int nodes) {
    struct buffer contents = {0};
    buffer_format(&contents, "start: n1\ngoal: n%d\n", nodes);
    for (int i = 2; i <= nodes; i++) {
        buffer_format(&contents, "n%d -> n%d\n", i / 2, i);
    }
    return save(bench, "graph", nodes, &contents);
}

char *file_of_lesson(const struct bench *bench, const char *map, int pages) {
    struct buffer contents = {0};
    buffer_add(&contents, "# Many pages\n");
    for (int i = 0; i < pages; i++) {
        buffer_format(&contents, "\n## A page\n\n```stage\nmap: %s\nstep: %d\n```\n",
                      file_base_name(map), i);
    }
    return save(bench, "md", pages, &contents);
}

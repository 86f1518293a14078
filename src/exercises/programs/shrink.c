#include "exercises/programs/shrink.h"

#include "maps/rework.h"

/* ---- Graphs ---- */

static size_t count_in_graph(const astar_map *map) {
    return astar_map_node_count(map) + astar_graph_edge_count(map);
}

static void cut_graph(const struct problem *problem, size_t cut, struct problem *smaller) {
    size_t nodes = astar_map_node_count(problem->map);
    if (cut == problem->setup.start || cut == problem->setup.goals[0]) {
        return;
    }
    struct rework rework = cut < nodes ? (struct rework){REWORK_DROP_NODE, .index = cut}
                                       : (struct rework){REWORK_DROP_EDGE, .index = cut - nodes};
    struct diagnostic unused;
    struct version *version = rework_graph(problem, rework, &unused);
    if (version != NULL) {
        version_exchange(version, smaller);
    }
    version_free(version);
}

/* ---- Grids ---- */

static size_t count_in_grid(const astar_map *map) {
    size_t count = (size_t)astar_grid_height(map) + (size_t)astar_grid_width(map);
    for (astar_node cell = 0; cell < astar_map_node_count(map); cell++) {
        count += astar_grid_terrain(map)[cell] != ASTAR_FLOOR;
    }
    return count;
}

static void cut_grid(const struct problem *problem, size_t cut, struct problem *smaller) {
    const struct setup *setup = &problem->setup;
    int width = astar_grid_width(problem->map);
    int height = astar_grid_height(problem->map);
    /* Only one of these three is in its range. */
    int row = (int)cut;
    int column = row - height;
    int wall = column - width;
    int start = (int)setup->start;
    int goal = (int)setup->goals[0];
    if (row == start / width || row == goal / width || column == start % width ||
        column == goal % width) {
        return;
    }
    library_checked(
        astar_grid_new(width - (column >= 0 && wall < 0), height - (column < 0), &smaller->map));
    astar_node next = 0;
    for (int cell = 0, walls = 0; cell < width * height; cell++) {
        if (cell / width == row || cell % width == column) {
            continue;
        }
        int terrain = astar_grid_terrain(problem->map)[cell];
        if (terrain != ASTAR_FLOOR && walls++ != wall) {
            astar_grid_set(smaller->map, next, terrain);
        }
        smaller->setup.start = cell == start ? next : smaller->setup.start;
        smaller->setup.goals[0] = cell == goal ? next : smaller->setup.goals[0];
        next++;
    }
}

/* ---- Either kind ---- */

static const struct {
    size_t (*count)(const astar_map *map);
    void (*cut)(const struct problem *problem, size_t cut, struct problem *smaller);
} kinds[] = {
    [ASTAR_GRID] = {count_in_grid, cut_grid},
    [ASTAR_GRAPH] = {count_in_graph, cut_graph},
};

size_t shrink_cut_count(const struct problem *problem) {
    return kinds[astar_map_kind(problem->map)].count(problem->map);
}

bool shrink_cut(const struct problem *problem, size_t cut, struct problem *smaller) {
    *smaller = problem_empty();
    smaller->setup = problem->setup;
    kinds[astar_map_kind(problem->map)].cut(problem, cut, smaller);
    return smaller->map != NULL;
}

/* Seeded puzzles. Only integers go into them, so a seed gives the same board on every platform. */
#include "base/minmax.h"
#include "base/random.h"
#include "maps/board.h"
#include "maps/generator.h"
#include "text/number.h"

enum {
    MOST_STEPS = 50000000,       /* of all the searches together, which is some seconds of work */
    DEEPEST_WITHOUT_TABLES = 36, /* below this, searching takes less time than building patterns */
    SPARE_MOVES = 4              /* in a walk, since some of its moves will lead back */
};

/* A small puzzle's boards can all be listed, so each one at that depth is as likely as the next. */
static bool pick_from_all(struct problem *problem, uint32_t depth, struct random *random,
                          struct board_depths *depths, struct diagnostic *error) {
    struct setup *setup = &problem->setup;
    if (depths->count == 0) {
        struct astar_options options = astar_default_options();
        library_checked(astar_map_list(problem->map));
        ARRAY_RESERVE(depths, astar_map_node_count(problem->map));
        depths->count = astar_map_node_count(problem->map);
        library_checked(astar_true_costs(problem->map, &options, setup->goals, 1, depths->items));
    }
    const astar_cost *costs = depths->items;
    astar_cost deepest = 0;
    int found = 0;
    for (astar_node node = 0; node < depths->count; node++) {
        deepest = costs[node] != ASTAR_INFINITY && costs[node] > deepest ? costs[node] : deepest;
        if (costs[node] == depth * ASTAR_UNIT && random_between(random, 0, found++) == 0) {
            setup->start = node;
        }
    }
    return found > 0 ||
           FAIL(error, NOWHERE, MSG_SCRAMBLE_TOO_DEEP, {"depth", number_count(depth).text},
                {"most", number_exact(deepest).text});
}

/* No move undoes the one before. */
static astar_node walk_from(const astar_map *map, astar_node node, size_t moves,
                            struct random *random) {
    struct board board = board_of(map, node);
    for (int back = -1; moves > 0;) {
        int way = random_between(random, ASTAR_N, ASTAR_W);
        if (way != back && board_slide(&board, (enum astar_direction)way)) {
            back = (way + 2) % 4;
            moves--;
        }
    }
    return board_node(map, &board);
}

/* The cheapest path from the setup's start. It is empty if the steps ran out, which it counts. */
static struct nodes solve(const astar_map *map, struct setup *setup, uint64_t *steps) {
    struct nodes path = {0};
    struct diagnostic unused;
    astar_search *search = setup_start_search(setup, map, &unused);
    while (search != NULL && astar_step(search) == ASTAR_RUNNING && ++*steps < MOST_STEPS &&
           search_may_go_on(&setup->options, *steps)) {
    }
    if (search != NULL && astar_get_status(search) == ASTAR_FOUND) {
        size_t length = astar_path(search, NULL, 0);
        ARRAY_RESERVE(&path, length);
        path.count = astar_path(search, path.items, length);
    }
    astar_search_free(search);
    return path;
}

/*
 * A random walk may end nearer than its length, so it goes on from the farthest board so far until
 * IDA* proves one far enough. Each board on a cheapest path is as far as the rest of that path.
 */
static bool walk_and_prove(struct problem *problem, uint32_t depth, struct random *random,
                           struct diagnostic *error) {
    struct setup setup = problem->setup;
    setup.options = astar_default_options();
    setup.options.algorithm = ASTAR_IDASTAR;
    setup.options.max_steps = UINT64_MAX;
    setup.options.keep_going = problem->setup.options.keep_going;
    setup.options.context = problem->setup.options.context;
    bool uses_tables =
        depth > DEEPEST_WITHOUT_TABLES && astar_heuristic_suits(problem->map, ASTAR_H_PATTERNS);
    setup.options.heuristic = uses_tables ? ASTAR_H_PATTERNS : ASTAR_H_CONFLICTS;
    astar_node farthest = setup.goals[0];
    size_t reached = 0;
    uint64_t steps = 0;
    for (bool is_solved = true; is_solved && reached < depth;) {
        size_t moves = (depth - reached) / 2 + (size_t)random_between(random, 1, SPARE_MOVES);
        setup.start = walk_from(problem->map, farthest, moves, random);
        struct nodes path = solve(problem->map, &setup, &steps);
        is_solved = path.count > 0;
        if (path.count > reached) {
            reached = min_size(path.count - 1, depth);
            farthest = path.items[path.count - 1 - reached];
        }
        ARRAY_FREE(&path);
    }
    problem->setup.start = farthest;
    return reached == depth ||
           FAIL(error, NOWHERE, MSG_SCRAMBLE_UNPROVED, {"depth", number_count(depth).text},
                {"most", number_count(reached).text});
}

bool scramble_puzzle(struct problem *problem, uint32_t depth, uint64_t seed,
                     struct board_depths *depths, struct diagnostic *error) {
    struct random random = {seed};
    struct board goal = board_of(problem->map, problem->setup.goals[0]);
    return board_cells(&goal) <= ASTAR_MAX_LISTED_CELLS
               ? pick_from_all(problem, depth, &random, depths, error)
               : walk_and_prove(problem, depth, &random, error);
}

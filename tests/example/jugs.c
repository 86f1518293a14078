/*
 * Gives libastar a space of its own: measure 2 liters with jugs that hold 4 and 3.
 *
 *     cc jugs.c $(pkg-config --cflags --libs astar) -o jugs
 */
#include <astar.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    WANTED = 2,
    MOVES = 6,
    LONGEST_PATH = 20
};

struct jugs {
    int liters[2];
};

static const int capacity[2] = {4, 3};

static void check(enum astar_error error) {
    if (error != ASTAR_OK) {
        fprintf(stderr, "libastar failed with error %d\n", (int)error);
        exit(EXIT_FAILURE);
    }
}

/* Each jug can be filled, emptied, or poured into the other. A move may change nothing. */
static size_t successors(void *context, const void *state, void *next, astar_cost *costs) {
    (void)context;
    const struct jugs *now = state;
    struct jugs *after = next;
    for (int i = 0; i < MOVES; i++) {
        after[i] = *now;
        costs[i] = ASTAR_UNIT;
    }
    for (int jug = 0; jug < 2; jug++, after += 3) {
        int room = capacity[1 - jug] - now->liters[1 - jug];
        int poured = now->liters[jug] < room ? now->liters[jug] : room;
        after[0].liters[jug] = capacity[jug];
        after[1].liters[jug] = 0;
        after[2].liters[jug] -= poured;
        after[2].liters[1 - jug] += poured;
    }
    return MOVES;
}

static bool is_goal(void *context, const void *state) {
    (void)context;
    return ((const struct jugs *)state)->liters[0] == WANTED;
}

/* Any state but a goal needs at least one more move. */
static astar_cost estimate(void *context, const void *state) {
    return is_goal(context, state) ? 0 : ASTAR_UNIT;
}

int main(void) {
    struct astar_domain domain = {.state_size = sizeof(struct jugs),
                                  .most_moves = MOVES,
                                  .successors = successors,
                                  .is_goal = is_goal,
                                  .estimate = estimate};
    struct astar_options options = astar_default_options();
    astar_map *map = NULL;
    astar_search *search = NULL;
    astar_node start = 0;
    check(astar_domain_new(&domain, &map));
    check(astar_map_add_state(map, &(struct jugs){{0, 0}}, &start));
    check(astar_search_new(map, &options, &search));
    check(astar_reset(search, start, NULL, 0));

    astar_node path[LONGEST_PATH];
    size_t length = astar_run(search) == ASTAR_FOUND ? astar_path(search, path, LONGEST_PATH) : 0;
    for (size_t i = 0; i < length && length <= LONGEST_PATH; i++) {
        const struct jugs *jugs = astar_map_state(map, path[i]);
        printf("%d %d\n", jugs->liters[0], jugs->liters[1]);
    }
    astar_search_free(search);
    astar_map_free(map);
    return length > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

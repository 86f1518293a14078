/* A start and a goal for a map that names none. */
#include "base/memory.h"
#include "maps/board.h"
#include "maps/node_name.h"
#include "maps/problem.h"

#include <assert.h>
#include <string.h>

struct flood {
    const astar_map *map;
    bool *wet;
    astar_node *queue;
    size_t count;
};

static void flood_into(struct flood *flood, astar_node from, astar_node to) {
    const uint8_t *terrain = astar_grid_terrain(flood->map);
    if (!flood->wet[to] && terrain[to] != ASTAR_WALL &&
        (terrain[to] == ASTAR_WATER) == (terrain[from] == ASTAR_WATER)) {
        flood->wet[to] = true;
        flood->queue[flood->count++] = to;
    }
}

/* Floods by straight moves, which every set of options allows. Returns the last cell reached. */
static astar_node flood_from(struct flood *flood, astar_node source) {
    astar_node width = (astar_node)astar_grid_width(flood->map);
    size_t cells = astar_map_node_count(flood->map);
    assert(width > 0);
    flood->count = 0;
    flood_into(flood, source, source);
    for (size_t next = 0; next < flood->count; next++) {
        astar_node cell = flood->queue[next];
        flood_into(flood, cell, cell >= width ? cell - width : cell);
        flood_into(flood, cell, cell % width > 0 ? cell - 1 : cell);
        flood_into(flood, cell, cell % width + 1 < width ? cell + 1 : cell);
        flood_into(flood, cell, cell + width < cells ? cell + width : cell);
    }
    return flood->queue[flood->count - 1];
}

static astar_node farthest_from(struct flood *flood, astar_node source) {
    memset(flood->wet, 0, astar_map_node_count(flood->map) * sizeof *flood->wet);
    return flood_from(flood, source);
}

static astar_node edge_of_largest_region(struct flood *flood) {
    astar_node edge = ASTAR_NO_NODE;
    size_t largest = 0;
    for (astar_node cell = 0; cell < astar_map_node_count(flood->map); cell++) {
        if (!flood->wet[cell] && astar_map_is_passable(flood->map, cell)) {
            astar_node last = flood_from(flood, cell);
            edge = flood->count > largest ? last : edge;
            largest = flood->count > largest ? flood->count : largest;
        }
    }
    return edge;
}

static void choose_far_apart(const astar_map *map, astar_node *start, astar_node *goal) {
    size_t cells = astar_map_node_count(map);
    struct flood flood = {map, memory_new(cells, sizeof(bool)), memory_new(cells, sizeof *start),
                          0};
    if (*start == ASTAR_NO_NODE && *goal == ASTAR_NO_NODE) {
        *goal = edge_of_largest_region(&flood);
    }
    if (*start != ASTAR_NO_NODE) {
        *goal = farthest_from(&flood, *start);
    } else if (*goal != ASTAR_NO_NODE) {
        *start = farthest_from(&flood, *goal);
    }
    free(flood.wet);
    free(flood.queue);
}

static void choose_on_grid(const astar_map *map, astar_node *start, astar_node *goal) {
    astar_node first = *start != ASTAR_NO_NODE ? *start : 0;
    astar_node last = *goal != ASTAR_NO_NODE ? *goal : (astar_node)astar_map_node_count(map) - 1;
    if (first != last && astar_map_is_passable(map, first) && astar_map_is_passable(map, last)) {
        *start = first;
        *goal = last;
        return;
    }
    bool chooses_goal = *goal == ASTAR_NO_NODE;
    choose_far_apart(map, start, goal);
    /* A start that is walled in gets a goal that it cannot reach. */
    for (astar_node cell = last + 1; chooses_goal && *goal == *start && cell-- > 0;) {
        *goal = astar_map_is_passable(map, cell) ? cell : *goal;
    }
}

/* The one node with h = 0, or else the last. Neither will do if it is the start. */
static astar_node likely_goal(const astar_map *map, astar_node start) {
    astar_node last = start;
    astar_node zero = start;
    size_t zeros = 0;
    for (astar_node node = 0; node < astar_map_node_count(map); node++) {
        last = node != start ? node : last;
        if (astar_graph_has_h(map, node) && astar_graph_h(map, node) == 0) {
            zero = node;
            zeros++;
        }
    }
    return zeros == 1 && zero != start ? zero : last;
}

static void choose_on_graph(const astar_map *map, astar_node *start, astar_node *goal) {
    *goal = *goal != ASTAR_NO_NODE ? *goal : likely_goal(map, *start);
    *start = *start != ASTAR_NO_NODE ? *start : *goal == 0 && astar_map_node_count(map) > 1;
}

/* A puzzle's file always gives its start. */
static void choose_on_puzzle(const astar_map *map, astar_node *start, astar_node *goal) {
    struct board board =
        board_usual_goal(astar_puzzle_width(map), astar_puzzle_height(map), GOAL_BLANK_LAST);
    *goal = *goal != ASTAR_NO_NODE ? *goal : board_node(map, &board);
    *start = *start != ASTAR_NO_NODE ? *start : *goal;
}

bool endpoints_choose(struct problem *problem, struct diagnostic *error) {
    static const struct {
        void (*choose)(const astar_map *map, astar_node *start, astar_node *goal);
        bool is_convention; /* so a start that is the goal already keeps it */
    } choosers[] = {[ASTAR_GRID] = {choose_on_grid, false},
                    [ASTAR_GRAPH] = {choose_on_graph, false},
                    [ASTAR_PUZZLE] = {choose_on_puzzle, true}};
    struct setup *setup = &problem->setup;
    struct place place = {problem->source, 0};
    bool has_start = setup->start != ASTAR_NO_NODE;
    bool has_goal = setup->goal_count > 0;
    bool wants_goal = !has_goal && !setup->given[OPTION_GOAL];
    if (has_start && !wants_goal) {
        return true;
    }
    astar_node goal = has_goal ? setup->goals[0] : ASTAR_NO_NODE;
    choosers[astar_map_kind(problem->map)].choose(problem->map, &setup->start, &goal);
    if (goal == ASTAR_NO_NODE) {
        return FAIL(error, place, MSG_GRID_ALL_WALL, NO_FILLS);
    }
    enum message chosen = has_start    ? MSG_CHOSE_GOAL
                          : wants_goal ? MSG_CHOSE_BOTH
                                       : MSG_CHOSE_START;
    if (wants_goal && goal == setup->start &&
        !choosers[astar_map_kind(problem->map)].is_convention) {
        setup_drop_goals(setup);
        chosen = MSG_CHOSE_NO_GOAL;
    } else if (wants_goal) {
        setup->goals[setup->goal_count++] = goal;
    }
    NOTE(&problem->notes, place, chosen, {"start", node_name(problem->map, setup->start).text},
         {"goal", node_name(problem->map, goal).text});
    return true;
}

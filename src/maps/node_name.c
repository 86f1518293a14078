#include "maps/node_name.h"

#include "base/memory.h"
#include "maps/board.h"
#include "text/number.h"
#include "text/suggest.h"
#include "text/unicode.h"

#include <stdio.h>
#include <string.h>

static struct node_name name_cell(const astar_map *map, astar_node cell) {
    struct node_name name;
    int width = astar_grid_width(map);
    snprintf(name.text, sizeof name.text, "%d,%d", (int)cell % width, (int)cell / width);
    return name;
}

static struct node_name name_graph_node(const astar_map *map, astar_node node) {
    struct node_name name;
    unicode_copy(name.text, sizeof name.text, astar_graph_name(map, node));
    return name;
}

/* The nodes whose names can be looked through. */
static size_t named_count(const astar_map *map) {
    return map_kind(map)->lists_names ? astar_map_node_count(map) : 0;
}

const char *node_nearest_name(const astar_map *map, const char *text) {
    struct suggestion suggestion = {.typed = text};
    for (astar_node node = 0; node < named_count(map); node++) {
        suggestion_consider(&suggestion, astar_graph_name(map, node));
    }
    return suggestion.best;
}

astar_node node_starting_with(const astar_map *map, const char *text) {
    char *start = unicode_fold(text);
    astar_node found = ASTAR_NO_NODE;
    size_t count = 0;
    for (astar_node node = 0; node < named_count(map) && count < 2; node++) {
        char *name = unicode_fold(astar_graph_name(map, node));
        if (strncmp(name, start, strlen(start)) == 0) {
            found = node;
            count++;
        }
        free(name);
    }
    free(start);
    return count == 1 ? found : ASTAR_NO_NODE;
}

static bool parse_name(const astar_map *map, const char *text, struct place place, astar_node *node,
                       struct diagnostic *error) {
    char *normal = unicode_normalize(text);
    *node = astar_graph_find(map, normal);
    free(normal);
    if (*node != ASTAR_NO_NODE) {
        return true;
    }
    const char *nearest = node_nearest_name(map, text);
    return FAIL(error, place, nearest != NULL ? MSG_NODE_MISTYPED : MSG_NODE_UNKNOWN,
                {"name", text}, {"nearest", nearest}, {"example", astar_graph_name(map, 0)});
}

static bool parse_coordinates(const char *text, uint64_t *x, uint64_t *y) {
    size_t length = strlen(text);
    size_t bracket = length >= 2 && text[0] == '(' && text[length - 1] == ')' ? 1 : 0;
    char *inside = memory_copy_span(text + bracket, length - 2 * bracket);
    bool parsed = number_parse_pair(inside, ',', x, y);
    free(inside);
    return parsed;
}

static bool parse_cell(const astar_map *map, const char *text, struct place place, astar_node *node,
                       struct diagnostic *error) {
    uint64_t x = 0;
    uint64_t y = 0;
    if (!parse_coordinates(text, &x, &y)) {
        return FAIL(error, place, MSG_CELL_MALFORMED, {"name", text});
    }
    uint64_t width = (uint64_t)astar_grid_width(map);
    if (x >= width || y >= (uint64_t)astar_grid_height(map)) {
        astar_node last = (astar_node)astar_map_node_count(map) - 1;
        return FAIL_AS(ERROR_OFF_MAP, error, place, MSG_CELL_OUTSIDE, {"name", text},
                       {"last", node_name(map, last).text});
    }
    *node = (astar_node)(y * width + x);
    return astar_map_is_passable(map, *node) ||
           FAIL_AS(ERROR_ON_WALL, error, place, MSG_CELL_WALL, {"name", text});
}

static struct node_name name_board_row(const astar_map *map, astar_node node, int row) {
    struct board board = board_of(map, node);
    return board_row(&board, row, "");
}

const struct map_kind *map_kind(const astar_map *map) {
    static const struct map_kind kinds[] = {
        [ASTAR_GRID] = {"grid", name_cell, parse_cell, .has_directions = true,
                        .names_are_pairs = true, .has_cells = true},
        [ASTAR_GRAPH] = {"graph", name_graph_node, parse_name, .lists_names = true},
        [ASTAR_PUZZLE] = {"puzzle", board_name, board_parse, astar_puzzle_height, name_board_row,
                          astar_puzzle_can_reach, .has_directions = true,
                          .one_goal = MSG_PUZZLE_ONE_GOAL},
    };
    return &kinds[astar_map_kind(map)];
}

struct node_name node_name(const astar_map *map, astar_node node) {
    return map_kind(map)->name(map, node);
}

struct node_name node_name_in_list(const astar_map *map, astar_node node) {
    struct node_name name = node_name(map, node);
    struct node_name bracketed;
    snprintf(bracketed.text, sizeof bracketed.text, "(%.16s)", name.text);
    return map_kind(map)->names_are_pairs ? bracketed : name;
}

bool node_parse(const astar_map *map, const char *text, struct place place, astar_node *node,
                struct diagnostic *error) {
    return map_kind(map)->parse(map, text, place, node, error);
}

int node_label_rows(const astar_map *map) {
    return map_kind(map)->label_rows != NULL ? map_kind(map)->label_rows(map) : 1;
}

struct node_name node_label_row(const astar_map *map, astar_node node, int row) {
    const struct map_kind *kind = map_kind(map);
    return kind->label_row != NULL ? kind->label_row(map, node, row) : kind->name(map, node);
}

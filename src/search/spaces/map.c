/* What every kind of map has, and grids, which have little more. */
#include "search/spaces/map.h"

#include "search/heuristics/patterns.h"

#include <stdlib.h>
#include <string.h>

void astar_map_free(astar_map *map) {
    if (map == NULL) {
        return;
    }
    for (size_t node = 0; map->graph.nodes != NULL && node < map->node_count; node++) {
        free(map->graph.nodes[node].name);
    }
    free(map->graph.nodes);
    free(map->graph.edges);
    free(map->graph.slots);
    free(map->grid.terrain);
    for (int cell = 0; cell < map->puzzle.cells; cell++) {
        astar_patterns_free(map->puzzle.patterns[cell]);
    }
    free((void *)map->puzzle.patterns);
    if (map->states != NULL) {
        astar_states_free(map->states);
    }
    free(map->states);
    free(map);
}

enum astar_kind astar_map_kind(const astar_map *map) {
    return map->kind;
}

bool astar_map_is_grid(const astar_map *map) {
    return map->kind == ASTAR_GRID;
}

size_t astar_map_node_count(const astar_map *map) {
    return map->states != NULL ? map->states->count : map->node_count;
}

bool astar_map_is_passable(const astar_map *map, astar_node node) {
    const uint8_t *terrain = map->grid.terrain;
    return node < astar_map_node_count(map) && (terrain == NULL || terrain[node] != ASTAR_WALL);
}

enum astar_error astar_grid_new(int width, int height, astar_map **map) {
    *map = NULL;
    if (width < 1 || height < 1) {
        return ASTAR_ERROR_ARGUMENT;
    }
    if (width > ASTAR_MAX_SIDE || height > ASTAR_MAX_SIDE) {
        return ASTAR_ERROR_LIMIT;
    }
    size_t cells = (size_t)width * (size_t)height;
    astar_map *grid = malloc(sizeof *grid);
    uint8_t *terrain = malloc(cells);
    if (grid == NULL || terrain == NULL) {
        free(grid);
        free(terrain);
        return ASTAR_ERROR_MEMORY;
    }
    memset(terrain, ASTAR_FLOOR, cells);
    *grid = (astar_map){.kind = ASTAR_GRID, .node_count = cells, .grid = {width, height, terrain}};
    *map = grid;
    return ASTAR_OK;
}

enum astar_error astar_grid_set(astar_map *map, astar_node cell, int terrain) {
    if (map->kind != ASTAR_GRID || cell >= map->node_count || terrain < ASTAR_WALL ||
        terrain > ASTAR_WATER) {
        return ASTAR_ERROR_ARGUMENT;
    }
    map->grid.terrain[cell] = (uint8_t)terrain;
    return ASTAR_OK;
}

int astar_grid_width(const astar_map *map) {
    return map->grid.width;
}

int astar_grid_height(const astar_map *map) {
    return map->grid.height;
}

const uint8_t *astar_grid_terrain(const astar_map *map) {
    return map->grid.terrain;
}

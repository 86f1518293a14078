#include "search/map.h"

#include <stdlib.h>
#include <string.h>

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
    *grid = (astar_map){.is_grid = true, .node_count = cells, .grid = {width, height, terrain}};
    *map = grid;
    return ASTAR_OK;
}

enum astar_error astar_grid_set(astar_map *map, astar_node cell, int terrain) {
    if (!map->is_grid || cell >= map->node_count || terrain < ASTAR_WALL || terrain > ASTAR_WATER) {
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

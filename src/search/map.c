#include "search/map.h"

#include <stdlib.h>

void astar_map_free(astar_map *map) {
    if (map == NULL) {
        return;
    }
    for (size_t node = 0; !map->is_grid && node < map->node_count; node++) {
        free(map->graph.nodes[node].name);
    }
    free(map->graph.nodes);
    free(map->graph.edges);
    free(map->graph.slots);
    free(map->grid.terrain);
    free(map);
}

bool astar_map_is_grid(const astar_map *map) {
    return map->is_grid;
}

size_t astar_map_node_count(const astar_map *map) {
    return map->node_count;
}

bool astar_map_is_passable(const astar_map *map, astar_node node) {
    return node < map->node_count && (!map->is_grid || map->grid.terrain[node] != ASTAR_WALL);
}

enum astar_kind astar_map_kind(const astar_map *map) {
    return map->is_grid ? ASTAR_GRID : ASTAR_GRAPH;
}

#include "search/spaces/map.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 16
};

/* FNV-1a, with the high half folded in because only the low bits choose a slot. */
static uint32_t hash_name(const char *name) {
    uint64_t hash = UINT64_C(14695981039346656037);
    for (; *name != '\0'; name++) {
        hash = (hash ^ (unsigned char)*name) * UINT64_C(1099511628211);
    }
    return (uint32_t)(hash ^ (hash >> 32));
}

/* A name's slot, with no node in it yet. */
static struct name_slot slot_for(const char *name) {
    struct name_slot slot = {.hash = hash_name(name), .node = ASTAR_NO_NODE};
    for (size_t i = 0; i < sizeof slot.head && name[i] != '\0'; i++) {
        slot.head[i] = name[i];
    }
    return slot;
}

/* The slot that holds this name, or the empty one where it belongs. */
static struct name_slot *find_slot(const struct graph *graph, const char *name) {
    struct name_slot wanted = slot_for(name);
    bool is_short = wanted.head[sizeof wanted.head - 1] == '\0';
    for (size_t index = wanted.hash;; index++) {
        struct name_slot *slot = &graph->slots[index & (graph->slot_count - 1)];
        if (slot->node == ASTAR_NO_NODE ||
            (slot->hash == wanted.hash &&
             memcmp(slot->head, wanted.head, sizeof wanted.head) == 0 &&
             (is_short || strcmp(graph->nodes[slot->node].name, name) == 0))) {
            return slot;
        }
    }
}

static bool resize_slots(struct graph *graph, size_t count) {
    struct name_slot *slots = malloc(count * sizeof *slots);
    if (slots == NULL) {
        return false;
    }
    memset(slots, 0xff, count * sizeof *slots);
    for (size_t old = 0; old < graph->slot_count; old++) {
        if (graph->slots[old].node == ASTAR_NO_NODE) {
            continue;
        }
        size_t index = graph->slots[old].hash & (count - 1);
        while (slots[index].node != ASTAR_NO_NODE) {
            index = (index + 1) & (count - 1);
        }
        slots[index] = graph->slots[old];
    }
    free(graph->slots);
    graph->slots = slots;
    graph->slot_count = count;
    return true;
}

static bool resize_nodes(struct graph *graph, size_t capacity) {
    struct graph_node *nodes = realloc(graph->nodes, capacity * sizeof *nodes);
    if (nodes == NULL) {
        return false;
    }
    graph->nodes = nodes;
    if (!resize_slots(graph, 2 * capacity)) {
        return false;
    }
    graph->node_capacity = capacity;
    return true;
}

static bool is_graph_node(const astar_map *map, astar_node node) {
    return map->kind == ASTAR_GRAPH && node < map->node_count;
}

static enum astar_error check_cost(astar_cost cost) {
    if (cost < 0) {
        return ASTAR_ERROR_ARGUMENT;
    }
    return cost > ASTAR_MAX_COST ? ASTAR_ERROR_LIMIT : ASTAR_OK;
}

enum astar_error astar_graph_new(astar_map **map) {
    *map = calloc(1, sizeof **map);
    if (*map == NULL || !resize_nodes(&(*map)->graph, FIRST_CAPACITY)) {
        free(*map == NULL ? NULL : (*map)->graph.nodes);
        free(*map);
        *map = NULL;
        return ASTAR_ERROR_MEMORY;
    }
    (*map)->kind = ASTAR_GRAPH;
    return ASTAR_OK;
}

enum astar_error astar_graph_add_node(astar_map *map, const char *name, astar_node *node) {
    if (map->kind != ASTAR_GRAPH || name[0] == '\0') {
        return ASTAR_ERROR_ARGUMENT;
    }
    struct graph *graph = &map->graph;
    *node = find_slot(graph, name)->node;
    if (*node != ASTAR_NO_NODE) {
        return ASTAR_OK;
    }
    size_t length = strlen(name);
    if (length > ASTAR_MAX_NAME || map->node_count == ASTAR_MAX_NODES) {
        return ASTAR_ERROR_LIMIT;
    }
    if (map->node_count == graph->node_capacity && !resize_nodes(graph, 2 * map->node_count)) {
        return ASTAR_ERROR_MEMORY;
    }
    char *copy = malloc(length + 1);
    if (copy == NULL) {
        return ASTAR_ERROR_MEMORY;
    }
    memcpy(copy, name, length + 1);
    *node = (astar_node)map->node_count++;
    graph->nodes[*node] = (struct graph_node){.name = copy};
    struct name_slot *slot = find_slot(graph, name);
    *slot = slot_for(name);
    slot->node = *node;
    return ASTAR_OK;
}

enum astar_error astar_graph_add_edge(astar_map *map, struct astar_edge edge) {
    if (!is_graph_node(map, edge.from) || !is_graph_node(map, edge.to)) {
        return ASTAR_ERROR_ARGUMENT;
    }
    struct graph *graph = &map->graph;
    enum astar_error error = check_cost(edge.cost);
    if (error != ASTAR_OK) {
        return error;
    }
    if (graph->edge_count == ASTAR_MAX_EDGES) {
        return ASTAR_ERROR_LIMIT;
    }
    if (graph->edge_count == graph->edge_capacity) {
        size_t capacity = graph->edge_count == 0 ? FIRST_CAPACITY : 2 * graph->edge_count;
        struct astar_edge *edges = realloc(graph->edges, capacity * sizeof *edges);
        if (edges == NULL) {
            return ASTAR_ERROR_MEMORY;
        }
        graph->edges = edges;
        graph->edge_capacity = capacity;
    }
    graph->edges[graph->edge_count++] = edge;
    return ASTAR_OK;
}

enum astar_error astar_graph_set_cost(astar_map *map, size_t edge, astar_cost cost) {
    enum astar_error error = edge < map->graph.edge_count ? check_cost(cost) : ASTAR_ERROR_ARGUMENT;
    if (error == ASTAR_OK) {
        map->graph.edges[edge].cost = cost;
    }
    return error;
}

enum astar_error astar_graph_set_h(astar_map *map, astar_node node, astar_cost h) {
    enum astar_error error =
        is_graph_node(map, node) ? check_cost(h == ASTAR_INFINITY ? 0 : h) : ASTAR_ERROR_ARGUMENT;
    if (error == ASTAR_OK) {
        map->graph.nodes[node].h = h;
        map->graph.nodes[node].has_h = true;
    }
    return error;
}

enum astar_error astar_graph_set_position(astar_map *map, astar_node node, struct astar_point at) {
    if (!is_graph_node(map, node)) {
        return ASTAR_ERROR_ARGUMENT;
    }
    if (at.x < -ASTAR_MAX_COST || at.x > ASTAR_MAX_COST || at.y < -ASTAR_MAX_COST ||
        at.y > ASTAR_MAX_COST) {
        return ASTAR_ERROR_LIMIT;
    }
    map->graph.nodes[node].at = at;
    map->graph.nodes[node].has_position = true;
    return ASTAR_OK;
}

astar_node astar_graph_find(const astar_map *map, const char *name) {
    return map->kind != ASTAR_GRAPH ? ASTAR_NO_NODE : find_slot(&map->graph, name)->node;
}

const char *astar_graph_name(const astar_map *map, astar_node node) {
    return map->graph.nodes[node].name;
}

size_t astar_graph_edge_count(const astar_map *map) {
    return map->graph.edge_count;
}

struct astar_edge astar_graph_edge(const astar_map *map, size_t edge) {
    return map->graph.edges[edge];
}

bool astar_graph_has_h(const astar_map *map, astar_node node) {
    return map->graph.nodes[node].has_h;
}

astar_cost astar_graph_h(const astar_map *map, astar_node node) {
    return map->graph.nodes[node].h;
}

bool astar_graph_position(const astar_map *map, astar_node node, struct astar_point *at) {
    if (at != NULL) {
        *at = map->graph.nodes[node].at;
    }
    return map->graph.nodes[node].has_position;
}

#include "layout/subgraph.h"

#include "base/memory.h"
#include "base/minmax.h"

#include <assert.h>

enum {
    /* More lines than this around one label cannot be told apart. */
    MOST_NEIGHBORS_TAKEN = 10
};

static void add_cost(struct connection *connection, struct edge_cost item) {
    connection->way |= item.way;
    int place = 0;
    while (place < connection->cost_count && connection->costs[place].cost < item.cost) {
        place++;
    }
    if (place < connection->cost_count && connection->costs[place].cost == item.cost) {
        connection->costs[place].way |= item.way;
        return;
    }
    connection->has_more_costs = connection->cost_count == MOST_COSTS;
    connection->cost_count = min_int(connection->cost_count + 1, MOST_COSTS);
    for (int i = connection->cost_count - 1; i >= place; i--) {
        connection->costs[i] = i == place ? item : connection->costs[i - 1];
    }
}

/* `numbers` holds, by node, a member's index plus 1, and 0 for any other node. */
static void add_member(struct subgraph *subgraph, uint8_t *numbers, int node) {
    subgraph->members[subgraph->count++] = (struct subgraph_node){.node = (astar_node)node};
    numbers[node] = (uint8_t)subgraph->count;
}

static void add_nearest(struct subgraph *subgraph, const struct point_graph *whole,
                        uint8_t *numbers, int count) {
    for (int next = 0; next < subgraph->count; next++) {
        astar_node node = subgraph->members[next].node;
        int limit = min_int(count, subgraph->count + MOST_NEIGHBORS_TAKEN);
        for (int i = whole->first[node]; i < whole->first[node + 1] && subgraph->count < limit;
             i++) {
            if (numbers[whole->ends[i].other] == 0) {
                add_member(subgraph, numbers, whole->ends[i].other);
            }
        }
    }
}

/* Adds the connections from one member to itself and to later ones. */
static void add_connections(struct subgraph *subgraph, const struct point_graph *whole,
                            const uint8_t *numbers, int a) {
    astar_node node = subgraph->members[a].node;
    size_t connection_to[UINT8_MAX] = {0}; /* by member: the connection's index plus 1 */
    for (int i = whole->first[node]; i < whole->first[node + 1]; i++) {
        uint32_t index = (uint32_t)whole->ends[i].link;
        int b = numbers[whole->ends[i].other] - 1;
        subgraph->members[a].has_hidden_neighbors |= b < 0;
        if (b < a) {
            continue;
        }
        if (connection_to[b] == 0) {
            ARRAY_PUSH(&subgraph->connections, (struct connection){.a = a, .b = b});
            ARRAY_PUSH(&subgraph->points.links, (struct link){a, b});
            connection_to[b] = subgraph->connections.count;
        }
        struct astar_edge edge = astar_graph_edge(subgraph->map, index);
        enum way way = edge.from == node ? WAY_FORWARD : WAY_BACK;
        add_cost(&subgraph->connections.items[connection_to[b] - 1],
                 (struct edge_cost){edge.cost, edge.both_ways || a == b ? WAY_BOTH : way, index});
    }
}

struct subgraph subgraph_new(const astar_map *map, const struct point_graph *whole,
                             astar_node center, int count) {
    assert(count > 0 && count < UINT8_MAX);
    struct subgraph subgraph = {.map = map,
                                .members = memory_new((size_t)count, sizeof *subgraph.members)};
    uint8_t *numbers = memory_new((size_t)whole->count, sizeof *numbers);
    if (center == ASTAR_NO_NODE) {
        for (int node = 0; node < count; node++) {
            add_member(&subgraph, numbers, node);
        }
    } else {
        add_member(&subgraph, numbers, (int)center);
        add_nearest(&subgraph, whole, numbers, count);
    }
    subgraph.points = point_graph_new(subgraph.count);
    for (int i = 0; i < subgraph.count; i++) {
        subgraph.points.at[i] = whole->at[subgraph.members[i].node];
        subgraph.points.is_pinned[i] = whole->is_pinned[subgraph.members[i].node];
        add_connections(&subgraph, whole, numbers, i);
    }
    subgraph.points.start = subgraph_find(&subgraph, (astar_node)whole->start);
    subgraph.points.goal = subgraph_find(&subgraph, (astar_node)whole->goal);
    point_graph_index(&subgraph.points);
    free(numbers);
    return subgraph;
}

void subgraph_free(struct subgraph *subgraph) {
    free(subgraph->members);
    ARRAY_FREE(&subgraph->connections);
    point_graph_free(&subgraph->points);
}

int subgraph_find(const struct subgraph *subgraph, astar_node node) {
    for (int i = 0; i < subgraph->count; i++) {
        if (subgraph->members[i].node == node) {
            return i;
        }
    }
    return NO_POINT;
}

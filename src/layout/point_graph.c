#include "layout/point_graph.h"

#include "base/memory.h"

#include <string.h>

/* How many times more one axis may be stretched than the other. */
static const double MOST_STRETCH = 4;

struct point_graph point_graph_new(int count) {
    return (struct point_graph){
        .count = count,
        .at = memory_new((size_t)count, sizeof(struct vector)),
        .is_pinned = memory_new((size_t)count, sizeof(bool)),
        .start = NO_POINT,
        .goal = NO_POINT,
    };
}

void point_graph_index(struct point_graph *graph) {
    graph->first = memory_new((size_t)graph->count + 1, sizeof *graph->first);
    graph->ends = memory_new(2 * graph->links.count, sizeof *graph->ends);
    for (size_t i = 0; i < graph->links.count; i++) {
        struct link link = graph->links.items[i];
        graph->first[link.a]++;
        graph->first[link.b] += link.a != link.b; /* a loop is listed once */
    }
    for (int point = 0; point < graph->count; point++) {
        graph->first[point + 1] += graph->first[point];
    }
    for (int i = (int)graph->links.count - 1; i >= 0; i--) {
        struct link link = graph->links.items[i];
        graph->ends[--graph->first[link.a]] = (struct link_end){link.b, i};
        if (link.a != link.b) {
            graph->ends[--graph->first[link.b]] = (struct link_end){link.a, i};
        }
    }
}

struct point_graph point_graph_of_map(const astar_map *map, const struct setup *setup) {
    struct point_graph graph = point_graph_new((int)astar_map_node_count(map));
    for (int point = 0; point < graph.count; point++) {
        struct astar_point at;
        graph.is_pinned[point] = astar_graph_position(map, (astar_node)point, &at);
        graph.at[point] = (struct vector){(double)at.x / ASTAR_UNIT, (double)at.y / ASTAR_UNIT};
    }
    for (size_t i = 0; i < astar_graph_edge_count(map); i++) {
        struct astar_edge edge = astar_graph_edge(map, i);
        ARRAY_PUSH(&graph.links, (struct link){(int)edge.from, (int)edge.to});
    }
    graph.start = setup->start == ASTAR_NO_NODE ? NO_POINT : (int)setup->start;
    graph.goal = setup->goal_count == 0 ? NO_POINT : (int)setup->goals[0];
    point_graph_index(&graph);
    return graph;
}

struct point_graph point_graph_simplified(const struct point_graph *graph) {
    size_t count = (size_t)graph->count;
    struct point_graph simple = point_graph_new(graph->count);
    memcpy(simple.at, graph->at, count * sizeof *graph->at);
    memcpy(simple.is_pinned, graph->is_pinned, count * sizeof *graph->is_pinned);
    simple.start = graph->start;
    simple.goal = graph->goal;
    int *last_joined = memory_new(count, sizeof *last_joined);
    for (int point = 1; point < graph->count; point++) {
        for (int i = graph->first[point]; i < graph->first[point + 1]; i++) {
            int other = graph->ends[i].other;
            if (other < point && last_joined[other] != point) {
                last_joined[other] = point;
                ARRAY_PUSH(&simple.links, (struct link){other, point});
            }
        }
    }
    free(last_joined);
    point_graph_index(&simple);
    return simple;
}

void point_graph_free(struct point_graph *graph) {
    free(graph->at);
    free(graph->is_pinned);
    free(graph->first);
    free(graph->ends);
    ARRAY_FREE(&graph->links);
    *graph = (struct point_graph){0};
}

int point_graph_breadth_first(const struct point_graph *graph, int source, int *hops, int *order) {
    int count = 0;
    order[count++] = source;
    hops[source] = 0;
    for (int next = 0; next < count; next++) {
        int point = order[next];
        for (int i = graph->first[point]; i < graph->first[point + 1]; i++) {
            int other = graph->ends[i].other;
            if (hops[other] == NO_HOPS) {
                hops[other] = hops[point] + 1;
                order[count++] = other;
            }
        }
    }
    return count;
}

int link_crossings(const struct point_graph *graph, struct link link) {
    const struct vector *at = graph->at;
    int crossings = 0;
    for (size_t i = 0; i < graph->links.count; i++) {
        struct link other = graph->links.items[i];
        crossings += segments_cross(at[link.a], at[link.b], at[other.a], at[other.b]);
    }
    return crossings;
}

int point_graph_crossings(const struct point_graph *graph) {
    int from_both_links = 0;
    for (size_t i = 0; i < graph->links.count; i++) {
        from_both_links += link_crossings(graph, graph->links.items[i]);
    }
    return from_both_links / 2;
}

struct box point_graph_bounds(const struct point_graph *graph) {
    struct box box = {{0, 0}, {0, 0}};
    for (int i = 0; i < graph->count; i++) {
        struct vector at = graph->at[i];
        box = i == 0 ? (struct box){at, at} : box_including(box, at);
    }
    return box;
}

struct vector *point_graph_fitted(const struct point_graph *graph, struct vector size) {
    struct vector *at = memory_new((size_t)graph->count, sizeof *at);
    struct box box = point_graph_bounds(graph);
    struct vector has = box_size(box);
    struct vector middle = box_center(box);
    double across = has.x > 0 ? size.x / has.x : INFINITY;
    double down = has.y > 0 ? size.y / has.y : INFINITY;
    double limit = has.x > 0 || has.y > 0 ? MOST_STRETCH * smaller(across, down) : 0;
    for (int i = 0; i < graph->count; i++) {
        struct vector offset = vector_between(middle, graph->at[i]);
        double x = size.x / 2 + offset.x * smaller(across, limit);
        double y = size.y / 2 + offset.y * smaller(down, limit);
        at[i] = (struct vector){larger(0, smaller(x, size.x)), larger(0, smaller(y, size.y))};
    }
    return at;
}

/*
 * The four directions split the plane into quarters, and a move goes to the nearest point in its
 * quarter by Manhattan distance. Such a move toward a point's quarter never ends farther from that
 * point, and cannot keep its distance for ever, so every point can be reached (as in a Yao graph).
 *
 * If the quarter is empty, anything ahead will do. Points in one place follow each other rightward.
 */
int nearest_point_toward(const struct vector *at, int count, int from, struct vector direction) {
    int nearest = from;
    bool has_one_in_quarter = false;
    double least = INFINITY;
    for (int i = 0; i < count; i++) {
        struct vector offset = vector_between(at[from], at[i]);
        if (offset.x == 0 && offset.y == 0 && i > from && direction.x > 0) {
            return i;
        }
        double ahead = vector_dot(offset, direction);
        double aside = vector_cross(offset, direction);
        /* Each quarter has one of its two borders. */
        bool is_in_quarter = ahead + aside > 0 && ahead - aside >= 0;
        double away = ahead > 0 ? ahead + fabs(aside) : INFINITY;
        if (is_in_quarter != has_one_in_quarter ? is_in_quarter : away < least) {
            nearest = i;
            has_one_in_quarter = is_in_quarter;
            least = away;
        }
    }
    return nearest;
}

#include "draw/graph/sketch.h"

#include "base/memory.h"

/* How many times more one axis may be stretched than the other. */
static const double MOST_STRETCH = 4;

struct sketch sketch_new(int count) {
    return (struct sketch){
        .count = count,
        .at = memory_new((size_t)count, sizeof(struct vector)),
        .is_pinned = memory_new((size_t)count, sizeof(bool)),
        .start = NO_POINT,
        .goal = NO_POINT,
    };
}

static void list_neighbors(struct sketch *sketch) {
    free(sketch->first);
    free(sketch->neighbors);
    sketch->first = memory_new((size_t)sketch->count + 1, sizeof(int));
    sketch->neighbors = memory_new(2 * sketch->links.count, sizeof(int));
    for (size_t i = 0; i < sketch->links.count; i++) {
        sketch->first[sketch->links.items[i].a]++;
        sketch->first[sketch->links.items[i].b]++;
    }
    for (int point = 0; point < sketch->count; point++) {
        sketch->first[point + 1] += sketch->first[point];
    }
    for (size_t i = sketch->links.count; i-- > 0;) {
        struct link link = sketch->links.items[i];
        sketch->neighbors[--sketch->first[link.a]] = link.b;
        sketch->neighbors[--sketch->first[link.b]] = link.a;
    }
}

void sketch_index(struct sketch *sketch) {
    list_neighbors(sketch);
    int *last_joined = memory_new((size_t)sketch->count, sizeof(int));
    sketch->links.count = 0;
    for (int point = 1; point < sketch->count; point++) {
        for (int i = sketch->first[point]; i < sketch->first[point + 1]; i++) {
            int other = sketch->neighbors[i];
            if (other < point && last_joined[other] != point) {
                last_joined[other] = point;
                ARRAY_PUSH(&sketch->links, (struct link){other, point});
            }
        }
    }
    free(last_joined);
    list_neighbors(sketch);
}

void sketch_pin(struct sketch *sketch, int point, const astar_map *map, astar_node node) {
    struct astar_point at;
    sketch->is_pinned[point] = astar_graph_position(map, node, &at);
    sketch->at[point] = (struct vector){(double)at.x / ASTAR_UNIT, (double)at.y / ASTAR_UNIT};
}

struct sketch sketch_of_map(const astar_map *map, const struct setup *setup) {
    struct sketch sketch = sketch_new((int)astar_map_node_count(map));
    for (int point = 0; point < sketch.count; point++) {
        sketch_pin(&sketch, point, map, (astar_node)point);
    }
    for (size_t i = 0; i < astar_graph_edge_count(map); i++) {
        struct astar_edge edge = astar_graph_edge(map, i);
        ARRAY_PUSH(&sketch.links, (struct link){(int)edge.from, (int)edge.to});
    }
    sketch.start = setup->start == ASTAR_NO_NODE ? NO_POINT : (int)setup->start;
    sketch.goal = setup->goal_count == 0 ? NO_POINT : (int)setup->goals[0];
    sketch_index(&sketch);
    return sketch;
}

void sketch_free(struct sketch *sketch) {
    free(sketch->at);
    free(sketch->is_pinned);
    free(sketch->first);
    free(sketch->neighbors);
    ARRAY_FREE(&sketch->links);
    *sketch = (struct sketch){0};
}

int sketch_spread(const struct sketch *sketch, int source, int *hops, int *order) {
    int count = 0;
    order[count++] = source;
    hops[source] = 0;
    for (int next = 0; next < count; next++) {
        int point = order[next];
        for (int i = sketch->first[point]; i < sketch->first[point + 1]; i++) {
            int other = sketch->neighbors[i];
            if (hops[other] == NO_HOPS) {
                hops[other] = hops[point] + 1;
                order[count++] = other;
            }
        }
    }
    return count;
}

int link_crossings(const struct sketch *sketch, struct link link) {
    const struct vector *at = sketch->at;
    int crossings = 0;
    for (size_t i = 0; i < sketch->links.count; i++) {
        struct link other = sketch->links.items[i];
        crossings += segments_cross(at[link.a], at[link.b], at[other.a], at[other.b]);
    }
    return crossings;
}

int sketch_crossings(const struct sketch *sketch) {
    int from_both_links = 0;
    for (size_t i = 0; i < sketch->links.count; i++) {
        from_both_links += link_crossings(sketch, sketch->links.items[i]);
    }
    return from_both_links / 2;
}

struct box sketch_bounds(const struct sketch *sketch) {
    struct box box = {{0, 0}, {0, 0}};
    for (int i = 0; i < sketch->count; i++) {
        struct vector at = sketch->at[i];
        box = i == 0 ? (struct box){at, at} : box;
        box.low = (struct vector){smaller(box.low.x, at.x), smaller(box.low.y, at.y)};
        box.high = (struct vector){larger(box.high.x, at.x), larger(box.high.y, at.y)};
    }
    return box;
}

void sketch_fit(struct sketch *sketch, struct vector size) {
    struct box box = sketch_bounds(sketch);
    struct vector has = box_size(box);
    struct vector middle = point_along(box.low, box.high, 0.5);
    double across = has.x > 0 ? size.x / has.x : INFINITY;
    double down = has.y > 0 ? size.y / has.y : INFINITY;
    double limit = has.x > 0 || has.y > 0 ? MOST_STRETCH * smaller(across, down) : 0;
    for (int i = 0; i < sketch->count; i++) {
        struct vector offset = vector_between(middle, sketch->at[i]);
        double x = size.x / 2 + offset.x * smaller(across, limit);
        double y = size.y / 2 + offset.y * smaller(down, limit);
        sketch->at[i] =
            (struct vector){larger(0, smaller(x, size.x)), larger(0, smaller(y, size.y))};
    }
}

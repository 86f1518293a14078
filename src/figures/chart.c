#include "figures/chart.h"

#include "base/memory.h"
#include "draw/layout.h"
#include "figures/routes.h"

enum {
    GAP = 22,        /* between any two boxes */
    JOINED_GAP = 30, /* between the ends of an edge, besides its label */
    MARGIN = 14,
    SEPARATING_ROUNDS = 200,
    UNLABELED_HEIGHT = 640
};

struct spacing {
    size_t count;
    const struct vector *sizes;
    struct vector *gaps; /* by pair of nodes */
};

static struct vector *gaps_for(const astar_map *map) {
    size_t count = astar_map_node_count(map);
    struct vector *gaps = memory_new(count * count, sizeof *gaps);
    for (size_t i = 0; i < count * count; i++) {
        gaps[i] = (struct vector){GAP, GAP};
    }
    for (size_t i = 0; i < astar_graph_edge_count(map); i++) {
        struct astar_edge edge = astar_graph_edge(map, i);
        double room = JOINED_GAP + (edge.both_ways ? 0 : ARROW_LENGTH);
        struct vector *gap = &gaps[edge.from * count + edge.to];
        gap->x = larger(gap->x, room + route_label_size(edge).x);
        gap->y = larger(gap->y, room + route_label_size(edge).y - 8);
        gaps[edge.to * count + edge.from] = *gap;
    }
    return gaps;
}

/* Two nodes are clear of each other if their centers are this far apart across, or down. */
static struct vector clearance(const struct spacing *spacing, size_t a, size_t b) {
    return vector_add(vector_scale(vector_add(spacing->sizes[a], spacing->sizes[b]), 0.5),
                      spacing->gaps[a * spacing->count + b]);
}

/* The scale that parts every pair, unless a few close pairs would make the whole picture huge. */
static double scale_for(const struct spacing *spacing, const struct layout *layout) {
    double needed = 0;
    double area = 0;
    for (size_t a = 0; a < spacing->count; a++) {
        area += (spacing->sizes[a].x + 2 * JOINED_GAP) * (spacing->sizes[a].y + 2 * JOINED_GAP);
        for (size_t b = 0; b < a; b++) {
            struct vector room = clearance(spacing, a, b);
            struct vector apart = vector_between(layout->at[a], layout->at[b]);
            double share = larger(fabs(apart.x) / room.x, fabs(apart.y) / room.y);
            needed = larger(needed, share > 0 ? 1 / share : INFINITY);
        }
    }
    const double flattest = 0.1;
    double snug = sqrt(area / larger(layout->width * layout->height, flattest));
    return larger(snug, smaller(1.15 * needed, 1.2 * snug));
}

/* Moves two nodes the shorter way out of each other's room. False if they were clear. */
static bool push_apart(struct vector *a, struct vector *b, struct vector room) {
    struct vector apart = vector_between(*a, *b);
    struct vector lack = {room.x - fabs(apart.x), room.y - fabs(apart.y)};
    if (lack.x <= 0 || lack.y <= 0) {
        return false;
    }
    struct vector push = {0, 0};
    if (lack.x < lack.y) {
        push.x = (apart.x < 0 ? -1 : 1) * (lack.x / 2 + 1);
    } else {
        push.y = (apart.y < 0 ? -1 : 1) * (lack.y / 2 + 1);
    }
    *a = vector_between(push, *a);
    *b = vector_add(*b, push);
    return true;
}

static void separate(const struct spacing *spacing, struct vector *at) {
    bool has_moved = true;
    for (int round = 0; has_moved && round < SEPARATING_ROUNDS; round++) {
        has_moved = false;
        for (size_t b = 0; b < spacing->count; b++) {
            for (size_t a = 0; a < b; a++) {
                has_moved = push_apart(&at[a], &at[b], clearance(spacing, a, b)) || has_moved;
            }
        }
    }
}

static void place_boxes(struct chart *chart, struct layout *layout, const struct vector *sizes) {
    struct spacing spacing = {layout->count, sizes, NULL};
    double scale = UNLABELED_HEIGHT;
    if (chart->has_labels) {
        spacing.gaps = gaps_for(chart->map);
        scale = scale_for(&spacing, layout);
    }
    for (size_t i = 0; i < layout->count; i++) {
        layout->at[i] = vector_scale(layout->at[i], scale);
    }
    if (chart->has_labels) {
        separate(&spacing, layout->at);
    }
    for (size_t i = 0; i < layout->count; i++) {
        chart->boxes[i] = box_around(layout->at[i], sizes[i]);
    }
    free(spacing.gaps);
}

static void include(struct box *bounds, struct box box) {
    bounds->low =
        (struct vector){smaller(bounds->low.x, box.low.x), smaller(bounds->low.y, box.low.y)};
    bounds->high =
        (struct vector){larger(bounds->high.x, box.high.x), larger(bounds->high.y, box.high.y)};
}

static struct box moved(struct box box, struct vector by) {
    return (struct box){vector_add(box.low, by), vector_add(box.high, by)};
}

/* Moves everything to start at the margin, and sets the size. */
static void frame(struct chart *chart) {
    size_t node_count = astar_map_node_count(chart->map);
    size_t edge_count = astar_graph_edge_count(chart->map);
    struct box bounds = chart->boxes[0];
    for (size_t i = 0; i < node_count; i++) {
        include(&bounds, chart->boxes[i]);
    }
    for (size_t i = 0; i < edge_count; i++) {
        include(&bounds, chart->routes[i].label);
        for (int quarter = 1; quarter < 4; quarter++) {
            struct vector point = curve_at(chart->routes[i].curve, quarter / 4.0);
            include(&bounds, (struct box){point, point});
        }
    }
    struct vector shift = {MARGIN - bounds.low.x, MARGIN - bounds.low.y};
    for (size_t i = 0; i < node_count; i++) {
        chart->boxes[i] = moved(chart->boxes[i], shift);
    }
    for (size_t i = 0; i < edge_count; i++) {
        struct route *route = &chart->routes[i];
        route->label = moved(route->label, shift);
        route->tip = vector_add(route->tip, shift);
        for (size_t j = 0; j < COUNT_OF(route->curve); j++) {
            route->curve[j] = vector_add(route->curve[j], shift);
        }
    }
    chart->size = vector_add(box_size(bounds), (struct vector){2 * MARGIN, 2 * MARGIN});
}

struct chart chart_new(const astar_map *map, const struct setup *setup, const struct vector *sizes,
                       double aspect, bool has_labels) {
    struct chart chart = {.map = map, .has_labels = has_labels};
    chart.boxes = memory_new(astar_map_node_count(map), sizeof *chart.boxes);
    chart.routes = memory_new(astar_graph_edge_count(map), sizeof *chart.routes);
    struct layout layout = layout_new(map, setup, aspect);
    place_boxes(&chart, &layout, sizes);
    layout_free(&layout);
    routes_find(&chart);
    frame(&chart);
    return chart;
}

void chart_free(struct chart *chart) {
    free(chart->boxes);
    free(chart->routes);
    *chart = (struct chart){0};
}

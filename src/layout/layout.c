/*
 * The file's positions are kept if there are enough of them. Otherwise each connected part is laid
 * out by stress and turned to put its start on the left, and the parts are packed side by side.
 */
#include "layout/layout.h"

#include "base/memory.h"

#include <string.h>

enum {
    MOST_POINTS_FOR_STRESS = 600,
    MOST_POINTS_IN_ALL_PARTS = 6000
};

/* Between disconnected parts, in link lengths. */
static const double PART_GAP = 1.2;

/* Takes over the graph. */
static struct point_graph simplify(struct point_graph graph) {
    struct point_graph simple = point_graph_simplified(&graph);
    point_graph_free(&graph);
    return simple;
}

/* ---- With the file's positions ---- */

static void unpin_twins(struct point_graph *graph) {
    for (int point = 0; point < graph->count; point++) {
        for (int other = 0; other < point && graph->is_pinned[point]; other++) {
            if (graph->is_pinned[other] && distance(graph->at[point], graph->at[other]) == 0) {
                graph->is_pinned[point] = false;
            }
        }
    }
}

/* The mean length of the links between pins, or failing those, a guess from their spread. */
static double pinned_link_length(const struct point_graph *graph, int first_pin) {
    double sum = 0;
    int count = 0;
    for (size_t i = 0; i < graph->links.count; i++) {
        struct link link = graph->links.items[i];
        if (graph->is_pinned[link.a] && graph->is_pinned[link.b]) {
            sum += distance(graph->at[link.a], graph->at[link.b]);
            count++;
        }
    }
    if (count > 0) {
        return sum / count;
    }
    double farthest = 0;
    for (int point = 0; point < graph->count; point++) {
        if (graph->is_pinned[point]) {
            farthest = larger(farthest, distance(graph->at[first_pin], graph->at[point]));
        }
    }
    return farthest / sqrt(graph->count);
}

/* False if the pins are too few to go by. */
static bool place_around_pins(struct point_graph *graph) {
    bool is_small = graph->count <= MOST_POINTS_FOR_STRESS;
    if (is_small) {
        unpin_twins(graph);
    }
    int pins = 0;
    int first_pin = 0;
    for (int point = graph->count - 1; point >= 0; point--) {
        pins += graph->is_pinned[point];
        first_pin = graph->is_pinned[point] ? point : first_pin;
    }
    if (pins == graph->count) {
        return true;
    }
    if (!is_small || pins < 2 || 2 * pins < graph->count) {
        return false;
    }
    double scale = 1 / pinned_link_length(graph, first_pin);
    struct vector origin = graph->at[first_pin];
    for (int point = 0; point < graph->count; point++) {
        graph->at[point] = vector_scale(vector_between(origin, graph->at[point]), scale);
    }
    stress_layout(graph);
    return true;
}

/* ---- One connected part ---- */

/* Turns the points so that `direction`, which has length 1, comes to point right. */
static void turn(struct point_graph *graph, struct vector direction) {
    for (int point = 0; point < graph->count; point++) {
        struct vector at = graph->at[point];
        graph->at[point] = (struct vector){vector_dot(direction, at), vector_cross(direction, at)};
    }
}

/* How high a picture must be to hold the points, and how much of it they waste. Less is better. */
static double misfit(const struct point_graph *graph, double aspect) {
    struct vector size = box_size(point_graph_bounds(graph));
    double height = larger(size.x / aspect, size.y);
    return height * height + size.x / aspect * size.y;
}

/* Tilts the line from start to goal by up to 48 degrees, if that fills the picture better. */
static void tilt_to_fit(struct point_graph *part, double aspect) {
    enum {
        TILTS = 4
    };
    static const struct vector up = {0.9781476007338057, 0.20791169081775934};
    const struct vector down = {up.x, -up.y};
    for (int i = 0; i < TILTS; i++) {
        turn(part, down);
    }
    int best = 0;
    double least = INFINITY;
    for (int tilt = -TILTS; tilt <= TILTS; tilt++) {
        double cost = misfit(part, aspect) * (1 + 0.05 * tilt * tilt);
        if (cost < least) {
            least = cost;
            best = tilt;
        }
        turn(part, up);
    }
    for (int tilt = TILTS; tilt >= best; tilt--) {
        turn(part, down);
    }
}

/* The start is point 0 of its part. Where there is no goal, the farthest point stands in. */
static void orient(struct point_graph *part, double aspect) {
    int right = part->goal > 0 ? part->goal : part->count - 1;
    double length = distance(part->at[0], part->at[right]);
    if (length == 0) {
        return;
    }
    turn(part, vector_scale(vector_between(part->at[0], part->at[right]), 1 / length));
    /* The start's first neighbor goes above it, so that names tend to read downward. */
    if (part->at[1].y > part->at[0].y) {
        for (int point = 0; point < part->count; point++) {
            part->at[point].y = -part->at[point].y;
        }
    }
    tilt_to_fit(part, aspect);
}

/* For a part too large for stress: a column for each number of hops from the first point. */
static void place_in_columns(struct point_graph *part, const int *members, const int *hops) {
    for (int first = 0, end = 0; first < part->count; first = end) {
        while (end < part->count && hops[members[end]] == hops[members[first]]) {
            end++;
        }
        for (int point = first; point < end; point++) {
            part->at[point] = (struct vector){hops[members[first]], point - (first + end) / 2.0};
        }
    }
}

/* ---- All the parts ---- */

struct part {
    const int *members; /* breadth-first */
    int count;
    struct vector size;
};

struct parts {
    ARRAY_OF(struct part);
    int *order; /* holds every part's members */
    int listed; /* in `order` so far */
    int *hops;  /* by point: from the first of its part */
    int *rank;  /* by point: its place in its part */
};

static struct point_graph graph_of_part(const struct point_graph *whole, struct part part,
                                        int *rank) {
    struct point_graph graph = point_graph_new(part.count);
    for (int i = 0; i < part.count; i++) {
        rank[part.members[i]] = i;
        graph.goal = part.members[i] == whole->goal ? i : graph.goal;
    }
    for (int i = 0; i < part.count; i++) {
        int point = part.members[i];
        for (int j = whole->first[point]; j < whole->first[point + 1]; j++) {
            ARRAY_PUSH(&graph.links, (struct link){i, rank[whole->ends[j].other]});
        }
    }
    point_graph_index(&graph);
    return simplify(graph);
}

/* Lays out the part that holds `point`, with its corner at 0,0, unless that has been done. */
static void add_part(struct point_graph *whole, struct parts *parts, int point, double aspect) {
    if (point == NO_POINT || parts->hops[point] != NO_HOPS) {
        return;
    }
    int *members = parts->order + parts->listed;
    struct part part = {
        members, point_graph_breadth_first(whole, point, parts->hops, members), {0, 0}};
    struct point_graph graph = graph_of_part(whole, part, parts->rank);
    if (part.count > MOST_POINTS_FOR_STRESS || whole->count > MOST_POINTS_IN_ALL_PARTS) {
        place_in_columns(&graph, members, parts->hops);
    } else if (part.count > 1) {
        stress_layout(&graph);
        orient(&graph, aspect);
    }
    struct box box = point_graph_bounds(&graph);
    for (int i = 0; i < part.count; i++) {
        whole->at[members[i]] = vector_between(box.low, graph.at[i]);
    }
    part.size = box_size(box);
    parts->listed += part.count;
    ARRAY_PUSH(parts, part);
    point_graph_free(&graph);
}

/* Stacks the parts in columns, from left to right. A goal that is apart starts a column. */
static void pack(struct point_graph *graph, const struct parts *parts, double aspect) {
    double area = 0;
    double height = 0;
    for (size_t i = 0; i < parts->count; i++) {
        area += (parts->items[i].size.x + PART_GAP) * (parts->items[i].size.y + PART_GAP);
        height = larger(height, parts->items[i].size.y);
    }
    height = larger(height, sqrt(area / aspect) - PART_GAP);
    struct vector corner = {0, 0};
    double right = 0;
    for (size_t i = 0; i < parts->count; i++) {
        struct part part = parts->items[i];
        if (i > 0 && (corner.y + part.size.y > height || part.members[0] == graph->goal)) {
            corner = (struct vector){right + PART_GAP, 0};
        }
        for (int j = 0; j < part.count; j++) {
            graph->at[part.members[j]] = vector_add(graph->at[part.members[j]], corner);
        }
        right = larger(right, corner.x + part.size.x);
        corner.y += part.size.y + PART_GAP;
    }
}

void layout_points(struct point_graph *graph) {
    /* The same for every picture, so that a map is never turned between one view and another. */
    const double aspect = 1.4;
    if (place_around_pins(graph)) {
        return;
    }
    size_t count = (size_t)graph->count;
    struct parts parts = {
        .order = memory_new(count, sizeof(int)),
        .hops = memory_new(count, sizeof(int)),
        .rank = memory_new(count, sizeof(int)),
    };
    for (size_t point = 0; point < count; point++) {
        parts.hops[point] = NO_HOPS;
        graph->is_pinned[point] = false;
    }
    add_part(graph, &parts, graph->start, aspect);
    add_part(graph, &parts, graph->goal, aspect);
    for (int point = 0; point < graph->count; point++) {
        add_part(graph, &parts, point, aspect);
    }
    pack(graph, &parts, aspect);
    free(parts.order);
    free(parts.hops);
    free(parts.rank);
    ARRAY_FREE(&parts);
}

/* ---- Of a map ---- */

struct layout layout_new(const astar_map *map, const struct setup *setup, double aspect) {
    struct point_graph graph = simplify(point_graph_of_map(map, setup));
    layout_points(&graph);
    struct vector size = {aspect, 1};
    if (aspect <= 0) {
        size = box_size(point_graph_bounds(&graph));
        double longer = larger(size.x, size.y);
        size = longer > 0 ? vector_scale(size, 1 / longer) : (struct vector){1, 1};
    }
    struct layout layout = {point_graph_fitted(&graph, size), (size_t)graph.count, size.x, size.y};
    point_graph_free(&graph);
    return layout;
}

void layout_free(struct layout *layout) {
    free(layout->at);
    *layout = (struct layout){0};
}

struct readability layout_readability(const struct layout *layout, const astar_map *map) {
    struct setup no_query = setup_default();
    struct point_graph graph = simplify(point_graph_of_map(map, &no_query));
    const struct vector *at = layout->at;
    memcpy(graph.at, at, layout->count * sizeof *at);
    struct readability result = {(size_t)point_graph_crossings(&graph), INFINITY, INFINITY};
    for (int node = 0; node < graph.count; node++) {
        for (int other = 0; other < node; other++) {
            result.node_to_node = smaller(result.node_to_node, distance(at[node], at[other]));
        }
    }
    for (size_t i = 0; i < graph.links.count; i++) {
        struct link link = graph.links.items[i];
        for (int node = 0; node < graph.count; node++) {
            if (!link_touches(link, node)) {
                double gap = sqrt(squared_distance_to_segment(at[node], at[link.a], at[link.b]));
                result.node_to_edge = smaller(result.node_to_edge, gap);
            }
        }
    }
    point_graph_free(&graph);
    return result;
}

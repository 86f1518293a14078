/*
 * The layout is scaled up, and boxes that still collide are pushed apart. Then each edge gets a
 * cubic curve: parallel ones fan out, loops stand clear, and none runs through a node.
 */
#include "figures/chart.h"

#include "base/memory.h"
#include "layout/layout.h"

#include <string.h>

enum {
    GAP = 22,        /* between any two boxes */
    JOINED_GAP = 30, /* between the ends of an edge, besides its label */
    MARGIN = 14,
    SEPARATING_ROUNDS = 200,
    UNLABELED_HEIGHT = 640,
    ARROW_LENGTH = 12,
    FAN = 30,     /* between the middles of parallel edges */
    DETOUR = 14,  /* each try at passing a node bends an edge this much more */
    DETOURS = 14, /* tries */
    BERTH = 7,    /* the least room between an edge and a node that it passes */
    SAMPLES = 32,
    LOOP_REACH = 44
};

static struct vector cost_label_size(struct astar_edge edge) {
    return (struct vector){text_width(number_exact(edge.cost).text, COST_FONT_SIZE) + 7,
                           COST_FONT_SIZE + 5};
}

/* ---- Nodes ---- */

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
        gap->x = larger(gap->x, room + cost_label_size(edge).x);
        gap->y = larger(gap->y, room + cost_label_size(edge).y - 8);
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

/* ---- Edges ---- */

/* The blossom of a cubic: equal arguments give a point on it, and mixed ones a piece's controls. */
static struct vector blossom(const struct vector curve[4], double r, double s, double t) {
    struct vector first = point_along(curve[0], curve[1], r);
    struct vector second = point_along(curve[1], curve[2], r);
    struct vector third = point_along(curve[2], curve[3], r);
    return point_along(point_along(first, second, s), point_along(second, third, s), t);
}

struct vector curve_at(const struct vector curve[4], double t) {
    return blossom(curve, t, t, t);
}

static struct box grown(struct box box, double by) {
    return (struct box){{box.low.x - by, box.low.y - by}, {box.high.x + by, box.high.y + by}};
}

static bool overlap(struct box a, struct box b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

static bool holds(struct box box, struct vector point) {
    return overlap(box, (struct box){point, point});
}

static bool curve_enters(const struct vector curve[4], struct box box) {
    for (int i = 0; i <= SAMPLES; i++) {
        if (holds(box, curve_at(curve, (double)i / SAMPLES))) {
            return true;
        }
    }
    return false;
}

/* Where the curve leaves a box, between a t inside it and one outside. */
static double exit_from(const struct vector curve[4], struct box box, double inside,
                        double outside) {
    for (int i = 0; i < 16; i++) {
        double middle = (inside + outside) / 2;
        *(holds(box, curve_at(curve, middle)) ? &inside : &outside) = middle;
    }
    return outside;
}

/* A curve from center to center whose middle is `bend` to one side. */
static void bend_curve(const struct chart *chart, struct astar_edge edge, double bend,
                       struct vector curve[4]) {
    struct vector from = box_center(chart->boxes[edge.from]);
    struct vector to = box_center(chart->boxes[edge.to]);
    /* The side is the same whichever way an edge runs, so that opposite edges fan out too. */
    double reach = (edge.from < edge.to ? 4 : -4) * bend / 3 / larger(distance(from, to), 1);
    struct vector aside = {(to.y - from.y) * reach, (from.x - to.x) * reach};
    curve[0] = from;
    curve[1] = vector_add(point_along(from, to, 0.25), aside);
    curve[2] = vector_add(point_along(from, to, 0.75), aside);
    curve[3] = to;
}

static size_t nodes_under_fan(const struct chart *chart, struct astar_edge edge, double bend,
                              size_t siblings) {
    size_t count = 0;
    for (size_t i = 0; i < siblings; i++) {
        struct vector curve[4];
        bend_curve(chart, edge, bend + FAN * ((double)i - (double)(siblings - 1) / 2), curve);
        for (astar_node node = 0; node < astar_map_node_count(chart->map); node++) {
            count += node != edge.from && node != edge.to &&
                     curve_enters(curve, grown(chart->boxes[node], BERTH));
        }
    }
    return count;
}

/* The smallest bend that takes a fan of edges past the most nodes. */
static double detour_for(const struct chart *chart, struct astar_edge edge, size_t siblings) {
    double best = 0;
    size_t fewest = nodes_under_fan(chart, edge, 0, siblings);
    for (int try = 0; fewest > 0 && try < DETOURS; try++) {
        int size = DETOUR * (try / 2 + 1);
        double bend = try % 2 == 0 ? size : -size;
        size_t count = nodes_under_fan(chart, edge, bend, siblings);
        best = count < fewest ? bend : best;
        fewest = count < fewest ? count : fewest;
    }
    return best;
}

/* The side of a node that points most away from its edges. */
static struct vector free_side(const struct chart *chart, astar_node node) {
    static const struct vector sides[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    struct vector center = box_center(chart->boxes[node]);
    size_t best = 0;
    double least = INFINITY;
    for (size_t side = 0; side < COUNT_OF(sides); side++) {
        double crowding = 0;
        for (size_t i = 0; i < astar_graph_edge_count(chart->map); i++) {
            struct astar_edge edge = astar_graph_edge(chart->map, i);
            if ((edge.from == node) != (edge.to == node)) {
                struct vector other = box_center(chart->boxes[edge.from + edge.to - node]);
                crowding = larger(crowding, vector_dot(sides[side], vector_between(center, other)) /
                                                larger(distance(center, other), 1));
            }
        }
        best = crowding < least ? side : best;
        least = smaller(crowding, least);
    }
    return sides[best];
}

static void loop_curve(const struct chart *chart, astar_node node, size_t rank,
                       struct vector curve[4]) {
    struct vector side = chart->has_labels ? free_side(chart, node) : (struct vector){0, 1};
    struct vector center = box_center(chart->boxes[node]);
    double reach = fabs(vector_dot(side, box_size(chart->boxes[node]))) * 0.7 +
                   (chart->has_labels ? LOOP_REACH + FAN * (double)rank : ARROW_LENGTH);
    struct vector ahead = vector_add(center, vector_scale(side, reach));
    struct vector aside = vector_scale((struct vector){side.y, -side.x}, 0.75 * reach);
    curve[0] = curve[3] = center;
    curve[1] = vector_add(ahead, aside);
    curve[2] = vector_between(aside, ahead);
}

static void whole_curve(const struct chart *chart, size_t index, struct vector curve[4]) {
    struct astar_edge edge = astar_graph_edge(chart->map, index);
    size_t siblings = 0;
    size_t rank = 0;
    for (size_t i = 0; chart->has_labels && i < astar_graph_edge_count(chart->map); i++) {
        struct astar_edge other = astar_graph_edge(chart->map, i);
        if ((other.from == edge.from && other.to == edge.to) ||
            (other.from == edge.to && other.to == edge.from)) {
            siblings++;
            rank += i < index;
        }
    }
    if (edge.from == edge.to) {
        loop_curve(chart, edge.from, rank, curve);
    } else if (chart->has_labels) {
        double in_fan = FAN * ((double)rank - (double)(siblings - 1) / 2);
        bend_curve(chart, edge, detour_for(chart, edge, siblings) + in_fan, curve);
    } else {
        bend_curve(chart, edge, 0, curve);
    }
}

static void find_curve(struct chart *chart, size_t index) {
    struct astar_edge edge = astar_graph_edge(chart->map, index);
    struct chart_edge *drawn = &chart->edges[index];
    struct vector whole[4];
    whole_curve(chart, index, whole);
    double middle = edge.from == edge.to ? 0.5 : 1;
    double begin = exit_from(whole, grown(chart->boxes[edge.from], -2), 0, middle);
    double end =
        exit_from(whole, grown(chart->boxes[edge.to], edge.both_ways ? -2 : 1), 1, 1 - middle);
    drawn->tip = curve_at(whole, end);
    if (!edge.both_ways) {
        double length = chart->has_labels ? ARROW_LENGTH : ARROW_LENGTH / 2;
        end = exit_from(whole, grown((struct box){drawn->tip, drawn->tip}, 0.85 * length), end,
                        (begin + end) / 2);
    }
    struct vector piece[4] = {curve_at(whole, begin), blossom(whole, begin, begin, end),
                              blossom(whole, begin, end, end), curve_at(whole, end)};
    memcpy(drawn->curve, piece, sizeof piece);
    drawn->label = (struct box){piece[0], piece[0]};
}

/* A label on another label or a node is lost, and one on another edge is only ambiguous. */
static size_t clutter_at(const struct chart *chart, size_t index, struct box label) {
    const size_t hidden = 10;
    size_t clutter = 0;
    for (size_t i = 0; i < astar_map_node_count(chart->map); i++) {
        clutter += overlap(grown(label, 3), chart->boxes[i]) ? hidden : 0;
    }
    for (size_t i = 0; i < astar_graph_edge_count(chart->map); i++) {
        clutter += i < index && overlap(label, chart->edges[i].label) ? hidden : 0;
        clutter += i != index && curve_enters(chart->edges[i].curve, grown(label, 3));
    }
    return clutter;
}

static void place_label(struct chart *chart, size_t index) {
    static const double places[] = {0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82};
    struct chart_edge *drawn = &chart->edges[index];
    struct vector size = cost_label_size(astar_graph_edge(chart->map, index));
    size_t least = SIZE_MAX;
    for (size_t i = 0; least > 0 && i < COUNT_OF(places); i++) {
        struct box label = box_around(curve_at(drawn->curve, places[i]), size);
        size_t clutter = clutter_at(chart, index, label);
        if (clutter < least) {
            least = clutter;
            drawn->label = label;
        }
    }
}

/* ---- The chart ---- */

/* Sets the corner and the size, with a margin around everything. */
static void frame(struct chart *chart) {
    struct box bounds = chart->boxes[0];
    for (size_t i = 0; i < astar_map_node_count(chart->map); i++) {
        bounds = box_including(box_including(bounds, chart->boxes[i].low), chart->boxes[i].high);
    }
    for (size_t i = 0; i < astar_graph_edge_count(chart->map); i++) {
        struct box label = chart->edges[i].label;
        bounds = box_including(box_including(bounds, label.low), label.high);
        for (int quarter = 1; quarter < 4; quarter++) {
            bounds = box_including(bounds, curve_at(chart->edges[i].curve, quarter / 4.0));
        }
    }
    chart->corner = grown(bounds, MARGIN).low;
    chart->size = vector_add(box_size(bounds), (struct vector){2 * MARGIN, 2 * MARGIN});
}

struct chart chart_new(const astar_map *map, const struct setup *setup, const struct vector *sizes,
                       double aspect, bool has_labels) {
    struct chart chart = {.map = map, .has_labels = has_labels};
    chart.boxes = memory_new(astar_map_node_count(map), sizeof *chart.boxes);
    chart.edges = memory_new(astar_graph_edge_count(map), sizeof *chart.edges);
    struct layout layout = layout_new(map, setup, aspect);
    place_boxes(&chart, &layout, sizes);
    layout_free(&layout);
    for (size_t i = 0; i < astar_graph_edge_count(map); i++) {
        find_curve(&chart, i);
    }
    for (size_t i = 0; has_labels && i < astar_graph_edge_count(map); i++) {
        place_label(&chart, i);
    }
    frame(&chart);
    return chart;
}

void chart_free(struct chart *chart) {
    free(chart->boxes);
    free(chart->edges);
    *chart = (struct chart){0};
}

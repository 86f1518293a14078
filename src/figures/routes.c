#include "figures/routes.h"

#include <string.h>

enum {
    FAN = 30,     /* between the middles of parallel edges */
    DETOUR = 14,  /* each try at passing a node bends an edge this much more */
    DETOURS = 14, /* tries */
    BERTH = 7,    /* the least room between an edge and a node that it passes */
    SAMPLES = 32,
    LOOP_REACH = 44
};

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

struct vector route_label_size(struct astar_edge edge) {
    return (struct vector){text_width(number_exact(edge.cost).text, COST_FONT_SIZE) + 7,
                           COST_FONT_SIZE + 5};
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

static size_t nodes_in_the_way(const struct chart *chart, struct astar_edge edge,
                               const struct vector curve[4]) {
    size_t count = 0;
    for (astar_node node = 0; node < astar_map_node_count(chart->map); node++) {
        count += node != edge.from && node != edge.to &&
                 curve_enters(curve, grown(chart->boxes[node], BERTH));
    }
    return count;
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
        count += nodes_in_the_way(chart, edge, curve);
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
    struct route *route = &chart->routes[index];
    struct vector whole[4];
    whole_curve(chart, index, whole);
    double middle = edge.from == edge.to ? 0.5 : 1;
    double begin = exit_from(whole, grown(chart->boxes[edge.from], -2), 0, middle);
    double end =
        exit_from(whole, grown(chart->boxes[edge.to], edge.both_ways ? -2 : 1), 1, 1 - middle);
    route->tip = curve_at(whole, end);
    if (!edge.both_ways) {
        double length = chart->has_labels ? ARROW_LENGTH : ARROW_LENGTH / 2;
        end = exit_from(whole, grown((struct box){route->tip, route->tip}, 0.85 * length), end,
                        (begin + end) / 2);
    }
    struct vector piece[4] = {curve_at(whole, begin), blossom(whole, begin, begin, end),
                              blossom(whole, begin, end, end), curve_at(whole, end)};
    memcpy(route->curve, piece, sizeof piece);
    route->label = (struct box){piece[0], piece[0]};
}

/* A label on another label or a node is lost, and one on another edge is only ambiguous. */
static size_t clutter_at(const struct chart *chart, size_t index, struct box label) {
    const size_t hidden = 10;
    size_t clutter = 0;
    for (size_t i = 0; i < astar_map_node_count(chart->map); i++) {
        clutter += overlap(grown(label, 3), chart->boxes[i]) ? hidden : 0;
    }
    for (size_t i = 0; i < astar_graph_edge_count(chart->map); i++) {
        clutter += i < index && overlap(label, chart->routes[i].label) ? hidden : 0;
        clutter += i != index && curve_enters(chart->routes[i].curve, grown(label, 3));
    }
    return clutter;
}

static void place_label(struct chart *chart, size_t index) {
    static const double places[] = {0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82};
    struct route *route = &chart->routes[index];
    struct vector size = route_label_size(astar_graph_edge(chart->map, index));
    size_t least = SIZE_MAX;
    for (size_t i = 0; least > 0 && i < COUNT_OF(places); i++) {
        struct box label = box_around(curve_at(route->curve, places[i]), size);
        size_t clutter = clutter_at(chart, index, label);
        if (clutter < least) {
            least = clutter;
            route->label = label;
        }
    }
}

void routes_find(struct chart *chart) {
    for (size_t i = 0; i < astar_graph_edge_count(chart->map); i++) {
        find_curve(chart, i);
    }
    for (size_t i = 0; chart->has_labels && i < astar_graph_edge_count(chart->map); i++) {
        place_label(chart, i);
    }
}

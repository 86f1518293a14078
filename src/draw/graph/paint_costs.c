#include "draw/graph/paint_costs.h"

#include "draw/graph/fares.h"

static enum role cost_role(struct line line) {
    if (line.role == ROLE_EDGE) {
        return ROLE_DIM;
    }
    return line.role == ROLE_EDGE_TREE ? ROLE_TEXT : line.role;
}

/* Returns whether the cost of the edge under the cursor was among those drawn. */
static bool paint_fares(const struct painter *painter, struct line line) {
    const struct route *route = line.route;
    struct rect box = painter_clip(painter, route->cost);
    if (box.width < route->cost.width) {
        return false;
    }
    const struct scene *scene = painter->scene;
    struct dot run = route_run(route);
    bool shows_cursor = false;
    for (int i = 0; i < line.bond->fare_count; i++) {
        struct fare fare = line.bond->fares[i];
        struct fare_text text = fare_text(line.bond, i, painter->canvas->glyphs, run.x, run.y);
        bool is_cursor =
            line.has_cursor && astar_graph_edge(scene->map, scene->cursor_edge).cost == fare.cost;
        struct rect piece = rect_cut_left(&box, unicode_width(text.text));
        canvas_text(painter->canvas, piece.x, piece.y, piece.width,
                    is_cursor ? ROLE_CURSOR : cost_role(line), text.text);
        canvas_set_target(painter->canvas, piece, (struct target){TARGET_EDGE, fare.edge});
        shows_cursor = shows_cursor || is_cursor;
    }
    return shows_cursor;
}

static bool is_touching(struct rect a, struct rect b) {
    return a.y < b.y + b.height && b.y < a.y + a.height && a.x <= b.x + b.width &&
           b.x <= a.x + a.width;
}

/* Where there is no room for all costs, those of the edges that the search is trying are shown. */
static bool wants_spare_cost(const struct painter *painter, struct line line) {
    astar_node current = painter->scene->current;
    return painter->placement->style.name_width > 1 &&
           ((line.a == current && (line.bond->way & WAY_FORWARD) != 0) ||
            (line.b == current && (line.bond->way & WAY_BACK) != 0));
}

static bool shows_cost(const struct painter *painter, size_t index) {
    struct line line = painter_line(painter, index);
    if (painter->placement->style.has_costs || !wants_spare_cost(painter, line)) {
        return painter->placement->style.has_costs;
    }
    for (size_t i = 0; i < index; i++) {
        struct line earlier = painter_line(painter, i);
        if (wants_spare_cost(painter, earlier) &&
            is_touching(earlier.route->cost, line.route->cost)) {
            return false;
        }
    }
    return true;
}

static bool covers_text(const struct placement *placement, struct rect box) {
    for (int i = 0; i < placement->excerpt.count; i++) {
        struct rect label = placement->labels[i].box;
        if (is_touching(label, (struct rect){box.x + 1, box.y, box.width - 2, 1})) {
            return true;
        }
    }
    for (size_t i = 0; placement->style.has_costs && i < placement->excerpt.bonds.count; i++) {
        if (is_touching(placement->routes[i].cost, box)) {
            return true;
        }
    }
    return false;
}

/* The cost being edited must show, so it goes over lines if need be, as near its own as it can. */
static void paint_cursor_cost(const struct painter *painter, struct line line) {
    enum {
        REACH = 3
    };
    size_t edge = painter->scene->cursor_edge;
    struct number cost = number_shown(astar_graph_edge(painter->scene->map, edge).cost);
    int width = unicode_width(cost.text);
    const struct dot *ends = line.route->ends;
    struct rect best = {0};
    int nearest = 4 * REACH * REACH;
    for (int dy = -REACH; dy <= REACH; dy++) {
        for (int dx = -REACH - width; dx <= REACH + width; dx++) {
            struct rect box = {(ends[0].x + ends[1].x) / (2 * DOTS_ACROSS) - width / 2 + dx,
                               (ends[0].y + ends[1].y) / (2 * DOTS_DOWN) + dy, width, 1};
            int away = abs(dx) + 2 * abs(dy);
            if (away < nearest && painter_clip(painter, box).width == width &&
                !covers_text(painter->placement, box)) {
                nearest = away;
                best = painter_clip(painter, box);
            }
        }
    }
    canvas_text(painter->canvas, best.x, best.y, best.width, ROLE_CURSOR, cost.text);
    canvas_set_target(painter->canvas, best, (struct target){TARGET_EDGE, (uint32_t)edge});
}

void paint_costs(const struct painter *painter) {
    for (size_t i = 0; i < painter->placement->excerpt.bonds.count; i++) {
        struct line line = painter_line(painter, i);
        bool shows_cursor =
            (line.has_cursor || shows_cost(painter, i)) && paint_fares(painter, line);
        if (line.has_cursor && !shows_cursor) {
            paint_cursor_cost(painter, line);
        }
    }
}

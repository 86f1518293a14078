#include "draw/graph/paint.h"

#include "base/minmax.h"
#include "draw/graph/fares.h"
#include "draw/graph/stroke.h"

struct painter {
    const struct placement *placement;
    const struct scene *scene;
    struct canvas *canvas;
    struct rect area;
    struct dot origin; /* where the placement's 0,0 is on the canvas */
};

/* One bond, as it is in this scene. */
struct line {
    const struct bond *bond;
    const struct route *route;
    astar_node a;
    astar_node b;
    enum role role;
    bool has_cursor;
};

static struct line line_of(const struct painter *painter, size_t index) {
    const struct placement *placement = painter->placement;
    const struct scene *scene = painter->scene;
    const struct bond *bond = &placement->excerpt.bonds.items[index];
    struct line line = {.bond = bond, .route = &placement->routes[index]};
    line.a = placement->labels[bond->a].node;
    line.b = placement->labels[bond->b].node;
    if (scene->cursor_edge < astar_graph_edge_count(scene->map)) {
        struct astar_edge edge = astar_graph_edge(scene->map, scene->cursor_edge);
        line.has_cursor = (edge.from == line.a && edge.to == line.b) ||
                          (edge.from == line.b && edge.to == line.a);
    }
    line.role = line.has_cursor ? ROLE_EDGE_FOCUS : scene_edge_role(scene, line.a, line.b);
    return line;
}

/* The part of a box of the placement that is in view, on the canvas. */
static struct rect in_view(const struct painter *painter, struct rect box) {
    struct rect area = painter->area;
    int x = max_int(box.x + painter->origin.x, area.x);
    int y = max_int(box.y + painter->origin.y, area.y);
    int right = min_int(box.x + painter->origin.x + box.width, area.x + area.width);
    int bottom = min_int(box.y + painter->origin.y + box.height, area.y + area.height);
    return right > x && bottom > y ? (struct rect){x, y, right - x, bottom - y} : (struct rect){0};
}

static struct rect stitch_in_view(const struct painter *painter, struct stitch stitch) {
    return in_view(painter, (struct rect){stitch.x, stitch.y, 1, 1});
}

static void paint_line(const struct painter *painter, struct line line) {
    for (int i = 0; i < line.route->count; i++) {
        struct rect cell = stitch_in_view(painter, line.route->stitches[i]);
        if (cell.width > 0) {
            stroke_draw(painter->canvas, cell.x, cell.y, line.role, line.route, i);
            struct target target = {TARGET_EDGE, line.bond->fares[0].edge};
            canvas_set_target(painter->canvas, cell, target);
        }
    }
}

/* ---- Arrowheads ---- */

/* The way that a line's arrowhead points, or WAY_BOTH if it has none. */
static enum way arrowhead_way(const struct scene *scene, struct line line) {
    if (scene->overlay == OVERLAY_PARENTS && scene->now.run != NULL) {
        if (snapshot_inspect(scene->now, line.a).parent == line.b) {
            return WAY_FORWARD;
        }
        if (snapshot_inspect(scene->now, line.b).parent == line.a) {
            return WAY_BACK;
        }
    }
    return line.bond->way;
}

static void paint_arrowhead(const struct painter *painter, struct line line) {
    enum way way = arrowhead_way(painter->scene, line);
    if (way == WAY_BOTH || line.route->count == 0) {
        return;
    }
    int end = way == WAY_FORWARD;
    struct stitch head = line.route->stitches[end * (line.route->count - 1)];
    struct rect label = painter->placement->labels[end ? line.bond->b : line.bond->a].box;
    int dx = line.route->ends[end].x - line.route->ends[!end].x;
    int dy = line.route->ends[end].y - line.route->ends[!end].y;
    /* It points into the label, from whichever side of it the line arrives. */
    bool is_above_or_below = head.x >= label.x && head.x < label.x + label.width;
    bool is_beside = head.y >= label.y && head.y < label.y + label.height;
    enum glyph arrow = straight_arrow(is_above_or_below ? 0 : dx, is_beside ? 0 : dy);
    struct rect cell = stitch_in_view(painter, head);
    canvas_fill(painter->canvas, cell, line.role == ROLE_EDGE ? ROLE_TEXT : line.role,
                canvas_glyph(painter->canvas, arrow));
    canvas_set_target(painter->canvas, cell,
                      (struct target){TARGET_EDGE, line.bond->fares[0].edge});
}

/* ---- Costs ---- */

static enum role cost_role(struct line line) {
    if (line.role == ROLE_EDGE) {
        return ROLE_DIM;
    }
    return line.role == ROLE_EDGE_TREE ? ROLE_TEXT : line.role;
}

/* Returns whether the cost of the edge under the cursor was among those drawn. */
static bool paint_fares(const struct painter *painter, struct line line) {
    const struct route *route = line.route;
    struct rect box = in_view(painter, route->cost);
    if (box.width < route->cost.width) {
        return false;
    }
    const struct scene *scene = painter->scene;
    bool shows_cursor = false;
    for (int i = 0; i < line.bond->fare_count; i++) {
        struct fare fare = line.bond->fares[i];
        struct fare_text text =
            fare_text(line.bond, i, painter->canvas->glyphs, route->ends[1].x - route->ends[0].x,
                      route->ends[1].y - route->ends[0].y);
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
    struct line line = line_of(painter, index);
    if (painter->placement->style.has_costs || !wants_spare_cost(painter, line)) {
        return painter->placement->style.has_costs;
    }
    for (size_t i = 0; i < index; i++) {
        struct line earlier = line_of(painter, i);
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
            if (away < nearest && in_view(painter, box).width == width &&
                !covers_text(painter->placement, box)) {
                nearest = away;
                best = in_view(painter, box);
            }
        }
    }
    canvas_text(painter->canvas, best.x, best.y, best.width, ROLE_CURSOR, cost.text);
    canvas_set_target(painter->canvas, best, (struct target){TARGET_EDGE, (uint32_t)edge});
}

static void paint_costs(const struct painter *painter) {
    for (size_t i = 0; i < painter->placement->excerpt.bonds.count; i++) {
        struct line line = line_of(painter, i);
        bool shows_cursor =
            (line.has_cursor || shows_cost(painter, i)) && paint_fares(painter, line);
        if (line.has_cursor && !shows_cursor) {
            paint_cursor_cost(painter, line);
        }
    }
}

/* ---- The whole picture ---- */

static struct dot origin_for(const struct placement *placement, struct rect area,
                             astar_node center) {
    struct rect box = placement->labels[max_int(0, excerpt_find(&placement->excerpt, center))].box;
    int left = box.x + (box.width - area.width) / 2;
    int top = box.y + (box.height - area.height) / 2;
    return (struct dot){area.x - clamp_int(left, 0, placement->frame.width - area.width),
                        area.y - clamp_int(top, 0, placement->frame.height - area.height)};
}

size_t paint_graph(const struct placement *placement, struct canvas *canvas, struct rect area,
                   const struct scene *scene, astar_node center) {
    struct painter painter = {placement, scene, canvas, area, origin_for(placement, area, center)};
    canvas_fill(canvas, area, ROLE_TEXT, " ");
    /* Where lines share a cell, the one that matters more gives it its color. */
    for (enum role role = ROLE_EDGE; role <= ROLE_EDGE_FOCUS; role++) {
        for (size_t i = 0; i < placement->excerpt.bonds.count; i++) {
            struct line line = line_of(&painter, i);
            if (line.role == role) {
                paint_line(&painter, line);
            }
        }
    }
    for (size_t i = 0; i < placement->excerpt.bonds.count; i++) {
        paint_arrowhead(&painter, line_of(&painter, i));
    }
    paint_costs(&painter);
    size_t shown = 0;
    for (int i = 0; i < placement->excerpt.count; i++) {
        const struct label *label = &placement->labels[i];
        struct rect box = in_view(&painter, label->box);
        if (box.width > 0) {
            label_draw(label, placement->style, canvas, box, scene);
        }
        shown += box.width == label->box.width && box.height == label->box.height;
    }
    return shown;
}

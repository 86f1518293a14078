#include "draw/graph/render.h"

#include "base/minmax.h"

/* A placement seen through an area of the canvas, in one scene. */
struct rendering {
    const struct placement *placement;
    const struct scene *scene;
    struct canvas *canvas;
    struct rect area;
    struct dot origin; /* where the placement's 0,0 is on the canvas */
};

/* One connection, as it is in this scene. */
struct line_look {
    const struct connection *connection;
    const struct edge_line *line;
    astar_node a;
    astar_node b;
    enum role role;
    bool has_cursor;
};

static struct line_look look_of(const struct rendering *rendering, size_t index) {
    const struct placement *placement = rendering->placement;
    const struct scene *scene = rendering->scene;
    const struct connection *connection = &placement->subgraph.connections.items[index];
    struct line_look look = {.connection = connection, .line = &placement->lines[index]};
    look.a = placement->labels[connection->a].node;
    look.b = placement->labels[connection->b].node;
    if (scene->cursor_edge < astar_graph_edge_count(scene->map)) {
        struct astar_edge edge = astar_graph_edge(scene->map, scene->cursor_edge);
        look.has_cursor = (edge.from == look.a && edge.to == look.b) ||
                          (edge.from == look.b && edge.to == look.a);
    }
    look.role = look.has_cursor ? ROLE_EDGE_FOCUS : scene_edge_role(scene, look.a, look.b);
    return look;
}

/* The part of a box of the placement that is in view, on the canvas. */
static struct rect in_view(const struct rendering *rendering, struct rect box) {
    struct rect area = rendering->area;
    int x = max_int(box.x + rendering->origin.x, area.x);
    int y = max_int(box.y + rendering->origin.y, area.y);
    int right = min_int(box.x + rendering->origin.x + box.width, area.x + area.width);
    int bottom = min_int(box.y + rendering->origin.y + box.height, area.y + area.height);
    return right > x && bottom > y ? (struct rect){x, y, right - x, bottom - y} : (struct rect){0};
}

/* ---- Lines ---- */

static struct rect cell_in_view(const struct rendering *rendering, struct line_cell cell) {
    return in_view(rendering, (struct rect){cell.x, cell.y, 1, 1});
}

static void draw_line(const struct rendering *rendering, struct line_look look) {
    for (int i = 0; i < look.line->count; i++) {
        struct rect cell = cell_in_view(rendering, look.line->cells[i]);
        if (cell.width > 0 && canvas_cell(rendering->canvas, cell.x, cell.y) != NULL) {
            edge_line_draw_cell(rendering->canvas, cell.x, cell.y, look.role, look.line, i);
            struct target target = {TARGET_EDGE, look.connection->costs[0].edge};
            canvas_set_target(rendering->canvas, cell, target);
        }
    }
}

/* The way that a line's arrowhead points, or WAY_BOTH if it has none. */
static enum way arrowhead_way(const struct scene *scene, struct line_look look) {
    if (scene->overlay == OVERLAY_PARENTS && scene->now.run != NULL) {
        if (snapshot_inspect(scene->now, look.a).parent == look.b) {
            return WAY_FORWARD;
        }
        if (snapshot_inspect(scene->now, look.b).parent == look.a) {
            return WAY_BACK;
        }
    }
    return look.connection->way;
}

static void draw_arrowhead(const struct rendering *rendering, struct line_look look) {
    enum way way = arrowhead_way(rendering->scene, look);
    if (way == WAY_BOTH || look.line->count == 0) {
        return;
    }
    int end = way == WAY_FORWARD;
    struct line_cell head = look.line->cells[end * (look.line->count - 1)];
    struct rect label =
        rendering->placement->labels[end ? look.connection->b : look.connection->a].box;
    int dx = look.line->ends[end].x - look.line->ends[!end].x;
    int dy = look.line->ends[end].y - look.line->ends[!end].y;
    /* It points into the label, from whichever side of it the line arrives. */
    bool is_above_or_below = head.x >= label.x && head.x < label.x + label.width;
    bool is_beside = head.y >= label.y && head.y < label.y + label.height;
    enum glyph arrow = straight_arrow(is_above_or_below ? 0 : dx, is_beside ? 0 : dy);
    struct rect cell = cell_in_view(rendering, head);
    canvas_fill(rendering->canvas, cell, look.role == ROLE_EDGE ? ROLE_TEXT : look.role,
                canvas_glyph(rendering->canvas, arrow));
    canvas_set_target(rendering->canvas, cell,
                      (struct target){TARGET_EDGE, look.connection->costs[0].edge});
}

/* ---- Costs ---- */

static enum role cost_role(struct line_look look) {
    if (look.role == ROLE_EDGE) {
        return ROLE_DIM;
    }
    return look.role == ROLE_EDGE_TREE ? ROLE_TEXT : look.role;
}

/* Returns whether the cost of the edge under the cursor was among those drawn. */
static bool draw_cost_text(const struct rendering *rendering, struct line_look look) {
    const struct edge_line *line = look.line;
    struct rect box = in_view(rendering, line->cost);
    if (box.width < line->cost.width) {
        return false;
    }
    const struct scene *scene = rendering->scene;
    struct dot run = edge_line_run(line);
    bool shows_cursor = false;
    for (int i = 0; i < look.connection->cost_count; i++) {
        struct edge_cost item = look.connection->costs[i];
        struct cost_text text =
            cost_text(look.connection, i, rendering->canvas->glyphs, run.x, run.y);
        bool is_cursor =
            look.has_cursor && astar_graph_edge(scene->map, scene->cursor_edge).cost == item.cost;
        struct rect piece = rect_cut_left(&box, unicode_width(text.text));
        canvas_text(rendering->canvas, piece.x, piece.y, piece.width,
                    is_cursor ? ROLE_CURSOR : cost_role(look), text.text);
        canvas_set_target(rendering->canvas, piece, (struct target){TARGET_EDGE, item.edge});
        shows_cursor = shows_cursor || is_cursor;
    }
    return shows_cursor;
}

static bool is_touching(struct rect a, struct rect b) {
    return a.y < b.y + b.height && b.y < a.y + a.height && a.x <= b.x + b.width &&
           b.x <= a.x + a.width;
}

/* Where there is no room for all costs, those of the edges that the search is trying are shown. */
static bool wants_spare_cost(const struct rendering *rendering, struct line_look look) {
    astar_node current = rendering->scene->current;
    return rendering->placement->style.name_width > 1 &&
           ((look.a == current && (look.connection->way & WAY_FORWARD) != 0) ||
            (look.b == current && (look.connection->way & WAY_BACK) != 0));
}

static bool shows_cost(const struct rendering *rendering, size_t index) {
    struct line_look look = look_of(rendering, index);
    if (rendering->placement->style.has_costs || !wants_spare_cost(rendering, look)) {
        return rendering->placement->style.has_costs;
    }
    for (size_t i = 0; i < index; i++) {
        struct line_look earlier = look_of(rendering, i);
        if (wants_spare_cost(rendering, earlier) &&
            is_touching(earlier.line->cost, look.line->cost)) {
            return false;
        }
    }
    return true;
}

static bool covers_text(const struct placement *placement, struct rect box) {
    for (int i = 0; i < placement->subgraph.count; i++) {
        struct rect label = placement->labels[i].box;
        if (is_touching(label, (struct rect){box.x + 1, box.y, box.width - 2, 1})) {
            return true;
        }
    }
    for (size_t i = 0; placement->style.has_costs && i < placement->subgraph.connections.count;
         i++) {
        if (is_touching(placement->lines[i].cost, box)) {
            return true;
        }
    }
    return false;
}

/* The cost being edited must show, so it goes over lines if need be, as near its own as it can. */
static void draw_cursor_cost(const struct rendering *rendering, struct line_look look) {
    enum {
        REACH = 3
    };
    size_t edge = rendering->scene->cursor_edge;
    struct number cost = number_shown(astar_graph_edge(rendering->scene->map, edge).cost);
    int width = unicode_width(cost.text);
    const struct dot *ends = look.line->ends;
    struct rect best = {0};
    int nearest = 4 * REACH * REACH;
    for (int dy = -REACH; dy <= REACH; dy++) {
        for (int dx = -REACH - width; dx <= REACH + width; dx++) {
            struct rect box = {(ends[0].x + ends[1].x) / (2 * DOTS_ACROSS) - width / 2 + dx,
                               (ends[0].y + ends[1].y) / (2 * DOTS_DOWN) + dy, width, 1};
            int away = abs(dx) + 2 * abs(dy);
            if (away < nearest && in_view(rendering, box).width == width &&
                !covers_text(rendering->placement, box)) {
                nearest = away;
                best = in_view(rendering, box);
            }
        }
    }
    canvas_text(rendering->canvas, best.x, best.y, best.width, ROLE_CURSOR, cost.text);
    canvas_set_target(rendering->canvas, best, (struct target){TARGET_EDGE, (uint32_t)edge});
}

static void draw_costs(const struct rendering *rendering) {
    for (size_t i = 0; i < rendering->placement->subgraph.connections.count; i++) {
        struct line_look look = look_of(rendering, i);
        bool shows_cursor =
            (look.has_cursor || shows_cost(rendering, i)) && draw_cost_text(rendering, look);
        if (look.has_cursor && !shows_cursor) {
            draw_cursor_cost(rendering, look);
        }
    }
}

/* ---- The picture ---- */

static struct dot origin_for(const struct placement *placement, struct rect area,
                             astar_node center) {
    struct rect box =
        placement->labels[max_int(0, subgraph_find(&placement->subgraph, center))].box;
    int left = box.x + (box.width - area.width) / 2;
    int top = box.y + (box.height - area.height) / 2;
    return (struct dot){area.x - clamp_int(left, 0, placement->frame.width - area.width),
                        area.y - clamp_int(top, 0, placement->frame.height - area.height)};
}

size_t render_placement(const struct placement *placement, struct canvas *canvas, struct rect area,
                        const struct scene *scene, astar_node center) {
    struct rendering rendering = {placement, scene, canvas, area,
                                  origin_for(placement, area, center)};
    canvas_fill(canvas, area, ROLE_TEXT, " ");
    /* Where lines share a cell, the one that matters more gives it its color. */
    for (enum role role = ROLE_EDGE; role <= ROLE_EDGE_FOCUS; role++) {
        for (size_t i = 0; i < placement->subgraph.connections.count; i++) {
            struct line_look look = look_of(&rendering, i);
            if (look.role == role) {
                draw_line(&rendering, look);
            }
        }
    }
    for (size_t i = 0; i < placement->subgraph.connections.count; i++) {
        draw_arrowhead(&rendering, look_of(&rendering, i));
    }
    draw_costs(&rendering);
    size_t shown = 0;
    for (int i = 0; i < placement->subgraph.count; i++) {
        const struct node_label *label = &placement->labels[i];
        struct rect box = in_view(&rendering, label->box);
        if (box.width > 0) {
            node_label_draw(label, placement->style, canvas, box, scene);
        }
        shown += box.width == label->box.width && box.height == label->box.height;
    }
    return shown;
}

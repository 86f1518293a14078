/* Draws a placement in the colors of a scene: lines first, then arrowheads, labels and costs. */
#include "draw/graph/placement.h"

#include "base/memory.h"
#include "base/minmax.h"

#include <ctype.h>

/* A placement seen through an area of the canvas, in one scene. */
struct rendering {
    const struct placement *placement;
    const struct scene *scene;
    struct canvas *canvas;
    struct rect area;
    struct line_look *looks; /* by connection */
    struct dot origin;       /* where the placement's 0,0 is on the canvas */
};

/* One connection, as it is in this scene. */
struct line_look {
    const struct connection *connection;
    const struct edge_line *line;
    astar_node a;
    astar_node b;
    enum role role;
    bool has_cursor;
    astar_cost cursor_cost; /* of the edge that the cursor is on */
    bool has_place;         /* for its cost, in view */
};

/* The part of a box of the placement that is in view, on the canvas. */
static struct rect in_view(const struct rendering *rendering, struct rect box) {
    struct rect area = rendering->area;
    int x = max_int(box.x + rendering->origin.x, area.x);
    int y = max_int(box.y + rendering->origin.y, area.y);
    int right = min_int(box.x + rendering->origin.x + box.width, area.x + area.width);
    int bottom = min_int(box.y + rendering->origin.y + box.height, area.y + area.height);
    return right > x && bottom > y ? (struct rect){x, y, right - x, bottom - y} : (struct rect){0};
}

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
        look.cursor_cost = edge.cost;
    }
    look.role = look.has_cursor ? ROLE_EDGE_FOCUS : scene_edge_role(scene, look.a, look.b);
    look.has_place = in_view(rendering, look.line->cost).width == look.line->cost.width;
    return look;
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
            canvas_set_target(rendering->canvas, cell, TARGET_EDGE, look.connection->costs[0].edge);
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
    canvas_set_target(rendering->canvas, cell, TARGET_EDGE, look.connection->costs[0].edge);
}

/* ---- Costs ---- */

/* What counts against a spot for a cost, by the cell. */
enum {
    TOUCHING_LINE = 5,
    ASTRAY = 6, /* from its own line, and squared */
    TOUCHING_LABEL = 30,
    COVERING_LINE = 12,
    HIDING_END = 20,
    TOUCHING_COST = 500,
    RUINOUS = 10000,
    REACH = 3 /* the farthest astray */
};

static bool ends_at_one_of(struct line_look look, const astar_node *nodes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (look.a == nodes[i] || look.b == nodes[i]) {
            return true;
        }
    }
    return false;
}

/* Whether the search is at this edge, or the reader or a question points at it. */
static bool is_in_question(const struct scene *scene, struct line_look look) {
    bool is_over = scene->now.run != NULL && (snapshot_status(scene->now) == RUN_FOUND ||
                                              snapshot_status(scene->now) == RUN_DONE);
    astar_node nodes[] = {is_over ? ASTAR_NO_NODE : scene->current, scene->secret, scene->cursor};
    return look.has_cursor || ends_at_one_of(look, nodes, COUNT_OF(nodes)) ||
           ends_at_one_of(look, scene->marked.items, scene->marked.count);
}

static enum role cost_role(const struct scene *scene, struct line_look look) {
    if (look.role == ROLE_EDGE_PATH || look.role == ROLE_EDGE_FOCUS) {
        return look.role;
    }
    return is_in_question(scene, look) ? ROLE_STRONG : ROLE_TEXT;
}

/* `box` is on the canvas. */
static void draw_cost(const struct rendering *rendering, struct line_look look, struct rect box) {
    const struct scene *scene = rendering->scene;
    struct dot run = edge_line_run(look.line);
    for (int i = 0; i < look.connection->cost_count; i++) {
        struct edge_cost item = look.connection->costs[i];
        struct cost_text text =
            cost_text(look.connection, i, rendering->canvas->glyphs, run.x, run.y);
        bool is_cursor = look.has_cursor && look.cursor_cost == item.cost;
        struct rect piece = draw_word(rendering->canvas, &box,
                                      is_cursor ? ROLE_CURSOR : cost_role(scene, look), text.text);
        canvas_set_target(rendering->canvas, piece, TARGET_EDGE, item.edge);
    }
}

/* How much a cost written here would spoil of what is on the canvas already. */
static int damage(const struct rendering *rendering, struct line_look look, struct rect box) {
    int damage = 0;
    for (int x = box.x - 1; x <= box.x + box.width; x++) {
        const struct cell *cell = canvas_cell(rendering->canvas, x, box.y);
        if (cell == NULL || !rect_holds(rendering->area, x, box.y)) {
            continue;
        }
        bool is_covered = rect_holds(box, x, box.y);
        bool is_edge = cell->target.kind == TARGET_EDGE;
        if (cell->target.kind == TARGET_NODE) {
            damage += is_covered ? RUINOUS : TOUCHING_LABEL;
        } else if (is_edge && isdigit((unsigned char)cell->text[0])) {
            damage += is_covered ? RUINOUS : TOUCHING_COST;
        } else if (is_edge && cell->target.id != look.connection->costs[0].edge) {
            damage += is_covered ? COVERING_LINE : TOUCHING_LINE;
        }
    }
    return damage;
}

/* The ends show where a line goes, and may hold an arrowhead. */
static bool hides_an_end(const struct edge_line *line, struct rect box) {
    return line->count > 0 &&
           (rect_holds(box, line->cells[0].x, line->cells[0].y) ||
            rect_holds(box, line->cells[line->count - 1].x, line->cells[line->count - 1].y));
}

/* For a cost with no place of its own in view: finds the spot by its line that spoils least. */
static struct rect spot_for_cost(const struct rendering *rendering, struct line_look look,
                                 int width) {
    struct rect best = {0};
    const struct edge_line *line = look.line;
    struct rect label = rendering->placement->labels[look.connection->a].box;
    int least = RUINOUS;
    for (int i = 0; i < max_int(line->count, 1); i++) {
        struct dot on = line->count > 0 ? (struct dot){line->cells[i].x, line->cells[i].y}
                                        : (struct dot){label.x + label.width / 2, label.y};
        for (int dy = -REACH; dy <= REACH; dy++) {
            for (int dx = -width - REACH; dx <= 1 + REACH; dx++) {
                struct rect spot = {on.x + dx, on.y + dy, width, 1};
                struct rect box = in_view(rendering, spot);
                int away = abs(dy) + max_int(0, max_int(dx, -dx - width + 1));
                int harm = abs(2 * i + 1 - line->count) + ASTRAY * away * away +
                           (hides_an_end(line, spot) ? HIDING_END : 0);
                harm += box.width == width && harm < least ? damage(rendering, look, box) : RUINOUS;
                if (harm < least) {
                    least = harm;
                    best = box;
                }
            }
        }
    }
    return best;
}

static void draw_costs(const struct rendering *rendering) {
    const struct scene *scene = rendering->scene;
    size_t count = rendering->placement->subgraph.connections.count;
    for (size_t i = 0; i < count; i++) {
        struct line_look look = rendering->looks[i];
        if (look.has_place) {
            draw_cost(rendering, look, in_view(rendering, look.line->cost));
        }
    }
    /* The path's costs have the first pick of the room, so that they can be added up. */
    for (size_t i = 0; i < count; i++) {
        struct line_look look = rendering->looks[i];
        if (!look.has_place && look.role == ROLE_EDGE_PATH) {
            draw_cost(rendering, look, spot_for_cost(rendering, look, look.line->cost.width));
        }
    }
    for (size_t i = 0; i < count; i++) {
        struct line_look look = rendering->looks[i];
        if (!look.has_place && look.role != ROLE_EDGE_PATH && is_in_question(scene, look)) {
            draw_cost(rendering, look, spot_for_cost(rendering, look, look.line->cost.width));
        }
        /* The cursor may be on one of many parallel edges, whose cost the line has no room for. */
        if (look.has_cursor &&
            look.cursor_cost > look.connection->costs[look.connection->cost_count - 1].cost) {
            struct number cost = number_shown(look.cursor_cost);
            struct rect box = spot_for_cost(rendering, look, unicode_width(cost.text));
            canvas_set_target(rendering->canvas,
                              draw_word(rendering->canvas, &box, ROLE_CURSOR, cost.text),
                              TARGET_EDGE, scene->cursor_edge);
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
    size_t count = placement->subgraph.connections.count;
    struct rendering rendering = {placement,
                                  scene,
                                  canvas,
                                  area,
                                  memory_new(count, sizeof(struct line_look)),
                                  origin_for(placement, area, center)};
    for (size_t i = 0; i < count; i++) {
        rendering.looks[i] = look_of(&rendering, i);
    }
    canvas_fill(canvas, area, ROLE_TEXT, " ");
    /* Where lines share a cell, the one that matters more gives it its color. */
    for (enum role role = ROLE_EDGE; role <= ROLE_EDGE_FOCUS; role++) {
        for (size_t i = 0; i < count; i++) {
            if (rendering.looks[i].role == role) {
                draw_line(&rendering, rendering.looks[i]);
            }
        }
    }
    for (size_t i = 0; i < count; i++) {
        draw_arrowhead(&rendering, rendering.looks[i]);
    }
    size_t shown = 0;
    for (int i = 0; i < placement->subgraph.count; i++) {
        const struct node_label *label = &placement->labels[i];
        struct rect box = in_view(&rendering, label->box);
        if (box.width > 0) {
            node_label_draw(label, placement->style, canvas, box, scene);
        }
        shown += box.width == label->box.width && box.height == label->box.height;
    }
    draw_costs(&rendering);
    free(rendering.looks);
    return shown;
}

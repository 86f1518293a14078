#include "draw/graph/paint.h"

#include "base/minmax.h"
#include "draw/graph/fares.h"
#include "draw/graph/paint_costs.h"
#include "draw/graph/stroke.h"

static struct rect stitch_in_view(const struct painter *painter, struct stitch stitch) {
    return painter_clip(painter, (struct rect){stitch.x, stitch.y, 1, 1});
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
            struct line line = painter_line(&painter, i);
            if (line.role == role) {
                paint_line(&painter, line);
            }
        }
    }
    for (size_t i = 0; i < placement->excerpt.bonds.count; i++) {
        paint_arrowhead(&painter, painter_line(&painter, i));
    }
    paint_costs(&painter);
    size_t shown = 0;
    for (int i = 0; i < placement->excerpt.count; i++) {
        const struct label *label = &placement->labels[i];
        struct rect box = painter_clip(&painter, label->box);
        if (box.width > 0) {
            label_draw(label, placement->style, canvas, box, scene);
        }
        shown += box.width == label->box.width && box.height == label->box.height;
    }
    return shown;
}

#include "draw/graph/painter.h"

#include "base/minmax.h"

struct line painter_line(const struct painter *painter, size_t index) {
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

struct rect painter_clip(const struct painter *painter, struct rect box) {
    struct rect area = painter->area;
    int x = max_int(box.x + painter->origin.x, area.x);
    int y = max_int(box.y + painter->origin.y, area.y);
    int right = min_int(box.x + painter->origin.x + box.width, area.x + area.width);
    int bottom = min_int(box.y + painter->origin.y + box.height, area.y + area.height);
    return right > x && bottom > y ? (struct rect){x, y, right - x, bottom - y} : (struct rect){0};
}

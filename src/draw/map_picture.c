#include "draw/map_picture.h"

#include "base/minmax.h"
#include "draw/graph_picture.h"
#include "draw/grid/grid.h"

struct map_picture map_picture_new(const astar_map *map, const struct setup *setup) {
    return (struct map_picture){map, astar_map_is_grid(map) ? NULL : graph_picture_new(map, setup)};
}

void map_picture_free(struct map_picture *picture) {
    graph_picture_free(picture->graph);
    *picture = (struct map_picture){0};
}

struct framing map_picture_draw(const struct map_picture *picture, struct canvas *canvas,
                                struct rect area, const struct scene *scene, struct camera camera) {
    return picture->graph != NULL ? graph_picture_draw(picture->graph, canvas, area, scene, camera)
                                  : grid_draw(canvas, area, scene, camera);
}

int map_picture_rows(const struct map_picture *picture, int width, int height) {
    if (picture->graph == NULL) {
        return grid_rows_used(picture->map, width, height);
    }
    /* A few nodes gain nothing from a tall pane, and a narrow one only stretches many. */
    int for_nodes = 9 + (int)min_size(astar_map_node_count(picture->map), 100);
    return min_int(height, min_int(for_nodes, max_int(13, width / 2)));
}

astar_node map_picture_toward(const struct map_picture *picture, astar_node node, int dx, int dy,
                              int stride) {
    if (picture->graph != NULL) {
        return graph_picture_toward(picture->graph, node, dx, dy);
    }
    int width = astar_grid_width(picture->map);
    int x = clamp_int((int)node % width + dx * stride, 0, width - 1);
    int y = clamp_int((int)node / width + dy * stride, 0, astar_grid_height(picture->map) - 1);
    return (astar_node)(y * width + x);
}

#include "draw/layout.h"

#include "draw/graph/arrange.h"

#include <string.h>

struct layout layout_new(const astar_map *map, const struct setup *setup, double aspect) {
    struct sketch sketch = sketch_of_map(map, setup);
    arrange(&sketch, aspect > 0 ? aspect : 1);
    struct vector size = {aspect, 1};
    if (aspect <= 0) {
        size = box_size(sketch_bounds(&sketch));
        double longer = larger(size.x, size.y);
        size = longer > 0 ? vector_scale(size, 1 / longer) : (struct vector){1, 1};
    }
    sketch_fit(&sketch, size);

    struct layout layout = {sketch.at, (size_t)sketch.count, size.x, size.y};
    sketch.at = NULL;
    sketch_free(&sketch);
    return layout;
}

void layout_free(struct layout *layout) {
    free(layout->at);
    *layout = (struct layout){0};
}

struct readability layout_readability(const struct layout *layout, const astar_map *map) {
    struct setup no_query = setup_default();
    struct sketch sketch = sketch_of_map(map, &no_query);
    const struct vector *at = layout->at;
    memcpy(sketch.at, at, layout->count * sizeof *at);
    struct readability result = {(size_t)sketch_crossings(&sketch), INFINITY, INFINITY};
    for (int node = 0; node < sketch.count; node++) {
        for (int other = 0; other < node; other++) {
            result.node_to_node = smaller(result.node_to_node, distance(at[node], at[other]));
        }
    }
    for (size_t i = 0; i < sketch.links.count; i++) {
        struct link link = sketch.links.items[i];
        for (int node = 0; node < sketch.count; node++) {
            if (!link_touches(link, node)) {
                double gap = sqrt(squared_distance_to_segment(at[node], at[link.a], at[link.b]));
                result.node_to_edge = smaller(result.node_to_edge, gap);
            }
        }
    }
    sketch_free(&sketch);
    return result;
}

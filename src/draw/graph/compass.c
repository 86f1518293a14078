/*
 * The four directions split the plane into quarters, and a move goes to the nearest node in its
 * quarter by Manhattan distance. Such a move toward a node's quarter never ends farther from that
 * node, and cannot keep its distance for ever, so every node can be reached (as in a Yao graph).
 */
#include "draw/graph/compass.h"

#include "base/memory.h"

struct bearing {
    bool is_in_quarter;
    double distance;
};

/* Each quarter has one of its two borders. */
static struct bearing bearing_of(struct vector offset, struct vector direction) {
    double ahead = vector_dot(offset, direction);
    double aside = vector_cross(offset, direction);
    return (struct bearing){ahead + aside > 0 && ahead - aside >= 0,
                            ahead > 0 ? ahead + fabs(aside) : INFINITY};
}

/* If the quarter is empty, anything ahead will do. Points in one place follow each other rightward.
 */
static int nearest_toward(const struct vector *at, int count, int from, struct vector direction) {
    int nearest = from;
    struct bearing best = {false, INFINITY};
    for (int i = 0; i < count; i++) {
        struct vector offset = vector_between(at[from], at[i]);
        if (offset.x == 0 && offset.y == 0 && i > from && direction.x > 0) {
            return i;
        }
        struct bearing bearing = bearing_of(offset, direction);
        if (bearing.is_in_quarter != best.is_in_quarter ? bearing.is_in_quarter
                                                        : bearing.distance < best.distance) {
            best = bearing;
            nearest = i;
        }
    }
    return nearest;
}

static astar_node toward_on_picture(const struct placement *drawn, int from,
                                    struct vector direction) {
    struct vector *at = memory_new((size_t)drawn->excerpt.count, sizeof *at);
    for (int i = 0; i < drawn->excerpt.count; i++) {
        struct rect box = drawn->labels[i].box;
        at[i] = (struct vector){box.x + box.width / 2.0, 2 * box.y + box.height};
    }
    int nearest = nearest_toward(at, drawn->excerpt.count, from, direction);
    free(at);
    return drawn->labels[nearest].node;
}

static astar_node toward_by_positions(const astar_map *map, astar_node node,
                                      struct vector direction) {
    struct sketch sketch = sketch_new((int)astar_map_node_count(map));
    for (int i = 0; i < sketch.count; i++) {
        sketch_pin(&sketch, i, map, (astar_node)i);
    }
    int nearest = nearest_toward(sketch.at, sketch.count, (int)node, direction);
    sketch_free(&sketch);
    return (astar_node)nearest;
}

astar_node compass_toward(struct subject *subject, const struct placement *drawn, astar_node node,
                          int dx, int dy) {
    subject_prepare(subject);
    size_t count = astar_map_node_count(subject->map);
    struct vector direction = {dx, dy};
    int member = drawn == NULL ? NO_POINT : excerpt_find(&drawn->excerpt, node);
    if (member != NO_POINT && (size_t)drawn->excerpt.count == count) {
        return toward_on_picture(drawn, member, direction);
    }
    if (subject->has_positions) {
        return toward_by_positions(subject->map, node, direction);
    }
    if (member != NO_POINT && dx != 0) {
        return toward_on_picture(drawn, member, direction);
    }
    astar_node next = node + (astar_node)(dy != 0 ? dy : dx);
    return next < count ? next : node;
}

/* Plane geometry from + - * / and sqrt alone, which give the same bits on every platform. */
#ifndef LAYOUT_GEOMETRY_H
#define LAYOUT_GEOMETRY_H

#include <math.h>
#include <stdbool.h>

struct vector {
    double x;
    double y;
};

struct box {
    struct vector low;
    struct vector high;
};

static inline double smaller(double a, double b) {
    return a < b ? a : b;
}

static inline double larger(double a, double b) {
    return a > b ? a : b;
}

static inline struct vector vector_add(struct vector a, struct vector b) {
    return (struct vector){a.x + b.x, a.y + b.y};
}

static inline struct vector vector_between(struct vector from, struct vector to) {
    return (struct vector){to.x - from.x, to.y - from.y};
}

static inline struct vector vector_scale(struct vector v, double factor) {
    return (struct vector){v.x * factor, v.y * factor};
}

static inline double vector_dot(struct vector a, struct vector b) {
    return a.x * b.x + a.y * b.y;
}

static inline double vector_cross(struct vector a, struct vector b) {
    return a.x * b.y - a.y * b.x;
}

static inline double distance(struct vector a, struct vector b) {
    struct vector step = vector_between(a, b);
    return sqrt(vector_dot(step, step));
}

/* The point that is `share` of the way from a to b. */
static inline struct vector point_along(struct vector a, struct vector b, double share) {
    return vector_add(a, vector_scale(vector_between(a, b), share));
}

static inline struct vector box_size(struct box box) {
    return vector_between(box.low, box.high);
}

static inline struct box box_around(struct vector center, struct vector size) {
    return (struct box){vector_add(center, vector_scale(size, -0.5)),
                        vector_add(center, vector_scale(size, 0.5))};
}

static inline struct vector box_center(struct box box) {
    return point_along(box.low, box.high, 0.5);
}

static inline struct box box_including(struct box box, struct vector point) {
    return (struct box){{smaller(box.low.x, point.x), smaller(box.low.y, point.y)},
                        {larger(box.high.x, point.x), larger(box.high.y, point.y)}};
}

static inline double squared_distance_to_segment(struct vector point, struct vector a,
                                                 struct vector b) {
    struct vector along = vector_between(a, b);
    struct vector from_a = vector_between(a, point);
    double reach = vector_dot(from_a, along);
    if (reach <= 0) {
        return vector_dot(from_a, from_a);
    }
    if (reach >= vector_dot(along, along)) {
        struct vector from_b = vector_between(b, point);
        return vector_dot(from_b, from_b);
    }
    double side = vector_cross(along, from_a);
    return side * side / vector_dot(along, along);
}

static inline bool line_separates(struct vector a, struct vector b, struct vector c,
                                  struct vector d) {
    struct vector line = vector_between(a, b);
    return vector_cross(line, vector_between(a, c)) * vector_cross(line, vector_between(a, d)) < 0;
}

/* Segments that only touch, as at a shared end, do not cross. */
static inline bool segments_cross(struct vector a, struct vector b, struct vector c,
                                  struct vector d) {
    return line_separates(a, b, c, d) && line_separates(c, d, a, b);
}

#endif

#include "draw/graph/arrange.h"

#include "base/memory.h"
#include "draw/graph/stress.h"

enum {
    MOST_POINTS_FOR_STRESS = 600,
    MOST_POINTS_IN_ALL_PARTS = 6000
};

/* Between disconnected parts, in link lengths. */
static const double PART_GAP = 1.2;

/* ---- With the file's positions ---- */

static void unpin_twins(struct sketch *sketch) {
    for (int point = 0; point < sketch->count; point++) {
        for (int other = 0; other < point && sketch->is_pinned[point]; other++) {
            if (sketch->is_pinned[other] && distance(sketch->at[point], sketch->at[other]) == 0) {
                sketch->is_pinned[point] = false;
            }
        }
    }
}

/* The mean length of the links between pins, or failing those, a guess from their spread. */
static double pinned_link_length(const struct sketch *sketch, int first_pin) {
    double sum = 0;
    int count = 0;
    for (size_t i = 0; i < sketch->links.count; i++) {
        struct link link = sketch->links.items[i];
        if (sketch->is_pinned[link.a] && sketch->is_pinned[link.b]) {
            sum += distance(sketch->at[link.a], sketch->at[link.b]);
            count++;
        }
    }
    if (count > 0) {
        return sum / count;
    }
    double farthest = 0;
    for (int point = 0; point < sketch->count; point++) {
        if (sketch->is_pinned[point]) {
            farthest = larger(farthest, distance(sketch->at[first_pin], sketch->at[point]));
        }
    }
    return farthest / sqrt(sketch->count);
}

/* False if the pins are too few to go by. */
static bool arrange_around_pins(struct sketch *sketch) {
    bool is_small = sketch->count <= MOST_POINTS_FOR_STRESS;
    if (is_small) {
        unpin_twins(sketch);
    }
    int pins = 0;
    int first_pin = 0;
    for (int point = sketch->count - 1; point >= 0; point--) {
        pins += sketch->is_pinned[point];
        first_pin = sketch->is_pinned[point] ? point : first_pin;
    }
    if (pins == sketch->count) {
        return true;
    }
    if (!is_small || pins < 2 || 2 * pins < sketch->count) {
        return false;
    }
    double scale = 1 / pinned_link_length(sketch, first_pin);
    struct vector origin = sketch->at[first_pin];
    for (int point = 0; point < sketch->count; point++) {
        sketch->at[point] = vector_scale(vector_between(origin, sketch->at[point]), scale);
    }
    stress_arrange(sketch);
    return true;
}

/* ---- One connected part ---- */

/* Turns the points so that `direction`, which has length 1, comes to point right. */
static void turn(struct sketch *sketch, struct vector direction) {
    for (int point = 0; point < sketch->count; point++) {
        struct vector at = sketch->at[point];
        sketch->at[point] = (struct vector){vector_dot(direction, at), vector_cross(direction, at)};
    }
}

/* How high a picture must be to hold the points, and how much of it they waste. Less is better. */
static double misfit(const struct sketch *sketch, double aspect) {
    struct vector size = box_size(sketch_bounds(sketch));
    double height = larger(size.x / aspect, size.y);
    return height * height + size.x / aspect * size.y;
}

/* Tilts the line from start to goal by up to 48 degrees, if that fills the picture better. */
static void tilt_to_fit(struct sketch *part, double aspect) {
    enum {
        TILTS = 4
    };
    static const struct vector up = {0.9781476007338057, 0.20791169081775934};
    const struct vector down = {up.x, -up.y};
    for (int i = 0; i < TILTS; i++) {
        turn(part, down);
    }
    int best = 0;
    double least = INFINITY;
    for (int tilt = -TILTS; tilt <= TILTS; tilt++) {
        double cost = misfit(part, aspect) * (1 + 0.05 * tilt * tilt);
        if (cost < least) {
            least = cost;
            best = tilt;
        }
        turn(part, up);
    }
    for (int tilt = TILTS; tilt >= best; tilt--) {
        turn(part, down);
    }
}

/* The start is point 0 of its part. Where there is no goal, the farthest point stands in. */
static void orient(struct sketch *part, double aspect) {
    int right = part->goal > 0 ? part->goal : part->count - 1;
    double length = distance(part->at[0], part->at[right]);
    if (length == 0) {
        return;
    }
    turn(part, vector_scale(vector_between(part->at[0], part->at[right]), 1 / length));
    /* The start's first neighbor goes above it, so that names tend to read downward. */
    if (part->at[1].y > part->at[0].y) {
        for (int point = 0; point < part->count; point++) {
            part->at[point].y = -part->at[point].y;
        }
    }
    tilt_to_fit(part, aspect);
}

/* For a part too large for stress: a column for each number of hops from the first point. */
static void arrange_in_columns(struct sketch *part, const int *members, const int *hops) {
    for (int first = 0, end = 0; first < part->count; first = end) {
        while (end < part->count && hops[members[end]] == hops[members[first]]) {
            end++;
        }
        for (int point = first; point < end; point++) {
            part->at[point] = (struct vector){hops[members[first]], point - (first + end) / 2.0};
        }
    }
}

/* ---- All the parts ---- */

struct part {
    const int *members; /* breadth-first */
    int count;
    struct vector size;
};

struct parts {
    ARRAY_OF(struct part);
    int *order; /* holds every part's members */
    int *hops;  /* by point: from the first of its part */
    int *rank;  /* by point: its place in its part */
};

static struct sketch sketch_of_part(const struct sketch *whole, struct part part, int *rank) {
    struct sketch sketch = sketch_new(part.count);
    for (int i = 0; i < part.count; i++) {
        rank[part.members[i]] = i;
        sketch.goal = part.members[i] == whole->goal ? i : sketch.goal;
    }
    for (int i = 0; i < part.count; i++) {
        int point = part.members[i];
        for (int j = whole->first[point]; j < whole->first[point + 1]; j++) {
            ARRAY_PUSH(&sketch.links, (struct link){i, rank[whole->neighbors[j]]});
        }
    }
    sketch_index(&sketch);
    return sketch;
}

/* Arranges the part that holds `point`, with its corner at 0,0, unless that has been done. */
static void add_part(struct sketch *whole, struct parts *parts, int point, double aspect) {
    if (point == NO_POINT || parts->hops[point] != NO_HOPS) {
        return;
    }
    int *members = parts->order;
    if (parts->count > 0) {
        struct part last = parts->items[parts->count - 1];
        members += last.members - parts->order + last.count;
    }
    struct part part = {members, sketch_spread(whole, point, parts->hops, members), {0, 0}};
    struct sketch sketch = sketch_of_part(whole, part, parts->rank);
    if (part.count > MOST_POINTS_FOR_STRESS || whole->count > MOST_POINTS_IN_ALL_PARTS) {
        arrange_in_columns(&sketch, members, parts->hops);
    } else if (part.count > 1) {
        stress_arrange(&sketch);
        orient(&sketch, aspect);
    }
    struct box box = sketch_bounds(&sketch);
    for (int i = 0; i < part.count; i++) {
        whole->at[members[i]] = vector_between(box.low, sketch.at[i]);
    }
    part.size = box_size(box);
    ARRAY_PUSH(parts, part);
    sketch_free(&sketch);
}

/* Stacks the parts in columns, from left to right. A goal that is apart starts a column. */
static void pack(struct sketch *sketch, const struct parts *parts, double aspect) {
    double area = 0;
    double height = 0;
    for (size_t i = 0; i < parts->count; i++) {
        area += (parts->items[i].size.x + PART_GAP) * (parts->items[i].size.y + PART_GAP);
        height = larger(height, parts->items[i].size.y);
    }
    height = larger(height, sqrt(area / aspect) - PART_GAP);
    struct vector corner = {0, 0};
    double right = 0;
    for (size_t i = 0; i < parts->count; i++) {
        struct part part = parts->items[i];
        if (i > 0 && (corner.y + part.size.y > height || part.members[0] == sketch->goal)) {
            corner = (struct vector){right + PART_GAP, 0};
        }
        for (int j = 0; j < part.count; j++) {
            sketch->at[part.members[j]] = vector_add(sketch->at[part.members[j]], corner);
        }
        right = larger(right, corner.x + part.size.x);
        corner.y += part.size.y + PART_GAP;
    }
}

void arrange(struct sketch *sketch, double aspect) {
    if (arrange_around_pins(sketch)) {
        return;
    }
    size_t count = (size_t)sketch->count;
    struct parts parts = {
        .order = memory_new(count, sizeof(int)),
        .hops = memory_new(count, sizeof(int)),
        .rank = memory_new(count, sizeof(int)),
    };
    for (size_t point = 0; point < count; point++) {
        parts.hops[point] = NO_HOPS;
        sketch->is_pinned[point] = false;
    }
    add_part(sketch, &parts, sketch->start, aspect);
    add_part(sketch, &parts, sketch->goal, aspect);
    for (int point = 0; point < sketch->count; point++) {
        add_part(sketch, &parts, point, aspect);
    }
    pack(sketch, &parts, aspect);
    free(parts.order);
    free(parts.hops);
    free(parts.rank);
    ARRAY_FREE(&parts);
}

/*
 * Stress majorization (Gansner, Koren and North, 2004) from several seeded starts. Stress knows
 * nothing of crossings or of nodes that lie on edges, so each result is then untangled by trial
 * moves, and the least cluttered one is kept.
 */
#include "draw/graph/stress.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "base/random.h"

#include <string.h>

enum {
    RELAXATIONS = 30,
    MOST_STARTS = 12,
    ROUGH_TRIES = 12,
    FINE_TRIES = 60,
    MOST_LINKS_UNTANGLED = 120,
    /* Shared among the starts, each of which takes points times links. */
    START_BUDGET = 6000
};

/* In units of stress, which is the squared relative error of one distance. */
static const double CROSSING_COST = 2.5;
static const double CROWDING_COST = 6;
/* In link lengths. */
static const double ROOM_BY_LINK = 0.5;
static const double ROOM_BY_POINT = 0.8;

struct model {
    struct sketch *sketch;
    double *hops; /* between every two points, row by row */
    struct random random;
};

/* Points with no path between them count as a little farther apart than any with one. */
static double *all_hops(const struct sketch *sketch) {
    size_t count = (size_t)sketch->count;
    double *table = memory_new(count * count, sizeof *table);
    int *hops = memory_new(count, sizeof *hops);
    int *order = memory_new(count, sizeof *order);
    int farthest = 1;
    for (size_t source = 0; source < count; source++) {
        for (size_t i = 0; i < count; i++) {
            hops[i] = NO_HOPS;
        }
        sketch_spread(sketch, (int)source, hops, order);
        for (size_t i = 0; i < count; i++) {
            table[source * count + i] = hops[i];
            farthest = max_int(farthest, hops[i]);
        }
    }
    for (size_t i = 0; i < count * count; i++) {
        table[i] = table[i] < 0 ? farthest / 2.0 + 1 : table[i];
    }
    free(hops);
    free(order);
    return table;
}

static struct vector random_offset(struct random *random, double reach) {
    int x = random_between(random, -1000, 1000);
    int y = random_between(random, -1000, 1000);
    return (struct vector){x * reach / 1000, y * reach / 1000};
}

/* Moves a point to the weighted mean of where each other point would have it. */
static void relax(const struct model *model, int point) {
    struct vector *at = model->sketch->at;
    const double *hops = &model->hops[point * model->sketch->count];
    struct vector sum = {0, 0};
    double weights = 0;
    for (int other = 0; other < model->sketch->count; other++) {
        double apart = distance(at[other], at[point]);
        if (apart > 0) {
            double weight = 1 / (hops[other] * hops[other]);
            struct vector wish = point_along(at[other], at[point], hops[other] / apart);
            sum = vector_add(sum, vector_scale(wish, weight));
            weights += weight;
        }
    }
    if (weights > 0) {
        /* Overshooting converges in fewer rounds, and unfolds more. */
        at[point] = point_along(at[point], vector_scale(sum, 1 / weights), 1.6);
    }
}

/* Hops from two random points make a first guess that is already mostly unfolded. */
static void majorize(struct model *model) {
    struct sketch *sketch = model->sketch;
    int count = sketch->count;
    const double *across = &model->hops[random_between(&model->random, 0, count - 1) * count];
    const double *down = &model->hops[random_between(&model->random, 0, count - 1) * count];
    for (int point = 0; point < count; point++) {
        if (!sketch->is_pinned[point]) {
            struct vector guess = {across[point], down[point]};
            sketch->at[point] = vector_add(guess, random_offset(&model->random, 1));
        }
    }
    for (int i = 0; i < RELAXATIONS * count; i++) {
        if (!sketch->is_pinned[i % count]) {
            relax(model, i % count);
        }
    }
}

static double crowding(double squared_gap, double room) {
    return squared_gap < room * room ? CROWDING_COST * (1 - sqrt(squared_gap) / room) : 0;
}

static double link_clutter(const struct sketch *sketch, struct link link) {
    const struct vector *at = sketch->at;
    double clutter = 0;
    for (int i = 0; i < sketch->count; i++) {
        if (!link_touches(link, i)) {
            double gap = squared_distance_to_segment(at[i], at[link.a], at[link.b]);
            clutter += crowding(gap, ROOM_BY_LINK);
        }
    }
    return clutter + link_crossings(sketch, link) * CROSSING_COST;
}

/* All the clutter that depends on where one point is. Stops counting once it is past `enough`. */
static double point_clutter(const struct model *model, int point, double enough) {
    const struct sketch *sketch = model->sketch;
    const struct vector *at = sketch->at;
    double clutter = 0;
    for (int other = 0; other < sketch->count; other++) {
        if (other != point) {
            double apart = distance(at[point], at[other]);
            double error = apart / model->hops[point * sketch->count + other] - 1;
            clutter += error * error + crowding(apart * apart, ROOM_BY_POINT);
        }
    }
    for (size_t i = 0; i < sketch->links.count && clutter < enough; i++) {
        struct link link = sketch->links.items[i];
        if (link_touches(link, point)) {
            clutter += link_clutter(sketch, link);
        } else {
            double gap = squared_distance_to_segment(at[point], at[link.a], at[link.b]);
            clutter += crowding(gap, ROOM_BY_LINK);
        }
    }
    return clutter;
}

static void try_moves(struct model *model, int point, int tries) {
    static const double reaches[] = {1.5, 0.4, 0.12};
    struct vector *at = &model->sketch->at[point];
    double least = point_clutter(model, point, INFINITY);
    for (int i = 0; i < tries; i++) {
        struct vector was = *at;
        *at = vector_add(was, random_offset(&model->random, reaches[i % 3]));
        double clutter = point_clutter(model, point, least);
        if (clutter < least) {
            least = clutter;
        } else {
            *at = was;
        }
    }
}

static void untangle(struct model *model, int tries) {
    enum {
        TRIES_AT_ONCE = 6
    };
    const struct sketch *sketch = model->sketch;
    if (sketch->links.count > MOST_LINKS_UNTANGLED) {
        return;
    }
    for (int i = 0; i < tries / TRIES_AT_ONCE * sketch->count; i++) {
        if (!sketch->is_pinned[i % sketch->count]) {
            try_moves(model, i % sketch->count, TRIES_AT_ONCE);
        }
    }
}

static double total_clutter(const struct model *model) {
    double clutter = 0;
    for (int point = 0; point < model->sketch->count; point++) {
        clutter += point_clutter(model, point, INFINITY);
    }
    return clutter;
}

void stress_arrange(struct sketch *sketch) {
    struct model model = {sketch, all_hops(sketch), {1}};
    size_t bytes = (size_t)sketch->count * sizeof *sketch->at;
    struct vector *best = memory_new(1, bytes);
    double least = INFINITY;
    int work = sketch->count * ((int)sketch->links.count + 1);
    int starts = clamp_int(START_BUDGET / work, 1, min_int(MOST_STARTS, 2 * sketch->count - 3));
    for (int start = 0; start < starts; start++) {
        majorize(&model);
        untangle(&model, ROUGH_TRIES);
        double clutter = starts > 1 ? total_clutter(&model) : 0;
        if (clutter < least) {
            least = clutter;
            memcpy(best, sketch->at, bytes);
        }
    }
    memcpy(sketch->at, best, bytes);
    untangle(&model, FINE_TRIES);
    free(best);
    free(model.hops);
}

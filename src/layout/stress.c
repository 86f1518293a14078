/*
 * Stress majorization (Gansner, Koren and North, 2004) from several seeded starts. Stress knows
 * nothing of crossings or of nodes that lie on edges, so each result is then untangled by trial
 * moves, and the least cluttered one is kept.
 */
#include "layout/point_graph.h"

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
    struct point_graph *graph;
    double *hops; /* between every two points, row by row */
    struct random random;
};

/* Points with no path between them count as a little farther apart than any with one. */
static double *all_hops(const struct point_graph *graph) {
    size_t count = (size_t)graph->count;
    double *table = memory_new(count * count, sizeof *table);
    int *hops = memory_new(count, sizeof *hops);
    int *order = memory_new(count, sizeof *order);
    int farthest = 1;
    for (size_t source = 0; source < count; source++) {
        for (size_t i = 0; i < count; i++) {
            hops[i] = NO_HOPS;
        }
        point_graph_breadth_first(graph, (int)source, hops, order);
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
    struct vector *at = model->graph->at;
    const double *hops = &model->hops[point * model->graph->count];
    struct vector sum = {0, 0};
    double weights = 0;
    for (int other = 0; other < model->graph->count; other++) {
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
    struct point_graph *graph = model->graph;
    int count = graph->count;
    const double *across = &model->hops[random_between(&model->random, 0, count - 1) * count];
    const double *down = &model->hops[random_between(&model->random, 0, count - 1) * count];
    for (int point = 0; point < count; point++) {
        if (!graph->is_pinned[point]) {
            struct vector guess = {across[point], down[point]};
            graph->at[point] = vector_add(guess, random_offset(&model->random, 1));
        }
    }
    for (int i = 0; i < RELAXATIONS * count; i++) {
        if (!graph->is_pinned[i % count]) {
            relax(model, i % count);
        }
    }
}

static double crowding(double squared_gap, double room) {
    return squared_gap < room * room ? CROWDING_COST * (1 - sqrt(squared_gap) / room) : 0;
}

static double link_clutter(const struct point_graph *graph, struct link link) {
    const struct vector *at = graph->at;
    double clutter = 0;
    for (int i = 0; i < graph->count; i++) {
        if (!link_touches(link, i)) {
            double gap = squared_distance_to_segment(at[i], at[link.a], at[link.b]);
            clutter += crowding(gap, ROOM_BY_LINK);
        }
    }
    return clutter + link_crossings(graph, link) * CROSSING_COST;
}

/* All the clutter that depends on where one point is. Stops counting once it is past `enough`. */
static double point_clutter(const struct model *model, int point, double enough) {
    const struct point_graph *graph = model->graph;
    const struct vector *at = graph->at;
    double clutter = 0;
    for (int other = 0; other < graph->count; other++) {
        if (other != point) {
            double apart = distance(at[point], at[other]);
            double error = apart / model->hops[point * graph->count + other] - 1;
            clutter += error * error + crowding(apart * apart, ROOM_BY_POINT);
        }
    }
    for (size_t i = 0; i < graph->links.count && clutter < enough; i++) {
        struct link link = graph->links.items[i];
        if (link_touches(link, point)) {
            clutter += link_clutter(graph, link);
        } else {
            double gap = squared_distance_to_segment(at[point], at[link.a], at[link.b]);
            clutter += crowding(gap, ROOM_BY_LINK);
        }
    }
    return clutter;
}

static void try_moves(struct model *model, int point, int tries) {
    static const double reaches[] = {1.5, 0.4, 0.12};
    struct vector *at = &model->graph->at[point];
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
    const struct point_graph *graph = model->graph;
    if (graph->links.count > MOST_LINKS_UNTANGLED) {
        return;
    }
    for (int i = 0; i < tries / TRIES_AT_ONCE * graph->count; i++) {
        if (!graph->is_pinned[i % graph->count]) {
            try_moves(model, i % graph->count, TRIES_AT_ONCE);
        }
    }
}

static double total_clutter(const struct model *model) {
    double clutter = 0;
    for (int point = 0; point < model->graph->count; point++) {
        clutter += point_clutter(model, point, INFINITY);
    }
    return clutter;
}

void stress_layout(struct point_graph *graph) {
    struct model model = {graph, all_hops(graph), {1}};
    size_t bytes = (size_t)graph->count * sizeof *graph->at;
    struct vector *best = memory_new(1, bytes);
    double least = INFINITY;
    int work = graph->count * ((int)graph->links.count + 1);
    int starts = clamp_int(START_BUDGET / work, 1, min_int(MOST_STARTS, 2 * graph->count - 3));
    for (int start = 0; start < starts; start++) {
        majorize(&model);
        untangle(&model, ROUGH_TRIES);
        double clutter = starts > 1 ? total_clutter(&model) : 0;
        if (clutter < least) {
            least = clutter;
            memcpy(best, graph->at, bytes);
        }
    }
    memcpy(graph->at, best, bytes);
    untangle(&model, FINE_TRIES);
    free(best);
    free(model.hops);
}

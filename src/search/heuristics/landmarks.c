#include "search/heuristics/landmarks.h"

#include <stdlib.h>

enum {
    /* To and from each landmark, and the seed. */
    PASS_COUNT = 2 * (ASTAR_LANDMARK_COUNT + 1)
};

/* Tells the caller of all the passes over the map as one piece of work. */
struct progress {
    const struct astar_options *caller;
    size_t passes_done;
};

static bool keep_going(void *context, size_t done, size_t total) {
    const struct progress *progress = context;
    const struct astar_options *caller = progress->caller;
    return caller->keep_going == NULL ||
           caller->keep_going(caller->context, progress->passes_done * total + done,
                              PASS_COUNT * total);
}

static astar_cost *table(const struct landmarks *landmarks, size_t landmark, enum travel travel) {
    return &landmarks->distances[(2 * landmark + travel) * landmarks->node_count];
}

static enum astar_error measure(struct landmarks *landmarks, const astar_map *map,
                                struct progress *progress, size_t landmark, astar_node node) {
    struct astar_options options = *progress->caller;
    options.keep_going = keep_going;
    options.context = progress;
    enum astar_error error = ASTAR_OK;
    for (enum travel way = TRAVEL_FORWARD; way <= TRAVEL_BACKWARD && error == ASTAR_OK; way++) {
        error = astar_distances(map, &options, way, &node, 1, table(landmarks, landmark, way));
        progress->passes_done++;
    }
    return error;
}

/* The connected node that is farthest from the nearest of the first `chosen` landmarks. */
static astar_node farthest_node(const struct landmarks *landmarks, size_t chosen) {
    astar_node farthest = 0;
    astar_cost record = -1;
    for (astar_node node = 0; node < landmarks->node_count; node++) {
        astar_cost nearest = ASTAR_INFINITY;
        for (size_t i = 0; i < 2 * chosen; i++) {
            astar_cost distance = landmarks->distances[i * landmarks->node_count + node];
            nearest = distance < nearest ? distance : nearest;
        }
        if (nearest != ASTAR_INFINITY && nearest > record) {
            record = nearest;
            farthest = node;
        }
    }
    return farthest;
}

enum astar_error astar_landmarks_init(struct landmarks *landmarks, const astar_map *map,
                                      const struct astar_options *options, astar_node seed) {
    landmarks->node_count = map->node_count;
    landmarks->distances = malloc(map->node_count * 2 * ASTAR_LANDMARK_COUNT * sizeof(astar_cost));
    if (landmarks->distances == NULL) {
        return ASTAR_ERROR_MEMORY;
    }
    struct progress progress = {options, 0};
    /* The seed stands in as landmark 0 only until the node farthest from it replaces it. */
    enum astar_error error = measure(landmarks, map, &progress, 0, seed);
    for (size_t i = 0; i < ASTAR_LANDMARK_COUNT && error == ASTAR_OK; i++) {
        landmarks->nodes[i] = farthest_node(landmarks, i == 0 ? 1 : i);
        error = measure(landmarks, map, &progress, i, landmarks->nodes[i]);
    }
    if (error != ASTAR_OK) {
        astar_landmarks_free(landmarks);
        return error;
    }
    for (size_t i = 0; i < ASTAR_LANDMARK_COUNT; i++) {
        astar_cap_distances(table(landmarks, i, TRAVEL_FORWARD), map->node_count);
        astar_cap_distances(table(landmarks, i, TRAVEL_BACKWARD), map->node_count);
    }
    return ASTAR_OK;
}

void astar_landmarks_free(struct landmarks *landmarks) {
    free(landmarks->distances);
    landmarks->distances = NULL;
}

astar_cost astar_landmarks_bound(const struct landmarks *landmarks, astar_node node,
                                 astar_node goal) {
    astar_cost bound = 0;
    for (size_t i = 0; i < ASTAR_LANDMARK_COUNT; i++) {
        const astar_cost *from = table(landmarks, i, TRAVEL_FORWARD);
        const astar_cost *to = table(landmarks, i, TRAVEL_BACKWARD);
        astar_cost behind = from[goal] - from[node];
        astar_cost beyond = to[node] - to[goal];
        bound = behind > bound ? behind : bound;
        bound = beyond > bound ? beyond : bound;
    }
    return bound;
}

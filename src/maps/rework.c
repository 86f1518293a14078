#include "maps/rework.h"

#include "base/memory.h"
#include "text/number.h"
#include "text/unicode.h"

#include <string.h>

static bool within_limits(enum astar_error failure, struct diagnostic *error) {
    return library_checked(failure) == ASTAR_OK ||
           FAIL(error, NOWHERE, MSG_EDIT_LIMIT, {"name", number_count(ASTAR_MAX_NAME).text},
                {"nodes", number_count(ASTAR_MAX_NODES).text},
                {"edges", number_count(ASTAR_MAX_EDGES).text});
}

static bool add_new_node(astar_map *map, const char *name, astar_node *node,
                         struct diagnostic *error) {
    char *normal = unicode_normalize(name);
    bool is_added = astar_graph_find(map, normal) == ASTAR_NO_NODE
                        ? within_limits(astar_graph_add_node(map, normal, node), error)
                        : FAIL(error, NOWHERE, MSG_EDIT_NAME_TAKEN, {"name", name});
    free(normal);
    return is_added;
}

static void copy_values(const astar_map *from, astar_node node, astar_map *to, astar_node copy) {
    struct astar_point at;
    if (astar_graph_has_h(from, node)) {
        astar_graph_set_h(to, copy, astar_graph_h(from, node));
    }
    if (astar_graph_position(from, node, &at)) {
        astar_graph_set_position(to, copy, at);
    }
}

static astar_node renumbered(struct rework rework, astar_node node) {
    return node - (rework.kind == REWORK_DROP_NODE && node > rework.index);
}

static bool copy_nodes(const astar_map *old, struct rework rework, astar_map *map,
                       struct diagnostic *error) {
    for (astar_node node = 0; node < astar_map_node_count(old); node++) {
        bool is_renamed = rework.kind == REWORK_RENAME && node == rework.index;
        astar_node copy = 0;
        if (rework.kind == REWORK_DROP_NODE && node == rework.index) {
            continue;
        }
        if (!add_new_node(map, is_renamed ? rework.name : astar_graph_name(old, node), &copy,
                          error)) {
            return false;
        }
        copy_values(old, node, map, copy);
    }
    return true;
}

/* A comment over a line that is dropped goes over the next line of its kind. */
static void drop_line(struct anchors *anchors, enum line_kind kind, size_t index) {
    for (size_t i = 0; i < anchors->count; i++) {
        anchors->items[i].index -=
            anchors->items[i].kind == kind && anchors->items[i].index > index;
    }
}

static bool joins_the_same(struct astar_edge a, struct astar_edge b) {
    return (a.from == b.from && a.to == b.to) ||
           (a.from == b.to && a.to == b.from && (a.both_ways || b.both_ways));
}

struct edges {
    ARRAY_OF(struct astar_edge);
};

static bool merge(const astar_map *part, astar_map *map, struct edges *edges,
                  struct diagnostic *error) {
    for (astar_node node = 0; node < astar_map_node_count(part); node++) {
        astar_node copy = 0;
        if (!within_limits(astar_graph_add_node(map, astar_graph_name(part, node), &copy), error)) {
            return false;
        }
        copy_values(part, node, map, copy);
    }
    for (size_t i = 0; i < astar_graph_edge_count(part); i++) {
        struct astar_edge edge = astar_graph_edge(part, i);
        edge.from = astar_graph_find(map, astar_graph_name(part, edge.from));
        edge.to = astar_graph_find(map, astar_graph_name(part, edge.to));
        size_t place = 0;
        while (place < edges->count && !joins_the_same(edges->items[place], edge)) {
            place++;
        }
        if (place == edges->count) {
            ARRAY_PUSH(edges, edge);
        }
        edges->items[place] = edge;
    }
    return true;
}

static bool copy_edges(const astar_map *old, struct rework rework, struct version *version,
                       struct diagnostic *error) {
    struct edges edges = {0};
    for (size_t i = 0; i < astar_graph_edge_count(old); i++) {
        struct astar_edge edge = astar_graph_edge(old, i);
        bool loses_end = rework.kind == REWORK_DROP_NODE &&
                         (edge.from == rework.index || edge.to == rework.index);
        if (loses_end || (rework.kind == REWORK_DROP_EDGE && i == rework.index)) {
            drop_line(&version->anchors, LINE_EDGE, edges.count);
        } else {
            edge.from = renumbered(rework, edge.from);
            edge.to = renumbered(rework, edge.to);
            ARRAY_PUSH(&edges, edge);
        }
    }
    bool is_copied = rework.kind != REWORK_MERGE || merge(rework.part, version->map, &edges, error);
    for (size_t i = 0; is_copied && i < edges.count; i++) {
        is_copied = within_limits(astar_graph_add_edge(version->map, edges.items[i]), error);
    }
    ARRAY_FREE(&edges);
    return is_copied;
}

static bool copy_ends(const struct setup *setup, struct rework rework, struct version *version,
                      struct diagnostic *error) {
    astar_node dropped = rework.kind == REWORK_DROP_NODE ? (astar_node)rework.index : ASTAR_NO_NODE;
    version->start = renumbered(rework, setup->start);
    for (size_t i = 0; i < setup->goal_count; i++) {
        if (setup->goals[i] != dropped) {
            version->goals[version->goal_count++] = renumbered(rework, setup->goals[i]);
        }
    }
    if (dropped != ASTAR_NO_NODE) {
        drop_line(&version->anchors, LINE_NODE, dropped);
    }
    return (setup->start != dropped || FAIL(error, NOWHERE, MSG_EDIT_DROP_START, NO_FILLS)) &&
           (version->goal_count > 0 || setup->goal_count == 0 ||
            FAIL(error, NOWHERE, MSG_EDIT_LAST_GOAL, NO_FILLS));
}

struct version *rework_graph(const struct problem *problem, struct rework rework,
                             struct diagnostic *error) {
    struct version *version = memory_new(1, sizeof *version);
    library_checked(astar_graph_new(&version->map));
    for (size_t i = 0; i < problem->anchors.count; i++) {
        ARRAY_PUSH(&version->anchors, problem->anchors.items[i]);
    }
    if (!copy_ends(&problem->setup, rework, version, error) ||
        !copy_nodes(problem->map, rework, version->map, error) ||
        !copy_edges(problem->map, rework, version, error)) {
        version_free(version);
        return NULL;
    }
    return version;
}

void version_exchange(struct version *version, struct problem *problem) {
    struct setup *setup = &problem->setup;
    struct version held = {problem->map, setup->start, {0}, setup->goal_count, problem->anchors};
    memcpy(held.goals, setup->goals, sizeof held.goals);
    problem->map = version->map;
    problem->anchors = version->anchors;
    setup->start = version->start;
    setup->goal_count = version->goal_count;
    memcpy(setup->goals, version->goals, sizeof setup->goals);
    *version = held;
}

void version_free(struct version *version) {
    if (version != NULL) {
        astar_map_free(version->map);
        ARRAY_FREE(&version->anchors);
        free(version);
    }
}

bool rework_new_graph(const char *start, const char *goal, struct problem *problem,
                      struct diagnostic *error) {
    *problem = problem_empty();
    library_checked(astar_graph_new(&problem->map));
    problem->setup.goal_count = 1;
    if (!add_new_node(problem->map, start, &problem->setup.start, error) ||
        !add_new_node(problem->map, goal, &problem->setup.goals[0], error)) {
        problem_free(problem);
        return false;
    }
    return true;
}

#include "formats/tables/labels.h"

#include "base/memory.h"
#include "formats/build.h"

void labels_set(struct labels *labels, astar_node node, const char *text, size_t line) {
    while (labels->count <= node) {
        ARRAY_PUSH(labels, (struct label){NULL, 0});
    }
    free(labels->items[node].text);
    labels->items[node] = (struct label){memory_copy_text(text), line};
}

static void copy_all_but_names(const astar_map *from, astar_map *to) {
    for (astar_node node = 0; node < astar_map_node_count(from); node++) {
        struct astar_point at;
        if (astar_graph_has_h(from, node)) {
            astar_graph_set_h(to, node, astar_graph_h(from, node));
        }
        if (astar_graph_position(from, node, &at)) {
            astar_graph_set_position(to, node, at);
        }
    }
    for (size_t i = 0; i < astar_graph_edge_count(from); i++) {
        library_checked(astar_graph_add_edge(to, astar_graph_edge(from, i)));
    }
}

void labels_apply(const struct labels *labels, struct reading *reading) {
    if (labels->count == 0) {
        return;
    }
    struct problem *problem = reading->problem;
    astar_map *by_id = problem->map;
    build_graph(reading);
    struct place place = reading_place(reading);
    astar_node first = ASTAR_NO_NODE;
    for (astar_node node = 0; node < astar_map_node_count(by_id); node++) {
        const char *label = node < labels->count ? labels->items[node].text : NULL;
        const char *name = label != NULL ? label : astar_graph_name(by_id, node);
        first = first == ASTAR_NO_NODE && label != NULL ? node : first;
        place.line = label != NULL ? labels->items[node].line : 0;
        astar_node added = 0;
        if (!build_node(reading, name, place, &added) || added != node) {
            NOTE(&problem->notes, place, MSG_LABELS_UNFIT, {"name", name});
            astar_map_free(problem->map);
            problem->map = by_id;
            return;
        }
    }
    copy_all_but_names(by_id, problem->map);
    place.line = labels->items[first].line;
    NOTE(&problem->notes, place, MSG_LABELS_NAME_NODES, {"id", astar_graph_name(by_id, first)},
         {"name", labels->items[first].text});
    astar_map_free(by_id);
}

void labels_free(struct labels *labels) {
    for (size_t i = 0; i < labels->count; i++) {
        free(labels->items[i].text);
    }
    ARRAY_FREE(labels);
}

#include "draw/graph/subject.h"

#include "base/memory.h"

static void list_incidences(struct subject *subject) {
    size_t nodes = astar_map_node_count(subject->map);
    uint32_t edges = (uint32_t)astar_graph_edge_count(subject->map);
    uint32_t *first = memory_new(nodes + 1, sizeof *first);
    subject->first = first;
    subject->incidences = memory_new(2 * (size_t)edges, sizeof *subject->incidences);
    for (uint32_t i = 0; i < edges; i++) {
        struct astar_edge edge = astar_graph_edge(subject->map, i);
        first[edge.from]++;
        first[edge.to]++;
    }
    for (size_t node = 0; node < nodes; node++) {
        first[node + 1] += first[node];
    }
    for (uint32_t i = edges; i-- > 0;) {
        struct astar_edge edge = astar_graph_edge(subject->map, i);
        subject->incidences[--first[edge.from]] = (struct incidence){edge.to, i};
        subject->incidences[--first[edge.to]] = (struct incidence){edge.from, i};
    }
}

void subject_prepare(struct subject *subject) {
    if (subject->first != NULL) {
        return;
    }
    list_incidences(subject);
    subject->room = room_needed(subject->map, subject->setup);
    subject->has_positions = astar_heuristic_suits(subject->map, ASTAR_H_EUCLIDEAN);
    subject->scratch = memory_new(astar_map_node_count(subject->map), 1);
}

void subject_free(struct subject *subject) {
    free(subject->first);
    free(subject->incidences);
    free(subject->scratch);
    *subject = (struct subject){0};
}

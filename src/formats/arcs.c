#include "formats/arcs.h"

#include "base/memory.h"
#include "formats/build.h"
#include "text/number.h"

bool arcs_add(struct reading *reading, struct arcs *arcs, struct astar_edge edge,
              struct place place) {
    if (arcs->count == 2 * (size_t)ASTAR_MAX_EDGES) {
        return FAIL(reading->error, place, MSG_LIMIT_EDGES,
                    {"limit", number_count(ASTAR_MAX_EDGES).text});
    }
    ARRAY_PUSH(arcs, (struct arc){edge.from, edge.to, edge.cost, (uint32_t)place.line,
                                  .is_mirrored = edge.from == edge.to});
    return true;
}

/* Sorts arcs between the same two nodes, at the same cost, together and in the order written. */
struct arc_key {
    uint64_t ends;
    astar_cost cost;
    size_t index;
};

static int compare_keys(const void *first, const void *second) {
    const struct arc_key *a = first;
    const struct arc_key *b = second;
    if (a->ends != b->ends) {
        return a->ends < b->ends ? -1 : 1;
    }
    if (a->cost != b->cost) {
        return a->cost < b->cost ? -1 : 1;
    }
    return a->index < b->index ? -1 : 1;
}

bool arcs_pair(struct arcs *arcs) {
    struct arc_key *keys = memory_new(arcs->count + 1, sizeof *keys);
    for (size_t i = 0; i < arcs->count; i++) {
        uint64_t from = arcs->items[i].from;
        uint64_t to = arcs->items[i].to;
        keys[i] =
            (struct arc_key){from < to ? from << 32 | to : to << 32 | from, arcs->items[i].cost, i};
    }
    qsort(keys, arcs->count, sizeof *keys, compare_keys);
    for (size_t i = 1; i < arcs->count; i++) {
        struct arc *earlier = &arcs->items[keys[i - 1].index];
        struct arc *later = &arcs->items[keys[i].index];
        if (earlier->from == later->to && earlier->to == later->from &&
            earlier->cost == later->cost && !earlier->is_mirrored) {
            earlier->is_mirrored = later->is_mirrored = later->is_echo = true;
        }
    }
    free(keys);
    bool is_symmetric = true;
    for (size_t i = 0; i < arcs->count; i++) {
        is_symmetric &= arcs->items[i].is_mirrored;
    }
    return is_symmetric;
}

bool arcs_build(struct reading *reading, const struct arcs *arcs, bool both_ways) {
    for (size_t i = 0; i < arcs->count; i++) {
        const struct arc *arc = &arcs->items[i];
        struct astar_edge edge = {arc->from, arc->to, arc->cost, both_ways};
        if (!(both_ways && arc->is_echo) &&
            !build_edge(reading, edge, (struct place){reading->source->name, arc->line})) {
            return false;
        }
    }
    return true;
}

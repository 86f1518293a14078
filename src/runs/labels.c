#include "runs/labels.h"

#include "base/memory.h"

static void lengthen(struct labels *labels, size_t count) {
    while (labels->count < count) {
        ARRAY_PUSH(labels, (struct label){ASTAR_INFINITY, ASTAR_NO_NODE, false});
    }
}

/* A node may have several entries. The first in this list stands for it. */
static size_t list_entries(astar_search *search, astar_entry *entries, size_t room) {
    size_t count = astar_closed_entries(search, entries, room);
    if (astar_get_counters(search).steps > 0 && astar_last_result(search) == ASTAR_RESULT_GOAL) {
        entries[count++] = astar_last_taken(search);
    }
    return count + astar_open_entries(search, entries + count, room - count);
}

struct labels labels_of(const astar_map *map, astar_search *search) {
    struct astar_counters counters = astar_get_counters(search);
    size_t room = counters.closed + 1 + counters.open;
    astar_entry *entries = memory_new(room, sizeof *entries);
    size_t count = list_entries(search, entries, room);
    struct labels labels = {0};
    for (size_t i = 0; i < count; i++) {
        struct astar_entry_info entry = astar_inspect_entry(search, entries[i]);
        lengthen(&labels, (size_t)entry.values.node + 1);
        struct label *label = &labels.items[entry.values.node];
        if (label->g == ASTAR_INFINITY) {
            *label = (struct label){entry.values.g, ASTAR_NO_NODE, entry.state != ASTAR_OPEN};
            if (entry.parent != ASTAR_NO_ENTRY) {
                label->parent = astar_inspect_entry(search, entry.parent).values.node;
            }
        }
    }
    free(entries);
    lengthen(&labels, astar_map_node_count(map));
    return labels;
}

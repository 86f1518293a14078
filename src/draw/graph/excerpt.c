#include "draw/graph/excerpt.h"

#include "base/memory.h"
#include "base/minmax.h"

#include <assert.h>

enum {
    /* More lines than this around one label cannot be told apart. */
    MOST_NEIGHBORS_TAKEN = 10
};

static void add_fare(struct bond *bond, struct fare fare) {
    bond->way |= fare.way;
    int place = 0;
    while (place < bond->fare_count && bond->fares[place].cost < fare.cost) {
        place++;
    }
    if (place < bond->fare_count && bond->fares[place].cost == fare.cost) {
        bond->fares[place].way |= fare.way;
        return;
    }
    bond->has_more_fares = bond->fare_count == MOST_FARES;
    bond->fare_count = min_int(bond->fare_count + 1, MOST_FARES);
    for (int i = bond->fare_count - 1; i >= place; i--) {
        bond->fares[i] = i == place ? fare : bond->fares[i - 1];
    }
}

/* While an excerpt is being made, the subject's scratch holds each member's index plus 1. */
static void add_member(struct excerpt *excerpt, struct subject *subject, astar_node node) {
    excerpt->members[excerpt->count++] = (struct member){.node = node};
    subject->scratch[node] = (uint8_t)excerpt->count;
}

/* Adds the bonds from one member to itself and to later ones. */
static void add_bonds(struct excerpt *excerpt, const struct subject *subject, int a) {
    astar_node node = excerpt->members[a].node;
    size_t bond_to[UINT8_MAX] = {0}; /* by member: the bond's index plus 1 */
    for (uint32_t i = subject->first[node]; i < subject->first[node + 1]; i++) {
        struct incidence incidence = subject->incidences[i];
        int b = subject->scratch[incidence.other] - 1;
        excerpt->members[a].has_hidden_neighbors |= b < 0;
        if (b < a) {
            continue;
        }
        if (bond_to[b] == 0) {
            ARRAY_PUSH(&excerpt->bonds, (struct bond){.a = a, .b = b});
            bond_to[b] = excerpt->bonds.count;
        }
        struct astar_edge edge = astar_graph_edge(subject->map, incidence.edge);
        enum way way = edge.from == node ? WAY_FORWARD : WAY_BACK;
        add_fare(
            &excerpt->bonds.items[bond_to[b] - 1],
            (struct fare){edge.cost, edge.both_ways || a == b ? WAY_BOTH : way, incidence.edge});
    }
}

static struct excerpt begin(struct subject *subject, int capacity) {
    assert(capacity > 0 && capacity < UINT8_MAX);
    subject_prepare(subject);
    return (struct excerpt){.members = memory_new((size_t)capacity, sizeof(struct member))};
}

static void finish(struct excerpt *excerpt, struct subject *subject) {
    for (int i = 0; i < excerpt->count; i++) {
        add_bonds(excerpt, subject, i);
    }
    for (int i = 0; i < excerpt->count; i++) {
        subject->scratch[excerpt->members[i].node] = 0;
    }
}

struct excerpt excerpt_whole(struct subject *subject) {
    size_t count = astar_map_node_count(subject->map);
    struct excerpt excerpt = begin(subject, (int)count);
    for (astar_node node = 0; node < count; node++) {
        add_member(&excerpt, subject, node);
    }
    finish(&excerpt, subject);
    return excerpt;
}

struct excerpt excerpt_around(struct subject *subject, astar_node center, int count) {
    struct excerpt excerpt = begin(subject, count);
    add_member(&excerpt, subject, center);
    for (int next = 0; next < excerpt.count; next++) {
        astar_node node = excerpt.members[next].node;
        int limit = min_int(count, excerpt.count + MOST_NEIGHBORS_TAKEN);
        uint32_t end = subject->first[node + 1];
        for (uint32_t i = subject->first[node]; i < end && excerpt.count < limit; i++) {
            if (subject->scratch[subject->incidences[i].other] == 0) {
                add_member(&excerpt, subject, subject->incidences[i].other);
            }
        }
    }
    finish(&excerpt, subject);
    return excerpt;
}

void excerpt_free(struct excerpt *excerpt) {
    free(excerpt->members);
    ARRAY_FREE(&excerpt->bonds);
    *excerpt = (struct excerpt){0};
}

int excerpt_find(const struct excerpt *excerpt, astar_node node) {
    for (int i = 0; i < excerpt->count; i++) {
        if (excerpt->members[i].node == node) {
            return i;
        }
    }
    return NO_POINT;
}

struct sketch excerpt_sketch(const struct excerpt *excerpt, const struct subject *subject) {
    struct sketch sketch = sketch_new(excerpt->count);
    for (int i = 0; i < excerpt->count; i++) {
        sketch_pin(&sketch, i, subject->map, excerpt->members[i].node);
    }
    for (size_t i = 0; i < excerpt->bonds.count; i++) {
        struct bond bond = excerpt->bonds.items[i];
        ARRAY_PUSH(&sketch.links, (struct link){bond.a, bond.b});
    }
    const struct setup *setup = subject->setup;
    sketch.start = excerpt_find(excerpt, setup->start);
    sketch.goal = setup->goal_count == 0 ? NO_POINT : excerpt_find(excerpt, setup->goals[0]);
    sketch_index(&sketch);
    return sketch;
}

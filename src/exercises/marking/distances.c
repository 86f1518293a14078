/* Marks the ending of a search with no goal: each node's final distance, and perhaps its parent. */
#include "exercises/marking/walk.h"

#include "base/memory.h"

/* What the answer says of one node, anywhere. */
struct account {
    bool has_distance;
    bool has_parent;
    const struct mention *route; /* that gives it a final parent, or NULL */
};

static struct standing final_standing(const struct answer_walk *walk, astar_node node) {
    astar_entry entry = astar_entry_for(walk->search, node);
    return entry != ASTAR_NO_ENTRY ? standing_of(walk->search, entry)
                                   : (struct standing){node, ASTAR_NO_NODE, {ASTAR_INFINITY}};
}

/* A value that a step gives counts if it is the final one. Among the finals, a wrong one does too.
 */
static void note_said(const struct answer_walk *walk, const struct mentions *nodes,
                      struct account *accounts) {
    bool is_final = nodes == &walk->answer->finals;
    for (size_t i = 0; i < nodes->count; i++) {
        const struct mention *at = &nodes->items[i];
        if (at->node != ASTAR_NO_NODE &&
            (is_final || compare_values(walk->rules, at, walk->replay.habits.bare_form,
                                        final_standing(walk, at->node))
                                 .kind == FAULT_NONE)) {
            struct account *account = &accounts[at->node];
            account->has_distance |= mention_has_number(at);
            account->has_parent |= at->has_parent;
            account->route =
                is_final && at->has_parent && at->parent != at->node ? at : account->route;
        }
    }
}

/* Moves that cost nothing can make a ring of parents, each of which ties with the true one. */
static bool is_in_ring(const struct account *accounts, size_t count, astar_node node) {
    astar_node above = node;
    while (count-- > 0 && above != ASTAR_NO_NODE && accounts[above].route != NULL) {
        above = accounts[above].route->parent;
        if (above == node) {
            return true;
        }
    }
    return false;
}

static void mark_final(struct answer_walk *walk, const struct mention *final, bool is_in_ring) {
    struct standing right = final_standing(walk, final->node);
    struct written_value distance = final->values[QUANTITY_G];
    struct fault fault = {FAULT_NONE, ASPECT_COST, .written = {final->node, final->parent, {0}},
                          .number = distance, .expected = {right}};
    if (distance.is_given) {
        bool is_right = written_value_agrees(distance, right.values[QUANTITY_G]);
        fault.kind = is_right ? FAULT_NONE : FAULT_VALUE;
        /* Some count moves where the search does. */
        fault.is_doubtful = walk->rules->options.algorithm != ASTAR_DIJKSTRA;
        note_mark(walk, fault, final->line, is_right);
    }
    if (final->has_parent) {
        bool is_right = !is_in_ring && may_be_parent(walk->rules, final->parent, right);
        fault.kind = is_right ? FAULT_NONE : FAULT_PARENT;
        fault.aspect = ASPECT_PATH;
        note_mark(walk, fault, final->line, is_right);
    }
}

void mark_distances(struct answer_walk *walk) {
    const struct answer *answer = walk->answer;
    const bool *needs = answer->needs;
    size_t count = astar_map_node_count(walk->rules->map);
    struct account *accounts = memory_new(count, sizeof *accounts);
    astar_run(walk->search);
    note_said(walk, &answer->steps, accounts);
    note_said(walk, &answer->finals, accounts);
    for (size_t i = 0; i < answer->facts.count; i++) {
        note_said(walk, &answer->facts.items[i].says.nodes, accounts);
    }
    for (size_t i = 0; i < answer->finals.count; i++) {
        const struct mention *final = &answer->finals.items[i];
        mark_final(walk, final, is_in_ring(accounts, count, final->node));
    }
    bool asks_any = needs[ASPECT_ORDER] || needs[ASPECT_PATH] || needs[ASPECT_COST];
    bool needs_distances = !needs[ASPECT_PATH] || needs[ASPECT_COST] || needs[ASPECT_VALUES];
    bool needs_parents = needs[ASPECT_PATH] || (answer->is_from_sheet && !asks_any) ||
                         walk->replay.marks[ASPECT_PATH].given > 0;
    /* What a wrong step has left wrong is counted there. */
    bool has_strayed = replay_first_fault(&walk->replay)->step > 0;
    for (astar_node node = 0; node < count && !has_strayed; node++) {
        struct standing right = final_standing(walk, node);
        bool lacks_distance = needs_distances && !accounts[node].has_distance;
        if (right.parent != ASTAR_NO_NODE &&
            (lacks_distance || (needs_parents && !accounts[node].has_parent))) {
            struct fault blank = {FAULT_BLANK, lacks_distance ? ASPECT_COST : ASPECT_PATH,
                                  .written = right, .expected = {right}};
            struct mark *mark = &walk->replay.marks[blank.aspect];
            blank.is_doubtful = !needs[blank.aspect] && (mark->right == 0 || !lacks_distance);
            mark->blank = mark->blank.kind == FAULT_NONE ? blank : mark->blank;
            mark->given++;
        }
    }
    free(accounts);
}

/* Which entries the rules allow next, and which of them an answer means. */
#include "exercises/marking/walk.h"

#include "maps/heuristic.h"

/* Square roots are rounded, in h and in each diagonal, so equal sums may differ in the last place.
 */
static astar_cost rounding_in(const struct rules *rules, astar_cost f) {
    bool has_roots = rules->options.heuristic == ASTAR_H_EUCLIDEAN &&
                     astar_map_is_grid(rules->map) && rules->options.straight_cost == ASTAR_UNIT;
    has_roots |=
        rules->options.heuristic == ASTAR_H_FORMULA && heuristic_is_rounded(&rules->options);
    return has_roots ? 1 + f / (2 * ASTAR_UNIT) : 0;
}

/* A queue keeps its order, so in breadth-first search only the children of one entry tie. */
bool walk_has_tie(const struct answer_walk *walk, astar_entry a, astar_entry b) {
    struct astar_entry_info first = astar_inspect_entry(walk->search, a);
    struct astar_entry_info second = astar_inspect_entry(walk->search, b);
    const struct astar_rules *rules = astar_rules_of(walk->rules->options.algorithm);
    if (rules->order == ASTAR_LOWEST_F && rules->f == ASTAR_F_DEPTH) {
        return first.parent == second.parent;
    }
    return (rules->order == ASTAR_LOWEST_F || first.values.depth == second.values.depth) &&
           (rules->order == ASTAR_DEEPEST ||
            llabs(first.values.f - second.values.f) <= rounding_in(walk->rules, first.values.f));
}

void walk_peek(struct answer_walk *walk, size_t count) {
    ARRAY_RESERVE(&walk->open, count + 1);
    walk->open.count = astar_open_entries(walk->search, walk->open.items, count);
}

/* Leaves in `open` the entries that the rules allow next. */
void walk_list_allowed(struct answer_walk *walk) {
    size_t wanted = 1;
    walk_peek(walk, wanted);
    while (walk->rules->ties_are_free && walk->open.count == wanted &&
           walk_has_tie(walk, walk->open.items[0], walk->open.items[wanted - 1])) {
        walk_peek(walk, wanted *= 4);
    }
    while (walk->open.count > 1 &&
           !walk_has_tie(walk, walk->open.items[0], walk->open.items[walk->open.count - 1])) {
        walk->open.count--;
    }
}

/* Which of the first `count` in `open` to take. After a fault, no choice can make all right. */
astar_entry walk_choose(struct answer_walk *walk, size_t count) {
    struct tie_choices *choices = walk->choices;
    if (count < 2 || replay_first_fault(&walk->replay)->kind != FAULT_NONE) {
        return count > 0 ? walk->open.items[0] : ASTAR_NO_ENTRY;
    }
    if (walk->choices_made == choices->count) {
        ARRAY_PUSH(choices, (struct tie_choice){0, count});
    }
    return walk->open.items[choices->items[walk->choices_made++].taken];
}

/* Puts first those of the first `count` in `open` that the answer's path goes through. */
void walk_favor_path(struct answer_walk *walk, size_t count) {
    const struct mentions *path = &walk->answer->path;
    for (size_t i = 0, favored = 0; count > 1 && i < count; i++) {
        astar_entry entry = walk->open.items[i];
        struct standing standing = standing_of(walk->search, entry);
        size_t depth = (size_t)(standing.values[QUANTITY_DEPTH] / ASTAR_UNIT);
        if (depth > 0 && depth < path->count && path->items[depth].node == standing.node &&
            path->items[depth - 1].node == standing.parent) {
            walk->open.items[i] = walk->open.items[favored];
            walk->open.items[favored++] = entry;
        }
    }
}

/* Among `open`, one for the node whose numbers fit, or else the first for the node. */
astar_entry walk_pick(struct answer_walk *walk, const struct mention *step, bool is_allowed) {
    astar_entry found = ASTAR_NO_ENTRY;
    size_t fitting = 0;
    for (size_t i = 0; i < walk->open.count; i++) {
        astar_entry entry = walk->open.items[i];
        struct standing standing = standing_of(walk->search, entry);
        if (standing.node != step->node ||
            (walk->replay.habits.omits_drops && astar_would_drop(walk->search, entry))) {
            continue;
        }
        if (compare_values(walk->rules, step, walk->replay.habits.bare_form, standing).kind ==
            FAULT_NONE) {
            if (!is_allowed) {
                return entry;
            }
            walk->open.items[fitting++] = entry;
        }
        found = found == ASTAR_NO_ENTRY ? entry : found;
    }
    walk_favor_path(walk, fitting);
    return fitting > 0 ? walk_choose(walk, fitting) : found;
}

astar_entry walk_pick_allowed(struct answer_walk *walk, const struct mention *step) {
    const struct astar_options *options = &walk->rules->options;
    /* Here a node may have several open entries. */
    if (options->repeats != ASTAR_MERGE) {
        walk_list_allowed(walk);
        return walk_pick(walk, step, true);
    }
    astar_entry entry = astar_entry_for(walk->search, step->node);
    walk_peek(walk, 1);
    bool is_open =
        entry != ASTAR_NO_ENTRY && astar_inspect_entry(walk->search, entry).state == ASTAR_OPEN;
    return is_open &&
                   (entry == walk->open.items[0] ||
                    (walk->rules->ties_are_free && walk_has_tie(walk, entry, walk->open.items[0])))
               ? entry
               : ASTAR_NO_ENTRY;
}

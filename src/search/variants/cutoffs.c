/*
 * What cuts an entry of a tree off: a limit on depth, a bound that grows with each iteration, or
 * the width of a beam. Depth-limited search, iterative deepening, IDA* and beam search differ from
 * other tree searches in nothing else.
 */
#include "search/search.h"

void astar_limit_begin(astar_search *search) {
    const astar_space *space = search->space;
    bool iterates = astar_deepens(space->options.algorithm);
    search->limit = (struct limit){
        .bound = iterates ? values_of(space, space->start, 0, 0).f : ASTAR_INFINITY,
        .least_cut = ASTAR_INFINITY,
        .iterations = iterates ? 1 : 0,
    };
}

static astar_cost f_of_entry(const astar_search *search, astar_entry entry) {
    const struct entry *kept = &search->entries[entry];
    return values_of(search->space, search->tree.branches[entry].node, kept->g, kept->depth).f;
}

static uint64_t taken_in_level(const struct limit *limit, uint32_t depth) {
    return depth == limit->level ? limit->taken_in_level : 0;
}

/* Such an entry is dropped even if it is a goal: a better one may come in a later iteration. */
static bool is_past_limit(const astar_search *search, astar_entry entry) {
    const astar_space *space = search->space;
    if (space->rules->cutoff == ASTAR_BEAM_WIDTH) {
        return taken_in_level(&search->limit, search->entries[entry].depth) >=
               space->options.beam_width;
    }
    return space->rules->cutoff == ASTAR_F_BOUND && f_of_entry(search, entry) > search->limit.bound;
}

/* Such an entry is within the limit, but its children would not be. */
static bool is_at_limit(const astar_search *search, astar_entry entry) {
    uint32_t depth = search->entries[entry].depth;
    return search->space->rules->cutoff == ASTAR_DEPTH_BOUND
               ? depth * ASTAR_UNIT == search->limit.bound
               : depth == search->space->options.depth_limit;
}

enum astar_result astar_tree_result(const astar_search *search, astar_entry entry) {
    astar_node node = search->tree.branches[entry].node;
    if (search->space->options.repeats == ASTAR_SKIP_CLOSED && search->tree.is_barred[node]) {
        return ASTAR_RESULT_STALE;
    }
    if (is_past_limit(search, entry)) {
        return ASTAR_RESULT_CUTOFF;
    }
    if (space_is_goal(search->space, node)) {
        return ASTAR_RESULT_GOAL;
    }
    return is_at_limit(search, entry) ? ASTAR_RESULT_CUTOFF : ASTAR_RESULT_EXPANDED;
}

void astar_limit_note(astar_search *search, astar_entry entry, enum astar_result result) {
    struct limit *limit = &search->limit;
    enum astar_cutoff cutoff = search->space->rules->cutoff;
    if (cutoff == ASTAR_BEAM_WIDTH) {
        uint32_t depth = search->entries[entry].depth;
        limit->taken_in_level = taken_in_level(limit, depth) + 1;
        limit->level = depth;
    }
    if (result == ASTAR_RESULT_CUTOFF) {
        astar_cost next = cutoff == ASTAR_F_BOUND ? f_of_entry(search, entry)
                                                  : cost_add(limit->bound, ASTAR_UNIT);
        limit->least_cut = next < limit->least_cut ? next : limit->least_cut;
        limit->has_cut_off = true;
    }
}

bool astar_bound_can_grow(const astar_search *search) {
    return search->limit.iterations > 0 && search->limit.has_cut_off;
}

/* raise the bound, and open the start again */
void astar_deepen(astar_search *search) {
    search->limit = (struct limit){
        .bound = search->limit.least_cut,
        .least_cut = ASTAR_INFINITY,
        .iterations = search->limit.iterations + 1,
    };
    search->step->open(search, search->space->start, 0, ASTAR_NO_ENTRY);
}

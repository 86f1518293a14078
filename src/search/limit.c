/*
 * What cuts an entry off: a limit on depth, a bound that grows with each iteration, or the width of
 * a beam. Depth-limited search, iterative deepening, IDA* and beam search differ from the other
 * searches in nothing else.
 */
#include "search/search.h"

void astar_limit_begin(astar_search *search, astar_node start) {
    bool iterates = astar_deepens(search->space->options.algorithm);
    search->limit = (struct limit){
        .bound = iterates ? values_of(search->space, start, 0, 0).f : ASTAR_INFINITY,
        .least_cut = ASTAR_INFINITY,
        .iterations = iterates ? 1 : 0,
    };
}

/* Such an entry is dropped even if it is a goal: a better one may come in a later iteration. */
bool astar_limit_excludes(astar_search *search) {
    const astar_space *space = search->space;
    const struct entry *entry = &search->entries[search->taken];
    struct limit *limit = &search->limit;
    bool is_cut = false;
    if (space->rules->cutoff == ASTAR_F_BOUND) {
        astar_cost f = values_of(space, search->node, entry->g, entry->depth).f;
        is_cut = f > limit->bound;
        limit->least_cut = is_cut && f < limit->least_cut ? f : limit->least_cut;
    } else if (space->rules->cutoff == ASTAR_BEAM_WIDTH) {
        limit->taken_in_level = entry->depth == limit->level ? limit->taken_in_level + 1 : 1;
        limit->level = entry->depth;
        is_cut = limit->taken_in_level > space->options.beam_width;
    }
    limit->has_cut_off |= is_cut;
    return is_cut;
}

/* Such an entry is within the limit, but its children would not be. */
bool astar_limit_stops_at(astar_search *search) {
    const astar_space *space = search->space;
    uint32_t depth = search->entries[search->taken].depth;
    bool is_cut = depth == space->options.depth_limit;
    if (space->rules->cutoff == ASTAR_DEPTH_BOUND && depth * ASTAR_UNIT == search->limit.bound) {
        search->limit.least_cut = search->limit.bound + ASTAR_UNIT;
        is_cut = true;
    }
    search->limit.has_cut_off |= is_cut;
    return is_cut;
}

bool astar_limit_can_grow(const astar_search *search) {
    return search->limit.iterations > 0 && search->limit.has_cut_off;
}

void astar_limit_grow(astar_search *search) {
    search->limit = (struct limit){
        .bound = search->limit.least_cut,
        .least_cut = ASTAR_INFINITY,
        .iterations = search->limit.iterations + 1,
    };
}

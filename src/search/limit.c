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

static astar_cost f_of_entry(const astar_search *search, astar_entry entry) {
    const struct entry *kept = &search->entries[entry];
    return values_of(search->space, search_node_of(search, entry), kept->g, kept->depth).f;
}

static uint64_t taken_in_level(const struct limit *limit, uint32_t depth) {
    return depth == limit->level ? limit->taken_in_level : 0;
}

static bool is_at_depth_limit(const astar_search *search, uint32_t depth) {
    return search->space->rules->cutoff == ASTAR_DEPTH_BOUND
               ? depth * ASTAR_UNIT == search->limit.bound
               : depth == search->space->options.depth_limit;
}

/* Such an entry is dropped even if it is a goal: a better one may come in a later iteration. */
bool astar_limit_excludes(astar_search *search) {
    const astar_space *space = search->space;
    struct limit *limit = &search->limit;
    bool is_cut = false;
    if (space->rules->cutoff == ASTAR_F_BOUND) {
        astar_cost f = f_of_entry(search, search->taken);
        is_cut = f > limit->bound;
        limit->least_cut = is_cut && f < limit->least_cut ? f : limit->least_cut;
    } else if (space->rules->cutoff == ASTAR_BEAM_WIDTH) {
        uint32_t depth = search->entries[search->taken].depth;
        limit->taken_in_level = taken_in_level(limit, depth) + 1;
        limit->level = depth;
        is_cut = limit->taken_in_level > space->options.beam_width;
    }
    limit->has_cut_off |= is_cut;
    return is_cut;
}

/* Such an entry is within the limit, but its children would not be. */
bool astar_limit_stops_at(astar_search *search) {
    bool is_cut = is_at_depth_limit(search, search->entries[search->taken].depth);
    if (is_cut) {
        search->limit.least_cut = cost_add(search->limit.bound, ASTAR_UNIT);
        search->limit.has_cut_off = true;
    }
    return is_cut;
}

bool astar_would_drop(const astar_search *search, astar_entry entry) {
    const astar_space *space = search->space;
    astar_node node = search_node_of(search, entry);
    uint32_t depth = search->entries[entry].depth;
    return (space->options.repeats == ASTAR_SKIP_CLOSED && search->tree.is_barred[node]) ||
           (space->rules->cutoff == ASTAR_F_BOUND &&
            f_of_entry(search, entry) > search->limit.bound) ||
           (space->rules->cutoff == ASTAR_BEAM_WIDTH &&
            taken_in_level(&search->limit, depth) >= space->options.beam_width) ||
           (is_at_depth_limit(search, depth) && !space_is_goal(space, node));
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

/*
 * The search loop. Start reading at search_loop, near the bottom: it is the pseudocode on the
 * screen. A function above it whose comment is in lower case is one line of that pseudocode, and
 * the others only let the loop pause or stop.
 *
 * Every algorithm runs this loop. They differ only in their rows of the table in algorithms.c.
 */
#include "search/search.h"

/* The loop can pause after any event, such as a select, a goal test, or an offer to one neighbor.
 */
enum pace {
    ONE_EVENT,
    ONE_STEP,
    TO_THE_END
};

/* A sum too large to hold is ASTAR_INFINITY, and no answer after that could be trusted. */
static inline void check_range(astar_search *search, astar_cost sum) {
    if (sum == ASTAR_INFINITY) {
        search->status = ASTAR_OVERFLOW;
    }
}

/* n = take the first open entry: for A*, the one with the lowest f */
static inline void select_entry(astar_search *search) {
    astar_entry entry = astar_take_entry(search);
    if (!search_merges(search)) {
        astar_tree_move_to(search, entry);
    } else if (search_has_two_sides(search)) {
        astar_sides_turn_to(search, entry);
    }
    search->taken = entry;
    search->current = entry; /* where the path ends, which is n unless a goal is found on sight */
    search->node = search_node_of(search, entry);
    search->entries[entry].state = ASTAR_TAKEN;
    search->chosen = ASTAR_NO_ENTRY;
    search->neighbors.left = 0;
    search->steps++;
    search->next_event = ASTAR_GOAL_TEST;
}

/* if n is a goal. Only a search that does not merge has other reasons not to expand n, and one with
 * two sides has none: it ends by their meeting. */
static inline enum astar_result test_entry(astar_search *search) {
    bool is_goal = space_is_goal(search->space, search->node);
    if (search_merges(search)) {
        return is_goal && !search_has_two_sides(search) ? ASTAR_RESULT_GOAL : ASTAR_RESULT_EXPANDED;
    }
    if (search->space->options.repeats == ASTAR_SKIP_CLOSED &&
        search->tree.is_barred[search->node]) {
        return ASTAR_RESULT_STALE;
    }
    if (astar_limit_excludes(search)) {
        return ASTAR_RESULT_CUTOFF;
    }
    if (is_goal) {
        return ASTAR_RESULT_GOAL;
    }
    return astar_limit_stops_at(search) ? ASTAR_RESULT_CUTOFF : ASTAR_RESULT_EXPANDED;
}

/* move n to closed, unless this is tree search, which keeps no closed set */
static inline void close_entry(astar_search *search) {
    enum astar_repeats repeats = search->space->options.repeats;
    if (repeats == ASTAR_MERGE || repeats == ASTAR_SKIP_CLOSED) {
        search->entries[search->taken].state = ASTAR_CLOSED;
        astar_closed_add(&search->closed, search->taken);
    }
    if (repeats == ASTAR_SKIP_CLOSED) {
        search->tree.is_barred[search->node] = true;
    }
    search->expanded++;
}

/* the neighbors of n. For jump point search they are the jump points that its scans find. */
static inline void list_neighbors(astar_search *search) {
    if (!search_jumps(search)) {
        search->moves = &search->space->moves;
        search->neighbors = moves_start(search->moves, search->node);
        if (IS_USUAL) {
            astar_pass_over_kept(search);
        }
    } else {
        astar_list_jumps(search);
    }
}

/* g(n) */
static inline astar_cost cost_so_far(const astar_search *search) {
    if (IS_USUAL || search->space->options.mistake == ASTAR_NO_MISTAKE) {
        return search->entries[search->taken].g;
    }
    return astar_mistaken_g(search);
}

/* if m is new or offer < g(m) */
static inline enum astar_outcome judge_offer(const astar_search *search, astar_node node,
                                             astar_cost offer) {
    if (!search_merges(search)) {
        return astar_tree_skips(search, node) ? ASTAR_SKIPPED : ASTAR_ADDED;
    }
    const struct entry *known = &search->entries[search_entry_of(search, node)];
    if (known->state == ASTAR_UNSEEN) {
        return ASTAR_ADDED;
    }
    if (offer >= known->g) {
        return ASTAR_KEPT;
    }
    if (known->state == ASTAR_OPEN) {
        return search->space->options.update ? ASTAR_UPDATED : ASTAR_IGNORED;
    }
    return search->space->options.reopen ? ASTAR_REOPENED : ASTAR_IGNORED;
}

/* open m with g = offer, parent = n */
static void open_entry(astar_search *search, astar_node node, astar_entry parent, astar_cost g) {
    astar_entry entry = search_merges(search) ? search_entry_of(search, node)
                                              : astar_tree_add(search, node, parent);
    uint32_t depth = parent == ASTAR_NO_ENTRY ? 0 : search->entries[parent].depth + 1U;
    struct astar_values values = values_of(search->space, node, g, depth);
    enum astar_state before = search->entries[entry].state;
    if (!IS_USUAL && search->first_f != NULL) {
        values.f = astar_mistaken_f(search, entry, values.f);
    }
    if (values.f == ASTAR_INFINITY && !space_is_dead_end(search->space, values.h)) {
        search->status = ASTAR_OVERFLOW;
    }

    struct astar_priority priority = priority_of(search->space, &values, search->arrivals++);
    if (before == ASTAR_CLOSED) {
        astar_closed_remove(&search->closed, entry);
        search->reopened++;
    }
    if (before == ASTAR_OPEN) {
        astar_open_update(&search->open, entry, priority);
    } else {
        astar_open_add(&search->open, entry, priority);
    }
    search->entries[entry] = (struct entry){g, parent, depth & DEPTH_MASK, ASTAR_OPEN};
    if (search->open.count > search->largest_open) {
        search->largest_open = search->open.count;
    }
    search->added = entry;
    if (search_has_two_sides(search)) {
        astar_sides_join(search, entry, before);
    }
}

/* if m is a goal: return its path. Only a search that tests for the goal on sight has this line. */
static inline void test_on_sight(astar_search *search, astar_node node) {
    if (!IS_USUAL && search->space->options.goal_test == ASTAR_TEST_ON_GENERATE &&
        search->status == ASTAR_RUNNING && space_is_goal(search->space, node)) {
        search->current = search->added;
        search->status = ASTAR_FOUND;
    }
}

static inline bool has_more(const astar_search *search, struct move_cursor neighbors) {
    return neighbors.left != 0 && search->status == ASTAR_RUNNING;
}

static inline bool must_deepen(const astar_search *search) {
    return search->open.count == 0 && search->status == ASTAR_RUNNING &&
           astar_limit_can_grow(search);
}

/* raise the bound, and open the start again. Only iterative deepening and IDA* have this line. */
static inline void deepen(astar_search *search) {
    astar_limit_grow(search);
    open_entry(search, search->space->start, ASTAR_NO_ENTRY, 0);
    search->event = (struct astar_event){ASTAR_DEEPEN, search->space->start, .ends_step = true};
}

/* return no path, if open is empty. A limit can end the search here too. */
static inline void end_step(astar_search *search) {
    search->next_event = ASTAR_SELECT;
    if (search_has_two_sides(search)) {
        astar_sides_end_if_settled(search);
    }
    if (search->status != ASTAR_RUNNING) {
        return;
    }
    if (search->open.count == 0) {
        search->status = search->limit.has_cut_off ? ASTAR_CUTOFF : ASTAR_NO_PATH;
    } else if (search->steps >= search->space->options.max_steps) {
        search->status = ASTAR_STEP_LIMIT;
    } else if (search->grows && !astar_search_reserve(search)) {
        search->status = ASTAR_MEMORY_LIMIT;
    }
}

/* Notes that an event is done. True if the loop is to pause there, in the middle of its step. */
static inline bool pauses_after(astar_search *search, enum pace pace, struct astar_event event) {
    if (pace == ONE_EVENT) {
        event.ends_step = event.kind != ASTAR_SELECT && !has_more(search, search->neighbors) &&
                          !must_deepen(search);
        search->event = event;
    }
    return pace == ONE_EVENT && !event.ends_step;
}

static inline struct astar_event about(enum astar_event_kind kind, astar_node node) {
    return (struct astar_event){.kind = kind, .node = node};
}

/* It goes on from wherever it last paused, which `next_event` remembers. */
static void search_loop(astar_search *search, enum pace pace) {
    /* while open is not empty, which end_step checks */
    while (search->status == ASTAR_RUNNING) {

        /* n = take the first open entry */
        if (search->next_event == ASTAR_SELECT) {
            select_entry(search);
            if (pauses_after(search, pace, about(ASTAR_SELECT, search->node))) {
                return;
            }
        }

        /* if n is a goal: return its path. Otherwise move n to closed. */
        if (search->next_event == ASTAR_GOAL_TEST) {
            search->next_event = ASTAR_NEIGHBOR;
            search->result = test_entry(search);
            if (search->result == ASTAR_RESULT_GOAL) {
                search->status = ASTAR_FOUND;
            } else if (search->result == ASTAR_RESULT_EXPANDED) {
                close_entry(search);
                list_neighbors(search);
            }
            if (pauses_after(search, pace, about(ASTAR_GOAL_TEST, search->node))) {
                return;
            }
        }

        /* for each neighbor m of n */
        astar_cost g = cost_so_far(search);
        for (struct move_cursor rest = search->neighbors; has_more(search, rest);) {
            struct astar_move m = moves_next(search->moves, &rest);
            search->neighbors = rest;

            /* offer = g(n) + cost(n, m) */
            astar_cost offer = cost_add(g, m.cost);

            /* if m is new or offer < g(m): open m with g = offer, parent = n */
            enum astar_outcome outcome = judge_offer(search, m.to, offer);
            if (astar_opens(outcome)) {
                open_entry(search, m.to, search->taken, offer);
                test_on_sight(search, m.to);
            }
            check_range(search, offer);
            struct astar_event visit = {ASTAR_NEIGHBOR, m.to, outcome, offer, false};
            if (pauses_after(search, pace, visit)) {
                return;
            }
        }

        if (must_deepen(search)) {
            deepen(search);
        }
        end_step(search);
        if (pace != TO_THE_END) {
            return;
        }
    }
}

#ifndef LOOP_ALONE

void astar_search_open(astar_search *search, astar_node node, astar_entry parent, astar_cost g) {
    open_entry(search, node, parent, g);
}

void astar_search_begin(astar_search *search, const astar_node *sources, size_t source_count) {
    search->status = ASTAR_RUNNING;
    astar_limit_begin(search, sources[0]);
    for (size_t i = 0; i < source_count; i++) {
        open_entry(search, sources[i], ASTAR_NO_ENTRY, 0);
    }
    if (search_has_two_sides(search)) {
        astar_sides_begin(search);
    }
    end_step(search);
}

INLINING_ALL bool astar_next_event(astar_search *search, struct astar_event *event) {
    if (search->status != ASTAR_RUNNING) {
        return false;
    }
    if (search->workspace != NULL && !astar_states_reserve(search->given->moves.states, 1)) {
        search->status = ASTAR_MEMORY_LIMIT;
        return false;
    }
    search_loop(search, ONE_EVENT);
    *event = search->event;
    event->node = astar_to_map(search->workspace, event->node);
    return true;
}

INLINING_ALL enum astar_status astar_step(astar_search *search) {
    search_loop(search, ONE_STEP);
    return search->status;
}

INLINING_ALL enum astar_status astar_run(astar_search *search) {
    astar_run_if_usual(search);
    search_loop(search, TO_THE_END);
    return search->status;
}

#endif

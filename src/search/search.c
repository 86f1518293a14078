/*
 * The search loop. Start reading at search_loop, near the bottom: it is the pseudocode on the
 * screen, and each function above it is one of its lines.
 *
 * Every algorithm runs this loop. They differ only in their rows of the table in algorithms.c.
 */
#include "search/search.h"

/* The loop can pause after any event: a select, a goal test, or an offer to one neighbor. */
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

/* n = take the open entry with the lowest f */
static inline void select_entry(astar_search *search) {
    search->taken = astar_take_entry(search);
    search->node = search_node_of(search, search->taken);
    search->current = search->taken;
    search->chosen = ASTAR_NO_ENTRY;
    search->entries[search->taken].state = ASTAR_TAKEN;
    search->steps++;
    search->next_event = ASTAR_GOAL_TEST;
}

/* move n to closed */
static inline void close_entry(astar_search *search) {
    search->entries[search->taken].state = ASTAR_CLOSED;
    astar_closed_add(&search->closed, search->taken);
    search->expanded++;
    search->neighbors = moves_start(&search->space->moves, search->node);
    search->next_event = ASTAR_NEIGHBOR;
}

/* if m is new or offer < g(m) */
static inline enum astar_outcome judge_offer(const astar_search *search, astar_node node,
                                             astar_cost offer) {
    const struct entry *known = &search->entries[node];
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
static astar_entry open_entry(astar_search *search, astar_node node, astar_entry parent,
                              astar_cost g) {
    astar_entry entry = node;
    uint32_t depth = parent == ASTAR_NO_ENTRY ? 0 : search->entries[parent].depth + 1U;
    struct astar_values values = values_of(search->space, node, g, depth);
    struct astar_priority priority = priority_of(search->space, &values, search->arrivals++);
    if (values.f == ASTAR_INFINITY && !space_is_dead_end(search->space, values.h)) {
        search->status = ASTAR_OVERFLOW;
    }

    enum astar_state before = search->entries[entry].state;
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
    return entry;
}

/* if m is a goal: return its path. Only a search that tests for the goal on sight has this line. */
static inline void test_on_sight(astar_search *search, astar_entry entry, astar_node node) {
    if (search->space->options.goal_test == ASTAR_TEST_ON_GENERATE &&
        search->status == ASTAR_RUNNING && space_is_goal(search->space, node)) {
        search->current = entry;
        search->status = ASTAR_FOUND;
    }
}

static inline bool has_more(const astar_search *search, struct move_cursor neighbors) {
    return neighbors.left != 0 && search->status == ASTAR_RUNNING;
}

/* while open is not empty */
static inline void end_step(astar_search *search) {
    search->next_event = ASTAR_SELECT;
    if (search->status != ASTAR_RUNNING) {
        return;
    }
    if (search->open.count == 0) {
        search->status = ASTAR_NO_PATH;
    } else if (search->steps >= search->space->options.max_steps) {
        search->status = ASTAR_STEP_LIMIT;
    }
}

/* Notes that an event is done. True if the loop is to pause there, in the middle of its step. */
static inline bool pauses_after(astar_search *search, enum pace pace, struct astar_event event) {
    if (pace == ONE_EVENT) {
        event.ends_step = event.kind != ASTAR_SELECT && !has_more(search, search->neighbors);
        search->event = event;
    }
    return pace == ONE_EVENT && !event.ends_step;
}

static inline struct astar_event about_n(const astar_search *search, enum astar_event_kind kind) {
    return (struct astar_event){.kind = kind, .node = search->node};
}

/* It goes on from wherever it last paused, which `next_event` remembers. */
static void search_loop(astar_search *search, enum pace pace) {
    const struct moves *moves = &search->space->moves;

    /* while open is not empty */
    while (search->status == ASTAR_RUNNING) {

        /* n = take the open entry with the lowest f */
        if (search->next_event == ASTAR_SELECT) {
            select_entry(search);
            if (pauses_after(search, pace, about_n(search, ASTAR_SELECT))) {
                return;
            }
        }

        /* if n is a goal: return its path. Otherwise move n to closed. */
        if (search->next_event == ASTAR_GOAL_TEST) {
            if (space_is_goal(search->space, search->node)) {
                search->status = ASTAR_FOUND;
            } else {
                close_entry(search);
            }
            if (pauses_after(search, pace, about_n(search, ASTAR_GOAL_TEST))) {
                return;
            }
        }

        /* for each neighbor m of n */
        astar_cost g = search->entries[search->taken].g;
        struct move_cursor rest = search->neighbors;
        while (has_more(search, rest)) {
            struct astar_move m = moves_next(moves, &rest);
            search->neighbors = rest;

            /* offer = g(n) + cost(n, m) */
            astar_cost offer = cost_add(g, m.cost);

            /* if m is new or offer < g(m): open m with g = offer, parent = n */
            enum astar_outcome outcome = judge_offer(search, m.to, offer);
            if (astar_opens(outcome)) {
                astar_entry opened = open_entry(search, m.to, search->taken, offer);
                test_on_sight(search, opened, m.to);
            }
            check_range(search, offer);
            struct astar_event visit = {ASTAR_NEIGHBOR, m.to, outcome, offer, false};
            if (pauses_after(search, pace, visit)) {
                return;
            }
        }

        end_step(search);
        if (pace != TO_THE_END) {
            return;
        }
    }
}

void astar_search_begin(astar_search *search, const astar_node *sources, size_t source_count) {
    search->status = ASTAR_RUNNING;
    for (size_t i = 0; i < source_count; i++) {
        open_entry(search, sources[i], ASTAR_NO_ENTRY, 0);
    }
    end_step(search);
}

INLINING_ALL bool astar_next_event(astar_search *search, struct astar_event *event) {
    if (search->status != ASTAR_RUNNING) {
        return false;
    }
    search_loop(search, ONE_EVENT);
    *event = search->event;
    return true;
}

INLINING_ALL enum astar_status astar_step(astar_search *search) {
    search_loop(search, ONE_STEP);
    return search->status;
}

INLINING_ALL enum astar_status astar_run(astar_search *search) {
    search_loop(search, TO_THE_END);
    return search->status;
}

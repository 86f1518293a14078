/*
 * The one loop that runs a search. It calls the phases of the search's step in order, counts them,
 * and can pause after any event: a select, a goal test, an offer to one neighbor, or a new bound.
 * `next_event` remembers where it stopped.
 *
 * It also ends a search for the reasons that are no part of any step: a goal that is tested on
 * sight, a sum too large to hold, and the limits on steps and on memory. And it knows that a search
 * with no goal is done, and has not failed, when its open set runs out.
 */
#include "search/machine/machine.h"

static inline void select_entry(astar_search *search) {
    search->taken = search->step->take(search);
    search->current = search->taken;
    search->neighbors.left = 0;
    search->has_deepened = false;
    search->steps++;
    search->next_event = ASTAR_GOAL_TEST;
    if (search->look_ahead != NULL && search->open.count > 0) {
        search->look_ahead(search, astar_open_first(&search->open));
    }
}

static inline void test_entry(astar_search *search) {
    search->result = search->step->test(search, search->taken);
    if (search->result == ASTAR_RESULT_GOAL) {
        search->status = ASTAR_FOUND;
    } else if (search->result == ASTAR_RESULT_EXPANDED) {
        search->neighbors = search->step->expand(search, search->taken);
        search->expanded++;
    }
    search->next_event = ASTAR_NEIGHBOR;
}

static inline bool has_neighbor_left(const astar_search *search) {
    return search->neighbors.left != 0 && search->status == ASTAR_RUNNING;
}

static inline struct astar_event offer_to_next(astar_search *search) {
    struct astar_move move = neighbors_next(&search->neighbors);
    struct offer offer = search->step->offer(search, search->taken, move.to, move.cost);
    if (offer.g == ASTAR_INFINITY) {
        search->status = ASTAR_OVERFLOW;
    } else if (search->space->options.goal_test == ASTAR_TEST_ON_GENERATE &&
               astar_opens(offer.outcome) && search->status == ASTAR_RUNNING &&
               space_is_goal(search->space, move.to)) {
        search->current = search->added;
        search->status = ASTAR_FOUND;
    }
    return (struct astar_event){ASTAR_NEIGHBOR, move.to, offer.outcome, offer.g, false};
}

static inline bool must_deepen(const astar_search *search) {
    return search->open.count == 0 && search->status == ASTAR_RUNNING &&
           astar_bound_can_grow(search);
}

static inline void deepen(astar_search *search) {
    astar_deepen(search);
    search->has_deepened = true;
}

static inline void end_step(astar_search *search) {
    search->next_event = ASTAR_SELECT;
    if (search->status == ASTAR_RUNNING) {
        search->status = search->step->check(search);
        if (search->status == ASTAR_NO_PATH && !space_has_goal(search->space)) {
            search->status = ASTAR_DONE;
        }
    }
    if (search->status != ASTAR_RUNNING) {
        return;
    }
    if (search->steps >= search->space->options.max_steps) {
        search->status = ASTAR_STEP_LIMIT;
    } else if (search->grows && !astar_reserve(search)) {
        search->status = ASTAR_MEMORY_LIMIT;
    }
}

void astar_start_running(astar_search *search) {
    end_step(search);
}

/* ---- Advancing ---- */

static struct astar_event one_event(astar_search *search) {
    if (search->next_event == ASTAR_SELECT) {
        select_entry(search);
        return (struct astar_event){.kind = ASTAR_SELECT, .node = node_of(search, search->taken)};
    }
    if (search->next_event == ASTAR_GOAL_TEST) {
        test_entry(search);
        return (struct astar_event){.kind = ASTAR_GOAL_TEST,
                                    .node = node_of(search, search->taken)};
    }
    if (has_neighbor_left(search)) {
        return offer_to_next(search);
    }
    deepen(search);
    return (struct astar_event){.kind = ASTAR_DEEPEN, .node = search->space->start};
}

bool astar_next_event(astar_search *search, struct astar_event *event) {
    if (search->status != ASTAR_RUNNING) {
        return false;
    }
    if (search->workspace != NULL && !astar_states_reserve(search->given->moves.states, 1)) {
        search->status = ASTAR_MEMORY_LIMIT;
        return false;
    }
    *event = one_event(search);
    event->node = astar_to_map(search->workspace, event->node);
    event->ends_step =
        event->kind != ASTAR_SELECT && !has_neighbor_left(search) && !must_deepen(search);
    if (event->ends_step) {
        end_step(search);
    }
    return true;
}

enum astar_status astar_step(astar_search *search) {
    if (search->status != ASTAR_RUNNING) {
        return search->status;
    }
    if (search->next_event == ASTAR_SELECT) {
        select_entry(search);
    }
    if (search->next_event == ASTAR_GOAL_TEST) {
        test_entry(search);
    }
    if (search->step == &astar_best_first) {
        astar_pass_over_kept(search);
    }
    while (has_neighbor_left(search)) {
        offer_to_next(search);
    }
    if (must_deepen(search)) {
        deepen(search);
    }
    end_step(search);
    return search->status;
}

enum astar_status astar_run(astar_search *search) {
    while (astar_step(search) == ASTAR_RUNNING) {
    }
    return search->status;
}

/* ---- Following someone else's choices ---- */

static bool is_between_steps(const astar_search *search) {
    return search->status == ASTAR_RUNNING && search->next_event == ASTAR_SELECT;
}

enum astar_error astar_choose(astar_search *search, astar_entry entry) {
    if (!is_between_steps(search) || entry >= search->capacity ||
        search->entries[entry].state != ASTAR_OPEN) {
        return ASTAR_ERROR_ARGUMENT;
    }
    astar_open_choose(&search->open, entry);
    return ASTAR_OK;
}

enum astar_error astar_impose(astar_search *search, astar_node node, astar_cost g) {
    node = astar_map_is_passable(search->space->map, node) ? astar_from_map(search->workspace, node)
                                                           : ASTAR_NO_NODE;
    if (!is_between_steps(search) || node == ASTAR_NO_NODE || g < 0 || g > ASTAR_INFINITY / 4 ||
        astar_is_speedup(search->space->options.algorithm)) {
        return ASTAR_ERROR_ARGUMENT;
    }
    if (!search->open.has_chosen) {
        if (search->steps == 0 || search->result != ASTAR_RESULT_EXPANDED || search->has_deepened) {
            return ASTAR_ERROR_ARGUMENT;
        }
        /* Its parent is the entry just expanded. One that it has stays, lest parents form a ring.
         */
        bool is_seen = search->step != &astar_tree && search->entries[node].state != ASTAR_UNSEEN;
        search->step->open(search, node, g, is_seen ? search->entries[node].parent : search->taken);
        astar_open_choose(&search->open, search->added);
    }
    search->entries[search->open.chosen].g = g;
    return ASTAR_OK;
}

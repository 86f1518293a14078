/*
 * Searching from both ends: MM (Holte, Felner, Sharon and Sturtevant, 2016).
 *
 * One A* goes forward from the start, and one goes backward from the goals. Their entries share one
 * open set, so the loop takes the lower of the two sides' best without knowing that there are two.
 *
 * A node that both sides know joins two paths into one. The first such path need not be the
 * cheapest. But until the cheapest is found, one side has an open entry on its own half of it, and
 * for that entry neither g + h nor 2g is more than the path's cost. So once no open entry has a
 * priority below the best joined path's cost, there is no cheaper path.
 */
#include "search/search.h"

void astar_sides_begin(astar_search *search) {
    const struct heuristic *forward = &search->space->heuristic;
    search->space = search->sides.spaces[ASTAR_BACKWARD];
    for (size_t i = 0; i < forward->goal_count; i++) {
        astar_node goal = forward->goals[i].node;
        if (search->entries[search_entry_of(search, goal)].state == ASTAR_UNSEEN) {
            astar_search_open(search, goal, ASTAR_NO_ENTRY, 0);
        }
    }
    search->space = search->sides.spaces[ASTAR_FORWARD];
}

void astar_sides_turn_to(astar_search *search, astar_entry taken) {
    search->space = search_space_of(search, taken);
    search->sides.open[search->space->side]--;
}

void astar_sides_join(astar_search *search, astar_entry entry, enum astar_state before) {
    struct sides *sides = &search->sides;
    sides->open[search->space->side] += before != ASTAR_OPEN;
    const struct entry *other = &search->entries[entry ^ 1];
    if (other->state == ASTAR_UNSEEN) {
        return;
    }
    astar_cost cost = cost_add(search->entries[entry].g, other->g);
    if (cost == ASTAR_INFINITY) {
        search->status = ASTAR_OVERFLOW;
    } else if (cost < sides->cost) {
        sides->meeting = search_node_of(search, entry);
        sides->cost = cost;
    }
}

static astar_cost lowest_priority(const astar_search *search) {
    astar_entry first = astar_open_first(&search->open);
    return values_of(search_space_of(search, first), search_node_of(search, first),
                     search->entries[first].g, 0)
        .f;
}

void astar_sides_end_if_settled(astar_search *search) {
    const struct sides *sides = &search->sides;
    bool has_run_dry = sides->open[ASTAR_FORWARD] == 0 || sides->open[ASTAR_BACKWARD] == 0;
    if (search->status != ASTAR_RUNNING) {
        return;
    }
    if (sides->meeting == ASTAR_NO_NODE) {
        search->status = has_run_dry ? ASTAR_NO_PATH : ASTAR_RUNNING;
    } else if (has_run_dry || sides->cost <= lowest_priority(search)) {
        search->status = ASTAR_FOUND;
        search->space = sides->spaces[ASTAR_FORWARD];
        /* The goal is where the backward half of the path began. */
        search->current = search_entry_of(search, sides->meeting) ^ 1;
        while (search->entries[search->current].parent != ASTAR_NO_ENTRY) {
            search->current = search->entries[search->current].parent;
        }
    }
}

struct astar_meeting astar_best_meeting(const astar_search *search) {
    return (struct astar_meeting){astar_to_map(search->workspace, search->sides.meeting),
                                  search->sides.cost};
}

/*
 * The two-sided step. It has the priority of MM (Holte, Felner, Sharon and Sturtevant, 2016), and
 * the first of MM's four bounds for stopping; with the other three, MM can stop sooner.
 *
 * One A* goes forward from the start, and one goes backward from the goals. Their entries share one
 * open set, so taking its first takes the lower of the two sides' best.
 *
 * A node that both sides know joins two paths into one. The first such path need not be the
 * cheapest. But until the cheapest is found, one side has an open entry on its own half of it, and
 * for that entry neither g + h nor 2g is more than the path's cost. So once no open entry has a
 * priority below the best joined path's cost, there is no cheaper path.
 */
#include "search/search.h"

static astar_node node_of_entry(const astar_search *search, astar_entry entry) {
    (void)search;
    return entry >> 1;
}

static astar_space *side_of(const astar_search *search, astar_entry entry) {
    return search->sides.spaces[entry & 1];
}

static struct astar_values values_on_side(const astar_search *search, astar_entry entry) {
    const struct entry *kept = &search->entries[entry];
    return values_of(side_of(search, entry), node_of_entry(search, entry), kept->g, kept->depth);
}

/* That of the side at work, unless only the other side knows the node. */
static astar_entry entry_for(const astar_search *search, astar_node node) {
    astar_entry entry = entry_on_side(node, search->space->side);
    return search->entries[entry].state != ASTAR_UNSEEN ? entry : entry ^ 1;
}

/* ---- The phases, each for the side that is at work ---- */

static void open_and_join(astar_search *search, astar_node node, astar_cost g, astar_entry parent) {
    struct sides *sides = &search->sides;
    struct astar_values values = values_of(search->space, node, g, depth_below(search, parent));
    astar_entry entry = entry_on_side(node, values.side);
    sides->open[values.side] += search->entries[entry].state != ASTAR_OPEN;
    astar_put_in_open(search, entry, parent, &values);

    const struct entry *other = &search->entries[entry ^ 1];
    if (other->state == ASTAR_UNSEEN) {
        return;
    }
    astar_cost cost = cost_add(g, other->g);
    if (cost == ASTAR_INFINITY) {
        search->status = ASTAR_OVERFLOW;
    } else if (cost < sides->cost) {
        sides->meeting = node;
        sides->cost = cost;
    }
}

static void begin(astar_search *search) {
    astar_space *forward = search->space;
    search->sides.spaces[ASTAR_FORWARD] = forward;
    search->sides.spaces[ASTAR_BACKWARD] = forward->backward;
    open_and_join(search, forward->start, 0, ASTAR_NO_ENTRY);
    search->space = forward->backward;
    for (size_t i = 0; i < forward->heuristic.goal_count; i++) {
        astar_node goal = forward->heuristic.goals[i].node;
        if (search->entries[entry_on_side(goal, ASTAR_BACKWARD)].state == ASTAR_UNSEEN) {
            open_and_join(search, goal, 0, ASTAR_NO_ENTRY);
        }
    }
    search->space = forward;
}

static enum astar_status check_if_settled(astar_search *search) {
    const struct sides *sides = &search->sides;
    bool has_run_dry = sides->open[ASTAR_FORWARD] == 0 || sides->open[ASTAR_BACKWARD] == 0;
    if (sides->meeting == ASTAR_NO_NODE) {
        return has_run_dry ? ASTAR_NO_PATH : ASTAR_RUNNING;
    }
    if (!has_run_dry && values_on_side(search, astar_open_first(&search->open)).f < sides->cost) {
        return ASTAR_RUNNING;
    }
    /* The goal is where the backward half of the path began. */
    search->space = sides->spaces[ASTAR_FORWARD];
    search->current = entry_on_side(sides->meeting, ASTAR_BACKWARD);
    while (search->entries[search->current].parent != ASTAR_NO_ENTRY) {
        search->current = search->entries[search->current].parent;
    }
    return ASTAR_FOUND;
}

static astar_entry take_and_turn(astar_search *search) {
    astar_entry n = astar_take(search);
    search->space = side_of(search, n);
    search->sides.open[search->space->side]--;
    return n;
}

/* The search ends by a meeting, and not at a goal. */
static enum astar_result no_test(astar_search *search, astar_entry n) {
    (void)search;
    (void)n;
    return ASTAR_RESULT_EXPANDED;
}

static struct neighbors expand(astar_search *search, astar_entry n) {
    astar_close(search, n);
    return space_neighbors(search->space, node_of_entry(search, n));
}

static struct offer offer_to(astar_search *search, astar_entry n, astar_node m, astar_cost cost) {
    astar_cost offer = cost_add(search->entries[n].g, cost);
    enum astar_outcome outcome = astar_judge(search, entry_on_side(m, search->space->side), offer);
    if (astar_opens(outcome)) {
        open_and_join(search, m, offer, n);
    }
    return (struct offer){offer, outcome};
}

const struct step astar_two_sided = {
    .open = open_and_join,
    .check = check_if_settled,
    .take = take_and_turn,
    .test = no_test,
    .expand = expand,
    .offer = offer_to,
    .begin = begin,
    .node_of = node_of_entry,
    .entry_for = entry_for,
    .values_of = values_on_side,
};
